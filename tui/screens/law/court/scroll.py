"""The scroll: its words, and what befalls it. It unrolls, and is sealed, stamped or torn."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple

from textual.geometry import Region

from tui.screens.law import texts
from tui.screens.law.court.papers import Paper
from tui.screens.law.court.parts import OCHRE, TAN, Context, art
from tui.text.law import names as n
from tui.text.law import stock
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.lettering import lettering
from tui.widgets.art.motion import during, slide
from tui.widgets.lines import Line, Span, box, clip, fit, paint, paragraph, spread, width_of, wrap

# From this height the scroll hangs between two rollers. Below it, it lies on its side.
_UPRIGHT = 13
_FEWEST_NOTES = 2
_SEAL_ROWS, _SEAL_COLUMNS, _LETTER_ROWS = 4, 10, 3
# The colours of the drafting desk, as inks.
_INKS = {"gold": "crimson", "shallows": "ink", "good": "green", "bad": "crimson"}
_NOTES = {"bad": ("!", "crimson bold"), "gold": ("▲", "crimson"), "": ("·", "ink")}
_TEAR = (0, 1, 2, 1, 0, -1, 0, 1, 0, -1, -2, -1)


Happening = Literal["", "unrolls", "hovers", "wavers", "sealed", "torn", "stamped"]


class Fate(NamedTuple):
    """What is happening to the scroll, and the `words` that say so. A seal that `hovers` has yet to fall."""

    kind: Happening = ""
    words: str = ""
    progress: float = 1.0


def _text_width(width: int, height: int) -> int:
    return max(8, width - (8 if height >= _UPRIGHT else 4))


def _inked(line: Line) -> list[Span]:
    return [Span(span.text, _ink(span.style)) for span in line]


@cache
def _ink(style: str) -> str:
    return " ".join(_INKS.get(word, word) for word in f"ink {style}".split())


@lru_cache(maxsize=32)
def _sections(context: Context, paper: Paper, width: int, notes_width: int) -> list[list[Line]]:
    tr, text, old = context.tr, paper.text, paper.replaces
    facts = [
        paint(
            spread([Span(label)], [Span(value)], width),
            "crimson bold" if charged else "ink" if value else "faded",
        )
        for label, value, charged in paper.facts
    ]
    speeches = [
        line
        for seat, words in paper.speeches
        for line in paragraph(n.speech(tr, context.names[seat], words), width, "ink italic")
    ]
    prose = (
        texts.prose_lines(stock.prose(tr, text.prose), width - 2, stock.prose(tr, old.prose) if old else None)
        if text
        else []
    )
    clauses = texts.laid_out(paper.reading, width - 2)
    notes: list[Line] = [
        [Span("  " if number else f"{_NOTES[tone][0]} ", _NOTES[tone][1]), Span(row, _NOTES[tone][1])]
        for tone, said in paper.notes
        for number, row in enumerate(wrap(said, notes_width - 2))
    ]
    sections: list[list[Line]] = [
        [*paragraph(paper.title, width, "crimson bold")],
        [*[()] * (_LETTER_ROWS if _letters(context, paper, width) else 0)],
        [*paragraph(paper.lead, width, "ink bold")],
        [*facts],
        speeches,
        [
            [Span("  " if n else "✎ ", "crimson"), *paint(_inked(line), "bold")]
            for n, line in enumerate(prose)
        ],
        [
            paint(fit([Span("  " if n else "▸ ", "green bold"), *_inked(line)], width + 1), "on_vellum")
            for n, line in enumerate(clauses)
        ],
        notes,
    ]
    return [each for each in sections if each]


def _letters(context: Context, paper: Paper, width: int) -> bool:
    large = lettering(paper.large, "capitals", "crimson") if paper.large and not context.flat else None
    return large is not None and large.width <= width


def rows_needed(context: Context, paper: Paper, width: int, height: int) -> int:
    """The height in which nothing would be cut, for a scroll that lies as it does at this height."""
    cells = _text_width(width, height)
    return sum(map(len, _sections(context, paper, cells, cells))) + (3 if height >= _UPRIGHT else 1)


def _fitted(sections: list[list[Line]], rows: int, width: int, has_notes: bool) -> tuple[list[Line], int]:
    """Sets the sections in so many rows, and counts the lines left out.

    The notes give way first, down to the warnings that open them, and then whichever section is longest.
    """
    kept = [len(each) for each in sections]
    cut = max(0, sum(kept) - max(0, rows))
    for _ in range(cut):
        longest = max(reversed(range(len(kept))), key=kept.__getitem__)
        kept[-1 if has_notes and kept[-1] > _FEWEST_NOTES else longest] -= 1
    gaps, lines = rows - sum(kept), list[Line]()
    for number, (section, count) in enumerate(zip(sections, kept, strict=True)):
        lines += [()] if number > 0 and len(sections) - number <= gaps else []
        lines += section[:count]
        if 0 < count < len(section):
            words = lines[-1][:-1] if lines[-1] and lines[-1][-1].text.isspace() else lines[-1]
            lines[-1] = fit([*words, Span("…", "crimson bold")], width)
    return lines, cut


@lru_cache(maxsize=16)
def _sheet(context: Context, paper: Paper, width: int, height: int) -> tuple[Canvas, bool, int]:
    """The paper between the rollers, whether the great seal fits on it, and the cells free at its foot."""
    tr, cells, is_upright = context.tr, _text_width(width, height), height >= _UPRIGHT
    canvas = Canvas(cells + (4 if is_upright else 2), height - (2 if is_upright else 0), "paper")
    rows, left = canvas.height - 1, (canvas.width - cells) // 2
    sections = _sections(context, paper, cells, cells - _SEAL_COLUMNS)
    above = sum(map(len, sections[:-1] if paper.notes else sections))
    has_room = sum(map(len, sections)) <= rows and above <= rows - _SEAL_ROWS and cells >= 3 * _SEAL_COLUMNS
    if has_room:
        rows = min(rows, rows - _SEAL_ROWS + sum(map(len, sections)) - above)
    lines, cut = _fitted(
        sections if has_room else _sections(context, paper, cells, cells), rows, cells, bool(paper.notes)
    )
    canvas.block(left, 0, lines)
    if (
        _letters(context, paper, cells)
        and not cut
        and (large := lettering(paper.large, "capitals", "crimson"))
    ):
        top = next(row for row in range(len(lines)) if not any(lines[row : row + _LETTER_ROWS]))
        is_spaced = top + _LETTER_ROWS < len(lines) and not lines[top + _LETTER_ROWS]
        large.draw(canvas, (canvas.width - large.width) // 2, 2 * top + (2 if is_spaced else 0))
    free = canvas.width
    if paper.whole or cut:
        key = tr("d: in full") if context.keys else tr("Esc, then d: in full")
        key = key if paper.whole else f"l: {tr('the Law')}"
        more = f" {tr.plural('{n} more line', '{n} more lines', cut)} · {key} "
        foot = Span(more if width_of([Span(more)]) <= cells else f" +{cut} · {key} ", "white bold on_crimson")
        pick = context.pick("d" if paper.whole else "l")
        shown = [foot if cut else Span(key, "faded")]
        canvas.write(left, canvas.height - 1, paint(shown, pick=pick))
        free -= left + width_of(shown)
    return canvas, has_room and not context.flat, free


@lru_cache(maxsize=8)
def _torn(sheet: Canvas, gap: int, flat: bool) -> Canvas:
    canvas = Canvas(sheet.width + 2 * gap, sheet.height, "velvet")
    for row in range(sheet.height):
        at = sheet.width // 2 + _TEAR[row % len(_TEAR)]
        canvas.paste(0, row, sheet.crop(0, row, at, 1))
        canvas.paste(at + 2 * gap, row, sheet.crop(at, row, sheet.width - at, 1))
        if flat:
            canvas.text(at + gap - 1, row, "><", "vellum")
    return canvas


def draw(canvas: Canvas, context: Context, paper: Paper, fate: Fate, region: Region) -> None:
    x, y, width, height = region
    canvas.fill(x, y, width, height, "velvet")
    sheet, has_room, free = _sheet(context, paper, width, height)
    if fate.kind == "hovers" and width_of([Span(fate.words)]) + 2 > free:
        fate = fate._replace(words="")
    share = during(fate.progress, 0, 0.7) if fate.kind == "unrolls" else 1
    if fate.kind == "torn" and (gap := slide(0, 1, fate.progress)):
        sheet = _torn(sheet, gap, context.flat)
    left = x + (width - sheet.width) // 2
    if height >= _UPRIGHT:
        rows = slide(0, sheet.height, share)
        canvas.paste(left, y + 1, sheet if share == 1 else sheet.crop(0, 0, sheet.width, rows))
        for top in (y, y + 1 + rows):
            _roller(canvas, context, x, top, width)
        page = Region(left, y + 1, sheet.width, sheet.height)
    else:
        cells = slide(0, sheet.width, share)
        canvas.paste(left, y, sheet if share == 1 else sheet.crop(0, 0, cells, height))
        for rod in (x, x + 1 + cells) if fate.kind != "torn" else ():
            canvas.block(rod, y, [[Span("┃", f"{OCHRE} on_{TAN}")]] * height)
        page = Region(left, y, sheet.width, height)
    _mark(canvas, context, fate, page, has_room)


def _roller(canvas: Canvas, context: Context, x: int, y: int, width: int) -> None:
    if context.flat:
        canvas.text(x, y, f"●{'━' * (width - 2)}●", "gold")
        return
    canvas.rectangle(x + 1, 2 * y, width - 2, 1, "vellum")
    canvas.rectangle(x + 1, 2 * y + 1, width - 2, 1, TAN)
    for end in (x, x + width - 1):
        canvas.fill(end, y, 1, 1, OCHRE)


def _mark(canvas: Canvas, context: Context, fate: Fate, page: Region, has_room: bool) -> None:
    """Draws the seal or the stamp, at the foot of the page."""
    left, foot = page.right - _SEAL_COLUMNS - 1, page.bottom - 1
    fallen = during(fate.progress, 0, 0.55)
    if fate.kind == "stamped":
        words = clip(fate.words, page.width - 6)
        stamp = box([[Span(f" {words} ", "crimson bold")]], width_of([Span(words)]) + 4, style="crimson bold")
        top = round(page.y + (max(page.y, foot - 2) - page.y) * fallen**2)
        canvas.block(page.right - width_of(stamp[0]) - 1, top, (paint(line, "on_paper") for line in stamp))
        return
    wax = 2 * (foot - _SEAL_ROWS)
    if has_room and fate.kind == "hovers":
        art("signet").draw(canvas, left, wax)
        canvas.text(left, foot - 1, " ┊ ┊ ┊ ┊", "faded")
    elif has_room and fate.kind == "sealed" and fallen == 1:
        art("seal").draw(canvas, left, wax)
    if fate.kind == "sealed" and fate.progress < 1 and not context.flat and page.height > _SEAL_ROWS:
        lifted = (1 - fallen**2) * 8 + during(fate.progress, 0.6, 1) * 10
        art("signet").draw(canvas, left, max(2 * page.y, wax + 1 - round(lifted)))
    if fate.words and (fallen == 1 or fate.kind != "sealed"):
        styles = {"sealed": "white bold on_green", "torn": "white bold on_crimson"}
        start = canvas.right(
            page.right - 1, foot, [Span(f" {fate.words} ", styles.get(fate.kind, "ink on_vellum"))]
        )
        if fate.kind == "sealed" and not (has_room or context.flat) and page.height + 2 >= _UPRIGHT:
            art("small_seal").draw(canvas, start - art("small_seal").width - 1, 2 * foot)
