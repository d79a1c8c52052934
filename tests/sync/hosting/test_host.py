"""A host's tables, without SSH: who may do what, the timer, replacements, and seats that come and go."""

from time import sleep

import pytest

from engine import registry
from engine.offers import examples
from engine.values import Decision, Pass
from sync.hosting import host as hosts
from sync.hosting.host import Host
from sync.table import Table
from sync.table.talk import Talk
from tests import devices as mail
from tests.engine.playthrough import BRIEF, lasting
from tests.support import in_phase, players, refused
from tests.tui.host.clients import IDS, play_on, seated

ANN, BO, CY, DI = (IDS[name] for name in ("Ann", "Bo", "Cy", "Di"))


def bots_finish(hosted):
    for _ in range(3_000):
        if not hosted.bots_due():
            return
        sleep(0.01)
    raise AssertionError("the bots never moved")


def move(member_table):
    member_table.submit(
        seat := member_table.people[0],
        next(examples(member_table.view.choice(seat).offers)),
        member_table.view,
    )


@pytest.mark.parametrize("game", registry.GAMES)
def test_every_game_is_played_to_its_end_against_bots_in_workers(host, game):
    hosted = seated(host, "Ann", game=game, bots=3, options=BRIEF.get(game, lasting(game, 2)))
    member_table = host.member_table(hosted, ANN)
    while not hosted.is_over:
        bots_finish(hosted)
        member_table.auto("easy")
    hosted.table.verify()


@pytest.mark.parametrize("other", [BO, DI], ids=["player", "spectator"])
def test_nobody_moves_talks_reads_or_undoes_for_another_s_seat(host, other):
    hosted = seated(host, "Ann", "Bo", "Cy", options={"open_table": False})
    play_on(hosted, in_phase("bidding"))
    ann, member_table = host.member_table(hosted, ANN), host.member_table(hosted, other)
    ann.talk.say(0, "A plot.", to=2)
    order = next(examples(ann.orders.offers(0))).move
    why = "seat_not_held" if other == BO else "players_only"
    for act in (
        lambda: member_table.submit(0, next(examples(member_table.view.choice(0).offers)), member_table.view),
        lambda: member_table.talk.say(0, "I resign."),
        lambda: member_table.aside(0, Pass()),
        lambda: member_table.orders.leave(0, order),
        lambda: member_table.orders.cancel(0),
    ):
        with refused(why):
            act()
    for act in (
        lambda: member_table.secrets(0),
        lambda: member_table.hand_over([0], host.card(other), member_table.view),
    ):
        with refused("seat_not_held"):
            act()
    assert not member_table.auto("easy", 0) and member_table.talk.heard(0) == []
    move(ann)
    with refused("nothing_to_undo" if other == BO else why):
        member_table.undo(member_table.view)


def test_a_member_reaches_only_what_their_table_names_and_never_the_host_s_key(host, monkeypatch):
    monkeypatch.setattr(Table, "reveal_everything", lambda table: table.identity, raising=False)
    monkeypatch.setattr(Talk, "read_every_whisper", lambda talk: (), raising=False)
    table = host.member_table(seated(host, "Ann", "Bo"), BO)
    for name in ("reveal_everything", "identity", "notes", "editing", "writing", "verify"):
        assert not hasattr(table, name)
    assert not hasattr(table.talk, "read_every_whisper") and not hasattr(table.exchange, "take")


def test_a_spectator_can_neither_take_the_turn_file_nor_make_a_motion(host):
    table = host.member_table(seated(host, "Ann", "Bo"), DI)
    for act in (table.exchange.pack, table.motions.settle, table.motions.decline, table.dismiss_guide):
        with refused("players_only"):
            act()


def test_a_move_can_be_undone_only_until_another_player_has_moved(host):
    hosted = seated(host, "Ann", "Bo")
    ann, bo = (host.member_table(hosted, each) for each in (ANN, BO))
    ann.submit(0, Decision(Pass()), ann.view)
    assert ann.undoable() == 0
    move(bo)
    assert (ann.undoable(), bo.undoable()) == (None, 1)


