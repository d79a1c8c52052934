"""The commands of an SSH host's operator. Each loads the host only when it runs."""

import ipaddress
import logging
import socket
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.errors import Problem
from sync.hosting.database import CODE_DAYS, Database
from sync.turnfiles import incoming
from tui.cli.context import Context, any_file

if TYPE_CHECKING:
    from tui.host.server import Server

DEFAULT_PORT = 2222


def _folder(context: Context) -> Path:
    """The host's folder, which is apart from the operator's own games and has its own key."""
    return context.home.folder / "host"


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
    code = Database(_folder(context)).new_code()
    click.echo(code)
    said = context.tr(
        "It is good once, for {days} days. The player connects with it as the user name: {line}",
        days=CODE_DAYS,
        line=f"ssh -p PORT {code}@HOST",
    )
    click.echo(said, err=True)
