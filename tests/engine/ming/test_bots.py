"""Whole seeded games."""

from collections import Counter
from functools import cache
from random import Random
from typing import get_args

from engine.ming import events as e
from engine.ming.game import GAME
from engine.ming.office import offices
from engine.ming.state import Ending
from engine.simulate import self_play
from tests.engine.ming.court import CY
from tests.engine.ming.test_offices import beheading
from tests.support import tally_of

EASY = [["easy"] * 16] * 24 + [["easy"] * 4, ["easy"] * 7] * 6
# Among easy bots, a throne seldom totters with no claim made.
MIXED = [["easy", *["random"] * 3]] * 10 + [["random"] * 4] * 30


@cache
def games():
    return [
        list(self_play(GAME, GAME.setup(len(levels)), levels, Random(seed)))
        for seed, levels in enumerate(EASY + MIXED)
    ]


def told(kind, with_mixed=False):
    return [
        event
        for game in games()[: None if with_mixed else len(EASY)]
        for played in game
        for event in played.events
        if isinstance(event, kind)
    ]


def test_easy_bots_use_every_power_and_every_ability():
    used = {each.power for each in told(e.Used)}
    used |= {name for each in told(e.Resolved) for name in (each.ability.kind, each.ability.through)}
    used |= {name for each in told(e.Changed) for name in (each.cause, *(step.stage for step in each.steps))}
    # A bot threatens only when it cannot redirect a Behead, which these games are too few to bring about.
    court = beheading("works", "war", "empress", victim=CY).seat(CY, used=(("redirect", 1),))
    court.play(GAME.easy(court.board, court.choices[0], {}, Random(0)))
    used |= {each.power for each in court.told(e.Used)}
    powers = {power.id for office in offices().values() for power in office.powers}
    assert powers | {"behead", "uphold", "decide"} <= used and len(powers) == 28
    assert all(told(kind) for kind in (e.Assigned, e.Annulled, e.United, e.Left, e.Sought))


def test_each_ending_occurs_and_so_does_each_crisis():
    assert {each.ending for each in told(e.GameEnded, with_mixed=True)} == set(get_args(Ending))
    assert {each.mark for each in told(e.Crisis)} == {50, 20, 0}


def test_the_chronicle_accounts_for_every_point_of_prestige_and_stability():
    for game in games():
        held, stability = Counter(), 0
        for event in (event for played in game for event in played.events):
            match event:
                case e.Changed(net=net) | e.Restored(net):
                    held.update(dict(net))
                case e.Paid(seat, amount) | e.Submitted(seat, _, amount):
                    held[seat] -= amount
                case e.Swayed(amount):
                    stability += amount
        first, last = game[0].before.board, game[-1].after.board
        assert [first.seats[s].prestige + held[s] for s in first.ministers] == [
            s.prestige for s in last.seats[1:]
        ]
        assert first.stability + stability == last.stability


def test_an_easy_bot_beats_random_ones():
    tally = tally_of(GAME, 5, ["easy", "random"], 40)
    assert tally.levels["easy"].hits >= 24
