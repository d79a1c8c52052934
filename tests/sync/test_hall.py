"""A host's tables, without SSH: who may do what, the timer, replacements, and seats that come and go."""

from time import sleep

import pytest

from engine import registry
from engine.offers import examples
from engine.values import Decision, Pass
from sync.hall import clock
from sync.hall import hall as halls
from sync.hall.hall import Hall
from tests import devices as mail
from tests.engine.playthrough import BRIEF
from tests.support import in_phase, players, refused
from tests.tui.host.callers import IDS, seated

ANN, BO, CY, DI = (IDS[name] for name in ("Ann", "Bo", "Cy", "Di"))


@pytest.fixture
def hall(home):
    running = Hall(home.folder / "host")
    yield running
    running.close()


@pytest.fixture
def later(monkeypatch, hall):
    now = [0.0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])

    def wait(seconds):
        now[0] += seconds
        hall.tick()

    return wait


def bots_finish(room):
    for _ in range(3_000):
        if not room.bots_due():
            return
        sleep(0.01)
    raise AssertionError("the bots never moved")


def move(chair):
    chair.submit(seat := chair.people[0], next(examples(chair.view.choice(seat).offers)), chair.view)


def play_on(room, reached):
    while not reached(room.table.view):
        assert room.table.auto("easy")


@pytest.mark.parametrize("game", registry.GAMES)
def test_every_game_is_played_to_its_end_against_bots_in_workers(hall, game):
    room = seated(hall, "Ann", game=game, bots=3, options=BRIEF.get(game, {"rounds": 2}))
    chair = hall.chair(room, ANN)
    while not room.is_over:
        bots_finish(room)
        chair.auto("easy")
    room.table.verify()


@pytest.mark.parametrize("other", [BO, DI], ids=["player", "spectator"])
def test_nobody_moves_talks_reads_or_undoes_for_another_s_seat(hall, other):
    room = seated(hall, "Ann", "Bo", "Cy", options={"open_table": False})
    play_on(room, in_phase("bidding"))
    ann, chair = hall.chair(room, ANN), hall.chair(room, other)
    ann.talk.say(0, "A plot.", to=2)
    order = next(examples(ann.orders.offers(0))).move
    why = "seat_not_held" if other == BO else "players_only"
    for act in (
        lambda: chair.submit(0, next(examples(chair.view.choice(0).offers)), chair.view),
        lambda: chair.talk.say(0, "I resign."),
        lambda: chair.aside(0, Pass()),
        lambda: chair.orders.leave(0, order),
        lambda: chair.orders.cancel(0),
    ):
        with refused(why):
            act()
    for act in (lambda: chair.secrets(0), lambda: chair.hand_over([0], hall.card(other), chair.view)):
        with refused("seat_not_held"):
            act()
    assert not chair.auto("easy", 0) and chair.talk.heard(0) == []
    move(ann)
    with refused("nothing_to_undo" if other == BO else why):
        chair.undo(chair.view)


def test_a_move_can_be_undone_only_until_another_player_has_moved(hall):
    room = seated(hall, "Ann", "Bo")
    ann, bo = (hall.chair(room, each) for each in (ANN, BO))
    ann.submit(0, Decision(Pass()), ann.view)
    assert ann.undoable() == 0
    move(bo)
    assert (ann.undoable(), bo.undoable()) == (None, 1)


def test_only_the_creator_runs_the_table(hall):
    room = seated(hall, "Ann", "Bo", "Cy", start=False)
    for act in (
        lambda: room.seat_bot(BO, 0, "easy"),
        lambda: room.invite(BO, DI),
        lambda: room.pause(BO, True),
        lambda: room.set_timer(BO, 30),
        lambda: room.extend(BO),
        lambda: room.propose(BO, 0),
        lambda: hall.start(BO, room, ()),
        lambda: hall.rematch(BO, room, ()),
        lambda: hall.dismiss(BO, room),
    ):
        with refused("creator_only"):
            act()


