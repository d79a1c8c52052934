"""Enactment: the contest is settled, and the cards that take effect show what they really do."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.doges import contest, memory
from engine.doges.events import (
    BackerRewarded,
    DecreeFell,
    DecreeHeld,
    DefenderRewarded,
    Enacted,
    Revealed,
    StakeReturned,
    TieBroken,
)
from engine.doges.moves import Intend
from engine.doges.phases import Scene, Tasks
from engine.doges.phases.proposals import off_the_table, return_to_hand
from engine.doges.state import Bid, Board, Edict, Proposal
from engine.tasks import Act, AskOpening, Opened


class Enactment(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board, decree = scene.board, scene.board.decree
        if not board.contest:
            return ()
        number = contest.standings(board)[0]
        winner = board.contest[number]
        scene.board = replace(board, phase="enactment", winner=number)
        if contest.is_tied(board):
            scene.tell(TieBroken(winner.author, winner.card, winner.total))
        if decree and winner.standing:
            scene.board = replace(scene.board, decree=replace(decree, doges=winner.stake))
            scene.tell(DecreeHeld(winner.author, winner.card, winner.stake))
            _reward_defenders(scene, number)
        else:
            _enact(scene, winner)
        for bid in board.contest:
            if bid is not winner:
                _take_back(scene, bid)
        if winner.standing:
            return ()
        # Nothing is decided in between, so the one-shots open at the same time, which saves a wait by mail.
        one_shots = (proposal.token for proposal in board.proposals if proposal.one_shot)
        return (ShowDecree((_proposal(board, winner.card).token, *one_shots)),)


def _proposal(board: Board, card: str) -> Proposal:
    return next(proposal for proposal in board.proposals if proposal.card == card)


def _reward_defenders(scene: Scene, number: int) -> None:
    board, seals = scene.board, scene.board.rules.numbers.backer_seals
    decree = board.contest[number]
    if contest.promises_a_seal(board, decree) and contest.is_saved_by_backers(board, number):
        for seat in backers_to_reward(board, decree):
            scene.board = scene.board.gain(seat, seals=seals)
            scene.tell(DefenderRewarded(seat, decree.card, seals))


def _enact(scene: Scene, winner: Bid) -> None:
    seals = scene.board.rules.numbers.enactment_seals
    scene.board = scene.board.gain(winner.author, seals=seals)
    scene.tell(Enacted(winner.author, winner.card, seals, winner.stake))
    for bid in scene.board.contest:
        if bid.standing:
            scene.board = replace(scene.board.discard(bid.card), decree=None)
            scene.tell(DecreeFell(bid.card, sum(s.left for s in bid.shares if s.seat == bid.author)))


def _take_back(scene: Scene, loser: Bid) -> None:
    """Gives back a beaten card and its stakes. Of a fallen decree, only the backers' doges come back."""
    if not loser.standing:
        return_to_hand(scene, loser.card)
    for share in loser.shares:
        if share.left and (share.seat in loser.backers or not loser.standing):
            scene.board = scene.board.gain(share.seat, doges=share.left)
            scene.tell(StakeReturned(share.seat, share.left))


def _reveal(scene: Scene, card: str, opened: Opened, doges: int = 0) -> Edict:
    """Puts a card in force with its true effect, as the decree or as a one-shot."""
    proposal, intent = off_the_table(scene, card), opened.secret
    assert isinstance(intent, Intend)
    edict = Edict(proposal.author, card, intent.effect, intent.target, doges)
    board = memory.with_revealed(scene.board, edict, intent.effect == proposal.announced)
    if intent.target is not None and intent.target in proposal.grudges:
        board = memory.with_motive(board, edict.author, "aim", intent.target, "grudge")
    if proposal.one_shot:
        scene.board = replace(board, one_shots=(*board.one_shots, edict))
    else:
        scene.board = replace(board, decree=edict)
    scene.tell(Revealed(proposal.author, card, proposal.announced, intent.effect, intent.target))
    return edict


def backers_to_reward(board: Board, bid: Bid) -> list[int]:
    """The backers that have staked enough on a card to gain a seal by it."""
    least = board.rules.numbers.backer_stake
    return [share.seat for share in bid.shares if share.seat != bid.author and share.staked >= least]


class ShowDecree(AskOpening[Board], frozen=True):
    def answer(self, scene: Scene, opened: Sequence[Opened]) -> Tasks:
        assert scene.board.winner is not None
        winner, numbers = scene.board.contest[scene.board.winner], scene.board.rules.numbers
        if scene.board.effect_of(_reveal(scene, winner.card, opened[0], winner.stake)).common:
            for seat in backers_to_reward(scene.board, winner):
                scene.board = scene.board.gain(seat, seals=numbers.backer_seals)
                scene.tell(BackerRewarded(seat, numbers.backer_seals))
        _show_one_shots(scene, opened[1:])
        return ()


class OneShots(Act[Board], frozen=True):
    """Opens the proposals that are still sealed, which are the one-shots of a round with no new decree."""

    def run(self, scene: Scene) -> Tasks:
        tokens = tuple(proposal.token for proposal in scene.board.proposals)
        return (ShowOneShots(tokens),) if tokens else ()


class ShowOneShots(AskOpening[Board], frozen=True):
    def answer(self, scene: Scene, opened: Sequence[Opened]) -> Tasks:
        _show_one_shots(scene, opened)
        return ()


def _show_one_shots(scene: Scene, opened: Sequence[Opened]) -> None:
    for proposal, each in zip(scene.board.proposals, opened, strict=True):
        _reveal(scene, proposal.card, each)
