"""A whole card: its title, its picture, both its effects and a line to argue over."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rich.cells import cell_len

from engine.doges.rules import Card, Effect, What
from tui.text.doges.cards import flavour, name_of
from tui.text.doges.effects import CROWN, brief, mark
from tui.text.translator import N_, Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.pictures import Picture, pictures
from tui.widgets.lines import Line, Span, cell, clip, paint, paragraph, spread
from tui.widgets.palette import blend

PLAIN_ROWS, PICTURE_ROWS, HEADER_ROWS, FLAVOUR_ROWS = 5, 5, 2, 3
_TERM_ROWS, _SHORTEST_NAME = 2, 4
# A card with no picture of its own borrows one, by what its last effect changes first.
_BY_THEME: dict[What, str] = {
    "wary": "ducal_mint",
    "doges": "broglio",
    "seals": "ducal_oath",
    "wedges": "holy_office",
    "prices": "german_warehouse",
    "oratory": "censors",
    "hand": "printers_licence",
    "moons": "gondola_guild",
    "unrest": "bread_riot",
    "revolt": "bread_riot",
    "decree": "conspiracy",
}
# The header of the chosen effect, and of the other.
_HEADERS = {
    "announced": (N_("ANNOUNCED"), N_("not announced")),
    "in_force": (N_("IN FORCE"), N_("not chosen")),
}


class Face(NamedTuple):
    """A card as it lies. If one effect is `chosen`, `status` says how. `picture` replaces its own."""

    card: Card
    chosen: int | None = None
    status: Literal["announced", "in_force"] = "announced"
    target: str | None = None
    gilded: bool = False
    greyed: bool = False
    picture: str | None = None


class Parts(NamedTuple):
    """The rows that a card has for each part that it can do without."""

    picture: int = 0
    headers: int = 0
    flavour: int = 0

    @property
    def height(self) -> int:
        return PLAIN_ROWS + sum(self)


def parts_for(rows: int, flat: bool) -> Parts:
    """The richest card that fits. It may have a taller sky."""
    spare = rows - PLAIN_ROWS
    picture = PICTURE_ROWS if spare >= PICTURE_ROWS and not flat else 0
    headers = HEADER_ROWS if spare - picture >= HEADER_ROWS else 0
    words = FLAVOUR_ROWS if spare - picture - headers >= FLAVOUR_ROWS else 0
    sky = min(2, spare - picture - headers - words) if picture and headers else 0
    return Parts(picture + sky, headers, words)


def title(tr: Translator, face: Face, width: int) -> Line:
    name = name_of(tr, face.card)
    if face.gilded:
        style = "ink bold on_gold"
    elif face.greyed:
        style = "paper on_stone"
    else:
        style = "gold bold on_black" if face.card.crown else "paper bold on_crimson"
    return paint(cell(f"{CROWN} {name}" if face.card.crown else name, width, align="centre"), style)


def effect_line(tr: Translator, effect: Effect, target: str | None = None) -> Line:
    """An effect on one line, off its card."""
    return [
        Span(f"{mark(effect)} ", "good" if effect.common else "bad"),
        Span(tr.commas(brief(tr, effect, target))),
    ]


@lru_cache(maxsize=192)
def draw(tr: Translator, face: Face, width: int, parts: Parts, flat: bool) -> Canvas:
    canvas = Canvas(width, parts.height, "stone" if face.greyed else "vellum")
    canvas.write(0, 0, title(tr, face, width))
    if parts.picture:
        canvas.paste(0, 1, _picture(face.picture or _picture_of(face.card), width, parts.picture))
    lines = [
        line for number in (0, 1) for line in _effect(tr, face, number, width, bool(parts.headers), flat)
    ]
    canvas.block(0, 1 + parts.picture, lines)
    if parts.flavour:
        style = "paper italic" if face.greyed else "faded italic"
        quip = paragraph(flavour(tr, face.card), width - (2 if width > 23 else 0), style)
        for row, line in enumerate(quip if len(quip) <= parts.flavour else (), parts.height - len(quip)):
            canvas.centre(0, row, width, line)
    return canvas


def picture(card: Card, width: int) -> Canvas:
    return _picture(_picture_of(card), width, PICTURE_ROWS)


def _picture_of(card: Card) -> str:
    return card.id if card.id in pictures(__package__, "cards") else _BY_THEME[card.effects[1].terms[0].what]


@lru_cache(maxsize=96)
def _picture(name: str, width: int, rows: int) -> Canvas:
    """A picture cut or stretched to a size, by trimming its edges or by repeating them."""
    art = pictures(__package__, "cards")[name]
    left, above = (art.width - width) // 2, art.height - 2 * rows
    top = above // 2 if above > 0 else above
    lines = art.rows.split()
    fitted = (
        "".join(lines[y][min(art.width - 1, max(0, x))] if y >= 0 else "." for x in range(left, left + width))
        for y in range(top, top + 2 * rows)
    )
    canvas = Canvas(width, rows)
    Picture(" ".join(fitted), art.colours, art.sky).draw(canvas, 0, 0)
    return canvas


def _effect(tr: Translator, face: Face, number: int, width: int, headed: bool, flat: bool) -> list[Line]:
    effect, chosen = face.card.effects[number], face.chosen == number
    passed_over = face.chosen is not None and not chosen
    tab = "paper bold on_green" if effect.common else "paper bold on_crimson"
    if face.greyed:
        ground = "paper on_stone"
    elif passed_over:
        ground = (
            "faded on_vellum" if flat else f"{blend('faded', 'ink', 0.5)} on_{blend('vellum', 'faded', 0.16)}"
        )
    else:
        ground = (
            "ink bold on_paper" if chosen else "ink on_vellum" if number and not headed else "ink on_paper"
        )
    margin = " " if width > 20 else ""
    terms = _terms(tr, effect, face.target if chosen else None, width - 1 - len(margin))
    rows = [paint(cell(margin + text, width - 1), ground) for text in terms]
    if headed and chosen:
        words = [Span(f" {tr(_HEADERS[face.status][0])}")]
        rows.insert(0, paint(spread(words, [Span("◂ ")], width - 1), tab))
    elif headed:
        nature = tr("Common good") if effect.common else tr("Selfish")
        header = margin + (tr(_HEADERS[face.status][1]) if passed_over else nature)
        tone = "" if passed_over or face.greyed else "green bold" if effect.common else "crimson bold"
        rows.insert(0, paint(cell(header, width - 1, tone), ground))
    signs = [mark(effect), "▸" if chosen and not headed else " ", " "]
    return [[Span(sign, tab), *row] for sign, row in zip(signs, rows, strict=False)]


def _terms(tr: Translator, effect: Effect, target: str | None, width: int) -> list[str]:
    """An effect in two rows. A target's name gives way to the figures."""
    if target:
        over = max(map(cell_len, brief(tr, effect, target))) - width
        target = clip(target, max(_SHORTEST_NAME, cell_len(target) - over))
    terms = brief(tr, effect, target)
    if len(terms) > _TERM_ROWS:
        terms = [line[0].text for line in paragraph(tr.commas(terms), width, most=_TERM_ROWS)]
    return [*terms, ""][:_TERM_ROWS]