def test_a_table_by_invitation_admits_nobody_else_and_a_seat_has_one_sitter(hall):
    room = seated(hall, "Ann", bots=2, start=False, private=True)
    for act in (lambda: room.sit(BO, 1), lambda: room.enter(BO), lambda: hall.chair(room, BO)):
        with refused("table_private"):
            act()
    room.invite(ANN, BO)
    with refused("seat_taken"):
        room.sit(BO, 0)
    room.sit(BO, 1)
    room.sit(BO, 2)
    assert room.players == {0: ANN, 2: BO}


def test_the_timer_can_be_extended_stops_in_a_pause_and_never_minds_the_last_player(hall, later):
    room = seated(hall, "Ann", "Bo", timer=60)
    later(59)
    room.extend(ANN)
    later(60)
    room.pause(ANN, True)
    later(1_000)
    room.pause(ANN, False)
    later(59)
    assert not room.clock.minded
    later(1)
    bots_finish(room)
    later(1_000)
    assert (room.clock.minded, room.table.view.waiting_for) == ({0}, (1,))


def test_a_replacement_needs_an_absent_player_and_the_word_of_all_the_others(hall):
    room = seated(hall, "Ann", "Bo", "Cy")
    room.enter(CY)
    with refused("player_present"):
        room.propose(ANN, 2)
    room.leave(CY)
    room.propose(ANN, 2)
    with refused("no_proposal"):
        room.answer(DI, True)
    room.answer(BO, False)
    assert room.players[2] == CY and not room.booking.replacement


def test_a_newcomer_reads_neither_the_seals_nor_the_whispers_of_the_player_before(hall):
    room = seated(hall, "Ann", "Bo", options={"open_table": False})
    play_on(room, in_phase("bidding"))
    hall.chair(room, ANN).talk.say(0, "A plot.", to=1)
    room.propose(ANN, 1)
    with refused("seat_has_secrets"):
        room.sit(DI, 1)
    while room.table.view.state.board.round == 1:
        bots_finish(room)
        hall.chair(room, ANN).auto("easy")
    with refused("one_seat_each"):
        room.sit(BO, 1)
    room.sit(DI, 1)
    assert hall.chair(room, DI).talk.heard(1) == [] and hall.chair(room, BO).people == ()


def test_a_game_that_others_still_play_cannot_be_closed_and_passes_on_when_its_creator_leaves(hall, home):
    room = seated(hall, "Ann", "Bo")
    with refused("table_in_use"):
        hall.dismiss(ANN, room)
    room.pause(ANN, True)
    room.stand_up(ANN)
    hall.dismiss(BO, room)
    assert not hall.rooms and not list(home.folder.rglob("*.game"))


@pytest.mark.parametrize(
    ("limit", "why"), [("MOST_TABLES_EACH", "too_many_tables"), ("MOST_TABLES", "host_full")]
)
def test_tables_are_limited_and_a_finished_one_gives_way(hall, monkeypatch, limit, why):
    monkeypatch.setattr(halls, limit, 2)
    first, second = (seated(hall, "Ann", "Bo", options={"rounds": 2}) for _ in range(2))
    with refused(why):
        seated(hall, "Ann", "Bo")
    play_on(second, lambda view: view.ranking)
    third = seated(hall, "Ann", "Bo")
    assert list(hall.rooms.values()) == [first, third]


def test_a_restart_has_every_table_and_leaves_out_only_a_damaged_one(hall, home, caplog):
    sound, damaged = seated(hall, "Ann", "Bo", timer=60), seated(hall, "Ann", "Bo")
    waiting = seated(hall, "Cy", bots=2, start=False, options={"scholars": (1,)})
    (home.folder / "host" / "games" / damaged.booking.file).write_bytes(b"oops")
    again = Hall(home.folder / "host")
    again.close()
    assert [each.booking for each in again.rooms.values()] == [sound.booking, waiting.booking]
    assert again.members == hall.members and damaged.booking.file in caplog.text