def test_only_the_creator_runs_the_table(host):
    hosted = seated(host, "Ann", "Bo", "Cy", start=False)
    for act in (
        lambda: hosted.seat_bot(BO, 0, "easy"),
        lambda: hosted.invite(BO, DI),
        lambda: hosted.pause(BO, True),
        lambda: hosted.set_timer(BO, 30),
        lambda: hosted.extend(BO),
        lambda: hosted.propose(BO, 0),
        lambda: host.start(BO, hosted, ()),
        lambda: host.rematch(BO, hosted, ()),
        lambda: host.dismiss(BO, hosted),
    ):
        with refused("creator_only"):
            act()


def test_a_table_by_invitation_admits_nobody_else_and_a_seat_has_one_sitter(host):
    hosted = seated(host, "Ann", bots=2, start=False, private=True)
    for act in (lambda: hosted.sit(BO, 1), lambda: hosted.enter(BO), lambda: host.member_table(hosted, BO)):
        with refused("table_private"):
            act()
    hosted.invite(ANN, BO)
    with refused("seat_taken"):
        hosted.sit(BO, 0)
    hosted.sit(BO, 1)
    hosted.sit(BO, 2)
    assert hosted.players == {0: ANN, 2: BO}


def test_whoever_is_last_in_a_choice_made_together_has_a_fresh_timer_for_the_next(host, later):
    hosted = seated(host, "Ann", "Bo", game="law", options={"start": "vote", "postal": True}, timer=60)
    later(50)
    for seat in (0, 1):
        hosted.table.submit(seat, Decision(Pass()), hosted.table.view)
    assert hosted.table.view.waiting_for == (0, 1)
    assert hosted.clock.left(1, 60) == 60


def test_the_timer_can_be_extended_stops_in_a_pause_and_never_minds_the_last_player(host, later):
    hosted = seated(host, "Ann", "Bo", timer=60)
    later(59)
    hosted.extend(ANN)
    later(60)
    hosted.pause(ANN, True)
    later(1_000)
    hosted.pause(ANN, False)
    later(59)
    assert not hosted.clock.timed_out
    later(1)
    bots_finish(hosted)
    later(1_000)
    assert (hosted.clock.timed_out, hosted.table.view.waiting_for) == ({0}, (1,))


def test_a_replacement_needs_an_absent_player_and_the_word_of_all_the_others(host):
    hosted = seated(host, "Ann", "Bo", "Cy")
    hosted.enter(CY)
    with refused("player_present"):
        hosted.propose(ANN, 2)
    hosted.leave(CY)
    hosted.propose(ANN, 2)
    with refused("no_proposal"):
        hosted.answer(DI, True)
    hosted.answer(BO, False)
    assert hosted.players[2] == CY and not hosted.settings.replacement


def test_a_newcomer_reads_neither_the_seals_nor_the_whispers_of_the_player_before(host):
    hosted = seated(host, "Ann", "Bo", options={"open_table": False})
    play_on(hosted, in_phase("bidding"))
    host.member_table(hosted, ANN).talk.say(0, "A plot.", to=1)
    hosted.propose(ANN, 1)
    with refused("seat_has_secrets"):
        hosted.sit(DI, 1)
    while hosted.table.view.state.board.round == 1:
        bots_finish(hosted)
        host.member_table(hosted, ANN).auto("easy")
    with refused("one_seat_each"):
        hosted.sit(BO, 1)
    hosted.sit(DI, 1)
    assert host.member_table(hosted, DI).talk.heard(1) == [] and host.member_table(hosted, BO).people == ()


def test_a_game_that_others_still_play_cannot_be_closed_and_passes_on_when_its_creator_leaves(host, home):
    hosted = seated(host, "Ann", "Bo")
    with refused("table_in_use"):
        host.dismiss(ANN, hosted)
    hosted.pause(ANN, True)
    hosted.stand_up(ANN)
    host.dismiss(BO, hosted)
    assert not host.tables and not list(home.folder.rglob("*.game"))


@pytest.mark.parametrize(
    ("limit", "why"), [("MOST_TABLES_EACH", "too_many_tables"), ("MOST_TABLES", "host_full")]
)
def test_tables_are_limited_and_a_finished_one_gives_way(host, monkeypatch, limit, why):
    monkeypatch.setattr(hosts, limit, 2)
    first, second = (seated(host, "Ann", "Bo", options={"rounds": 2}) for _ in range(2))
    with refused(why):
        seated(host, "Ann", "Bo")
    play_on(second, lambda view: view.ranking)
    third = seated(host, "Ann", "Bo")
    assert list(host.tables.values()) == [first, third]


