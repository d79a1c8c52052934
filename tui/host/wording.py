"""Tables on a host, in words."""

from sync.hall.hall import Hall
from sync.hall.room import Room
from tui.text.catalogue import BOXES
from tui.text.chronicle import Remark
from tui.text.status import standing
from tui.text.translator import N_, Translator

TIMERS = (30, 60, 120, 300, 900, 3_600, 86_400, 3 * 86_400)

_NOTICES = {
    "left": N_("{member} gives up the seat. A bot stands in."),
    "replaced": N_("{member} is replaced. A bot stands in."),
    "kept": N_("The replacement of {member} is off."),
    "took": N_("{member} now plays as {seat}."),
    "minded": N_("{member} is out of time. A bot minds the seat."),
    "back": N_("{member} is back."),
}
_BLEMISHES = {
    "left": N_("{member} left the game."),
    "replaced": N_("{member} was replaced."),
    "took": N_("{member} played as {seat}."),
}


def span(tr: Translator, seconds: float) -> str:
    """In its largest unit, rounded up."""
    for unit in (86_400, 3_600, 60):
        one, many = {
            86_400: ("{n} day", "{n} days"),
            3_600: ("{n} hour", "{n} hours"),
            60: ("{n} minute", "{n} minutes"),
        }[unit]
        if seconds >= unit:
            return tr.plural(one, many, int(-(-seconds // unit)))
    return tr.plural("{n} second", "{n} seconds", int(-(-seconds // 1)))


def timers(tr: Translator) -> list[tuple[int | None, str]]:
    return [(None, tr("none")), *((each, span(tr, each)) for each in TIMERS)]


def state(tr: Translator, room: Room, member: str) -> str:
    free = tr.plural("{n} seat free", "{n} seats free", len(room.vacant))
    if member in room.undecided or (room.awaits_signature and member == room.booking.creator):
        return tr("Your answer is needed")
    if room.awaits(member):
        return tr("Your move")
    if not room.table:
        return free if room.vacant else tr("Ready to start")
    if room.vacant and not room.belongs(member):
        return free
    if room.booking.paused and not room.is_over:
        return tr("Paused")
    if room.clock.minded.intersection(room.seats_of(member)) and not room.is_over:
        return tr("A bot is minding your seat")
    return free if room.vacant else standing(tr, room.table.status)


def about(tr: Translator, hall: Hall, room: Room) -> str:
    booking = room.booking
    names = room.table.names if room.table else [hall.members[each].name for each in room.players.values()]
    said = [
        tr.stopped(standing(tr, room.table.status)) if room.table and room.table.view.others else "",
        tr(
            "{title}, set up by {name}.",
            title=tr(BOXES[booking.game].title),
            name=hall.members[booking.creator].name,
        ),
        tr("Seated: {names}.", names=tr.series(names)) if names else "",
        tr("By invitation.") * booking.private,
        tr("{span} a move.", span=span(tr, booking.timer)) if booking.timer else "",
    ]
    return " ".join(filter(None, said))


def sitter(tr: Translator, hall: Hall, room: Room, seat: int) -> str:
    """A seat keeps the name that it began with, whoever plays it."""
    assert room.table
    name, member = room.table.names[seat], room.players.get(seat)
    own = hall.members[member].name if member else name
    return name if own == name else tr("{member} as {seat}", member=own, seat=name)


def notices(tr: Translator, hall: Hall, room: Room, lasting: bool = False) -> list[Remark]:
    """With `lasting`, only those that a result should name."""
    assert room.table
    messages, found = _BLEMISHES if lasting else _NOTICES, []
    for each in room.notices:
        member, seat = hall.members[each.member].name, room.table.names[each.seat]
        if each.kind in messages and (each.kind != "took" or member != seat):
            text = tr(messages[each.kind], member=member, seat=seat)
            found.append(Remark(min(each.step, room.table.view.step), None, text, spoken=True))
    return found


def company(tr: Translator, hall: Hall, room: Room) -> str:
    assert room.table
    names = [sitter(tr, hall, room, seat) for seat in range(len(room.table.names))]
    players, minded = room.players, room.clock.minded
    left = [seat for seat in room.vacant if room.booking.seats[seat].left]
    groups = {
        tr("Here"): [names[s] for s, member in players.items() if room.present[member] and s not in minded],
        tr("Away"): [
            names[s] for s, member in players.items() if not room.present[member] and s not in minded
        ],
        tr("Minded by a bot"): [names[seat] for seat in sorted(minded)],
        tr("Free, with a bot standing in"): [names[seat] for seat in left],
        tr("Waiting for a player"): [names[seat] for seat in room.vacant if seat not in left],
        tr("By mail"): [name for seat, name in enumerate(names) if seat not in room.table.held],
        tr("Watching"): [hall.members[each].name for each in room.present if each not in players.values()],
    }
    if proposed := room.booking.replacement:
        asked = [hall.members[each].name for each in room.undecided]
        groups[tr("To answer on replacing {name}", name=names[proposed.seat])] = asked
    return " ".join(
        tr("{group}: {names}.", group=group, names=tr.commas(who)) for group, who in groups.items() if who
    )
