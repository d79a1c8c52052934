"""How often a party at one keyboard is asked something, and how often it must look away."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks import verdict
from engine import registry
from engine.game import AnyGame
from engine.offers import Answer
from engine.requests import choices_of
from engine.simulate import self_play
from tui.games import describe

GAMES = 100
# For a game and its seats: the most screens a round, and whether a person may lift only one curtain a phase.
TARGETS = {("ming", 16): (25, False), ("ming", 7): (12, True)}


class Evening(NamedTuple):
    """One game's screens and curtains a round, and the most curtains that one person lifted in one phase."""

    screens: float
    curtains: float
    most_in_a_phase: int


def play(game: AnyGame, seats: int, seed: int, options: Mapping[str, Answer] | None = None) -> Evening:
    """Counts as the app asks, with an easy bot in each person's place.

    A turn is a screen, and so is a question to several seats. Each secret choice is one screen more. It
    has a curtain unless the same person made the choice before it. An obvious move is not asked for.
    """
    screens, curtains, behind_curtain = 0, Counter[tuple[int, str, int]](), None
    for played in self_play(game, game.setup(seats, options), ["easy"] * seats, Random(seed)):
        board = played.before.board
        asked = [each for each in choices_of(played.before.request) if not game.obvious_move(board, each)]
        sealers = [seal.seat for seal in played.after.seals_since(played.before)]
        if len(asked) > 1:
            # The curtains follow one another, so a person who will abstain lifts one too.
            sealers = [each.seat for each in asked if any(offer.sealed for offer in each.offers)]
        if asked:
            screens += 1 + len(sealers)
        for seat in sorted(sealers, key=lambda seat: seat != behind_curtain):
            if seat != behind_curtain:
                curtains[game.census.rounds(board), game.census.phase(board), seat] += 1
            behind_curtain = seat
        if not sealers and any(each.seat != behind_curtain for each in asked):
            behind_curtain = None
    rounds = game.census.rounds(played.after.board)
    return Evening(screens / rounds, curtains.total() / rounds, max(curtains.values(), default=0))


def main() -> None:
    print("At one keyboard, a round on average, and the most curtains for one person in one phase")
    for game in map(registry.load, registry.GAMES):
        for seats in dict.fromkeys((describe(game.id).seats, game.seat_counts[-1])):
            targeted = TARGETS.get((game.id, seats))
            games = [play(game, seats, seed) for seed in range(GAMES if targeted else GAMES // 10)]
            screens, curtains = mean(each.screens for each in games), mean(each.curtains for each in games)
            most = max(each.most_in_a_phase for each in games)
            line = f"  {f'{game.id}, {seats} seats':24}{screens:6.1f} screens{curtains:6.1f} curtains{most:3}"
            if targeted:
                line += f"  target {targeted[0]} screens: {verdict(screens <= targeted[0])}"
            if targeted and targeted[1]:
                line += f"; one curtain a person a phase: {verdict(most <= 1)}"
            print(line)