def test_a_restart_has_every_table_and_leaves_out_only_a_damaged_one(host, home, caplog):
    sound, damaged = seated(host, "Ann", "Bo", timer=60), seated(host, "Ann", "Bo")
    waiting = seated(host, "Cy", bots=2, start=False, options={"scholars": (1,)})
    (home.folder / "host" / "games" / damaged.settings.file).write_bytes(b"oops")
    again = Host(home.folder / "host")
    again.close()
    assert [each.settings for each in again.tables.values()] == [sound.settings, waiting.settings]
    assert again.members == host.members and damaged.settings.file in caplog.text


def test_a_hot_seat_game_is_brought_with_its_seals_and_its_friends_take_the_other_seats(host, tmp_path):
    seated(host, "Di", bots=1, start=False)
    device = mail.Device(tmp_path, 0)
    device.table = table = device.home.create("doges", "g", players("Ann", "Bo", "Cy*"))
    while not (0 in table.view.sealers and table.view.waiting_for == (1,)):
        table.auto("easy")
    sealed = table.secrets(0)
    table.hand_over(table.held, host.card(ANN), table.view)
    file = device.send().decode()
    hosted = host.bring_in(ANN, file)
    assert host.member_table(hosted, ANN).secrets(0) == sealed and hosted.vacant == [1]
    hosted.invite(ANN, BO)
    hosted.sit(BO, 1)
    move(host.member_table(hosted, BO))
    assert host.bring_in(ANN, file) is hosted and hosted.players == {0: ANN, 1: BO}
    hosted.table.verify()


def test_friends_by_mail_each_bring_their_own_seat_and_nobody_can_claim_another_s(host, tmp_path):
    seated(host, "Di", bots=1, start=False)
    ann, bo = mail.seated(tmp_path, 2, "doges", {"postal": False})
    ann.table.hand_over([0], host.card(ANN), ann.view)
    file = ann.send()
    with refused("not_for_this_host"):
        host.bring_in(BO, file.decode())
    hosted = host.bring_in(ANN, file.decode())
    member_table = host.member_table(hosted, ANN)
    member_table.submit(0, Decision(Pass()), member_table.view)
    bo.receive(member_table.exchange.pack().text.encode())
    bo.table.hand_over([1], host.card(BO), bo.view)
    file = bo.send().decode()
    host.bring_in(ANN, file)
    assert hosted.players == {0: ANN} and not hosted.vacant
    host.bring_in(BO, file)
    assert hosted.players == {0: ANN, 1: BO} and not hosted.table.view.others


def test_a_player_goes_on_by_mail_with_the_bots_if_they_are_the_last_and_can_come_back(host, tmp_path):
    hosted, device = seated(host, "Ann", bots=1), mail.Device(tmp_path, 0)
    member_table = host.member_table(hosted, ANN)
    member_table.hand_over([0], device.card, member_table.view)
    device.receive(member_table.exchange.pack().text.encode())
    assert device.table.held == (0, 1) and not hosted.players
    device.table.auto("easy")
    device.table.hand_over([0, 1], host.card(ANN), device.view)
    assert host.bring_in(ANN, device.send().decode()) is hosted and hosted.players == {0: ANN}


@pytest.mark.parametrize(("pasted", "why"), [("hello", "turn_file_absent"), ("", "turn_file_empty")])
def test_a_paste_that_is_no_turn_file_is_named(host, pasted, why):
    with refused(why):
        host.bring_in(ANN, pasted)


def brought(host, tmp_path):
    """Ann has brought a game of three from one keyboard, and it is her turn."""
    seated(host, "Di", bots=1, start=False)
    device = mail.Device(tmp_path, 0)
    device.table = table = device.home.create("doges", "g", players("Ann", "Bo", "Cy"))
    table.hand_over(table.held, host.card(ANN), table.view)
    file = device.send().decode()
    return host.bring_in(ANN, file), device, file


def test_no_later_file_gives_the_bringer_a_seat_that_a_friend_has_taken(host, tmp_path):
    hosted, device, first = brought(host, tmp_path)
    for seat, member in ((1, BO), (2, CY)):
        hosted.invite(ANN, member)
        hosted.sit(member, seat)
    member_table = host.member_table(hosted, ANN)
    member_table.hand_over([0], device.card, member_table.view)
    device.receive(member_table.exchange.pack().text.encode())
    device.auto("easy")
    for file in (device.send().decode(), first):
        host.bring_in(ANN, file)
        assert hosted.players == {1: BO, 2: CY} and hosted.settings.creator == BO


