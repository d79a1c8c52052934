"""What lies before the court, as cards: the orders, the memorials, or the three goals."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ming import ballots
from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.phases.orders import needed, on_duty
from engine.ming.phases.victory import goals_open
from engine.ming.previews import forecast
from engine.ming.rules import GOALS
from engine.ming.state import Board, Charge, Matter, Memorial
from engine.offers import Item
from engine.values import Event
from tui.screens.board.board_view import BoardFrame
from tui.screens.ming.cards import Card
from tui.screens.ming.ministers import chip, find
from tui.text.ming import names as n
from tui.text.ming.stakes import Stakes
from tui.widgets.lines import Span
from tui.widgets.questions import Mark

# Among more memorials than this, only the one under the cursor has room for its stakes.
_FEW = 5


class Spread(NamedTuple):
    """Cards under a title. `arriving` is the place of one that this beat brings."""

    title: str
    cards: Sequence[Card]
    arriving: int | None = None


def in_dispute(frame: BoardFrame[Board]) -> Matter | None:
    """The dispute that a seat is being asked about, or else the first on the paper."""
    matters = [] if frame.asked is None else ballots.matters(frame.board, frame.asked)
    answered = sum(mark.field.startswith("seat") for mark in frame.focus)
    return matters[max(0, answered - 1)] if matters and answered <= len(matters) else frame.board.before_court


class Business:
    def __init__(self, stakes: Stakes, frame: BoardFrame[Board]) -> None:
        self._tr, self._names, self._frame, self._board = stakes.tr, stakes.names, frame, frame.board
        self._stakes = stakes

    def orders(self, event: Event | None) -> Spread:
        tr, board = self._tr, self._board
        if board.hands and not isinstance(event, e.Issued):
            return self._picking()
        charges = list(board.charges)
        if isinstance(event, e.Assigned):
            charges = list(board.with_charge(event.order, seat=event.target, assigned=True).charges)
        cards = [self.charge(each) for each in charges]
        if self._frame.answers:
            cards = [
                card._replace(chinese="", title=f"{n.numeral(at)} {card.title}")
                for at, card in enumerate(cards)
            ]
        if isinstance(event, e.Issued | e.Sought | e.Charged | e.Assigned):
            cards = [
                card._replace(lit=each.order == event.order)
                for card, each in zip(cards, charges, strict=True)
            ]
        return Spread(
            tr("The Emperor's orders"), cards, len(cards) - 1 if isinstance(event, e.Issued) else None
        )

    def charge(self, charge: Charge, with_stakes: bool = True) -> Card:
        """An issued order, with the stakes of its holder or of the seat that the cursor would give it to."""
        frame, seat, asks = self._frame, charge.seat, False
        match frame.pondered:
            case m.Seek(charge.order) if frame.asked is not None:
                seat, asks = frame.asked, True
            case m.Assign(charge.order, other) if Mark("seat", other) in frame.focus:
                seat = other
            case m.Name(other) if in_dispute(frame) == charge.order:
                seat = other
        whose = [chip(self._names, charge.seat)]
        rivals = [self._names[each] for each in charge.contenders if each != charge.seat]
        is_settled = charge.assigned or charge.outcome != "pending" or self._is_named(charge.order)
        if rivals and not is_settled:
            whose.append(Span(f" {self._tr('against {names}', names=self._tr.series(rivals))} ", "crimson"))
        card = self._card(charge.order, "order")._replace(whose=tuple(whose), outcome=charge.outcome)
        if charge.outcome != "pending" or not with_stakes:
            return card._replace(flavour="")
        return self.with_stakes(card, charge.order, seat, asks)

    def with_stakes(self, card: Card, order: str, seat: int, asks: bool = False) -> Card:
        success, failure = self._stakes.of_order(order, seat, asks)
        return card._replace(
            success=self._tr.labelled(f"{needed(self._board, order, seat)}+", success), failure=failure
        )

    def memorials(self, event: Event | None) -> Spread:
        board, cards, arriving = self._board, list[Card](), None
        for number, each in enumerate(board.memorials):
            card = self._marked(self.memorial(each), number, "memorial", "memorials", "which")
            if isinstance(event, e.Annulled) and event.memorial == each:
                card = card._replace(lit=True, outcome="annulled")
            elif isinstance(event, e.Submitted) and number == len(board.memorials) - 1:
                card, arriving = card._replace(lit=True), number
            if card.outcome == "pending" and (card.lit or len(board.memorials) <= _FEW):
                card = card._replace(note=self._stakes.outcome(number))
            cards.append(card._replace(flavour=""))
        if subjects := [
            each.id for each in board.rules.subjects if Mark("subject", each.id) in self._frame.candidates
        ]:
            cards = [*(card._replace(note="") for card in cards), *map(self._subject, subjects)]
        return Spread(self._tr("Memorials: {n}", n=len(board.memorials)), cards, arriving)

    def memorial(self, memorial: Memorial) -> Card:
        whose = (chip(self._names, memorial.seat),)
        if memorial.subject:
            return self._card(memorial.subject, "subject")._replace(
                whose=whose, outcome=memorial.outcome, lit=False
            )
        title = n.memorial(self._tr, self._names, self._board, memorial)
        own = self._board.standing[memorial.seat]
        if memorial.target is None:
            chinese, least = "進諫", self._board.rules.numbers.heeded_above
            flavour = self._tr(
                "It is written with {own} prestige, and needs more than {least}.", own=own, least=least
            )
        else:
            chinese, other = "彈劾", self._board.standing[memorial.target]
            flavour = self._tr("It sets {own} prestige against {other}.", own=own, other=other)
        return Card(n.original(self._tr, chinese), title, whose, flavour, outcome=memorial.outcome)

    def goals(self) -> Spread:
        tr, board, cards = self._tr, self._board, []
        for goal in GOALS:
            claimants = [self._names[each.seat] for each in board.claims if each.goal == goal]
            able = [self._names[seat] for seat in board.ministers if goal in goals_open(board, seat)]
            note = tr("Within reach of {names}.", names=tr.series(able)) if able else ""
            if claimants:
                note = tr("Claimed by {names}.", names=tr.series(claimants))
            amount = Span(f"{board.rules.threshold(goal)} ", "ink bold")
            card = Card(n.stars(goal), tr(n.GOALS[goal]), (amount,), note=note, is_order=True)
            cards.append(self._marked(card, goal, "goal"))
        return Spread(tr("Claims"), cards)

    def _is_named(self, order: str) -> bool:
        if self._board.phase != "tasks":
            return False
        return any(
            isinstance(each, e.Charged) and each.order == order for each in self._frame.past.since(e.Issued)
        )

    def _picking(self) -> Spread:
        """The orders that the Emperor has issued or picked so far, and the hand that he is picking from."""
        board, focus = self._board, {mark.field: mark.value for mark in self._frame.focus}
        picks = [(focus[order], focus.get(seat)) for order, seat in m.ISSUE_FIELDS if order in focus]
        earlier = [Charge(str(order), seat, (seat,)) for order, seat in picks[:-1] if isinstance(seat, int)]
        issued = [self.charge(each, with_stakes=False) for each in (*board.charges, *earlier)]
        hand = [self._drawn(order, dict(picks).get(order)) for order in board.hands[len(earlier)]]
        title = self._tr(
            "Order {n} of {total}", n=len(issued) + 1, total=len(board.charges) + len(board.hands)
        )
        return Spread(title, [*(each._replace(lit=False) for each in issued), *hand])

    def _drawn(self, order: str, named: Item) -> Card:
        """An order in the Emperor's hand, with the stakes of the officer whom he would name."""
        seat = named if isinstance(named, int) else on_duty(self._board, order)[0]
        duty = Span(f"{n.duty(self._tr, self._board, order)} ", "faded")
        card = self._card(order, "order")._replace(whose=(duty,), note=self._stakes.if_passed_over(order))
        return self.with_stakes(card, order, seat)

    def _subject(self, subject: str) -> Card:
        assert self._frame.asked is not None
        _, board = forecast.submitted(self._board, self._frame.asked, m.Advise(subject))
        agreed = forecast.verdicts(board, {len(board.memorials) - 1: True})
        return self._card(subject, "subject")._replace(success=self._stakes.effects(agreed))

    def _card(self, id: str, field: str) -> Card:
        tr, board = self._tr, self._board
        card = Card(
            n.chinese(tr, board, id),
            n.card(tr, board, id),
            flavour=n.flavour(tr, board, id),
            is_order=field == "order",
        )
        return self._marked(card, id, field)

    def _marked(self, card: Card, value: int | str, *fields: str) -> Card:
        frame = self._frame
        lit = value == in_dispute(frame) or bool(find(frame.focus, value, *fields))
        return card._replace(lit=lit, pick=find(frame.candidates, value, *fields))
