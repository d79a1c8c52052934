"""Errands and buying: one card a turn, round and round until every seat is done."""

from msgspec.structs import replace

from engine.doges.effects import prices
from engine.doges.events import Bought, FoundSoldOut, Passed
from engine.doges.moves import Buy
from engine.doges.phases import Scene, Tasks
from engine.doges.phases.errands import errand_offers, run_errand
from engine.doges.state import Board, Slot
from engine.offers import PASS, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat
from engine.values import Move, Pass


def within_reach(board: Board, seat: int) -> tuple[int, ...]:
    """The slots that a seat can buy from."""
    buyer, cost = board.seats[seat], prices(board, seat)
    for_sale = (n for n, slot in enumerate(board.river) if slot.card and not slot.blocked)
    return tuple(n for n in for_sale if cost[n] <= buyer.wary) if buyer.present else ()


def sold_out_doges(board: Board, seat: int) -> int:
    """The doges that a seat takes, in place of a purchase, if the river has no card for sale to anyone."""
    if board.seats[seat].present and not any(slot.card and not slot.blocked for slot in board.river):
        return board.rules.numbers.sold_out_doges
    return 0


class Buying(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        scene.board = replace(scene.board, phase="buying")
        order = scene.board.turn_order
        return (BuyingTurn(order, first_turns=len(order)),)


class BuyingTurn(AskSeat[Board], frozen=True):
    """Asks the next seat to buy a card, run an errand or pass.

    `queue` holds the seats not yet done. The first `first_turns` of them may still run errands.
    """

    queue: tuple[int, ...]
    first_turns: int

    def choice(self, board: Board) -> Choice:
        seat = self.queue[0]
        slots = within_reach(board, seat)
        buy = [offer(Buy, slot=OneOf(slots), done=OneOf((True, False)))] if slots else []
        errands = errand_offers(board, seat) if self.first_turns else []
        return Choice(seat, (*buy, *errands, PASS), Pass())

    def answer(self, scene: Scene, move: Move) -> Tasks:
        seat, queue = self.queue[0], self.queue[1:]
        if isinstance(move, Buy):
            _buy(scene, seat, move.slot)
            queue += () if move.done else (seat,)
        elif not isinstance(move, Pass):
            return (*run_errand(scene, seat, move), self)
        elif self.first_turns and (doges := sold_out_doges(scene.board, seat)):
            scene.board = scene.board.gain(seat, doges=doges)
            scene.tell(FoundSoldOut(seat, doges))
        elif scene.board.seats[seat].present:
            scene.tell(Passed(seat, "buying"))
        return (BuyingTurn(queue, max(0, self.first_turns - 1)),) if queue else ()


def _buy(scene: Scene, seat: int, slot: int) -> None:
    board, card = scene.board, scene.board.river[slot].card
    assert card
    wary, doges = prices(board, seat)[slot], board.rules.numbers.slot_doges[slot]
    board = board.with_slot(slot, Slot()).with_hand(seat, (*board.seats[seat].hand, card))
    scene.board = board.gain(seat, wary=-wary, doges=doges)
    scene.tell(Bought(seat, card, wary, doges, slot))
