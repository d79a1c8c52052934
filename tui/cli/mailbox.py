"""Commands that pass turn files through a mailbox."""

import shlex
import signal
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.errors import Problem
from saves import disk
from sync.mail.account import PROVIDERS, Account, make_account, provider_of
from sync.mail.events import MailEvent
from sync.turnfiles.calls import Answered, Called
from sync.turnfiles.incoming import Receipt, Refusal
from tui import desktop
from tui.cli.context import Context, any_file, echo_lines, name_argument, pair
from tui.cli.games import echo_remarks
from tui.paths import only_match
from tui.text import turn_files
from tui.text.calls import call_writer
from tui.text.chronicle import chosen, chronicle, reported, spoken
from tui.text.mail.letter import mail_writer
from tui.text.status import to_do

if TYPE_CHECKING:
    from sync.mail.client import MailClient


def mail_client(context: Context, account: Account | None = None) -> "MailClient":
    # The mail libraries are slow to import.
    from sync.mail.client import MailClient

    if not (account := account or Account.of(context.home)):
        raise Problem("no_mailbox")
    return MailClient(context.home, account, mail_writer(context.tr, context.home), call_writer(context.tr))


def report(context: Context, events: Iterable[MailEvent], by_hand: bool = False, ring: bool = False) -> int:
    """Prints each event as it comes, and returns the exit status."""
    status = 0
    for event in events:
        said = turn_files.describe_event(context.tr, event)
        if isinstance(event, Refusal | Problem):
            click.echo(said[0], err=True)
            status = 1
            continue
        if isinstance(event, Receipt):
            _recap(context, event)
            table = event.table
            said[0] += f" {context.status(table, advise=by_hand)}"
            if table.status.yours and table.status.wait == "move" and not table.status.invited:
                said.append(context.tr("It is your move in “{name}”.", name=table.name))
            if ring and table.status.yours:
                said[-1] += "\a"
        elif isinstance(event, Called | Answered):
            said += _after_call(context, event, by_hand)
        echo_lines(said)
    return status


def send_what_is_left(context: Context) -> None:
    """Sends the turns that the app was still holding back, for the sake of undo, when it was closed."""
    with suppress(Problem, KeyboardInterrupt):
        settings = context.home.settings()
        if settings.get("mail") and settings.get("watch", True):
            report(context, mail_client(context).outbox.send_all())


def _after_call(context: Context, event: Called | Answered, by_hand: bool) -> list[str]:
    """What comes next, once a call or an answer has arrived."""
    tr, name = context.tr, shlex.quote(event.kept.name)
    if isinstance(event, Called):
        return [tr("To answer: regalia accept {name}, or regalia decline {name}", name=name)]
    if event.table:
        return [*turn_files.seats(tr, context.home, event.table), context.status(event.table, advise=by_hand)]
    if event.outcome == "declined" and event.kept.is_open:
        return [tr("To start with bots in the empty seats: regalia start {name}", name=name)]
    return []


def _recap(context: Context, receipt: Receipt) -> None:
    table, news, wording = receipt.table, receipt.news, context.wording(receipt.table)
    if receipt.new:
        echo_lines([*turn_files.seats(context.tr, context.home, table), *turn_files.terms(wording, table)])
    # A seat's private lines are shown unasked only where nobody else could be looking.
    alone = len(table.people) == 1 and not table.has_pin(table.people[0])
    orders = list(reported(wording, table, table.people[0])) if alone else []
    if news.anything and not receipt.new:
        echo_remarks(chronicle(wording, table.view, news.since + 1, orders))
        echo_remarks(list(chosen(wording, table.view)))
    echo_remarks(list(spoken(wording, (said for said in news.messages if alone or said.to is None))))
    if alone and table.status.unread == len(news.messages):
        table.talk.mark_read()


@click.group()
def mail() -> None:
    """Pass turn files through your mailbox, by IMAP and SMTP."""


