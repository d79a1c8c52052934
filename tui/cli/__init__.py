"""The `regalia` command."""

import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from engine.errors import Problem
from sync.device.faults import trace
from tui.cli import (
    games,
    host,
    identity,
    invite,
    language,
    launch,
    law,
    learning,
    mailbox,
    motions,
    moves,
    settings,
    simulate,
    streams,
    turn_files,
)
from tui.cli.context import Context
from tui.text.translator import literal


@click.group(
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    commands=[
        *(games.new, games.list_games, games.show, games.log, games.verify),
        *(
            moves.moves,
            moves.move,
            moves.hint,
            moves.auto,
            moves.say,
            moves.orders,
            launch.play,
            simulate.simulate,
        ),
        *(launch.learn, launch.replay, learning.rules, learning.export, learning.branch),
        *(invite.invite, invite.decline, invite.start),
        *(settings.settings, settings.completion),
        *(
            turn_files.send,
            turn_files.receive,
            turn_files.accept,
            turn_files.remind,
            turn_files.away,
            turn_files.seats,
            mailbox.mail,
        ),
        *(
            identity.card,
            identity.contacts,
            identity.key,
            motions.motion,
            motions.handover,
            law.law,
            host.host,
        ),
    ],
)
@click.version_option(package_name="regalia")
@click.pass_context
def regalia(invocation: click.Context) -> None:
    """Games of power in the terminal. With no command, opens the lobby."""
    if invocation.invoked_subcommand is None:
        launch.open_app(invocation.obj)


def run(arguments: Sequence[str], context: Context | None = None) -> int:
    """Runs a command, and returns its exit status. Any failure is one plain message on standard error."""
    context = context or Context()
    program = language.translated(regalia, context.tr)
    try:
        status: int | None = program.main(arguments, "regalia", standalone_mode=False, obj=context)
        return status or 0
    except Problem as problem:
        message, status = context.explain(problem), 1
    except click.UsageError as error:
        usage = (
            context.tr(
                "{usage} (see `{command} --help`)",
                usage=" ".join(error.ctx.get_usage().split()),
                command=error.ctx.command_path,
            )
            if error.ctx
            else ""
        )
        said = context.tr.stopped(" ".join(error.format_message().split()))
        message, status = literal(f"{said} {usage}".strip()), error.exit_code
    except click.Abort:
        message, status = context.tr("Interrupted. Every move made so far is saved."), 130
    click.echo(message, err=True)
    return status


def main() -> None:
    streams.use_stand_ins()
    context = Context()
    language.have_click_speak(context.tr.language)
    try:
        sys.exit(run(sys.argv[1:], context))
    except Exception as error:
        said = context.tr(
            "Regalia has met an error of its own, and stopped. Every move that you saw made is saved."
        )
        with suppress(Problem):
            path = context.home.note_fault(trace(error))
            said += " " + context.tr(
                "To report it, send {path}, which holds nothing of your games.", path=path
            )
        sys.exit(said)
