"""The nations' letters and colours, wherever they stand."""

from tui.text.imperial import names as n
from tui.text.translator import Translator
from tui.widgets.lines import Span
from tui.widgets.palette import blend

HEADING = "on_raised"


def colours(nation: str) -> str:
    return f"{'black' if nation == 'AH' else 'white'} bold on_{nation}"


def letter(tr: Translator, nation: str) -> Span:
    return Span(n.code(tr, nation), colours(nation))


def badge(tr: Translator, nation: str) -> Span:
    return Span(f" {n.code(tr, nation)} ", colours(nation))


def chip(tr: Translator, nation: str) -> Span:
    return Span(f"•{n.code(tr, nation)}", colours(nation))


def stack(tr: Translator, nation: str, piece: str, count: int, flat: bool) -> Span:
    """Units of one kind. They stand on a dark ground, so that they show in their own country too."""
    code = n.code(tr, nation)
    text = f"{code.lower() if piece == 'fleet' else code}{count}{'!' if piece == 'hostile' else ''}"
    ink = "white" if flat or nation == "GE" else blend(nation, "white", 0.35)
    return Span(text, f"{ink} bold on_dusk")


def change(text: str, is_gain: bool) -> Span:
    """A gain or a loss, as it is shown beside what it happens to."""
    return Span(f" {text} ", "white bold on_green" if is_gain else "white bold on_crimson")
