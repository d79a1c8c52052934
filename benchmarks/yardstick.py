"""Random four-player games of catanatron, counted as Regalia's are."""

import time
from collections.abc import Iterator
from itertools import count

from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT


def games() -> Iterator[tuple[int, float]]:
    """Yields, for each game, its decisions among two or more options, and its CPU seconds."""
    for seed in count(1):
        started, decisions = time.process_time(), 0
        game = Game([RandomPlayer(color) for color in Color], seed=seed)
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            if len(game.state.playable_actions) > 1:
                decisions += 1
            game.play_tick()
        yield decisions, time.process_time() - started
