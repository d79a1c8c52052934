"""What lies under the map: the key to its signs, the power track and the tax chart."""

from collections.abc import Sequence
from functools import lru_cache

from engine.imperial.rules import FULL_POWER, NATIONS, Numbers
from tui.screens.imperial import markers
from tui.text.imperial import names as n
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, cell, fit, paint, width_of

_SAMPLE = "GE"
_SIDE_BY_SIDE = 100


@lru_cache(maxsize=16)
def key(tr: Translator, width: int) -> Line:
    """As many of the map's signs as fit, each with its meaning."""
    army, fleet = (markers.stack(tr, _SAMPLE, kind, 1, True).text for kind in ("army", "fleet"))
    signs = {
        "■": tr("factory"),
        "▼": tr("shipyard"),
        "□▽": tr("site"),
        "○": tr("harbour"),
        army: tr("armies"),
        fleet: tr("fleets"),
        markers.chip(tr, _SAMPLE).text: tr("chip"),
        "✶": tr("battle"),
        "✕": tr("blocked"),
        "┅►": tr("convoy"),
    }
    line: list[Span] = []
    for sign, meaning in signs.items():
        entry = [Span(f" {sign} ", "bold"), Span(meaning, "dim")]
        if width_of([*line, *entry]) <= width:
            line += entry
    return paint(fit(line, width), "on_panel")


@lru_cache(maxsize=16)
def tracks(
    tr: Translator, numbers: Numbers, powers: tuple[int, ...], taxes: tuple[int, ...], width: int
) -> list[Line]:
    """The power track by its factors, and the tax chart beside it or under it."""
    band = numbers.power_per_factor
    ranked = sorted(zip(powers, NATIONS, strict=True))
    factors = [
        (
            f"×{factor}",
            [
                Span(f"{n.code(tr, id)}{power} ", markers.colours(id))
                for power, id in ranked
                if power // band == factor
            ],
        )
        for factor in range(FULL_POWER // band + 1)
    ]
    chart = [
        (str(space), [markers.letter(tr, id) for id, tax in zip(NATIONS, taxes, strict=True) if tax == space])
        for space in range(numbers.lowest_tax, numbers.highest_tax + 1)
    ]
    if width < _SIDE_BY_SIDE:
        return [*_track(tr("Power"), factors, width), *_track(tr("Tax chart"), chart, width)]
    half = width // 2
    left, right = _track(tr("Power"), factors, half), _track(tr("Tax chart"), chart, width - half)
    return [[*one, *other] for one, other in zip(left, right, strict=True)]


def _track(title: str, spaces: Sequence[tuple[str, Line]], width: int) -> list[Line]:
    """Draws one track. A crowded space is widened at the cost of the empty ones."""
    scale = [Span(f" {title} ", "gold bold")]
    below = list(cell("", width_of(scale)))
    widths = [max(len(label), width_of(there)) for label, there in spaces]
    spare, left_over = divmod(max(0, width - width_of(scale) - sum(widths)), len(spaces))
    for number, ((label, there), least) in enumerate(zip(spaces, widths, strict=True)):
        ground = "on_panel" if number % 2 else "on_raised"
        cells = least + spare + 1 if number < left_over else least + spare
        scale += cell(label, cells, f"dim {ground}")
        below += paint(fit(there, cells), ground)
    return [fit(scale, width), fit(below, width)]
