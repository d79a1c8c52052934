"""The code: the newest articles, and those that bear on the matter, each marked for whether it runs."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rich.cells import set_cell_size
from textual.geometry import Region

from engine.law.code import code_of
from engine.law.interpreter.ladder import ladder_of
from engine.law.state import Board, Cite, Directive
from engine.law.statutes import LAW, Bill, Rule, Statutes
from tui.screens.law.court.parts import OCHRE, TAN, WOOD, Context, Point
from tui.text.law import names as n
from tui.text.law.stock import term
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import slide
from tui.widgets.lines import Line, Span, fit, paint, paragraph, rule, spread, width_of, wrap
from tui.widgets.palette import blend, seat_colour

_RUNS, _PROSE, _REPEALED = Span("▸", "green bold"), Span("✎", "crimson bold"), Span("✗", "faded")
_WINS, _PENDING = Span("★", "crimson bold"), Span("?", "faded bold")
# The occasions whose laws bear on each phase.
_OCCASIONS = {
    "turn": ("turn_starts", "accepted", "refused", "passes", "formed", "turn_ends", "round_ends"),
    "ruling": ("proposed", "accepted", "refused", "ignored"),
    "finding": ("outlawed", "defiant"),
    "trial": ("convicted", "acquitted", "verdict", "complaint"),
}
_SIGNATURE, _ROOMY = 3, 14
# In place of an article's number. A heading is written only if an entry fits under it.
_HEADING = -1


class Attention(NamedTuple):
    """What the code points to: a bill that is `pending`, a rule `at_work`, or one that has just `entered`."""

    pending: Bill | None = None
    at_work: int = 0
    entered: int = 0


class _Contents(NamedTuple):
    statutes: Statutes
    directives: tuple[Directive, ...]
    victory: tuple[int, ...]
    bearing: tuple[int, ...]
    pending: Bill | None


def _bearing(board: Board) -> tuple[int, ...]:
    code, phase = code_of(board.statutes), board.phase if board.phase in _OCCASIONS else "turn"
    listening = (each for occasion in _OCCASIONS[phase] for each in code.listeners.get((occasion, ""), ()))
    ways = (way.rule for rung in reversed(ladder_of(board).rungs) for way in rung.ways)
    return tuple(dict.fromkeys((*(each.rule for each in listening if each.clan == LAW), *ways)))


def draw(
    canvas: Canvas, context: Context, board: Board, attention: Attention, progress: float, region: Region
) -> Point:
    """Draws the code, and returns where the rule at work lies. If it is not listed, it takes the last row."""
    x, y, width, height = region
    contents = _Contents(
        board.statutes, board.directives, ladder_of(board).victory, _bearing(board), attention.pending
    )
    book, page, rows = _book(context, contents, width, height)
    canvas.paste(x, y, book)
    left, top = x + page.x, y + page.bottom - 1
    if article := board.statutes.rule(attention.entered or attention.at_work):
        row, count = rows.get(article.number, (page.bottom - 1, 1))
        top, shown = y + row, slide(0, page.width, progress) if attention.entered else page.width
        for number, line in enumerate(
            _entry(context, article, contents.victory, board.statutes.revision, page.width, count)
        ):
            canvas.write(left, top + number, paint(fit(fit(line, shown), page.width), "ink on_gold"))
    return left + 1, top


@lru_cache(maxsize=16)
def _book(
    context: Context, contents: _Contents, width: int, height: int
) -> tuple[Canvas, Region, dict[int, tuple[int, int]]]:
    """The open book, its page, and the first row and the count of rows of each article on it."""
    tr, canvas, is_roomy = context.tr, Canvas(width, height, WOOD), height >= _ROOMY
    page = Region(2, 2, width - 3, height - 3) if is_roomy else Region(1, 1, width - 1, height - 1)
    canvas.fill(*page, "vellum", context.pick("l"))
    title = spread([Span(tr("The Law"), "gold bold")], context.key("l", tr("search")), page.width - 2)
    canvas.write(page.x + 1, 0, title)
    if is_roomy:
        canvas.write(page.x, 1, paint(fit(_key(context, page.width), page.width), f"ink on_{TAN}"))
        canvas.fill(0, 0, 2, height, blend(WOOD, "black", 0.35))
        for y in range(3, height - 1, 7):
            canvas.text(0, y, "━━", OCHRE)
    rows, y, heading = {}, page.y, list[Line]()
    for number, lines in _entries(context, contents, page.width, page.height - 1):
        if number == _HEADING:
            heading = lines
        elif y + len(heading) + len(lines) < page.bottom:
            canvas.block(page.x, y, (paint(line, "ink") for line in (*heading, *lines)))
            rows[number] = y + len(heading), len(lines)
            y, heading = y + len(heading) + len(lines), []
        else:
            break
    hidden = sum(each.number not in rows for each in contents.statutes.book().in_force)
    more = [Span(f"{tr('{n} more', n=hidden)} ▾ ", "faded")] if hidden else []
    key = () if is_roomy else _key(context, page.width - width_of(more))
    canvas.write(page.x, page.bottom - 1, paint(spread(key, more, page.width), "ink"))
    return canvas, page, rows


def _key(context: Context, width: int) -> Line:
    """What the marks mean, for as many of them as fit."""
    tr, key = context.tr, list[Span]()
    for mark, meaning in ((_RUNS, tr("runs")), (_PROSE, tr("prose only")), (_REPEALED, tr("repealed"))):
        entry = [Span(" "), mark, Span(f" {meaning}")]
        key += entry if width_of([*key, *entry]) <= width else []
    return key


def _entries(
    context: Context, contents: _Contents, width: int, height: int
) -> Iterator[tuple[int, list[Line]]]:
    """The page's entries in order, each with its article's number, or 0."""
    tr, law, most = (
        context.tr,
        contents.statutes.book(),
        1 if height < _ROOMY else 2 if height < 18 else 3,
    )
    revision = contents.statutes.revision
    if bill := contents.pending:
        text = n.prose(tr, bill) or tr("the repeal of {rule}", rule=Cite(bill.rule))
        lines = _lines(
            context, _PENDING, contents.statutes.number_for(bill), Span(text, "faded"), bill.seat, width, most
        )
        yield 0, [paint(line, "on_paper") for line in lines]
    for directive in reversed(contents.directives):
        said = tr.labelled(tr("Directive"), term(tr, directive.subject))
        yield 0, [[Span(" "), *line] for line in paragraph(said, width - 2, "crimson italic", most)]
    changed = [each for each in law.rules if each.versions[-1].bill.authority != "start"]
    changed.sort(key=lambda each: (each.versions[-1].round, each.number), reverse=True)
    newest = changed[: height if most == 1 else height * 3 // 4 // most]
    for article in newest:
        yield article.number, _entry(context, article, contents.victory, revision, width, most)
    if most > 1:
        yield _HEADING, [rule(width, [Span(tr("Bearing on the matter"), "faded")], style="faded")]
    listed = {each.number for each in newest}
    running = (each.number for each in law.in_force if each.source)
    for number in dict.fromkeys((*contents.victory, *contents.bearing)):
        if number not in listed:
            listed.add(number)
            yield number, _entry(context, law.rules[number - 1], contents.victory, revision, width, most)
    yield _HEADING, [rule(width, [Span(tr("Also in force"), "faded")], style="faded")]
    for number in dict.fromkeys((*(each.number for each in changed if each.text), *running)):
        if number not in listed:
            yield number, _entry(context, law.rules[number - 1], contents.victory, revision, width, most)


@lru_cache(maxsize=256)
def _entry(
    context: Context, article: Rule, victory: tuple[int, ...], revision: int, width: int, most: int
) -> list[Line]:
    mark = _WINS if article.number in victory else _RUNS if article.source or article.procedure else _PROSE
    text = Span(n.prose(context.tr, n.last_text(article)), "" if article.text else "faded strike")
    if most == 1 and article.text and not article.is_original:
        # One row holds too little of the prose to tell the new laws apart.
        text = Span(n.short_name(context.tr, article.text.clauses, revision) or text.text)
    author = article.versions[-1].bill.seat
    return _lines(context, mark if article.text else _REPEALED, article.number, text, author, width, most)


def _lines(
    context: Context, mark: Span, number: int, text: Span, author: int | None, width: int, most: int
) -> list[Line]:
    """An entry's rows. Whoever moved its last change signs the first."""
    margin, signature = [Span(" "), mark, Span(f"{Cite(number)} ", "bold")], list[Span]()
    if author is not None:
        signature = [Span(set_cell_size(context.names[author], _SIGNATURE), f"ink on_{seat_colour(author)}")]
    room = width - width_of([*margin, *signature]) - 1
    first = next(iter(wrap(text.text, room)), "") if most > 1 else text.text
    rest = " ".join(text.text.split()).removeprefix(first).strip() if most > 1 else ""
    return [
        spread([*margin, text._replace(text=first)], [Span(" "), *signature] if signature else [], width),
        *(fit([Span("  "), *line], width) for line in paragraph(rest, width - 2, text.style, most - 1)),
    ]
