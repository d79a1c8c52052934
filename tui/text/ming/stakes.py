"""What an order, a memorial or an ability comes to, seat by seat, with every modifier."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from engine.ming import events as e
from engine.ming.phases.orders import needed
from engine.ming.phases.verdicts import wins_on_prestige
from engine.ming.previews import forecast
from engine.ming.previews.forecast import Forecast
from engine.ming.rules import Term
from engine.ming.state import Board, Shares
from engine.values import Event
from tui.text.ming import names as n
from tui.text.prompter import Addressed

_MANY = 3


class Stakes(Addressed[Board]):
    def effects(self, foreseen: Forecast) -> str:
        return self.tally(foreseen.events) or self.tr("no change")

    def tally(self, events: Sequence[Event]) -> str:
        """Adds events up: prestige, stability, what else they change, and what holds a gain back."""
        tr, said = self.tr, []
        if net := forecast.net(events):
            said.append(self._shares(net))
        if stability := sum(each.amount for each in events if isinstance(each, e.Swayed)):
            said.append(n.term(tr, Term("stability", stability)))
        said += dict.fromkeys(remark for event in events for remark in self._remarks(event))
        return tr.commas(said)

    def of_order(self, order: str, seat: int, asks: bool = False) -> tuple[str, str]:
        """What a seat's success at an order would do, and what its failure would, if it can fail."""
        key, board = (order, seat, asks), self.board
        if key not in self._orders:
            success, failure = (
                self.effects(forecast.attempt(board, order, seat, each, asks)) for each in (True, False)
            )
            self._orders[key] = success, failure if needed(board, order, seat) > 1 else ""
        return self._orders[key]

    def in_brief(self, order: str, seat: int, asks: bool = False) -> tuple[str, str]:
        """As `of_order`, but only for the seat's own prestige and for stability."""

        def said(succeeds: bool) -> str:
            events = forecast.attempt(self.board, order, seat, succeeds, asks).events
            own = dict(forecast.net(events)).get(seat, 0)
            sway = sum(each.amount for each in events if isinstance(each, e.Swayed))
            return self.tr.commas(
                (self.tr.number(own, signed=bool(own)), n.term(self.tr, Term("stability", sway)))
            )

        return said(True), said(False) if needed(self.board, order, seat) > 1 else ""

    def task(self, order: str, seat: int, asks: bool = False) -> str:
        """An order's stakes in sentences, after the price of the task."""
        tr = self.tr
        said = self.either(needed(self.board, order, seat), *self.of_order(order, seat, asks))
        if not (cost := forecast.paid(forecast.attempt(self.board, order, seat, True, asks))):
            return said
        if asks:
            return tr("{cost} if you get it. {stakes}", cost=tr.number(-cost), stakes=said)
        return tr("{name} pays {cost}. {stakes}", name=self.names[seat], cost=cost, stakes=said)

    def if_passed_over(self, order: str) -> str:
        """The warning for a drawn order that brings a trouble unless it is issued."""
        tr, board, trouble = self.tr, self.board, self.board.rules.trouble_of.get(order)
        if not trouble or trouble.id in board.troubles:
            return ""
        facts = {"trouble": n.card(tr, board, trouble.id), "harm": n.harm(tr, board, trouble.id)}
        return tr("If passed over: {trouble} ({harm}).", **facts)

    def of_passing_over(self, orders: Sequence[str]) -> str:
        """The warning for a choice that leaves these drawn orders unissued."""
        board = self.board
        troubles = (each.id for order in orders if (each := board.rules.trouble_of.get(order)))
        new = self.tr.series(n.card(self.tr, board, id) for id in troubles if id not in board.troubles)
        return self.tr("The orders passed over bring trouble: {troubles}.", troubles=new) if new else ""

    def either(self, roll: int, success: str, failure: str) -> str:
        if not failure:
            return self.tr("It cannot fail: {effects}.", effects=success)
        return self.tr(
            "Roll {roll}+: {success}. Else: {failure}.", roll=roll, success=success, failure=failure
        )

    def outcome(self, number: int) -> str:
        """How a memorial is going to be judged, and what it then does."""
        if number not in self._outcomes:
            self._outcomes[number] = self._outcome(number)
        return self._outcomes[number]

    def _outcome(self, number: int) -> str:
        tr, board, memorial = self.tr, self.board, self.board.memorials[number]

        def effects(succeeds: bool) -> str:
            return self.effects(forecast.verdicts(board, {number: succeeds}))

        if memorial.subject:
            return tr("If the Emperor agrees: {effects}.", effects=effects(True))
        own, wins = board.standing[memorial.seat], wins_on_prestige(board, memorial)
        if memorial.target is None:
            facts = {"bar": board.rules.numbers.heeded_above, "effects": effects(wins)}
            if not wins:
                return tr("It needs prestige above {bar}, so it fails: {effects}.", **facts)
            said = tr("Above {bar} it succeeds: {effects}.", **facts)
            is_sealed = not board.rules.open_table and len(board.memorials) == 1
            if board.rules.is_revised:
                is_first = len(board.memorials) == 1
                return f"{said} {tr('All get less if another comes first.')}" if is_first else said
            return f"{said} {tr('The others get less if another comes first.')}" if is_sealed else said
        winner = self.names[memorial.seat if wins else memorial.target]
        if memorial.method == "sides":
            return tr(
                "If it succeeds: {success}. Else: {failure}. On level sides, {name} wins.",
                success=effects(True),
                failure=effects(False),
                name=winner,
            )
        return tr(
            "At {own} against {other}, {name} wins: {effects}.",
            name=winner,
            own=own,
            other=board.standing[memorial.target],
            effects=effects(wins),
        )

    def ability(self, resolution: Forecast) -> str:
        tr, ability = self.tr, resolution.board.ability
        assert ability
        if isinstance(ability.which, str):
            upheld = tr(
                "{name}: “{effect}” lasts one more round.",
                name=self.names[ability.seat],
                effect=tr(n.EFFECTS[ability.which][1]),
            )
            besides = self.tally(resolution.events)
            return f"{upheld} {tr('The result: {effects}.', effects=besides)}" if besides else upheld
        return tr.stopped(tr.labelled(n.ability(tr, self.names, ability), self.effects(resolution)))

    @cached_property
    def _orders(self) -> dict[tuple[str, int, bool], tuple[str, str]]:
        """The orders' stakes so far, since the board asks for them in every frame."""
        return {}

    @cached_property
    def _outcomes(self) -> dict[int, str]:
        return {}

    def _shares(self, net: Shares) -> str:
        """Names each seat with its amount. Where most of the court gets one amount, they are "the others"."""
        tr, amounts = self.tr, dict.fromkeys(self.board.ministers, 0) | dict(net)
        ((common, count),) = Counter(amounts.values()).most_common(1)
        if not common or count < _MANY or count == len(amounts):
            return n.shares(tr, self.names, net)
        named = tuple((seat, amount) for seat, amount in amounts.items() if amount != common)
        return tr.commas((n.shares(tr, self.names, named), n.term(tr, Term("prestige", common, "others"))))

    def _remarks(self, event: Event) -> Iterator[str]:
        tr, names = self.tr, self.names
        match event:
            case e.Trended(trend):
                yield n.term(tr, Term(trend.rate, trend.by, rounds=trend.until - trend.since + 1))
            case e.Neared(seat, visits):
                yield tr("{name}'s Garden visits become {n}", name=names[seat], n=visits)
            case e.BrokeOut(trouble):
                yield tr("{trouble} breaks out", trouble=n.card(tr, self.board, trouble))
            case e.Quelled(_, trouble):
                yield tr("{trouble} ends", trouble=n.card(tr, self.board, trouble))
            case e.Crisis():
                yield tr("a crisis")
            case e.Changed(steps=steps):
                for step in steps:
                    if step.stage == "block":
                        yield from (tr("{name} is blocked", name=names[seat]) for seat, _ in step.shares)
                    elif step.stage == "aloof" and event.seat:
                        yield tr("nothing for {name}, who is aloof", name=names[event.seat])
                    elif step.stage == "shift":
                        yield tr("shifted by War")
                    elif step.stage == "pool":
                        yield tr("pooled")
