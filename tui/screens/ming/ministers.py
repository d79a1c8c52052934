"""All that is shown of each minister, as plain values from which the ranks and the track are drawn."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from engine.ming import events as e
from engine.ming.rules import EMPEROR, POSTS
from engine.ming.state import Board
from engine.values import Event
from tui.screens.board.board_view import BoardFrame
from tui.screens.ming.art import Figure, figure_of
from tui.screens.ming.beats import Action
from tui.text.ming import names as n
from tui.text.ming.offices import power_name, title_of
from tui.text.translator import N_, Translator
from tui.widgets.art.motion import slide
from tui.widgets.lines import Span
from tui.widgets.menu import Press
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

_HARMFUL = ("block", "revision")
_FACTION_COLOURS = ("gold", "shallows", "seat5", "good", "chalk", "seat3", "seat0")


class Badge(NamedTuple):
    sign: str
    word: str
    style: str


class Minister(NamedTuple):
    """`gain` is what the action under way has brought, and `says` is the minister's part in it."""

    seat: int
    name: str
    branch: str
    chinese: str
    office: str
    figure: Figure
    prestige: int
    faction: int
    badges: tuple[Badge, ...]
    gain: int | None
    says: str
    due: bool
    lit: bool
    pick: Hashable


def chip(names: Sequence[str], seat: int) -> Span:
    return Span(f" {names[seat]} ", f"ink bold on_{seat_colour(seat)}")


def find(marks: Iterable[Mark], value: int | str, *fields: str) -> Mark | None:
    """The mark with a value in one of these fields. A form's "seat_2" counts as "seat"."""
    return next((m for m in marks if m.value == value and m.field.partition("_")[0] in fields), None)


def faction_colour(faction: int) -> str:
    return _FACTION_COLOURS[(faction - 1) % len(_FACTION_COLOURS)]


def ministers(
    tr: Translator, names: Sequence[str], frame: BoardFrame[Board], action: Action
) -> list[Minister]:
    """The ministers in the order of their offices or, until all have one, of their seats."""
    board, gains = frame.board, action.gains
    opening = action.opening if frame.event else None
    said, concerned = words_of(tr, names, opening), _concerned(opening)

    def minister(seat: int) -> Minister:
        title = title_of(board, seat)
        return Minister(
            seat,
            names[seat],
            board.branch_of(seat) or "",
            n.original(tr, title.short_chinese) if title else "",
            tr(title.short) if title else "",
            figure_of(board, seat),
            slide(n.prestige(frame.before, seat), n.prestige(board, seat), frame.progress),
            board.seats[seat].faction,
            _badges(tr, names, board, seat),
            gains.get(seat),
            said.get(seat, ""),
            seat in frame.due and not frame.event,
            bool(find(frame.focus, seat, "seat")) or seat in concerned,
            find(frame.candidates, seat, "seat") or Press(f"office_{seat}"),
        )

    return [minister(seat) for seat in in_order(board)]


def in_order(board: Board) -> Sequence[int]:
    return board.ministers if board.branch(None) else [s for post in POSTS for s in board.holding(post)]


def words_of(tr: Translator, names: Sequence[str], event: Event | None) -> dict[int, str]:
    """The word that an event puts beside a seat."""
    match event:
        case e.Crowned(seat):
            return {seat: tr("Crown Prince's Order")}
        case e.Sought(seat):
            return {seat: tr("Asks for a task")}
        case e.Invited(seat, target):
            return {seat: tr("Invites {name}", name=names[target])}
        case e.Rebuffed(seat, target, reason, by):
            if reason in ("full", "both_taken"):
                return {seat: tr("No room")}
            return dict.fromkeys(by if reason == "not_admitted" else (target,), tr("Says no"))
        case e.Left(seat):
            return {seat: tr("Leaves")}
        case e.Used(seat, power, target):
            return {seat: power_name(tr, power) + (f" → {names[target]}" if target else "")}
        case e.Assigned(seat) | e.Annulled(seat) | e.Promoted(seat):
            return {seat: f"◆ {tr('Cabinet')}"}
        case e.Retired(seat):
            return {seat: tr("Retires")}
        case e.Compared(seat, power, won):
            return {seat: f"{'✓' if won else '✗'} {power_name(tr, power)}"}
        case e.Answered(yielded):
            return {EMPEROR: tr("Gives way") if yielded else tr("Refuses")}
    return {}


def _concerned(event: Event | None) -> Sequence[object]:
    match event:
        case e.United(members):
            return members
        case e.Summoned(leader, guest):
            return leader, guest
        case e.Declared(ability) | e.Resolved(ability):
            return (ability.seat,)
        case e.Judged(seat, memorial) | e.Submitted(seat, memorial):
            return seat, memorial.target
    return getattr(event, "seat", None), getattr(event, "target", None)


def _badges(tr: Translator, names: Sequence[str], board: Board, seat: int) -> tuple[Badge, ...]:
    own = board.seats[seat]
    found = [
        Badge(n.stars(each.goal), tr(n.SHORT_GOALS[each.goal]), "gold bold")
        for each in board.claims
        if each.seat == seat
    ][-1:]
    for each in board.effects:
        if each.seat == seat:
            sign, word = n.EFFECTS[each.kind]
            found.append(Badge(sign, tr(word), "bad bold" if each.kind in _HARMFUL else "gold"))
    if seat == board.crown:
        found.append(Badge(n.CROWN, "", "gold"))
    if own.patron:
        found.append(Badge("∞", names[own.patron], seat_colour(own.patron)))
    if own.stance != "keep" and seat in board.wielding("war"):
        found.append(Badge("⇄", tr(N_("shares") if own.stance == "share" else N_("passes")), "gold"))
    if own.heirs:
        found.append(Badge("♥" * own.heirs, "", "bad"))
    if own.visits and not board.under("cabinet", seat):
        found.append(Badge("✿" * own.visits, "", "seat5"))
    return tuple(found)
