"""The commands of an SSH host's operator. Each loads the host only when it runs."""

import ipaddress
import logging
import socket
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from engine.errors import Problem
from sync.hosting.database import CODE_DAYS, Database
from sync.turnfiles import incoming
from tui.cli.context import Context, any_file, echo_json, echo_lines, json_option
from tui.games import describe
from tui.text.translator import N_

if TYPE_CHECKING:
    from tui.host.server import Server

DEFAULT_PORT = 2222
_STATES = {
    "waiting": N_("not started"),
    "playing": N_("being played"),
    "paused": N_("paused"),
    "over": N_("finished"),
}


def _folder(context: Context) -> Path:
    """The host's folder, which is apart from the operator's own games and has its own key."""
    return context.home.folder / "host"


def _ask(context: Context, operation: str, *arguments: str) -> Any:
    from sync.hosting import requests

    return requests.ask(_folder(context), operation, *arguments)


def _destination(address: str) -> str:
    try:
        return socket.gethostname() if ipaddress.ip_address(address or "::").is_unspecified else address
    except ValueError:
        return address


@click.group(invoke_without_command=True)
@click.option(
    "--bind", default="127.0.0.1", metavar="ADDRESS", help="Loopback unless given. 0.0.0.0 is every address."
)
@click.option(
    "--port", type=click.IntRange(0, 65_535), default=DEFAULT_PORT, metavar="N", help="2222 unless given."
)
@click.option(
    "--allow",
    type=any_file,
    metavar="FILE",
    help="Admits the keys in this authorized_keys file.",
)
@click.option("--any-key", is_flag=True, help="Admits anyone who has an SSH key.")
@click.pass_context
def host(invocation: click.Context, bind: str, port: int, allow: str | None, any_key: bool) -> None:
    """Host live games over SSH, until interrupted."""
    if invocation.invoked_subcommand:
        return
    context: Context = invocation.obj
    if sys.platform == "win32":
        raise Problem("host_needs_unix")
    keys = Path(allow) if allow else None
    if keys:
        incoming.read(keys)
    # Bound to the real stream before any app takes over `sys.stderr`. asyncssh's own log has user names.
    handler, log = logging.StreamHandler(sys.stderr), logging.getLogger("regalia")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    from tui.host.server import serve

    def listening(running: "Server", bound: int) -> None:
        tr, count = context.tr, len(running.auth)
        click.echo(tr("Regalia is listening on {address} port {port}.", address=bind, port=str(bound)))
        click.echo(tr("Its key's fingerprint is {fingerprint}", fingerprint=running.key.get_fingerprint()))
        click.echo(tr("Players type: {line}", line=f"ssh -p {bound} {_destination(bind)}"))
        one, many = "{n} key is admitted.", "{n} keys are admitted."
        more = tr("To admit another: regalia host invite")
        click.echo(tr("Any key is admitted.") if any_key else f"{tr.plural(one, many, count)} {more}")
        if bind == "127.0.0.1":
            click.echo(tr("Only this machine can reach it. For others, add: --bind 0.0.0.0"))

    serve(_folder(context), bind, port, keys, any_key, listening)


@host.command()
@click.pass_obj
def invite(context: Context) -> None:
    """Print a one-use code, with which a new player enrols their key."""
    _echo_code(context, Database(_folder(context)).new_code())


def _echo_code(context: Context, code: str) -> None:
    click.echo(code)
    said = context.tr(
        "It is good once, for {days} days. The player connects with it as the user name: {line}",
        days=CODE_DAYS,
        line=f"ssh -p PORT {code}@HOST",
    )
    click.echo(said, err=True)


@host.command()
@json_option
@click.pass_obj
def members(context: Context, as_json: bool) -> None:
    """List the members, each with the fingerprints of their keys."""
    tr, listed = context.tr, _ask(context, "members")
    if as_json:
        echo_json(listed)
        return
    for each in listed:
        seats = tr.plural("{n} table", "{n} tables", len(each["tables"]))
        state = tr("on now") if each["online"] else "" if each["keys"] else tr("no key")
        about = tr.remarked(each["name"], tr.commas(filter(None, (state, seats))))
        echo_lines([f"{key}  {about}" for key in each["keys"]] or [about])
    if not listed:
        click.echo(tr("Nobody has joined yet."))