def test_only_the_creator_signs_a_motion_for_the_host(host, tmp_path):
    hosted, device = seated(host, "Ann", "Bo", "Cy"), mail.Device(tmp_path, 0)
    member_table = host.member_table(hosted, ANN)
    move(member_table)
    play_on(hosted, lambda view: view.waiting_for == (0,) and view.state.board.phase == "proposals")
    member_table.hand_over([0], device.card, member_table.view)
    device.receive(member_table.exchange.pack().text.encode())
    device.table.motions.rewind(2)
    host.bring_in(ANN, device.send().decode())
    assert hosted.awaits(BO) and not hosted.awaits(CY)
    for member in (ANN, CY):
        with refused("creator_only"):
            host.member_table(hosted, member).motions.agree()
    host.member_table(hosted, BO).motions.agree()


def test_a_bot_can_stand_in_for_a_friend_who_never_comes(host, tmp_path):
    hosted, *_ = brought(host, tmp_path)
    hosted.seat_bot(ANN, 1, None)
    host.member_table(hosted, ANN).submit(0, Decision(Pass()), hosted.table.view)
    bots_finish(hosted)
    assert hosted.table.view.waiting_for == (2,) and hosted.vacant == [1, 2]


def test_a_replacement_lapses_with_its_player_and_is_carried_when_its_last_voter_leaves(host):
    hosted = seated(host, "Ann", "Bo", "Cy", "Di")
    hosted.propose(ANN, 2)
    hosted.stand_up(CY)
    assert not hosted.settings.replacement
    hosted.propose(ANN, 3)
    hosted.stand_up(BO)
    hosted.settle()
    assert hosted.players == {0: ANN}


def test_bots_stop_minding_a_seat_once_its_player_is_the_last(host, later):
    hosted = seated(host, "Ann", "Bo", timer=60)
    later(60)
    bots_finish(hosted)
    hosted.stand_up(BO)
    bots_finish(hosted)
    later(1)
    assert hosted.table.view.state.board.round == 1 and hosted.awaits(ANN)


def test_standing_orders_stay_with_their_player_and_do_not_fire_in_a_pause(host):
    hosted = seated(host, "Ann", "Bo")
    bo = host.member_table(hosted, BO)
    order = next(examples(bo.orders.offers(1))).move
    bo.orders.leave(1, order)
    play_on(hosted, lambda view: bo.orders.outcomes(1) and view.state.board.phase == "buying")
    hosted.stand_up(BO)
    hosted.sit(DI, 1)
    di = host.member_table(hosted, DI)
    di.orders.leave(1, order)
    assert (di.orders.outcomes(1), bo.orders.standing(1), len(di.orders.standing(1))) == ([], [], 1)
    hosted.pause(ANN, True)
    with refused("table_paused"):
        di.orders.leave(1, order)


def test_an_undo_does_not_bring_an_old_whisper_to_a_newcomer(host):
    hosted = seated(host, "Ann", "Bo")
    ann = host.member_table(hosted, ANN)
    move(ann)
    ann.talk.say(0, "A plot.", to=1)
    ann.undo(ann.view)
    hosted.stand_up(BO)
    hosted.sit(DI, 1)
    ann.talk.say(0, "Welcome.", to=1)
    move(ann)
    assert [each.text for each in host.member_table(hosted, DI).talk.heard(1)] == ["Welcome."]


def test_strong_bots_and_hints_think_in_workers_and_a_hint_is_for_one_s_own_seat(host):
    hosted = seated(host, "Ann", "Bo", bots=1, start=False, options={"rounds": 3})
    hosted.seat_bot(ANN, 2, "strong")
    host.start(ANN, hosted, ["Zeno"])
    ann, bo = (host.member_table(hosted, each) for each in (ANN, BO))
    assert ann.advise(0, ann.view) == hosted.table.advise(0, ann.view)
    with refused("seat_not_held"):
        bo.advise(0, bo.view)
    for member_table in (ann, bo):
        member_table.submit(member_table.people[0], Decision(Pass()), member_table.view)
    bots_finish(hosted)
    assert hosted.table.view.tip.turns[2] > 0 and 2 not in hosted.table.view.waiting_for
