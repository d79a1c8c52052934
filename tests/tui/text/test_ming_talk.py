"""Ming Court's bots remember, act on it, and say why."""

from collections import Counter
from random import Random

import pytest

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.game import GAME
from engine.ming.minds.memory import ROUNDS_REMEMBERED, regards
from engine.ming.state import Memory
from engine.simulate import self_play
from tests.engine.ming.court import ANN, BO, CY, DI, Court
from tests.tui.text.test_ming_previews import NAMES
from tui.games import wording_for
from tui.text.translator import Translator

WORDING = wording_for("ming", Translator(), NAMES)
CIVIL = ("personnel", "war", "works", "justice")


def chosen(court, seat):
    choice = next(each for each in court.choices if each.seat == seat)
    decisions = (GAME.easy(court.board, choice, {}, Random(seed)) for seed in range(30))
    return Counter(each.secret or each.move for each in decisions).most_common(1)[0][0]


@pytest.mark.parametrize(("enemy", "deed"), [(BO, "impeached"), (CY, "blocked"), (DI, "struck")])
def test_a_bot_turns_on_whoever_wronged_it(enemy, deed):
    court = Court(*CIVIL).to("after_order").set(memories=(Memory(enemy, deed, ANN, 1, "audience"),))
    assert chosen(court, ANN) == m.Block(enemy)


@pytest.mark.parametrize("friend", [ANN, BO])
def test_a_bot_backs_whom_it_trusts(friend):
    court = Court(*CIVIL, duty=("personnel", "war")).to("vote")
    assert chosen(court.set(memories=(Memory(friend, "favoured", CY, 1, "audience"),)), CY) == m.Back(friend)


def test_the_strong_bot_prefers_the_position_in_which_its_enemy_is_behind():
    court = Court(*CIVIL).set(memories=(Memory(BO, "impeached", ANN, 1, "audience"),))
    behind, ahead = (
        GAME.strategy.prospects(court.set(50, *held).board, ANN) for held in ((20, 60), (60, 20))
    )
    assert behind > ahead


def test_a_grudge_fades_and_is_forgotten():
    court = Court(*CIVIL).memorials({BO: m.Impeach(ANN, "prestige")})
    fresh, later = regards(court.board, ANN)[BO], regards(court.end_round(2).board, ANN)[BO]
    assert fresh < later < 0 and not court.end_round(ROUNDS_REMEMBERED - 2).board.memories


def test_a_bot_gives_what_it_remembers_as_its_reason_and_nothing_if_it_remembers_nothing():
    court = Court(*CIVIL).to("after_order").play(m.Block(BO))
    court.memorials(
        {BO: m.Impeach(ANN, "prestige"), CY: m.Impeach(DI, "prestige"), DI: m.Impeach(CY, "prestige")}
    )
    said = [WORDING.table_talk(court.board, each) for each in court.told(e.Submitted)]
    assert said == [(BO, "I have not forgotten who blocked me, Ann."), None, None]


@pytest.mark.parametrize("seats", [7, 16])
def test_talk_comes_at_most_three_times_a_round_and_never_of_a_secret_vote(seats):
    lines = Counter()
    for played in self_play(GAME, GAME.setup(seats, {"rounds": 6}), ["easy"] * seats, Random(1)):
        for event in played.events:
            if WORDING.table_talk(played.after.board, event):
                assert not isinstance(event, e.Counted)
                lines[played.before.board.round] += 1
    assert 1 < max(lines.values()) <= 3
