"""Standing orders. They stay on this device, which carries them out whenever it takes in a file."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.errors import Problem
from engine.offers import Offer, matching
from engine.requests import choices_of
from engine.values import Move, Order
from saves.notes import Report, Standing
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


class Unused(NamedTuple):
    """An order that left a decision to its player after this step, and the id of the reason."""

    step: int
    order: Order
    reason: str


class Orders:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def offers(self, seat: int) -> tuple[Offer, ...]:
        return self._writer.game.order_offers(self._writer.view.state.board, seat)

    def standing(self, seat: int) -> list[Left]:
        writer = self._writer
        own = [(self._order(each.order), each.until) for each in writer.notes.orders if each.seat == seat]
        left = [Left(o, min(o.times, until + 1 - self._next_occasion(seat, o))) for o, until in own]
        return [each for each in left if each.times > 0]

    def outcomes(self, seat: int) -> list[Outcome]:
        own = (each for each in self._writer.notes.reports if each.seat == seat and each.outcome != "unmet")
        return [Outcome(each.step, self._order(each.order), each.outcome == "fired") for each in own]

    def unused(self, seat: int) -> list[Unused]:
        own = (each for each in self._writer.notes.reports if each.seat == seat and each.outcome == "unmet")
        return [Unused(each.step, self._order(each.order), each.reason) for each in own]

    def leave(self, seat: int, order: Move) -> None:
        """Leaves an order in place of any on its subject. It fires at once if that subject is being asked."""
        writer = self._writer
        with writer.editing() as edit:
            writer.check_person(seat)
            if not (offers := self.offers(seat)):
                raise Problem("no_orders")
            matching(offers, order)
            assert isinstance(order, Order)
            until = self._next_occasion(seat, order) + order.times - 1
            standing = Standing(Seat(seat), writer.game.codec.encode_move(order), until)
            orders = (*self._other_than(seat, order.subject), standing)
            edit.note(orders=orders, reports=self._reports_before(standing))
            edit.settle()

    def cancel(self, seat: int, subject: str | None = None) -> None:
        with self._writer.editing() as edit:
            self._writer.check_person(seat)
            edit.note(orders=self._other_than(seat, subject))

    def _next_occasion(self, seat: int, order: Order) -> int:
        game, view = self._writer.game, self._writer.view
        occasion = game.occasion(view.state, seat, order)
        if order.answers != "one_an_occasion" or view.choice(seat):
            return occasion
        # The state does not show that a seat has made its choice, while others have yet to make theirs.
        made = (each for each in choices_of(view.state.request) if each.seat == seat)
        return occasion + 1 if any(game.ordered(view.state, each, order) for each in made) else occasion

    def _reports_before(self, new: Standing) -> tuple[Report, ...]:
        """The reports, with none counting against an order that is left again in the same words."""
        return tuple(
            replace(each, occasion=None) if (each.seat, each.order) == (new.seat, new.order) else each
            for each in self._writer.notes.reports
        )

    def _other_than(self, seat: int, subject: str | None) -> tuple[Standing, ...]:
        orders = self._writer.notes.orders
        return tuple(
            o for o in orders if o.seat != seat or subject not in (None, self._order(o.order).subject)
        )

    def _order(self, text: bytes) -> Order:
        return self._writer.game.codec.decode_order(text)
