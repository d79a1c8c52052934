"""Once the orders are out, all the ministers are heard at once."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import moments
from engine.ming import moves as m
from engine.ming.minds import memory
from engine.ming.office import Tasks, takes_orders
from engine.ming.phases import factions, memorials
from engine.ming.phases.orders import price
from engine.ming.state import Board
from engine.offers import PASS, Offer, OneOf, kinds_in, offer
from engine.requests import Choice
from engine.tasks import AskSeats, Scene, Task
from engine.values import Move, Pass


def _tasks_open(board: Board, seat: int) -> tuple[Offer, ...]:
    if any(seat in each.asked for each in board.charges):
        return ()
    orders = tuple(
        each.order
        for each in board.charges
        if seat not in each.contenders and price(board, each.order, seat) <= board.seats[seat].prestige
    )
    return (offer(m.Seek, order=OneOf(orders)),) if orders and takes_orders(board, seat) else ()


def is_last_word(board: Board, seat: int, move: Move) -> bool:
    """Whether a move ends a seat's audience.

    Most ministers do one thing, and should not have to be asked again only to pass.
    One who could still use the Crown Prince's Order is heard again.
    """
    if isinstance(move, Pass | m.Grant):
        return True
    if m.Grant in kinds_in(moments.offers_at(board, seat, "audience")):
        return False
    if isinstance(move, m.Seek):
        return True
    found = None if takes_orders(board, seat) else moments.power_for(board, seat, move)
    return bool(found and found[0].is_strike)


class Audience(AskSeats[Board], frozen=True):
    """Hears each minister until its last word. What the powers do waits until everyone has been heard.

    The `authors` seal their memorials with this move.
    """

    seats: tuple[int, ...]
    authors: tuple[int, ...] = ()

    def choices(self, board: Board) -> Sequence[Choice]:
        powers = moments.offers_by_seat(board, "audience")
        found = []
        for seat in self.seats:
            offers = (*powers.get(seat, ()), *_tasks_open(board, seat), *factions.offers(board, seat), PASS)
            if seat in self.authors:
                secrets = PASS, *memorials.offers(board, seat)
                offers = tuple(each.sealing(*secrets) for each in offers)
            found.append(Choice(seat, offers, Pass()))
        return found

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        if self.authors:
            scene.board = replace(scene.board, sealed=tuple(map(scene.token, self.authors)))
        unheard = tuple(seat for seat, move in moves.items() if not is_last_word(scene.board, seat, move))
        later: list[Task[Board]] = []
        for seat, move in moves.items():
            if isinstance(move, m.Seek):
                charge = scene.board.charge(move.order)
                scene.board = scene.board.with_charge(
                    move.order, contenders=(*charge.contenders, seat), asked=(*charge.asked, seat)
                )
                memory.note(scene, seat, "contested", (charge.seat,))
                scene.tell(e.Sought(seat, move.order))
            elif isinstance(move, m.Invite | m.LeaveFaction):
                factions.make(scene, seat, move)
            elif not isinstance(move, Pass):
                later += moments.use(scene, seat, move)
        if unheard:
            return (Audience(unheard), *later)
        scene.board = replace(scene.board, phase="tasks")
        return (factions.Replies(), *later)
