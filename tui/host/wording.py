"""Tables on a host, in words."""

from sync.hosting.host import Host
from sync.hosting.hosted_table import HostedTable
from tui.games import describe
from tui.text.chronicle import Remark
from tui.text.status import standing
from tui.text.translator import N_, Translator

TIMERS = (30, 60, 120, 300, 900, 3_600, 86_400, 3 * 86_400)

_NOTICES = {
    "left": N_("{member} gives up the seat. A bot stands in."),
    "replaced": N_("{member} is replaced. A bot stands in."),
    "kept": N_("{member} will not be replaced."),
    "took": N_("{member} now plays as {seat}."),
    "timed_out": N_("{member} has run out of time. A bot plays the seat."),
    "back": N_("{member} is back."),
    "runs": N_("{member} now runs the table."),
}
_IN_RESULTS = {
    "left": N_("{member} left the game."),
    "replaced": N_("{member} was replaced."),
    "took": N_("{member} played as {seat}."),
}


def span(tr: Translator, seconds: float) -> str:
    """Words a length of time in its largest unit, rounded up."""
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


def _is_stood_in_for(hosted: HostedTable, member: str) -> bool:
    return not hosted.is_over and hosted.has_timed_out(member)


def state(tr: Translator, hosted: HostedTable, member: str) -> str:
    free = tr.plural("{n} seat free", "{n} seats free", len(hosted.vacant))
    if member in hosted.undecided or (hosted.awaits_signature and member == hosted.settings.creator):
        return tr("Your answer is needed")
    if hosted.awaits(member):
        return tr("Your move")
    if not hosted.table:
        return free if hosted.vacant else tr("Ready to start")
    if hosted.vacant and not hosted.belongs(member):
        return free
    if hosted.settings.paused and not hosted.is_over:
        return tr("Paused")
    if _is_stood_in_for(hosted, member):
        return tr("A bot is playing your seat")
    return free if hosted.vacant else standing(tr, hosted.table.status)


def status(tr: Translator, host: Host, member: str) -> str:
    """A line for each table that waits for a member, or else one to say that none does."""
    lines = [
        tr(
            "{state}: {table} ({game})",
            state=state(tr, hosted, member),
            table=hosted.settings.name,
            game=tr(describe(hosted.settings.game).title),
        )
        for hosted in host.tables.values()
        if hosted.awaits(member) or _is_stood_in_for(hosted, member)
    ]
    return "\n".join(lines) or tr("No table is waiting for you.")


def about(tr: Translator, host: Host, hosted: HostedTable) -> str:
    settings = hosted.settings
    names = (
        hosted.table.names if hosted.table else [host.members[each].name for each in hosted.players.values()]
    )
    said = [
        tr.stopped(standing(tr, hosted.table.status)) if hosted.table and hosted.table.view.others else "",
        tr(
            "{title}, run by {name}.",
            title=tr(describe(settings.game).title),
            name=host.members[settings.creator].name,
        ),
        tr("Seated: {names}.", names=tr.series(names)) if names else "",
        tr("By invitation.") if settings.private else "",
        tr("{span} a move.", span=span(tr, settings.timer)) if settings.timer else "",
    ]
    return " ".join(filter(None, said))


def occupant(tr: Translator, host: Host, hosted: HostedTable, seat: int) -> str:
    """Names a seat's player, and the seat too if it began under another name."""
    assert hosted.table
    name, member = hosted.table.names[seat], hosted.players.get(seat)
    own = host.members[member].name if member else name
    return name if own == name else tr("{member} as {seat}", member=own, seat=name)


def notices(tr: Translator, host: Host, hosted: HostedTable, lasting: bool = False) -> list[Remark]:
    """Words the players' comings and goings. With `lasting`, only those that a result should name."""
    assert hosted.table
    messages, found = _IN_RESULTS if lasting else _NOTICES, []
    for each in hosted.notices:
        member, seat = host.members[each.member].name, hosted.table.names[each.seat]
        if each.kind in messages and (each.kind != "took" or member != seat):
            text = tr(messages[each.kind], member=member, seat=seat)
            found.append(Remark(min(each.step, hosted.table.view.step), None, text, spoken=True))
    return found


def company(tr: Translator, host: Host, hosted: HostedTable) -> str:
    assert hosted.table
    names = [occupant(tr, host, hosted, seat) for seat in range(len(hosted.table.names))]
    players, timed_out = hosted.players, hosted.clock.timed_out
    left = [seat for seat in hosted.vacant if hosted.settings.seats[seat].left]
    groups = {
        tr("Here"): [
            names[s] for s, member in players.items() if hosted.present[member] and s not in timed_out
        ],
        tr("Away"): [
            names[s] for s, member in players.items() if not hosted.present[member] and s not in timed_out
        ],
        tr("Out of time, with a bot playing"): [names[seat] for seat in sorted(timed_out)],
        tr("Free, with a bot standing in"): [names[seat] for seat in left],
        tr("Waiting for a player"): [names[seat] for seat in hosted.vacant if seat not in left],
        tr("By mail"): [name for seat, name in enumerate(names) if seat not in hosted.table.held],
        tr("Watching"): [host.members[each].name for each in hosted.present if each not in players.values()],
    }
    if proposed := hosted.settings.replacement:
        asked = [host.members[each].name for each in hosted.undecided]
        groups[tr("To answer on replacing {name}", name=names[proposed.seat])] = asked
    return " ".join(
        tr("{group}: {names}.", group=group, names=tr.commas(who)) for group, who in groups.items() if who
    )
