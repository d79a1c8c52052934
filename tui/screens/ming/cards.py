"""Orders on imperial yellow and memorials on plain paper, each in as much detail as there is room for."""

from collections.abc import Hashable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from engine.ming.state import Outcome
from tui.widgets.lines import Line, Span, fit, paint, paragraph, spread, width_of, wrap
from tui.widgets.palette import blend

VERDICTS: dict[str, Span] = {
    "succeeded": Span("✓", "white bold on_green"),
    "failed": Span("✗", "white bold on_crimson"),
    "annulled": Span("⊘", "white bold on_stone"),
}
_ORDER, _MEMORIAL = blend("gold", "vellum", 0.55), "vellum"


class Detail(IntEnum):
    TITLE = 0
    SUCCESS = 1
    WHOLE = 2
    FLAVOURED = 3


class Card(NamedTuple):
    """`whose` stands in the corner or, if it is too long for that, at the foot. A `note` has no ✓ or ✗."""

    chinese: str
    title: str
    whose: tuple[Span, ...] = ()
    flavour: str = ""
    success: str = ""
    failure: str = ""
    note: str = ""
    is_order: bool = False
    outcome: Outcome = "pending"
    lit: bool = False
    pick: Hashable = None


def heading(card: Card, width: int) -> list[Line]:
    """The title, and under it whose the card is if that does not fit beside it."""
    sign = VERDICTS.get(card.outcome) or Span("▸" if card.lit else " ", "ink bold")
    title = Span(card.title, "faded strike" if card.outcome == "annulled" else "ink bold")
    chinese = Span(card.chinese and f"{card.chinese} ", "crimson bold")
    ground = "on_gold" if card.lit else f"on_{_ORDER if card.is_order else _MEMORIAL}"
    for left in ([sign, chinese, title], [sign, title]):
        if width_of([*left, *card.whose]) < width:
            return [paint(spread(left, card.whose, width), f"ink {ground}")]
    rows: list[Line] = [[sign, chinese, title]]
    if width_of(rows[0]) > width:
        first, *rest = wrap(card.title, width - 1)
        rows = [
            [sign, title._replace(text=first)],
            *([Span(" "), title._replace(text=each)] for each in rest),
        ]
    foot = [paint(fit(row, width), "ink on_paper") for row in _foot(card.whose, width) if card.whose]
    return [*(paint(fit(row, width), f"ink {ground}") for row in rows), *foot]


def _foot(whose: Sequence[Span], width: int) -> list[Line]:
    """Sets whose a card is against the right edge. A long list of rivals runs on over more rows."""
    if width_of(whose) <= width:
        return [fit(whose, width, "right")]
    *holder, rivals = whose
    first, *rest = wrap(rivals.text, max(1, width - width_of(holder) - 2))
    more = paragraph(" ".join(rest), width - 2, rivals.style)
    return [[Span(" "), *row] for row in ([*holder, rivals._replace(text=f" {first}")], *more)]


def body(card: Card, width: int, detail: Detail) -> list[Line]:
    def marked(text: str, sign: Span, style: str) -> list[Line]:
        blank = sign._replace(text=" " * cell_len(sign.text))
        rows = enumerate(wrap(text, width - 2))
        return [[blank if at else sign, Span(f" {row}", style)] for at, row in rows]

    lines, has_failed = list[Line](), card.outcome == "failed"
    if detail >= Detail.FLAVOURED:
        lines += [[Span(" "), *row] for row in paragraph(card.flavour, width - 2, "faded italic")]
    if detail >= Detail.SUCCESS:
        lines += [[Span(" "), *row] for row in paragraph(card.note, width - 2)]
        lines += marked(card.success, VERDICTS["succeeded"], "faded" if has_failed else "ink")
    if detail >= Detail.WHOLE:
        lines += marked(card.failure, VERDICTS["failed"], "ink" if has_failed else "faded")
    return [paint(fit(line, width), "ink on_paper") for line in lines]


@lru_cache(maxsize=192)
def draw(card: Card, width: int, detail: Detail) -> Sequence[Line]:
    return [paint(line, pick=card.pick) for line in (*heading(card, width), *body(card, width, detail))]


def stack(cards: Sequence[Card], width: int, height: int, focus: int) -> dict[int, Sequence[Line]]:
    """The lines of the cards that fit, by their place. Those nearest the `focus` are served first."""
    details: dict[int, Detail] = {}

    def rows(at: int, detail: Detail) -> int:
        return len(draw(cards[at], width, detail))

    def used() -> int:
        return sum(rows(at, detail) for at, detail in details.items())

    def enlarge(at: int, detail: Detail) -> bool:
        has = rows(at, details[at]) if at in details else 0
        fits = used() - has + rows(at, detail) <= height
        if fits:
            details[at] = max(detail, details.get(at, detail))
        return fits

    # Where every title fits, the titles come first. Otherwise some go, and the lit card can be whole.
    is_crowded = sum(rows(at, Detail.TITLE) for at in range(len(cards))) > height
    nearest = sorted(range(len(cards)), key=lambda at: abs(at - focus))
    for at in nearest:
        if not enlarge(at, Detail.TITLE):
            break
        if at == focus and cards[at].lit and is_crowded:
            enlarge(at, Detail.WHOLE)
    if cards and cards[focus].lit and focus in details:
        enlarge(focus, Detail.WHOLE)
    for detail in (Detail.SUCCESS, Detail.WHOLE):
        for at in [*details]:
            enlarge(at, detail)
    if sum(rows(at, Detail.FLAVOURED) + 1 for at in range(len(cards))) - 1 <= height:
        details = dict.fromkeys(details, Detail.FLAVOURED)
    return {at: draw(cards[at], width, details[at]) for at in sorted(details)}