@mail.command()
@click.option("--email", "address", metavar="ADDRESS", help="Your mail address. Asked for if left out.")
@click.option(
    "--provider",
    type=click.Choice(list(PROVIDERS)),
    help="Your mail provider, if the address does not show it.",
)
@click.option("--imap", metavar="HOST[:PORT]", help="The server to read from.")
@click.option("--smtp", metavar="HOST[:PORT]", help="The server to send through.")
@click.option("--user", metavar="NAME", help="The name to sign in with, if it is not the address.")
@click.option("--password-command", "command", metavar="COMMAND", help="Prints the password, or the token.")
@click.option("--oauth2", is_flag=True, help="The command prints an OAuth2 access token.")
@click.option("--folder", metavar="NAME", help="The folder to read: INBOX unless given.")
@click.option(
    "--ca-file",
    type=any_file,
    metavar="FILE",
    help="The certificate of an authority to trust.",
)
@click.option("--no-check", is_flag=True, help="Keeps the settings without trying them.")
@click.option("--forget", is_flag=True, help="Removes the mailbox and its password.")
@click.pass_obj
def setup(
    context: Context,
    address: str | None,
    provider: str | None,
    imap: str | None,
    smtp: str | None,
    user: str | None,
    command: str | None,
    oauth2: bool,
    folder: str | None,
    ca_file: str | None,
    no_check: bool,
    forget: bool,
) -> None:
    """Set a mailbox up, or change it. An app password is asked for, or read from standard input."""
    tr, asking = context.tr, sys.stdin.isatty()
    if forget:
        context.home.remember(mail=None)
        click.echo(tr("The mailbox is forgotten."))
        return
    old = Account.of(context.home)
    address = address or (old.address if old else context.home.card().address)
    if not address and asking:
        address = click.prompt(tr("Your mail address"), err=True)
    kept = old.settings() if old and old.address == address and not provider else {}
    given = {"imap": imap, "smtp": smtp, "user": user, "command": command, "folder": folder}
    given["ca_file"] = str(disk.resolved(Path(only_match(ca_file)))) if ca_file else None
    settings = kept | {name: value for name, value in given.items() if value is not None}
    if asking and not (provider or provider_of(address)):
        for name in ("imap", "smtp"):
            settings[name] = settings.get(name) or click.prompt(
                tr("{kind} server", kind=name.upper()), err=True
            )
    if not settings.get("command"):
        typed = context.ask_hidden(tr("App password")) if asking else sys.stdin.readline()
        settings["password"] = typed.strip() or settings.get("password", "")
    still_oauth2 = bool(kept) and old is not None and old.oauth2 and command is None
    account = make_account(address, provider, oauth2=oauth2 or still_oauth2, **settings)
    if not no_check:
        mail_client(context, account).check()
    account.keep(context.home)
    click.echo(turn_files.mailbox_ready(tr, account))


@mail.command()
@click.pass_obj
def sync(context: Context) -> int:
    """Fetch new turn files, and send those that others are waiting for."""
    events = list(mail_client(context).sync())
    if not events:
        click.echo(context.tr("Nothing to receive, and nothing to send."))
    return report(context, events)


@mail.command("send")
@name_argument
@click.option("--to", "corrections", multiple=True, metavar="SEAT=ADDRESS", help="Corrects an address first.")
@click.pass_obj
def send_now(context: Context, name: str, corrections: tuple[str, ...]) -> int:
    """Mail a game's turn file now, to whoever is owed it, or else to everyone."""
    client, (table, _) = mail_client(context), context.open(name)
    for seat_name, address in (pair(each, "SEAT=ADDRESS") for each in corrections):
        context.home.correct_address(table, table.seat_named(seat_name), address)
    return report(context, client.send(table))


@mail.command()
@click.option(
    "--every", type=click.FloatRange(0.1, 3600), default=30, metavar="SECONDS", help="30 unless given."
)
@click.option("--no-notice", is_flag=True, help="Shows no desktop notices.")
@click.pass_obj
def watch(context: Context, every: float, no_notice: bool) -> int:
    """Keep syncing, so that dice and secret choices are revealed, and say when it is your move."""
    tr, client = context.tr, mail_client(context)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    click.echo(tr("Watching your mailbox. Ctrl+C stops."))
    for game in context.home.listing().games:
        if game.status.by_mail and game.status.yours:
            click.echo(f"{game.name}: {to_do(tr, game.status)}")
    events = client.watch(threading.Event(), every)
    with suppress(KeyboardInterrupt):
        # It ends by itself only when a sign-in fails.
        return report(
            context, events if no_notice else desktop.with_notices(tr, events), ring=sys.stdout.isatty()
        )
    return 0


@mail.command()
@click.option(
    "--for", "manager", type=click.Choice(["systemd", "launchd"]), help="This system's unless given."
)
@click.pass_obj
def service(context: Context, manager: str | None) -> None:
    """Print a systemd user unit or a launchd job that keeps `mail watch` running."""
    tr, home = context.tr, context.home
    if not Account.of(home):
        raise Problem("no_mailbox")
    if manager is None and sys.platform == "win32":
        raise Problem("no_service_manager")
    if (manager or ("launchd" if sys.platform == "darwin" else "systemd")) == "launchd":
        click.echo(desktop.launchd_job(disk.resolved(home.folder)), nl=False)
        path, start = "~/Library/LaunchAgents/regalia.watch.plist", "launchctl load -w {path}"
    else:
        click.echo(desktop.systemd_unit(disk.resolved(home.folder)), nl=False)
        path, start = "~/.config/systemd/user/regalia.service", "systemctl --user enable --now regalia"
    click.echo(
        tr("Save this as {path}, and then run: {command}", path=path, command=start.format(path=path)),
        err=True,
    )
    if home.keyring.is_locked():
        click.echo(tr("Your key has a passphrase, so the service needs it in REGALIA_PASSPHRASE."), err=True)