def test_a_hot_seat_game_is_brought_with_its_seals_and_its_friends_take_the_other_seats(hall, tmp_path):
    seated(hall, "Di", bots=1, start=False)
    device = mail.Device(tmp_path, 0)
    device.table = table = device.home.create("doges", "g", players("Ann", "Bo", "Cy*"))
    while not (0 in table.view.sealers and table.view.waiting_for == (1,)):
        table.auto("easy")
    sealed = table.secrets(0)
    table.hand_over(table.held, hall.card(ANN), table.view)
    file = device.send().decode()
    room = hall.bring_in(ANN, file)
    assert hall.chair(room, ANN).secrets(0) == sealed and room.vacant == [1]
    room.invite(ANN, BO)
    room.sit(BO, 1)
    move(hall.chair(room, BO))
    assert hall.bring_in(ANN, file) is room and room.players == {0: ANN, 1: BO}
    room.table.verify()


def test_friends_by_mail_each_bring_their_own_seat_and_nobody_can_claim_another_s(hall, tmp_path):
    seated(hall, "Di", bots=1, start=False)
    ann, bo = mail.seated(tmp_path, 2, "doges", {"postal": False})
    ann.table.hand_over([0], hall.card(ANN), ann.view)
    file = ann.send()
    with refused("not_for_this_host"):
        hall.bring_in(BO, file.decode())
    room = hall.bring_in(ANN, file.decode())
    chair = hall.chair(room, ANN)
    chair.submit(0, Decision(Pass()), chair.view)
    bo.receive(chair.post.pack().text.encode())
    bo.table.hand_over([1], hall.card(BO), bo.view)
    file = bo.send().decode()
    hall.bring_in(ANN, file)
    assert room.players == {0: ANN} and not room.vacant
    hall.bring_in(BO, file)
    assert room.players == {0: ANN, 1: BO} and not room.table.view.others


def test_a_player_goes_on_by_mail_with_the_bots_if_they_are_the_last_and_can_come_back(hall, tmp_path):
    room, device = seated(hall, "Ann", bots=1), mail.Device(tmp_path, 0)
    chair = hall.chair(room, ANN)
    chair.hand_over([0], device.card, chair.view)
    device.receive(chair.post.pack().text.encode())
    assert device.table.held == (0, 1) and not room.players
    device.table.auto("easy")
    device.table.hand_over([0, 1], hall.card(ANN), device.view)
    assert hall.bring_in(ANN, device.send().decode()) is room and room.players == {0: ANN}


@pytest.mark.parametrize(("pasted", "why"), [("hello", "turn_file_absent"), ("", "turn_file_empty")])
def test_a_paste_that_is_no_turn_file_is_named(hall, pasted, why):
    with refused(why):
        hall.bring_in(ANN, pasted)


def brought(hall, tmp_path):
    """Ann has brought a game of three from one keyboard, and it is her turn."""
    seated(hall, "Di", bots=1, start=False)
    device = mail.Device(tmp_path, 0)
    device.table = table = device.home.create("doges", "g", players("Ann", "Bo", "Cy"))
    table.hand_over(table.held, hall.card(ANN), table.view)
    file = device.send().decode()
    return hall.bring_in(ANN, file), device, file


def test_no_later_file_gives_the_bringer_a_seat_that_a_friend_has_taken(hall, tmp_path):
    room, device, first = brought(hall, tmp_path)
    for seat, member in ((1, BO), (2, CY)):
        room.invite(ANN, member)
        room.sit(member, seat)
    chair = hall.chair(room, ANN)
    chair.hand_over([0], device.card, chair.view)
    device.receive(chair.post.pack().text.encode())
    device.auto("easy")
    for file in (device.send().decode(), first):
        hall.bring_in(ANN, file)
        assert room.players == {1: BO, 2: CY} and room.booking.creator == BO


