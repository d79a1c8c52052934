"""The crown and the name, in half blocks."""

from tui.widgets.lines import Line, Span, fit, paragraph, width_of

_JEWEL, _BAND = Span("▀", "pixel crimson on_gold"), Span("██", "pixel gold")
_CROWN: list[Line] = [
    [Span("▄   ▄   ▄", "pixel gold")],
    [Span("██▄███▄██", "pixel gold")],
    [Span("█", "pixel gold"), _JEWEL, _BAND, _JEWEL, _BAND, _JEWEL, Span("█", "pixel gold")],
]
_NAME = (
    "█▀▀▄ █▀▀▀ ▄▀▀▀ ▄▀▀▄ █    ▀█▀ ▄▀▀▄",
    "█▄▄▀ █▄▄  █ ▄▄ █▄▄█ █     █  █▄▄█",
    "█  █ █▄▄▄ ▀▄▄█ █  █ █▄▄▄ ▄█▄ █  █",
)
_PLAIN: list[Line] = [[Span("\\/\\/\\/", "gold bold")], [Span("R E G A L I A", "bold")]]
_GAP = Span("   ")
_TAGLINE_WIDTH = 20


def logo(tagline: str, width: int, plain: bool) -> list[Line]:
    """Draws three rows."""
    if plain:
        return [fit(line, width, "centre") for line in (*_PLAIN, [Span(tagline, "dim")])]
    words = paragraph(tagline, _TAGLINE_WIDTH, "dim", most=len(_NAME))
    words = [*[()] * (len(_NAME) - len(words)), *words]
    widest = max(map(width_of, words))
    lines = (
        [*crown, _GAP, Span(name), _GAP, *fit(said, widest)]
        for crown, name, said in zip(_CROWN, _NAME, words, strict=True)
    )
    return [fit(line, width, "centre") for line in lines]
