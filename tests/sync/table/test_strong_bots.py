"""A strong bot thinks outside the write that makes it due."""

import pytest

from engine import search
from engine.doges.moves import Buy
from engine.values import Decision, Pass
from sync.home import Player
from tests import devices as mail
from tests.support import in_phase, play_until, players, refused

BUY = Decision(Buy(0, done=True))


@pytest.fixture
def table(home):
    return home.create("doges", "g", players("Ann", "Bo**", "Cy*"), seed=2)


@pytest.fixture
def on_thinking(monkeypatch):
    def watch(act):
        advise = search.advise
        monkeypatch.setattr(search, "advise", lambda *given: (act(*given), advise(*given))[1])

    return watch


def test_a_move_is_on_disk_before_a_strong_bot_thinks_about_its_reply(home, table, on_thinking):
    found = []
    on_thinking(lambda *_: found.append(home.open("g").view.waiting_for))
    table.submit(0, BUY, table.view)
    assert found[0] == (1,) and table.view.waiting_for == (0,)


def test_a_bot_that_was_cut_short_moves_when_next_prompted_and_chooses_the_same(home, table):
    table.submit(0, BUY, table.view)
    expected = table.view.state
    table.undo(table.view)
    table.prompts_bots = True
    table.submit(0, BUY, table.view)
    reopened = home.open("g")
    assert reopened.deliberating == [1]
    reopened.deliberate()
    assert reopened.view.state == expected


def test_a_bot_s_answer_to_a_move_that_was_undone_meanwhile_is_dropped(table, on_thinking):
    start, table.prompts_bots = table.view.head, True
    table.submit(0, BUY, table.view)
    on_thinking(lambda *_: table.undo(table.view))
    table.deliberate()
    assert table.view.head == start


def test_strong_bots_alone_make_one_move_for_each_prompt(home):
    table = home.create("doges", "g", players("Ann**", "Bo**"), seed=2)
    step = table.view.step
    table.deliberate()
    assert table.view.step == step + 1


def test_a_hint_is_given_the_seat_s_own_secrets_and_nobody_else_s(home, on_thinking):
    table = home.create("doges", "g", players("Ann", "Bo", "Cy"), seed=2)
    view, given = play_until(table, in_phase("bidding")).view, []
    seat = view.waiting_for[0]
    on_thinking(lambda game, state, choice, secrets, random: given.append(secrets))
    table.advise(seat, view)
    assert len(view.state.seals) > 1
    assert list(given[0]) == [seal.token for seal in view.state.seals if seal.seat == seat] != []
    assert table.view is view
    with refused("not_your_turn"):
        table.advise((seat + 1) % 3, view)


def test_by_mail_a_file_is_not_ready_until_the_strong_bot_here_has_moved(tmp_path):
    ann, bo = devices = [mail.Device(tmp_path, number) for number in range(2)]
    seats = [Player("Ann"), Player("Zeno", "strong"), Player("Bo", card=bo.card)]
    ann.table = ann.home.create("doges", "g", seats, {"postal": False})
    mail.circulate(devices)
    ann.table.prompts_bots = True
    ann.play(Pass())
    assert ann.status.file_for and not ann.status.ready
    ann.table.deliberate()
    assert ann.status.ready and ann.status.waiting_for == ("Bo",)


def test_a_move_can_be_undone_though_a_bot_replied_after_the_player_last_looked(table):
    start, table.prompts_bots = table.view.head, True
    table.submit(0, BUY, table.view)
    seen = table.view
    table.deliberate()
    table.undo(seen)
    assert table.view.head == start
