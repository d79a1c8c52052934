"""The crown and the name, in half blocks."""

from tui.widgets.lines import Line, Span, cell, fit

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
_PLAIN: list[Line] = [[Span("\\/\\/\\/", "gold bold")], [Span("R E G A L I A", "bold")], ()]


def logo(tagline: str, width: int, plain: bool) -> list[Line]:
    if plain:
        return [fit(line, width, "centre") for line in (*_PLAIN, [Span(tagline, "dim")])]
    lines = (
        [*crown, Span("   "), *name]
        for crown, name in zip(CROWN, (*NAME, cell(tagline, 33, "dim")), strict=True)
    )
    return [fit(line, width, "centre") for line in lines]
