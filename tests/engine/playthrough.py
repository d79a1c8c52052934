"""Seeded games for the conformance suite. As a program, prints their fingerprint."""

import hashlib
import sys
from random import Random

import msgspec

from engine import registry
from engine.offers import OneOf
from engine.simulate import self_play
from tests.engine.mini.game import GAME as MINI

GAMES = {**{game: registry.load(game) for game in registry.GAMES}, "mini": MINI}
# Options that make a game brief, for tests that try everything at each position.
BRIEF = {"imperial": {"goal": 5}, "law": {"rounds": 2}, "ming": {"rounds": 3}}
# A game that makes a secret choice fails the conformance suite until it is listed here.
WITH_SECRETS = ("doges", "law", "ming", "mini")
WITHOUT_SECRETS = tuple(game for game in GAMES if game not in WITH_SECRETS)


def lasting(game, rounds):
    """The option that ends a game after so many rounds, if it has one."""
    names = [option.name for option in GAMES[game].options(GAMES[game].seat_counts[0])]
    return {"rounds": rounds} if "rounds" in names else {}


def tables(game):
    """The smallest tables and the largest. Those between differ in nothing but their cost."""
    return tuple(dict.fromkeys((*game.seat_counts[:4], game.seat_counts[-1])))


def mixed_options(game, seats, random):
    """Every switch is thrown at random."""
    return BRIEF.get(game.id, {}) | {
        o.name: o.domain.sample(random)
        for o in game.options(seats)
        if isinstance(o.domain, OneOf) or o.of_seats
    }


def playthrough(game, seats, seed, **options):
    random = Random(seed)
    setup = game.setup(seats, mixed_options(game, seats, random) | options)
    levels = ["random", "easy"]
    line_up = ["random"] * seats if seed % 2 == 0 else [random.choice(levels) for _ in range(seats)]
    return setup, list(self_play(game, setup, line_up, random))


def fingerprint(game):
    digest = hashlib.sha256()
    for seats in tables(game):
        for played in playthrough(game, seats, seed=seats)[1]:
            digest.update(game.codec.encode_state(played.after) + msgspec.json.encode(played.events))
    return digest.hexdigest()


if __name__ == "__main__":
    print(fingerprint(GAMES[sys.argv[1]]))
