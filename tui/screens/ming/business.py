"""What lies before the court: the orders, the memorials or the Garden, in as much detail as fits."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from engine.ming.phases.orders import in_hand
from engine.ming.phases.victory import strength
from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.ming import scrolls
from tui.screens.ming.scrolls import Paper
from tui.text.ming import names as n
from tui.text.ming import position
from tui.text.ming.hints import Hints
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, beside, fit, indent, paint, paragraph, rule, spread, width_of
from tui.widgets.menu import Press
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

_SIGNS = {
    "pending": Span(" · ", "dim"),
    "succeeded": Span(" ✓ ", "good bold"),
    "failed": Span(" ✗ ", "bad bold"),
    "annulled": Span(" ⊘ ", "dim"),
}


class Matter(NamedTuple):
    left: Line
    right: Line = ()
    detail: str = ""
    lit: bool = False
    pick: Hashable = None


class Business:
    def __init__(self, tr: Translator, names: Sequence[str], frame: BoardFrame[Board]) -> None:
        self._tr, self._names, self._frame, self._board = tr, names, frame, frame.board
        self._hints = Hints(tr, names, frame.board, EMPEROR)

    def draw(self, width: int, height: int, key: bool = True) -> list[Line]:
        tr, board = self._tr, self._board
        title, matters = self._entries()
        if height < 2 or not title:
            return []
        corner = [Span(tr("i: in full"), "gold", Press("i"))] if key else []
        caption = rule(width, [Span(title, "gold bold")], corner)
        papers, above = self._papers()
        listed = _listed(above, width, len(above))
        for flavoured in (True, False) if papers else ():
            if len(drawn := scrolls.draw(papers, width, flavoured)) + len(listed) < height:
                return [caption, *listed, *drawn]
        return [caption, *_listed(matters, width, height - 1, from_the_end=board.phase == "memorials")]

    def _papers(self) -> tuple[list[Paper], list[Matter]]:
        """What is worth laying out in full, if there is room, and what is then listed above it."""
        tr, board = self._tr, self._board

        def paper(card: str, field: str, corner: str, success: str, failure: str = "") -> Paper:
            marked = self._marked(Matter(()), card, field)
            return Paper(
                n.chinese(self._tr, card),
                corner,
                n.card(tr, card),
                n.flavour(tr, card),
                success,
                failure,
                marked.lit,
                marked.pick,
                field == "order",
            )

        if board.drawn:
            drawn = [
                paper(each, "order", n.duty(tr, board, each), *self._hints.stakes(each))
                for each in in_hand(board)
            ]
            return drawn, self._charges()
        if board.phase == "audience" and len(board.charges) < 4:
            issued = [
                paper(each.order, "order", self._names[each.seat], *self._hints.stakes(each.order))
                for each in board.charges
            ]
            return (issued if all(len(each.contenders) == 1 for each in board.charges) else []), []
        own = (each for each in board.rules.subjects if Mark("subject", each.id) in self._frame.candidates)
        return [paper(each.id, "subject", "", n.terms(tr, each.success, n.AUTHOR)) for each in own][
            :3
        ], self._memorials()

    def _entries(self) -> tuple[str, list[Matter]]:
        tr, board = self._tr, self._board
        if board.drawn:
            drawn = [
                self._order(each, _SIGNS["pending"], Span(n.duty(tr, board, each), "dim"))
                for each in in_hand(board)
            ]
            total = len(board.charges) + len(board.drawn) // len(drawn)
            return tr(
                "Order {n} of {total}: the Emperor chooses", n=len(board.charges) + 1, total=total
            ), drawn
        if board.phase in ("audience", "tasks"):
            return tr("The Emperor's orders"), self._charges()
        if board.phase == "memorials":
            return tr("Memorials: {n}", n=len(board.memorials)), self._memorials() or [
                Matter([Span(f" {tr('None is in yet.')}", "dim")])
            ]
        if board.phase in ("garden", "reactions"):
            failed = self._memorials("failed") if board.phase == "garden" else []
            return tr("The Garden"), [*self._garden(), *failed]
        claims = [
            Matter([Span(" ★ ", "gold bold"), self._name(each.seat), Span(f"  {tr(n.GOALS[each.goal])}")])
            for each in sorted(board.claims, key=strength, reverse=True)
        ]
        return tr("Claims") if claims else "", claims

    def _name(self, seat: int) -> Span:
        return Span(self._names[seat], f"{seat_colour(seat)} bold")

    def _marked(self, matter: Matter, value: int | str, *fields: str) -> Matter:
        marks = [Mark(field, value) for field in fields]
        lit = value == self._board.before_court or not self._frame.focus.isdisjoint(marks)
        return matter._replace(
            lit=lit, pick=next((mark for mark in marks if mark in self._frame.candidates), None)
        )

    def _order(self, order: str, sign: Span, whose: Span) -> Matter:
        success, failure = self._hints.stakes(order)
        title = [sign, Span(n.chinese(self._tr, order, " "), "gold"), Span(n.card(self._tr, order))]
        return self._marked(Matter(title, [whose], f"✓ {success}  ✗ {failure}"), order, "order")

    def _charges(self) -> list[Matter]:
        return [
            self._order(
                each.order,
                _SIGNS[each.outcome],
                Span(position.holder(self._tr, self._names, each), seat_colour(each.seat)),
            )
            for each in self._board.charges
        ]

    def _memorials(self, only: str | None = None) -> list[Matter]:
        matters = []
        for number, each in enumerate(self._board.memorials):
            if only in (None, each.outcome):
                said = Span(
                    f" {n.memorial(self._tr, self._names, each)}",
                    "dim strike" if each.outcome == "annulled" else "",
                )
                detail = self._hints.outcome(each) if each.outcome == "pending" else ""
                matter = Matter([_SIGNS[each.outcome], self._name(each.seat), said], (), detail)
                matters.append(self._marked(matter, number, "memorial", "memorials"))
        return matters

    def _garden(self) -> list[Matter]:
        tr, board = self._tr, self._board
        walkers = [span for seat in board.visitors for span in (Span(" ✿ ", "good"), self._name(seat))]
        matters = [
            Matter(
                walkers
                or [
                    Span(" " + tr("It is closed." if board.garden_closed else "Nobody is called yet."), "dim")
                ]
            )
        ]
        if board.ability:
            matters.append(
                Matter([Span(" "), Span(f" {n.ability(tr, self._names, board.ability)} ", "ink bold on_bad")])
            )
        return matters


def _listed(matters: Sequence[Matter], width: int, height: int, from_the_end: bool = False) -> list[Line]:
    """Lists matters as fully as fits: with details, a line each, in two columns, or those near the lit."""

    def row(matter: Matter, cells: int) -> Line:
        right = fit(
            matter.right, min(cells * 3 // 10 if cells < width else cells // 2, width_of(matter.right))
        )
        return paint(
            spread(matter.left, [Span(" "), *right, Span(" ")], cells),
            "on_raised" if matter.lit else "",
            matter.pick,
        )

    detailed = [
        line
        for each in matters
        for line in (row(each, width), *indent(paragraph(each.detail, width - 4, "dim"), 3))
    ]
    if len(detailed) <= height:
        return detailed
    if len(matters) <= height:
        return [row(each, width) for each in matters]
    lit = (at for at, each in enumerate(matters) if each.lit)
    last = max(lit, default=len(matters) - 1 if from_the_end else 0)
    shown = [row(each, width // 2) for each in matters[max(0, last + 1 - 2 * height) :][: 2 * height]]
    rows = -(-len(shown) // 2)
    return beside([shown[:rows], shown[rows:]], width // 2)
