"""The `regalia` command."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from engine.errors import Problem
from sync.device.faults import trace
from tui.cli import language, launch, streams
from tui.cli.context import Context
from tui.text.translator import literal


def _invoke(arguments: Sequence[str], context: Context) -> int:
    # The lobby starts sooner without the other commands. A shell that asks for completions gives no argument.
    if not arguments and "_REGALIA_COMPLETE" not in os.environ:
        return launch.run_app(context)
    from tui.cli.commands import regalia

    program = language.translated(regalia, context.tr)
    status: int | None = program.main(arguments, "regalia", standalone_mode=False, obj=context)
    return status or 0


def run(arguments: Sequence[str], context: Context | None = None) -> int:
    """Runs a command, and returns its exit status. Any failure is one plain message on standard error."""
    context = context or Context()
    try:
        return _invoke(arguments, context)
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
    except (click.Abort, KeyboardInterrupt, EOFError):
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
