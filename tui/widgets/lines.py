"""Laying out styled text by terminal cells. Nothing here is parsed as markup."""

import re
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple, TypeAlias

from rich.cells import cached_cell_len, cell_len, chop_cells, set_cell_size

from tui.text.search import folded

_WIDE = "\u2e80-\u9fff\uff00-\uffef"
OPENS, CLOSES = "（“‘「《", "，。、；：？！）”’」》…†,.;:"
# What is never broken, with the space before it. Chinese breaks anywhere but at its punctuation.
# It is slow to compile, so that is left until a text has such a character.
_WORD = rf"(?s)( *)([{OPENS}]*(?:[{_WIDE}]|[^ {_WIDE}]+?(?=[ {_WIDE}]|[{OPENS}][{_WIDE}]|$))[{CLOSES}]*)"
_NARROW_WORD = "( *)([^ ]+)"
# Sentences are joined by a space, which a Chinese stop already holds.
_AFTER_A_STOP = re.compile("(?<=[。！？]) +")
# A width at which no paragraph is broken, for text that is to be copied.
UNWRAPPED = 10_000


class Span(NamedTuple):
    """A run of text in one style. `pick` is what the mouse finds there."""

    text: str
    style: str = ""
    pick: Hashable = None


Line: TypeAlias = Sequence[Span]
Align: TypeAlias = Literal["left", "centre", "right"]


def width_of(line: Line) -> int:
    return sum([cached_cell_len(span.text) for span in line])


def as_text(lines: Iterable[Line]) -> str:
    """The words of lines that were laid out `UNWRAPPED`, without their margins and borders."""
    rows = ("".join(span.text for span in line) for line in lines)
    return "\n".join(re.sub(r"[\s─│]{3,}", "  ", row).strip(" ─│") for row in rows).strip()


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def fit(line: Line, width: int, align: Align = "left") -> list[Span]:
    """Makes a line exactly `width` cells wide: padded, or cut short with an ellipsis."""
    spare = width - width_of(line)
    if spare == 0:
        return list(line)
    if spare > 0:
        if align == "left":
            return [*line, Span(" " * spare)]
        before = spare if align == "right" else spare // 2
        return [Span(" " * before), *line, Span(" " * (spare - before))]
    kept: list[Span] = []
    for span in line:
        if cell_len(span.text) >= width:
            return [*kept, span._replace(text=clip(span.text + " ", max(0, width)))]
        kept.append(span)
        width -= cell_len(span.text)
    return kept


@lru_cache(maxsize=2048)
def cell(text: str, width: int, style: str = "", align: Align = "left") -> Line:
    return tuple(fit([Span(text, style)], width, align))


def spread(left: Line, right: Line, width: int) -> list[Span]:
    """Sets one part against each edge. The left one gives way."""
    return [*fit(left, width - width_of(right)), *right]


def paint(line: Line, under: str = "", pick: Hashable = None) -> list[Span]:
    """Lays a style and a pick under the spans' own."""
    if not under and pick is None:
        return list(line)
    return [Span(text, f"{under} {style}", pick if own is None else own) for text, style, own in line]


def shade(line: Line, cells: int, over: str) -> list[Span]:
    """Lays a style over the first cells, as a bar that the text shows through."""
    shaded: list[Span] = []
    for text, style, pick in line:
        ends = accumulate(map(cached_cell_len, text))
        cut = sum(end <= cells for end in ends)
        parts = (Span(text[:cut], f"{style} {over}", pick), Span(text[cut:], style, pick))
        shaded += [part for part in parts if part.text]
        cells -= cached_cell_len(text)
    return shaded


@lru_cache(maxsize=2048)
def wrap(text: str, width: int) -> tuple[str, ...]:
    rows: list[str] = []
    pattern = _NARROW_WORD if max(text, default="") < _WIDE[0] else _WORD
    for space, word in re.findall(pattern, _AFTER_A_STOP.sub("", text)):
        if rows and cell_len(rows[-1]) + len(space[:1]) + cell_len(word) <= width:
            rows[-1] += space[:1] + word
        else:
            rows += chop_cells(word, max(2, width))
    return tuple(rows)


def highlight(line: Line, words: Iterable[str], over: str) -> Line:
    """Lays a style over each of the words, whatever their case and accents."""
    if not (wanted := "|".join(re.escape(folded(word)) for word in words if word)):
        return line
    marked: list[Span] = []
    for text, style, pick in line:
        edges = [
            0,
            *(edge for found in re.finditer(wanted, folded(text)) for edge in found.span()),
            len(text),
        ]
        parts = (
            Span(text[a:b], f"{style} {over}" if n % 2 else style, pick)
            for n, (a, b) in enumerate(pairwise(edges))
        )
        marked += [part for part in parts if part.text]
    return marked


def paragraph(text: str, width: int, style: str = "", most: int | None = None) -> list[Line]:
    rows = list(wrap(text, width))
    if most is not None and len(rows) > most:
        rows = [*rows[: most - 1], clip(" ".join(rows[most - 1 :]), width)][:most]
    return [[Span(row, style)] for row in rows]


def pad(lines: Sequence[Line], height: int) -> list[Line]:
    """Pads or cuts to exactly `height` lines."""
    return [*lines[: max(0, height)], *[()] * (height - len(lines))]


def indent(lines: Iterable[Line], cells: int) -> list[Line]:
    return [[Span(" " * cells), *line] for line in lines]


def centred(lines: Sequence[Line], width: int, height: int) -> list[Line]:
    return [*[()] * ((height - len(lines)) // 2), *(fit(line, width, "centre") for line in lines)]


def beside(blocks: Sequence[Sequence[Line]], width: int, gap: int = 0) -> list[Line]:
    """Blocks of one width, side by side."""
    height = max(map(len, blocks), default=0)
    rows = zip(*(pad(block, height) for block in blocks), strict=True)
    return [[span for line in row for span in (*fit(line, width), Span(" " * gap))][:-1] for row in rows]


def rule(width: int, left: Line = (), right: Line = (), style: str = "line") -> list[Span]:
    """A horizontal line with a caption at either end."""
    right = [Span(" "), *right, Span(" ")] if right else []
    room = width - width_of(right) - 4
    left = [Span(" "), *fit(left, min(width_of(left), room)), Span(" ")] if left else []
    middle = "─" * (width - width_of(left) - width_of(right) - 2)
    return [Span("─", style), *left, Span(middle, style), *right, Span("─", style)]


def box(
    lines: Iterable[Line],
    width: int,
    title: Line = (),
    corner: Line = (),
    foot: Line = (),
    style: str = "line",
) -> list[Line]:
    side = Span("│", style)
    return [
        [Span("╭", style), *rule(width - 2, title, corner, style), Span("╮", style)],
        *([side, *fit(line, width - 2), side] for line in lines),
        [Span("╰", style), *rule(width - 2, (), foot, style), Span("╯", style)],
    ]
