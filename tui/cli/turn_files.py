"""Commands that pass turn files by hand."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from engine.errors import Problem
from sync.home import LONGEST_PACE_DAYS
from sync.table import Table
from sync.turnfiles import calls, incoming, outgoing
from sync.turnfiles.calls import Called
from tui.cli import invite
from tui.cli.context import Context, any_file, echo_lines, name_argument
from tui.cli.mailbox import mail_client, report
from tui.paths import is_folder, matching, target
from tui.text import turn_files
from tui.text.chronicle import chronicle, plain
from tui.text.mail.letter import mail_writer

out_option = click.option(
    "--out",
    type=any_file,
    metavar="FILE",
    help="A file, or a folder (this one unless given). A name that ends in .eml makes a draft mail, and - "
    "prints the turn file.",
)


def _write(context: Context, table: Table, out: str | None, as_draft: bool, reminder: bool) -> None:
    tr, write_mail = context.tr, mail_writer(context.tr, context.home)
    if out == "-":
        packed = table.exchange.pack(context.home.card().address, reminder)
        click.echo(f"{write_mail(table, packed, reminder).body}\n{packed.text}", nl=False)
        table.exchange.delivered(packed, packed.to)
        return
    written = outgoing.write(context.home, table, target(out or "."), as_draft, reminder, write_mail)
    click.echo(written.mail_text.body)
    click.echo(turn_files.written(tr, table, written))


@click.command()
@name_argument
@out_option
@click.option("--draft", "as_draft", is_flag=True, help="Writes a mail, ready to open and send.")
@click.pass_obj
def send(context: Context, name: str, out: str | None, as_draft: bool) -> int:
    """Write a turn file, and print its public summary."""
    if kept := context.home.calls.named(name):
        return invite.dispatch(context, kept, out or ".", as_draft)
    _write(context, context.open(name)[0], out, as_draft, reminder=False)
    return 0


@click.command()
@name_argument
@out_option
@click.pass_obj
def remind(context: Context, name: str, out: str | None) -> int:
    """Remind the players whom the game waits for, through your mailbox or else in a draft mail."""
    if kept := context.home.calls.named(name):
        return invite.dispatch(context, calls.owe_again(context.home, kept), out, invite.wants_draft(out))
    table, _ = context.open(name)
    if not table.exchange.awaited():
        raise Problem("nobody_to_remind")
    if out is None and context.home.settings().get("mail"):
        return report(context, mail_client(context).send(table, remind=True))
    _write(context, table, out, as_draft=out is None or is_folder(Path(out)), reminder=True)
    return 0


@click.command()
@click.argument("files", type=any_file, metavar="FILE...", nargs=-1, required=True)
@click.option("--rejoin", is_flag=True, help="Accepts a seat in a game that had gone on without you.")
@click.option("--no-time-limit", is_flag=True, help="Checks a turn file however long that takes.")
@click.option("--decline", is_flag=True, help="Declines an invitation, instead of accepting it.")
@invite.own_name_option
@invite.email_option
@click.pass_obj
def receive(
    context: Context,
    files: tuple[str, ...],
    rejoin: bool,
    no_time_limit: bool,
    decline: bool,
    own_name: str | None,
    email: str | None,
) -> int:
    """Import turn files or whole mails, and accept any invitation. - reads standard input."""
    unread: list[Problem] = []

    def arrivals() -> Iterator[tuple[str, bytes]]:
        for file in (match for each in files for match in matching(each)):
            try:
                if file == "-":
                    yield (
                        context.tr("The input"),
                        sys.stdin.buffer.read(incoming.MOST_BYTES + 1),
                    )
                else:
                    yield file, incoming.read(Path(file))
            except Problem as problem:
                unread.append(problem)

    results = list(
        incoming.receive(
            context.home, arrivals(), accept=not decline, rejoin=rejoin, time_limit=not no_time_limit
        )
    )
    status = report(context, [*unread, *(r for r in results if not isinstance(r, Called))], by_hand=True)
    for called in (each for each in results if isinstance(each, Called)):
        status |= invite.take_by_hand(context, called, not decline, own_name, email)
    return status


@click.command()
@name_argument
@invite.own_name_option
@invite.email_option
@invite.out_option
@click.pass_obj
def accept(context: Context, name: str, own_name: str | None, email: str | None, out: str | None) -> int:
    """Accept an invitation that came through your mailbox, or go on with a restored game."""
    if kept := context.home.calls.named(name):
        echo_lines(turn_files.call_details(context.tr, context.home, kept))
        return invite.reply(context, kept, True, own_name, email, out)
    table, wording = context.open(name)
    seen, was_restored = table.view, table.status.restored
    table.exchange.accept()
    if not was_restored:
        echo_lines([*turn_files.seats(context.tr, context.home, table), *turn_files.terms(wording, table)])
    echo_lines(map(plain, chronicle(wording, table.view, seen.step + 1)))
    click.echo(context.status(table))
    return 0


@click.command()
@click.argument("days", type=click.IntRange(0, LONGEST_PACE_DAYS))
@click.pass_obj
def away(context: Context, days: int) -> None:
    """Tell the others that you are away for DAYS, so that no reminders come. With 0, you are back."""
    click.echo(turn_files.absence(context.tr, context.home.announce(days_away=days)))


@click.command()
@name_argument
@click.pass_obj
def seats(context: Context, name: str) -> None:
    """Show who holds each seat, by fingerprint, and the terms of the game."""
    if kept := context.home.calls.named(name):
        echo_lines(turn_files.call_details(context.tr, context.home, kept))
        return
    table, wording = context.open(name)
    echo_lines([*turn_files.seats(context.tr, context.home, table), *turn_files.terms(wording, table)])
