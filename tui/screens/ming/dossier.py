"""One office: its powers and whether they are ready, and how its prestige came to be."""

from collections.abc import Sequence
from functools import partial

from engine.ming import events as e
from engine.ming.office import offices as units
from engine.ming.rules import BRANCH, EMPEROR, POSTS, Post
from engine.ming.state import Board
from engine.values import Event
from sync.table.view import View
from tui.screens.dialogs.search_list import ListItem
from tui.text.ming import names as n
from tui.text.ming import offices, position
from tui.text.ming.offices import BRANCHES, THRONE, TITLES, Readiness
from tui.text.ming.story.events import word
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, cell, fit, indent, paragraph, rule, width_of, wrap
from tui.widgets.palette import seat_colour

_MOST_CHANGES = 40


def _sign(power: Readiness) -> Span:
    return Span("○ ", "dim") if power.wait else Span("● ", "good")


def in_brief(powers: Sequence[Readiness]) -> Line:
    return [
        span for each in powers for span in (_sign(each), Span(f"{each.name}  ", "dim" if each.wait else ""))
    ]


def in_rows(powers: Sequence[Readiness], width: int) -> list[Line]:
    """The powers' names, as many to a row as fit."""
    rows: list[Line] = []
    for each in powers:
        named = in_brief([each])
        if rows and width_of([*rows[-1], *named]) <= width:
            rows[-1] = [*rows[-1], *named]
        else:
            rows.append(named)
    return rows


def in_paragraphs(powers: Sequence[Readiness], width: int) -> list[Line]:
    lines: list[Line] = []
    for each in powers:
        first, *rest = wrap(f"{each.name} {each.about}", width - 2)
        lines.append([_sign(each), Span(each.name, "bold"), Span(first.removeprefix(each.name), "dim")])
        lines += [[Span(f"  {row}", "dim")] for row in rest]
    return lines


def in_full(tr: Translator, powers: Sequence[Readiness], width: int) -> list[Line]:
    lines: list[Line] = []
    for each in powers:
        state = (
            Span(f"  {each.wait}", "dim italic")
            if each.wait
            else Span("  " + tr("ready" if each.chosen else "in force"), "good")
        )
        lines += [
            fit([_sign(each), Span(each.name, "bold"), state], width),
            *indent(paragraph(each.about, width - 2, "dim"), 2),
        ]
    return lines


def in_general(tr: Translator, board: Board, office: Post, width: int) -> list[Line]:
    """Describes the bans and powers of an office that nobody holds."""
    lines = paragraph(offices.bans(tr, office), width)
    for power in units()[office].powers:
        name = offices.power_name(tr, power.id)
        first, *rest = wrap(tr.labelled(name, offices.about(tr, board, power.id)), width - 2)
        lines += [
            [Span(name, "bold"), Span(first.removeprefix(name), "dim")],
            *([Span(f"  {row}", "dim")] for row in rest),
        ]
    return lines


def _moved(event: Event, seat: int) -> int | None:
    """An event's change to a seat's prestige or the Emperor's stability, or None if it is not concerned."""
    match event:
        case e.Swayed(amount) if seat == EMPEROR:
            return amount
        case e.Paid(payer, amount) | e.Submitted(payer, _, amount) if payer == seat:
            return -amount
        case e.Changed(seats=seats, net=net):
            return dict(net).get(seat, 0 if seat in seats else None)
        case e.Restored(net):
            return dict(net).get(seat)
    return None


def _ledger(tr: Translator, names: Sequence[str], view: View, seat: int, width: int) -> list[Line]:
    told = (event for moment in reversed(view.history) for event in reversed(moment.events))
    changes = [(by, event) for event in told if (by := _moved(event, seat)) is not None][:_MOST_CHANGES]
    lines: list[Line] = [rule(width, [Span(tr("The latest changes"), "dim")])] if changes else []
    for by, event in changes:
        figure = cell(
            tr.number(by, signed=bool(by)) + " ", 5, "good" if by > 0 else "bad" if by else "dim", "right"
        )
        first, *rest = paragraph(word(tr, names, view.state.board, event), width - 5)
        lines += [[*figure, *first], *indent(rest, 5)]
    return lines


def _detail(
    tr: Translator, names: Sequence[str], view: View, office: Post | None, seat: int | None, width: int
) -> list[Line]:
    board: Board = view.state.board
    title = TITLES[office] if office else THRONE
    lines: list[Line] = [
        [Span(n.original(tr, title.chinese, " "), "gold bold"), Span(tr(title.english), "bold")]
    ]
    if seat is None:
        assert office
        return [*lines, *in_general(tr, board, office, width)]
    facts = [
        offices.bans(tr, office) if office else "",
        tr("; ").join(position.standing(tr, names, board, seat)),
    ]
    lines += [line for each in facts for line in paragraph(each, width)]
    lines += in_full(tr, offices.readiness(tr, board, seat), width)
    for subject in board.rules.subjects:
        if subject.office == office:
            name = n.chinese(tr, board, subject.id, " ") + n.card(tr, board, subject.id)
            said = tr.stopped(tr.labelled(name, n.terms(tr, subject.success)))
            lines += [
                *paragraph(f"✎ {said}", width),
                *indent(paragraph(n.flavour(tr, board, subject.id), width - 2, "dim italic"), 2),
            ]
    return [*lines, *_ledger(tr, names, view, seat, width)]


def items(tr: Translator, names: Sequence[str], view: View) -> list[ListItem[int | None]]:
    """Lists the Emperor, the offices at court, and then the vacant ones. An item's value is its seat."""
    board: Board = view.state.board
    held: list[tuple[Post | None, int | None]] = [
        (None, EMPEROR),
        *((post, seat) for post in POSTS for seat in board.holding(post)),
    ]
    found = []
    for office, seat in (*held, *((post, None) for post in POSTS if not board.holding(post))):
        title = TITLES[office] if office else THRONE
        group = tr("Vacant") if seat is None else tr(BRANCHES[BRANCH[office]]) if office else tr("The throne")
        native = n.original(tr, title.short_chinese)
        label = [*cell(native, 7 if native else 0, "gold"), *cell(tr(title.short), 11)]
        label += [] if seat is None else [Span(names[seat], seat_colour(seat))]
        note = [Span(str(n.prestige(board, seat)), "bold")] if seat else []
        powers = (each.name for each in offices.readiness(tr, board, seat)) if seat is not None else ()
        words = " ".join((*(span.text for span in label), title.chinese, tr(title.english), *powers))
        found.append(
            ListItem(group, label, note, words, partial(_detail, tr, names, view, office, seat), seat)
        )
    return found
