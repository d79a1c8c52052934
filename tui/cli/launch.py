"""The commands that open the app."""

import gc
import signal
import sys

import click

from engine.errors import Problem
from saves.errors import BadFile
from sync.table import Table
from tui.cli.context import Context
from tui.viewer import Viewer


def open_app(context: Context, table: Table | None) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Problem("needs_terminal")
    # Any passphrase is asked for now, while the terminal is still plain.
    for tries_left in reversed(range(3)):
        try:
            context.home.keyring.find()
        except BadFile:
            break  # The lobby explains it.
        except Problem as wrong:
            if not tries_left:
                raise
            click.echo(context.explain(wrong), err=True)
    # Importing makes no garbage. Looking for some slows the start, and would later cost whole frames.
    gc.disable()
    from tui.app import Regalia

    app = Regalia(context.home, Viewer(context.tr), table)
    gc.freeze()
    gc.enable()
    # Told to stop, it leaves as it would on an interrupt, which restores the terminal.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    app.run()
    raise click.exceptions.Exit(app.return_code or 0)


@click.command()
@click.argument("name")
@click.pass_obj
def play(context: Context, name: str) -> None:
    """Open one game in the app."""
    open_app(context, context.home.open(name))
