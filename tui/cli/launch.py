"""The commands that open the app."""

import gc
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from engine import registry
from engine.errors import Problem
from saves.errors import BadFile
from tui.cli.context import Context, game_argument, name_argument
from tui.games import guide_for
from tui.viewer import Viewer

if TYPE_CHECKING:
    from tui.screens.lobby.lobby import Lobby


def open_app(context: Context, first: "Callable[[Lobby], object] | None" = None) -> None:
    raise click.exceptions.Exit(run_app(context, first))


def run_app(context: Context, first: "Callable[[Lobby], object] | None" = None) -> int:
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

    app = Regalia(context.home, Viewer(context.tr), first, context.terminal)
    gc.freeze()
    # A frame makes thousands of short-lived tuples, and at the usual threshold each would cause a collection.
    gc.set_threshold(30_000)
    gc.enable()
    # Keys are read and moves saved in threads, each of which would wait 5 ms for its turn.
    sys.setswitchinterval(0.0005)
    # Told to stop, it leaves as it would on an interrupt, which restores the terminal.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    app.run()
    if app.failure:
        raise app.failure
    from tui.cli.mailbox import send_what_is_left

    send_what_is_left(context)
    return app.return_code or 0


@click.command()
@name_argument
@click.pass_obj
def play(context: Context, name: str) -> None:
    """Open one game in the app."""
    table = context.home.open(name)
    open_app(context, lambda lobby: lobby.play(table, recap=True))


@click.command()
@game_argument
@click.pass_obj
def learn(context: Context, game: str) -> None:
    """Play a guided first game of GAME, in about ten minutes."""
    registry.load(game)
    guide_for(game)
    open_app(context, lambda lobby: lobby.learn(game))


@click.command()
@name_argument
@click.pass_obj
def replay(context: Context, name: str) -> None:
    """Step through a game on its board, with a chart of the standings."""
    table = context.home.open(name)
    open_app(context, lambda lobby: lobby.replay(table))
