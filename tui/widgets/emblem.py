"""The crown and the name, in half blocks."""

from tui.widgets.lines import Line, Span

_JEWEL = Span("◆", "crimson on_gold")
_END, _BAND = Span("██", "gold"), Span("███", "gold")

CROWN: list[Line] = [
    [Span("▄    ▄█▄    ▄", "gold")],
    [Span("██▄ ▄███▄ ▄██", "gold")],
    [_END, _JEWEL, _BAND, _JEWEL, _BAND, _JEWEL, _END],
    [Span("▀▀▀▀▀▀▀▀▀▀▀▀▀", "gold")],
]

NAME: list[Line] = [
    [Span("█▀▀▄ █▀▀▀ ▄▀▀▀ ▄▀▀▄ █    ▀█▀ ▄▀▀▄")],
    [Span("█▄▄▀ █▄▄  █ ▄▄ █▄▄█ █     █  █▄▄█")],
    [Span("█  █ █▄▄▄ ▀▄▄█ █  █ █▄▄▄ ▄█▄ █  █")],
]
