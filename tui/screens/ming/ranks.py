"""The ministers in their ranks: the civil on one side of the hall, and all the rest on the other."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.ming.rules import POSTS
from engine.ming.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.text.ming import names as n
from tui.text.ming.names import original
from tui.text.ming.offices import BRANCHES, title_of
from tui.text.translator import N_, Translator
from tui.widgets.lines import Line, Span, beside, cell, fit, paint, rule, shade, spread, width_of
from tui.widgets.menu import Press
from tui.widgets.palette import blend, seat_colour
from tui.widgets.questions import Mark

_CHINESE, _ENGLISH, _BAR = 7, 10, 22
_BRANCH_SIGNS = {"civil": "文", "military": "武", "inner": "內"}
_HARMFUL = ("block", "revision")


class Badge(NamedTuple):
    sign: str
    word: str
    style: str


class Rank(NamedTuple):
    """All that one minister's rows are drawn from."""

    seat: int
    chinese: str
    office: str
    name: str
    prestige: int
    change: int
    badges: tuple[Badge, ...]
    due: bool
    lit: bool
    pick: Hashable


def sides(board: Board) -> list[list[int | str]]:
    """Each side's captions and seats. A court that is all civil stands on both."""

    def branch(name: str) -> list[int | str]:
        seats = sorted(board.branch(name), key=lambda seat: POSTS.index(board.seats[seat].office or POSTS[0]))
        return [name, *seats] if seats else []

    waiting: list[int | str] = [*board.branch(None)]
    civil, rest = branch("civil"), [*branch("military"), *branch("inner")]
    if waiting:
        everyone: list[int | str] = [*board.ministers]
        return [["", *everyone[: -(-len(everyone) // 2)]], ["", *everyone[-(-len(everyone) // 2) :]]]
    half = 1 + len(civil) // 2
    return [civil, rest] if rest else [civil[:half], ["civil", *civil[half:]]]


def height(board: Board, rows_each: int) -> int:
    return max(sum(1 if isinstance(each, str) else rows_each for each in side) for side in sides(board))


def badges(tr: Translator, names: Sequence[str], board: Board, seat: int) -> tuple[Badge, ...]:
    own, found = board.seats[seat], list[Badge]()
    if own.faction:
        found.append(
            Badge(n.faction_letter(own.faction), "", f"ink bold on_{seat_colour(board.faction(seat)[0])}")
        )
    if own.visits and not board.under("cabinet", seat):
        found.append(Badge("✿" * own.visits, "", "good"))
    if any(each.seat == seat for each in board.claims):
        found.append(Badge("★", tr("claim"), "gold bold"))
    for each in board.effects:
        if each.seat == seat:
            sign, word = n.EFFECTS[each.kind]
            found.append(Badge(sign, tr(word), "bad" if each.kind in _HARMFUL else "gold"))
    if own.heirs:
        found.append(Badge("♥" * own.heirs, "", "bad"))
    found += [Badge("∞", names[own.patron], seat_colour(own.patron))] if own.patron else []
    if own.stance != "keep" and seat in board.wielding("war"):
        found.append(Badge("⇄", tr(N_("shares") if own.stance == "share" else N_("passes")), "dim"))
    return tuple(found)


def draw(
    tr: Translator, names: Sequence[str], frame: BoardFrame[Board], width: int, rows_each: int
) -> list[Line]:
    board, half = frame.board, (width - 1) // 2
    goals = board.rules.numbers.goals

    def rank(seat: int) -> Rank:
        title, mark = title_of(board, seat), Mark("seat", seat)
        now, before = board.seats[seat].prestige, frame.before.seats[seat].prestige
        native, office = (original(tr, title.short_chinese), tr(title.short)) if title else ("", "")
        return Rank(
            seat,
            native or office,
            office if native else "",
            names[seat],
            round(before + (now - before) * frame.blend),
            now - before if frame.blend < 1 else 0,
            badges(tr, names, board, seat),
            seat in frame.due,
            mark in frame.focus,
            mark if mark in frame.candidates else Press(f"office_{seat}"),
        )

    def lines(entry: int | str, first: bool) -> Sequence[Line]:
        if isinstance(entry, int):
            return (_tall if rows_each > 1 else _low)(rank(entry), half, goals)
        title = original(tr, _BRANCH_SIGNS[entry], " ") + tr(BRANCHES[entry]) if entry else ""
        return [_caption(title, half, goals if first else (), _BAR if rows_each > 1 else half - _CHINESE - 1)]

    blocks = [[line for at, each in enumerate(side) for line in lines(each, not at)] for side in sides(board)]
    return beside(blocks, half, 1)


def _cells(prestige: int, cells: int, goals: Sequence[int]) -> int:
    return min(cells, cells * prestige // max(goals))


@lru_cache(maxsize=16)
def _caption(title: str, width: int, goals: tuple[int, ...], cells: int) -> Line:
    """Draws a caption, with each goal marked where a right-aligned bar of `cells` would reach it."""
    line, taken = "", 0
    for goal in goals:
        end = width - cells + _cells(goal, cells, goals)
        label = f"{goal}▾" if end - taken > len(str(goal)) + 1 else "▾"
        line, taken = line + f"{label:─>{max(1, end - taken)}}", max(taken + 1, end)
    scale = line.lstrip("─")
    left = rule(width - len(scale), [Span(title, "gold bold")] if title else ())
    return [*left, *(Span(each, "line" if each == "─" else "dim") for each in scale)]


def _figure(rank: Rank) -> Line:
    return cell(
        str(rank.prestige),
        4,
        "good bold" if rank.change > 0 else "bad bold" if rank.change else "bold",
        "right",
    )


def _office(rank: Rank) -> Line:
    return [Span("▸" if rank.due else " ", "gold bold"), *cell(rank.chinese, _CHINESE, "gold")]


@lru_cache(maxsize=128)
def _low(rank: Rank, width: int, goals: tuple[int, ...]) -> Sequence[Line]:
    colour, rest = seat_colour(rank.seat), width - _CHINESE - 1
    signs = [Span(each.sign, each.style) for each in rank.badges]
    who = [*cell(rank.office, _ENGLISH if rank.office else 0), Span(rank.name, f"{colour} bold")]
    row = spread(
        who, [Span(" " if signs else ""), *fit(signs, min(width_of(signs), 9)), *_figure(rank)], rest
    )
    row = shade(row, _cells(rank.prestige, rest, goals), f"on_{blend('night', colour, 0.24)}")
    lit = [Span(text, "ink bold on_gold") for text, _, _ in (*_office(rank), *row)]
    return [paint(lit if rank.lit else [*_office(rank), *row], pick=rank.pick)]


@lru_cache(maxsize=128)
def _tall(rank: Rank, width: int, goals: tuple[int, ...]) -> Sequence[Line]:
    colour, cells = seat_colour(rank.seat), _BAR
    who = [*cell(rank.office, _ENGLISH if rank.office else 0), Span(rank.name, f"{colour} bold")]
    top = spread([*_office(rank), *who], _figure(rank), width)
    filled, ticks = (
        _cells(rank.prestige, cells, goals),
        {_cells(goal, cells, goals) - 1: goal for goal in goals},
    )
    bar = [
        Span("┿" if rank.prestige >= ticks[at] else "┊", "gold bold" if rank.prestige >= ticks[at] else "dim")
        if at in ticks
        else Span("━" if at < filled else "·", colour if at < filled else "line")
        for at in range(cells)
    ]
    room = width - cells - 2
    worded = [span for each in rank.badges for span in (Span(each.sign + each.word, each.style), Span(" "))]
    signs = worded if width_of(worded) <= room else [Span(each.sign, each.style) for each in rank.badges]
    rows = (
        top,
        [Span(" "), *fit(signs if signs is worded else [*signs, Span(" ")], room + 1, "right"), *bar],
    )
    return [paint(row, "on_raised" if rank.lit else "", rank.pick) for row in rows]
