"""Draws a game's boards without the app: every beat of a seeded game, at any size and in any language."""

import tempfile
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

from sync.home import Home, Player
from tests.engine.playthrough import BRIEF
from tui.games import wording_for
from tui.screens.board.board_view import BoardFrame, board_view_for
from tui.text.beats import Past, RoundEnded, beats_of
from tui.text.translator import translator_for
from tui.widgets.lines import Span

# The room that the game screen leaves for the board at 80x24, 120x40 and 160x50.
SIZES = ((80, 16), (120, 31), (160, 41))
NAMES = (
    "Ann",
    "Bo",
    "Bartolomeo Colleoni",
    "李雷",
    "Ed",
    "Flo",
    "Gus",
    "Hal",
    "Ivy",
    "Jo",
    "Kim",
    "Lu",
    "Max",
    "Ned",
    "Oz",
    "Pam",
)


@cache
def finished(game, seats, seed=1, brief=True, **options):
    """A table at which easy bots have played a whole game."""
    with tempfile.TemporaryDirectory() as folder, patch("secrets.token_bytes", Random(seed).randbytes):
        players = [Player(name, "easy") for name in NAMES[:seats]]
        table = Home(Path(folder)).create(
            game, "boards", players, (BRIEF.get(game, {}) if brief else {}) | options, seed
        )
        while table.auto("easy"):
            pass
        assert table.view.history and table.view.ranking
        return table


def board_view(table, language="en"):
    return board_view_for(wording_for(table.game.id, translator_for(language), table.names), table)


def beats(view):
    """Every beat of the game's own."""
    every = (beat for step in range(view.step + 1) for beat in beats_of(view, step))
    return [beat for beat in every if not isinstance(beat.event, RoundEnded)]


def chronicle(width, height):
    return [[Span("chronicle".ljust(width, ".")[:width])]] * height


def beat_frame(view, beat, progress=1.0, **more):
    past, movers = Past(view.history, beat.step, beat.told), view.history[beat.step].movers
    return BoardFrame(
        beat.board, beat.before, progress, beat.event, past, movers, chronicle=chronicle, **more
    )


def still_frame(view, step, **more):
    board = view.history[step].position.state.board
    return BoardFrame(board, board, past=Past(view.history, step), chronicle=chronicle, **more)


def text(lines):
    return "\n".join("".join(span.text for span in line) for line in lines)