def test_only_the_creator_signs_a_motion_for_the_host(hall, tmp_path):
    room, device = seated(hall, "Ann", "Bo", "Cy"), mail.Device(tmp_path, 0)
    chair = hall.chair(room, ANN)
    move(chair)
    play_on(room, lambda view: view.waiting_for == (0,) and view.state.board.phase == "proposals")
    chair.hand_over([0], device.card, chair.view)
    device.receive(chair.post.pack().text.encode())
    device.table.motions.rewind(2)
    hall.bring_in(ANN, device.send().decode())
    assert room.awaits(BO) and not room.awaits(CY)
    for member in (ANN, CY):
        with refused("creator_only"):
            hall.chair(room, member).motions.agree()
    hall.chair(room, BO).motions.agree()


def test_a_bot_can_stand_in_for_a_friend_who_never_comes(hall, tmp_path):
    room, *_ = brought(hall, tmp_path)
    room.seat_bot(ANN, 1, None)
    hall.chair(room, ANN).submit(0, Decision(Pass()), room.table.view)
    bots_finish(room)
    assert room.table.view.waiting_for == (2,) and room.vacant == [1, 2]


def test_a_replacement_lapses_with_its_player_and_is_carried_when_its_last_voter_leaves(hall):
    room = seated(hall, "Ann", "Bo", "Cy", "Di")
    room.propose(ANN, 2)
    room.stand_up(CY)
    assert not room.booking.replacement
    room.propose(ANN, 3)
    room.stand_up(BO)
    room.settle()
    assert room.players == {0: ANN}


def test_bots_stop_minding_a_seat_once_its_player_is_the_last(hall, later):
    room = seated(hall, "Ann", "Bo", timer=60)
    later(60)
    bots_finish(room)
    room.stand_up(BO)
    bots_finish(room)
    later(1)
    assert room.table.view.state.board.round == 1 and room.awaits(ANN)


def test_standing_orders_stay_with_their_player_and_do_not_fire_in_a_pause(hall):
    room = seated(hall, "Ann", "Bo")
    bo = hall.chair(room, BO)
    order = next(examples(bo.orders.offers(1))).move
    bo.orders.leave(1, order)
    play_on(room, lambda view: bo.orders.outcomes(1) and view.state.board.phase == "buying")
    room.stand_up(BO)
    room.sit(DI, 1)
    di = hall.chair(room, DI)
    di.orders.leave(1, order)
    assert (di.orders.outcomes(1), bo.orders.standing(1), len(di.orders.standing(1))) == ([], [], 1)
    room.pause(ANN, True)
    with refused("table_paused"):
        di.orders.leave(1, order)


def test_an_undo_does_not_bring_an_old_whisper_to_a_newcomer(hall):
    room = seated(hall, "Ann", "Bo")
    ann = hall.chair(room, ANN)
    move(ann)
    ann.talk.say(0, "A plot.", to=1)
    ann.undo(ann.view)
    room.stand_up(BO)
    room.sit(DI, 1)
    ann.talk.say(0, "Welcome.", to=1)
    move(ann)
    assert [each.text for each in hall.chair(room, DI).talk.heard(1)] == ["Welcome."]


def test_strong_bots_and_hints_think_in_workers_and_a_hint_is_for_one_s_own_seat(hall):
    room = seated(hall, "Ann", "Bo", bots=1, start=False, options={"rounds": 3})
    room.seat_bot(ANN, 2, "strong")
    hall.start(ANN, room, ["Zeno"])
    ann, bo = (hall.chair(room, each) for each in (ANN, BO))
    assert ann.advise(0, ann.view) == room.table.advise(0, ann.view)
    with refused("seat_not_held"):
        bo.advise(0, bo.view)
    for chair in (ann, bo):
        chair.submit(chair.people[0], Decision(Pass()), chair.view)
    bots_finish(room)
    assert room.table.view.tip.turns[2] > 0 and 2 not in room.table.view.waiting_for
