"""What a host's operator can see and do. Each answer is plain data, which is also the commands' JSON."""

from collections.abc import Callable
from typing import Any

from engine.errors import Problem
from saves import names
from sync.hosting.host import Host
from sync.hosting.hosted_table import HostedTable

_SHORTEST_ID = 4


def members(host: Host) -> list[dict[str, Any]]:
    return [
        {
            "name": each.name,
            "keys": each.keys,
            "online": bool(host.online[each.id]),
            "tables": [id for id, hosted in host.tables.items() if hosted.seats_of(each.id)],
        }
        for each in sorted(host.members.values(), key=lambda each: each.name.casefold())
    ]


def tables(host: Host) -> list[dict[str, Any]]:
    return [_table(host, each) for each in host.tables.values()]


def revoke(host: Host, name: str) -> str:
    host.revoke((member := host.members.named(name)).id)
    return member.name


def move(host: Host, name: str, fingerprint: str = "") -> dict[str, str]:
    """Retires a member's keys, for the one given or else for whichever uses the code returned."""
    member = host.members.named(name)
    if fingerprint:
        host.members.add_key(member.id, fingerprint, alone=True)
        return {"name": member.name}
    host.members.retire_keys(member.id)
    return {"name": member.name, "code": host.members.new_code(member.id)}


def close(host: Host, table: str) -> str:
    host.close_table(hosted := _named(host, table))
    return hosted.settings.name


def pass_on(host: Host, table: str, name: str) -> dict[str, str]:
    hosted, member = _named(host, table), host.members.named(name)
    if not hosted.seats_of(member.id):
        raise Problem("not_seated", name=member.name, table=hosted.settings.name)
    hosted.pass_to(member.id)
    return {"table": hosted.settings.name, "name": member.name}


OPERATIONS: dict[str, Callable[..., Any]] = {
    each.__name__: each for each in (members, tables, revoke, move, close, pass_on)
}


def _table(host: Host, hosted: HostedTable) -> dict[str, Any]:
    settings, table = hosted.settings, hosted.table
    state = (
        "waiting" if not table else "over" if hosted.is_over else "paused" if settings.paused else "playing"
    )
    seats = [
        {
            "name": table.names[seat] if table else None,
            "member": host.members[each.member].name if each.member else None,
            "bot": each.bot,
            "due": bool(table and seat in table.view.waiting_for),
        }
        for seat, each in enumerate(settings.seats)
    ]
    return {
        "id": settings.id,
        "name": settings.name,
        "game": settings.game,
        "state": state,
        "creator": host.members[settings.creator].name,
        "private": settings.private,
        "timer": settings.timer,
        "seats": seats,
    }


def _named(host: Host, wanted: str) -> HostedTable:
    """The table with this name, or whose id begins so. One that is over counts only if there is no other."""
    is_id = len(wanted) >= _SHORTEST_ID
    found = [
        hosted
        for id, hosted in host.tables.items()
        if (is_id and id.startswith(wanted)) or names.key(hosted.settings.name) == names.key(wanted)
    ]
    # A rematch has the name of the game before it.
    found = [each for each in found if not each.is_over] or found
    if len(found) > 1:
        raise Problem("several_tables", name=wanted, ids=tuple(each.settings.id for each in found))
    if not found:
        raise Problem("no_such_table", name=wanted)
    return found[0]
