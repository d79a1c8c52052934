"""Proposals: announce one effect aloud, and seal the one that will really apply."""

from msgspec.structs import replace

from engine.doges.events import Passed, Proposed
from engine.doges.moves import Intend, Propose
from engine.doges.phases import Scene, Tasks
from engine.doges.state import Board, Proposal
from engine.offers import PASS, Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat
from engine.values import Move, Pass


def is_one_shot(board: Board, card: str) -> bool:
    return board.rules.card[card].crown and board.decree is not None


def least_stake(board: Board, card: str) -> int:
    """The fewest doges to stake on a card. Only a black crown with no decree to ride on needs any."""
    return board.rules.numbers.crown_stake if board.rules.card[card].crown and not board.decree else 0


def proposable(board: Board, number: int) -> list[str]:
    seat = board.seats[number]
    return [card for card in seat.hand if seat.present and seat.doges >= least_stake(board, card)]


def off_the_table(scene: Scene, card: str) -> Proposal:
    proposal = next(each for each in scene.board.proposals if each.card == card)
    scene.board = replace(scene.board, proposals=tuple(p for p in scene.board.proposals if p is not proposal))
    return proposal


def return_to_hand(scene: Scene, card: str) -> None:
    """Gives a proposal back to its author. Its true effect is never revealed."""
    proposal = off_the_table(scene, card)
    scene.burn(proposal.token)
    scene.board = scene.board.with_hand(proposal.author, (*scene.board.seats[proposal.author].hand, card))


class Proposals(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board = scene.board = replace(scene.board, phase="proposals", contest=(), finalist=None, winner=None)
        return [ProposalTurn(seat) for seat in board.turn_order if proposable(board, seat)]


class ProposalTurn(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        cards = (self._offer(board, card) for card in proposable(board, self.seat))
        return Choice(self.seat, (*cards, PASS), Pass())

    def _offer(self, board: Board, card: str) -> Offer:
        rivals = tuple(seat for seat in range(len(board.seats)) if seat != self.seat)
        intents = (
            offer(Intend, effect=OneOf((number,)), target=OneOf(rivals if effect.aimed else (None,)))
            for number, effect in enumerate(board.rules.card[card].effects)
        )
        return offer(Propose, card=OneOf((card,)), announce=OneOf((0, 1))).sealing(*intents)

    def answer(self, scene: Scene, move: Move) -> Tasks:
        if not isinstance(move, Propose):
            scene.tell(Passed(self.seat, "proposals"))
            return ()
        board, one_shot = scene.board, is_one_shot(scene.board, move.card)
        token, grudges = scene.token(self.seat), board.seats[self.seat].grudges
        proposal = Proposal(self.seat, move.card, move.announce, token, one_shot, grudges)
        hand = tuple(card for card in board.seats[self.seat].hand if card != move.card)
        scene.board = replace(board.with_hand(self.seat, hand), proposals=(*board.proposals, proposal))
        scene.tell(Proposed(self.seat, move.card, move.announce, one_shot))
        return ()
