"""The nations' letters and colours, wherever they stand."""

from tui.text.imperial.names import NATIONS
from tui.text.translator import Translator
from tui.widgets.lines import Span


def colours(nation: str) -> str:
    return f"{'black' if nation == 'AH' else 'white'} bold on_{nation}"


def letter(tr: Translator, nation: str) -> Span:
    return Span(tr(NATIONS[nation][2]), colours(nation))


def badge(tr: Translator, nation: str) -> Span:
    return Span(f" {tr(NATIONS[nation][1])} ", colours(nation))
