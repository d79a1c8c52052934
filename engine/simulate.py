"""Self-play on the engine alone, with no record and no cryptography."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.bots import bot_or_habit
from engine.census import Use
from engine.errors import BadSetup
from engine.game import AnyGame, Setup
from engine.offers import is_forced
from engine.playout import Played, advance
from engine.requests import Over, Several, Turn
from engine.values import Move

# A game still running after this many inputs is counted as unfinished.
MOST_INPUTS = 100_000


class Summary(NamedTuple):
    """The result of one game. It has no `winners` if it did not finish."""

    levels: Sequence[str]
    offices: Sequence[str | None]
    winners: tuple[int, ...]
    ending: str | None
    rounds: int
    decisions: int
    uses: Counter[Use]


def self_play(game: AnyGame, setup: Setup, levels: Sequence[str], random: Random) -> Iterator[Played]:
    """One game, an input at a time, with a bot of the given level in each seat."""
    bots = [bot_or_habit(game, level) for level in levels]
    state, _ = game.start(setup)
    held: dict[int, Move] = {}
    for _ in range(MOST_INPUTS):
        if type(state.request) is Over:
            return
        yield (played := advance(game, state, bots, held, random, random))
        state = played.after


def line_up(game: AnyGame, seats: int, levels: Sequence[str], number: int) -> list[str]:
    """The level of the bot in each seat, for the game of that number.

    The last level fills the remaining seats, and any that cannot win. The others move on one a game.
    """
    if len(levels) > seats:
        raise BadSetup("too_many_levels")
    rivals = [*levels, *[levels[-1]] * seats][: seats - game.umpires]
    shift = -number % len(rivals)
    return [*[levels[-1]] * game.umpires, *rivals[shift:], *rivals[:shift]]


def play(game: AnyGame, setup: Setup, levels: Sequence[str], seed: int, number: int) -> Summary:
    """Plays the game of that number in a run. It needs no other, so a run can be shared among processes."""
    seated, census = line_up(game, setup.seats, levels, number), game.census
    decisions, uses, counted = 0, list[Use](), census.counted
    for played in self_play(game, setup, seated, Random(f"{seed} {number}")):
        request = played.before.request
        if type(request) is Turn:
            if not (request.choice.held and is_forced(request.choice.offers)):
                decisions += 1
        elif type(request) is Several:
            decisions += len(request.choices)
        for event in played.events:
            if type(event) in counted:
                uses += census.uses(played.before.board, event)
    board, end = played.after.board, played.after.request
    offices = [census.office(board, seat) for seat in range(setup.seats)]
    winners, ending = (end.ranking[0], census.ending(board)) if isinstance(end, Over) else ((), None)
    return Summary(seated, offices, winners, ending, census.rounds(board), decisions, Counter(uses))
