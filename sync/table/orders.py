"""Standing orders. They stay on this device, which carries them out whenever it takes in a file."""

from typing import NamedTuple

from engine.errors import Problem
from engine.offers import Offer, matching
from engine.values import Move, Order
from saves.notes import Standing
from saves.record import Seat
from sync.table.writer import Writer


class Left(NamedTuple):
    order: Order
    times: int  # still to run


class Outcome(NamedTuple):
    """An order that fired or expired, to be reported after this step."""

    step: int
    order: Order
    fired: bool


class Orders:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def offers(self, seat: int) -> tuple[Offer, ...]:
        return self._writer.game.order_offers(self._writer.view.state.board, seat)

    def standing(self, seat: int) -> list[Left]:
        writer = self._writer
        own = [(self._order(each.order), each.until) for each in writer.notes.orders if each.seat == seat]
        return [Left(o, until + 1 - writer.game.occasion(writer.view.state, seat, o)) for o, until in own]

    def outcomes(self, seat: int) -> list[Outcome]:
        own = (each for each in self._writer.notes.reports if each.seat == seat)
        return [Outcome(each.step, self._order(each.order), each.outcome == "fired") for each in own]

    def leave(self, seat: int, order: Move) -> None:
        """Leaves an order in place of any on its subject. It fires at once if that subject is being asked."""
        writer = self._writer
        with writer.editing() as edit:
            writer.check_person(seat)
            if not (offers := self.offers(seat)):
                raise Problem("no_orders")
            matching(offers, order)
            assert isinstance(order, Order)
            until = writer.game.occasion(writer.view.state, seat, order) + order.times - 1
            standing = Standing(Seat(seat), writer.game.codec.encode_move(order), until)
            edit.note(orders=(*self._other_than(seat, order.subject), standing))
            edit.settle()

    def cancel(self, seat: int, subject: str | None = None) -> None:
        with self._writer.editing() as edit:
            self._writer.check_person(seat)
            edit.note(orders=self._other_than(seat, subject))

    def _other_than(self, seat: int, subject: str | None) -> tuple[Standing, ...]:
        orders = self._writer.notes.orders
        return tuple(
            o for o in orders if o.seat != seat or subject not in (None, self._order(o.order).subject)
        )

    def _order(self, text: bytes) -> Order:
        return self._writer.game.codec.decode_order(text)