@host.command()
@json_option
@click.pass_obj
def tables(context: Context, as_json: bool) -> None:
    """List the tables, with who sits at each and whose move it is."""
    tr, listed = context.tr, _ask(context, "tables")
    if as_json:
        echo_json(listed)
        return
    for each in listed:
        about = tr.commas((tr(describe(each["game"]).title), tr(_STATES[each["state"]])))
        seated = [seat["member"] for seat in each["seats"] if seat["member"]]
        due = [seat["member"] or seat["name"] for seat in each["seats"] if seat["due"]]
        said = [
            tr("It is run by {name}.", name=each["creator"]),
            tr("Seated: {names}.", names=tr.series(seated)) if seated else "",
            tr("It waits for {names}.", names=tr.series(due)) if due else "",
        ]
        echo_lines([f"{each['id']}  {tr.remarked(each['name'], about)}", "  " + " ".join(filter(None, said))])
    if not listed:
        click.echo(tr("There are no tables."))


@host.command()
@click.argument("member")
@click.pass_obj
def revoke(context: Context, member: str) -> None:
    """Shut a member out, and give their seats to bots."""
    name = _ask(context, "revoke", member)
    click.echo(context.tr("{name} can no longer come in, and has no seat in any unfinished game.", name=name))


@host.command()
@click.argument("member")
@click.argument("key_file", metavar="[KEYFILE]", type=any_file, required=False)
@click.pass_obj
def move(context: Context, member: str, key_file: str | None) -> None:
    """Move a member to a new key: the one in a file, or whichever uses the code that is printed."""
    from tui.host import key_files
    from tui.host.auth import enrolled_keys

    tr = context.tr
    if key_file is None:
        moved = _ask(context, "move", member)
        _echo_code(context, moved["code"])
        click.echo(
            tr(
                "The old keys of {name} no longer work, even with this code. It needs a new key.",
                name=moved["name"],
            ),
            err=True,
        )
        return
    keys, faults = key_files.read(incoming.read(Path(key_file)))
    if faults:
        raise Problem("bad_key_file", path=key_file, cause=faults[0])
    if len(keys) != 1:
        raise Problem("one_key_wanted", path=key_file, count=len(keys))
    fingerprint = keys[0].key.get_fingerprint()
    name = _ask(context, "move", member, fingerprint)["name"]
    enrolled_keys(_folder(context)).add(keys[0].key)
    click.echo(tr("{name} now comes in with {key}, and with no other key.", name=name, key=fingerprint))


@host.command()
@click.argument("table")
@click.pass_obj
def close(context: Context, table: str) -> None:
    """Close a table, given by its name or its id."""
    click.echo(context.tr("“{table}” is closed.", table=_ask(context, "close", table)))


@host.command("pass")
@click.argument("table")
@click.argument("member")
@click.pass_obj
def pass_on(context: Context, table: str, member: str) -> None:
    """Pass a table to one of its players, who then runs it."""
    click.echo(context.tr("{name} now runs “{table}”.", **_ask(context, "pass_on", table, member)))


@host.command()
@click.argument("file", type=any_file)
@click.pass_obj
def backup(context: Context, file: str) -> None:
    """Write the whole host to one file, even while it runs."""
    from sync.hosting.backup import back_up

    tr, (members, tables) = context.tr, back_up(_folder(context), Path(file))
    said = tr(
        "{path} holds {members} and {tables}. It also holds the host's keys, so keep it private.",
        path=file,
        members=tr.plural("{n} member", "{n} members", members),
        tables=tr.plural("{n} table", "{n} tables", tables),
    )
    click.echo(said, err=True)


@host.command()
@click.argument("file", type=any_file)
@click.pass_obj
def restore(context: Context, file: str) -> None:
    """Make a stopped host what it was at a backup."""
    from sync.hosting.backup import restore

    tr, former = context.tr, restore(_folder(context), Path(file))
    click.echo(tr("The host is restored. Start it with: regalia host"))
    if former:
        click.echo(tr("What it held before is kept in {path}.", path=str(former)))
