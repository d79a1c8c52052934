"""The court, the clans and the latest laws."""

from collections.abc import Sequence
from itertools import islice

from rich.cells import cell_len

from engine.law.state import Board, Cite
from tui.screens.board.board_view import BoardFrame
from tui.text.law import names as n
from tui.text.law import position
from tui.text.law.stock import term
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, cell, fit, indent, paint, paragraph, rule, spread, width_of
from tui.widgets.menu import Press
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

_BAR = 10
_PICKS = ("to", "accused", "seat", "first", "second", "third")


def caption(title: str, width: int, key: str = "", action: str = "") -> Line:
    return rule(
        width, [Span(title, "gold bold")], [Span(f"{key}: {action}", "gold", Press(key))] if key else ()
    )


def without_key(line: Line) -> Line:
    is_caption = len(line) > 4 and line[0].text == "─" and isinstance(line[-3].pick, Press)
    return [*line[:-4], Span("─" * width_of(line[-4:]), "line")] if is_caption else line


def _fortune(frame: BoardFrame[Board], seat: int) -> int:
    return round(frame.before.gold[seat] + (frame.board.gold[seat] - frame.before.gold[seat]) * frame.blend)


def _bar(gold: int, richest: int, colour: str) -> Line:
    halves = -(-2 * _BAR * gold // max(60, richest))
    filled = ("━" * (halves // 2) + "╸" * (halves % 2))[:_BAR]
    return [Span(filled, f"{colour} bold"), Span("·" * (_BAR - len(filled)), "line")]


def table(tr: Translator, names: Sequence[str], frame: BoardFrame[Board], width: int) -> list[Line]:
    """A row for each seat, with the throne first."""
    board, longest = frame.board, min(16, max(map(cell_len, names)))
    marks = {mark.value: mark for mark in frame.candidates if mark.field in _PICKS}
    titles = {seat: tr.commas(n.titles(tr, board, seat)) for seat in board.seats}
    titled = min(width * 2 // 7, max(map(cell_len, titles.values())))
    lines: list[Line] = []
    for seat in (board.emperor, *board.subjects):
        gold, colour, suspended = _fortune(frame, seat), seat_colour(seat), board.suspension[seat]
        change = board.gold[seat] - frame.before.gold[seat] if frame.blend < 1 else 0
        purse = [
            *cell(
                tr.number(gold),
                max(4, len(tr.number(max(board.gold)))),
                "good bold" if change > 0 else "bad bold" if change else "bold",
                "right",
            ),
            Span(" "),
            *_bar(gold, max(board.gold), colour),
        ]
        rest = "  ".join(position.standing(tr, names, board, seat)[1 if suspended else 0 :])
        if seat == board.emperor:
            purse = fit([Span("♛", "gold bold")], width_of(purse), "centre")
        row = [
            Span("▸" if seat in frame.due else " ", "gold bold"),
            *cell(names[seat], longest + 1, f"{colour} bold"),
            *purse,
            Span(" "),
            *cell(titles[seat], titled + 2, "gold"),
            *(
                [Span(f" {tr('suspended {n}', n=suspended)} ", "ink bold on_bad"), Span(" ")]
                if suspended
                else []
            ),
            Span(rest, "dim"),
        ]
        lit = seat in marks and Mark(marks[seat].field, seat) in frame.focus
        lines.append(
            paint(
                fit(row, width),
                "on_raised" if lit else "on_velvet" if seat == board.emperor else "",
                marks.get(seat),
            )
        )
    common = tr("; ").join(position.realm(tr, names, board))
    return [*lines, *indent(paragraph(common, width - 2, "dim", most=2), 1)]


def strip(tr: Translator, names: Sequence[str], frame: BoardFrame[Board], width: int) -> list[Line]:
    """Draws only the seats' fortunes, in as few rows as hold them."""
    lines: list[Line] = [[]]
    for seat in frame.board.subjects:
        entry = [
            Span("▸" if seat in frame.due else " ", "gold bold"),
            Span(n.gist(names[seat], 9), seat_colour(seat)),
            Span(f" {tr.number(_fortune(frame, seat))} ", "bold"),
        ]
        if width_of([*lines[-1], *entry]) > width:
            lines.append([])
        lines[-1] = [*lines[-1], *entry]
    return lines


def clans(tr: Translator, names: Sequence[str], frame: BoardFrame[Board], width: int) -> list[Line]:
    board, lines = frame.board, list[Line]()
    for clan in board.clans:
        pick = Mark("clan", clan.id)
        name = cell(
            f" {clan.name}",
            max(cell_len(each.name) for each in board.clans) + 3,
            "bold" if clan.formed else "dim",
        )
        charter = next((rule for rule in board.statutes.book(clan.id).rules if rule.text), None)
        said = [Span(position.clan_summary(tr, names, board, clan), "bad" if clan.findings else "")]
        said += [Span("  " + n.prose(tr, n.last_text(charter)), "dim italic")] if charter else []
        lines.append(
            paint(
                fit([*name, *said], width),
                "on_raised" if pick in frame.focus else "",
                pick if pick in frame.candidates else Press("i"),
            )
        )
    return list(lines)


def latest(tr: Translator, names: Sequence[str], board: Board, width: int, most: int) -> list[Line]:
    """The directives, the rules that changed last, newest first, and then those that stand as they began."""
    lines: list[Line] = [
        fit(
            [
                Span(f" {tr('Directive')} ", "gold"),
                Span(tr("“{prose}”", prose=term(tr, each.subject)), "italic"),
            ],
            width,
        )
        for each in reversed(board.directives)
    ]
    changed = [each for each in board.statutes.book().rules if each.versions[-1].bill.authority != "start"]
    for each in sorted(changed, key=lambda each: (each.versions[-1].round, each.number), reverse=True)[:most]:
        bill = each.versions[-1].bill
        by = [] if bill.seat is None else [Span(f" {names[bill.seat]} ", seat_colour(bill.seat))]
        mark = tr("repealed") if not each.text else tr("amended") if len(each.versions) > 1 else ""
        text = [
            Span(f" {Cite(each.number)!s:>4} ", "gold"),
            Span(n.prose(tr, n.last_text(each)), "" if each.text else "dim strike"),
        ]
        lines.append(
            paint(
                spread(text, [Span(f" {mark}" if mark else "", "good" if each.text else "bad"), *by], width),
                pick=Press("l"),
            )
        )
    lines = lines or [
        [Span(" " + tr("It is still as it began. Your Proposals will change it."), "", Press("l"))]
    ]
    standing = (each for each in board.statutes.book().rules if each.is_original and not each.procedure)
    for each in islice(standing, max(0, most - len(lines))):
        said = f" {Cite(each.number)!s:>4} {n.prose(tr, n.last_text(each))}"
        lines.append(fit([Span(said, "dim", Press("l"))], width - 1))
    return lines[:most]
