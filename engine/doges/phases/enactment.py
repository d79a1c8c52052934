"""Enactment: the contest is settled, and the cards that take effect show what they really do."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.doges import contest
from engine.doges.events import (
    BackerRewarded,
    DecreeFell,
    DecreeHeld,
    Enacted,
    Revealed,
    StakeReturned,
    TieBroken,
)
from engine.doges.moves import Intend
from engine.doges.phases import Scene, Tasks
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
        if any(bid.total == winner.total for bid in board.contest if bid is not winner):
            scene.tell(TieBroken(winner.author, winner.card, winner.total))
        if decree and winner.standing:
            scene.board = replace(scene.board, decree=replace(decree, doges=winner.stake))
            scene.tell(DecreeHeld(winner.author, winner.card, winner.stake))
        else:
            _enact(scene, winner)
        for bid in board.contest:
            if bid is not winner and not bid.standing:
                _take_back(scene, bid)
        if winner.standing:
            return ()
        # Nothing is decided in between, so the one-shots open at the same time, which saves a wait by mail.
        one_shots = (proposal.token for proposal in board.proposals if proposal.one_shot)
        return (ShowDecree((_proposal(board, winner.card).token, *one_shots)),)


def _proposal(board: Board, card: str) -> Proposal:
    return next(proposal for proposal in board.proposals if proposal.card == card)


def _withdraw(scene: Scene, card: str) -> Proposal:
    proposal = _proposal(scene.board, card)
    scene.board = replace(scene.board, proposals=tuple(p for p in scene.board.proposals if p is not proposal))
    return proposal


def _enact(scene: Scene, winner: Bid) -> None:
    seals = scene.board.rules.numbers.enactment_seals
    scene.board = scene.board.gain(winner.author, seals=seals)
    scene.tell(Enacted(winner.author, winner.card, seals, winner.stake))
    for bid in scene.board.contest:
        if bid.standing:
            scene.board = replace(scene.board.discard(bid.card), decree=None)
            scene.tell(DecreeFell(bid.card, bid.stake))


def _take_back(scene: Scene, loser: Bid) -> None:
    scene.burn(_withdraw(scene, loser.card).token)
    scene.board = scene.board.with_hand(loser.author, (*scene.board.seats[loser.author].hand, loser.card))
    for share in loser.shares:
        if share.left:
            scene.board = scene.board.gain(share.seat, doges=share.left)
            scene.tell(StakeReturned(share.seat, share.left))


def _reveal(scene: Scene, card: str, opened: Opened) -> Edict:
    proposal, intent = _withdraw(scene, card), opened.secret
    assert isinstance(intent, Intend)
    author, lied = scene.board.seats[proposal.author], intent.effect != proposal.announced
    author = replace(author, lies=author.lies + 1) if lied else replace(author, truths=author.truths + 1)
    scene.board = scene.board.with_seat(proposal.author, author)
    scene.tell(Revealed(proposal.author, card, proposal.announced, intent.effect, intent.target))
    return Edict(proposal.author, card, intent.effect, intent.target)


class ShowDecree(AskOpening[Board], frozen=True):
    def answer(self, scene: Scene, opened: Sequence[Opened]) -> Tasks:
        assert scene.board.winner is not None
        winner, numbers = scene.board.contest[scene.board.winner], scene.board.rules.numbers
        decree = replace(_reveal(scene, winner.card, opened[0]), doges=winner.stake)
        scene.board = replace(scene.board, decree=decree)
        if scene.board.effect_of(decree).common:
            for share in winner.shares:
                if share.seat != winner.author and share.staked >= numbers.backer_stake:
                    scene.board = scene.board.gain(share.seat, seals=numbers.backer_seals)
                    scene.tell(BackerRewarded(share.seat, numbers.backer_seals))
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
    pairs = zip(scene.board.proposals, opened, strict=True)
    one_shots = tuple(_reveal(scene, proposal.card, each) for proposal, each in pairs)
    scene.board = replace(scene.board, one_shots=one_shots)
