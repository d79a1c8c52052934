"""The `regalia` command."""

import sys
from collections.abc import Sequence

import click

from engine.errors import Problem
from tui.cli import cards, games, host, launch, law, mailbox, motions, moves, post, simulate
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
        *(post.send, post.receive, post.accept, post.remind, post.seats, mailbox.mail),
        *(cards.card, cards.contacts, cards.key, motions.motion, motions.handover, law.law, host.host),
    ],
)
@click.version_option(package_name="regalia")
@click.pass_context
def regalia(invocation: click.Context) -> None:
    """Games of power in the terminal. With no command, opens the lobby."""
    if invocation.invoked_subcommand is None:
        launch.open_app(invocation.obj, None)


def run(arguments: Sequence[str]) -> int:
    """Any failure is one plain message on standard error."""
    context = Context()
    try:
        status: int | None = regalia.main(arguments, "regalia", standalone_mode=False, obj=context)
        return status or 0
    except Problem as problem:
        message, status = context.explain(problem), 1
    except click.UsageError as error:
        usage = f"{error.ctx.get_usage()} (see `{error.ctx.command_path} --help`)" if error.ctx else ""
        message, status = literal(" ".join(f"{error.format_message()} {usage}".split())), error.exit_code
    except click.Abort:
        message, status = context.tr("Interrupted. Every move made so far is saved."), 130
    click.echo(message, err=True)
    return status


def main() -> None:
    sys.exit(run(sys.argv[1:]))
