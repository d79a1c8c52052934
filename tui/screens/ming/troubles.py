"""The wars, floods and risings that lie at the foot of the stage."""

from engine.ming.state import Board
from tui.text.ming import names as n
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, fit, indent, paint, paragraph, width_of
from tui.widgets.menu import Press
from tui.widgets.palette import blend

_GROUND = blend("crimson", "black", 0.45)
_SIGN = Span(" ! ", "ink bold on_bad")


def lines(tr: Translator, board: Board, width: int, most: int) -> list[Line]:
    """Each trouble with its harm and what ends it. With too few rows the remedies go, and then the harms."""
    if not board.troubles or board.ending or not most:
        return []
    troubles = [
        (n.card(tr, board, each), n.harm(tr, board, each), n.remedy(tr, board, each))
        for each in board.troubles
    ]
    whole, cut, harms = list[Line](), list[Line](), list[Line]()
    for name, harm, remedy in troubles:
        title = [_SIGN, Span(f" {name} ", "white bold")]
        ends = tr("Ends by: {remedy}", remedy=remedy)
        line = [*title, Span(harm, "chalk")]
        whole += [line] if width_of(line) <= width else [title, *_under(harm, width, "chalk")]
        whole += _under(ends, width, "vellum")
        cut += [line, [Span(f" {ends}", "vellum")]]
        harms.append(line)
    names: list[Line] = [[_SIGN, Span(f" {tr.commas(name for name, _, _ in troubles)}", "white bold")]]
    shown = next(each for each in (whole, cut, harms, names) if len(each) <= most)
    return [paint(fit(line, width), f"on_{_GROUND}", Press("i")) for line in shown]


def _under(text: str, width: int, style: str) -> list[Line]:
    return indent(paragraph(text, width - 2, style), 1)
