"""Passing files among honest players: invitations, the inbox, undo, talk, asides and restoring."""

import shutil

import pytest
from msgspec.structs import replace

from engine import registry
from engine.values import Cast
from saves import record
from saves.events import AsideLapsed
from saves.ledger import Ledger
from saves.record import Record, Terms
from sync.home import Home, Player
from sync.table import automatic, edit, talk
from sync.turnfiles import invitation
from sync.turnfiles.invitation import is_expected
from tests.devices import Device, agree, causes, circulate, events, invite, play_out, play_until, seated
from tests.engine.mini.game import Borrow, Cache, Forage, Hide, Toast, Told, Vote
from tests.support import refused

pytestmark = pytest.mark.usefixtures("with_mini")

DAY = 86_400


@pytest.fixture
def three(tmp_path):
    return seated(tmp_path)


def test_an_invitation_is_not_answered_until_it_is_accepted(tmp_path):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    invite(devices)
    bo.receive(ann.send(), accept=False)
    assert bo.status.invited and bo.view.step == 0 and not bo.status.file_for
    with refused("not_accepted"):
        bo.send()
    bo.table.exchange.accept()
    assert bo.view.step == 1 and bo.status.file_for == ("Ann",)


def test_joining_shows_how_the_data_differs_and_who_is_not_who_they_seem(tmp_path, monkeypatch):
    ann, bo, cy = devices = [Device(tmp_path, number) for number in range(3)]
    game = registry.load("doges")
    with monkeypatch.context() as patch:
        tuned = game.shipped_data().replace('"income":30000', '"income":90000')
        patch.setattr(game, "shipped_data", lambda: tuned)
        invite(devices, "doges")
    bo.home.contacts.add(str(ann.card))
    bo.home.contacts.add(str(Device(tmp_path, 4).card), "Cy")
    bo.receive(ann.send(), accept=False)
    assert invitation.differences(bo.table) == [("numbers.income", "30000", "90000")]
    assert [each.trust for each in invitation.seated(bo.home, bo.table)] == ["contact", "own", "namesake"]
    assert not invitation.is_expected(bo.home, bo.table) and cy.table is None


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"revision": 99}, "unknown_revision"),
        ({"data": '{"numbers": 1}'}, "bad_data"),
        ({"data": "[" * 9999}, "bad_data"),
    ],
    ids=["revision", "data", "nested"],
)
def test_joining_refuses_unknown_rules_and_unsound_data(tmp_path, change, why):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    invite(devices, "doges")
    header = ann.table.chain.header
    with refused("turn_file_refused") as caught:
        bo.receive(
            ann.forge(Record(record.encode(replace(header, setup=replace(header.setup, **change)))), devices)
        )
    assert why in causes(caught.value) and not bo.home.listing().games


def test_a_received_game_never_replaces_another_and_its_name_is_never_a_path(three, tmp_path):
    bo = three[1]
    head = bo.view.head
    for number, name in enumerate(["G", "../../x", "\x1b[2J", "--help"]):
        organiser = Device(tmp_path / str(number), 0)
        invite([organiser, bo])
        bo.receive(organiser.forge(organiser.view.ledger.record, [bo], name=name))
    assert {each.name for each in bo.home.listing().games} == {"g", "G-2", "../../x", "mini", "help"}
    assert bo.home.open("g").view.head == head
    assert {path.parent.name for path in tmp_path.rglob("*.game")} == {"games"}


def test_the_inbox_says_whose_move_it_is_and_who_needs_the_file(three):
    ann, bo, _ = three
    assert (ann.status.yours, ann.status.file_for, bo.status.yours) == (True, (), False)
    ann.play(Toast("Hail"))
    assert (ann.status.yours, ann.status.file_for, ann.status.ready) == (False, ("Bo", "Cy"), True)
    bo.receive(ann.send())
    assert (ann.status.file_for, bo.status.yours, bo.status.file_for) == ((), True, ())
    assert bo.home.listing().games[0].status == bo.status


def test_a_file_that_was_made_but_not_delivered_is_final_and_still_owed(three):
    ann = three[0]
    ann.play(Toast("Hail"))
    ann.table.exchange.pack()
    reopened = ann.home.open("g")
    assert reopened.undoable() is None and reopened.status.file_for == ("Bo", "Cy")


def test_sending_again_repeats_the_same_moves_and_dice_and_duplicates_are_harmless(three):
    ann, bo, _ = three
    ann.play(Forage())
    lost, again = ann.send(), ann.send()
    assert bo.receive(again).anything
    rolled = bo.view.ledger.record
    assert not bo.receive(lost).anything and not bo.receive(again).anything
    assert bo.view.ledger.record == rolled


def test_a_player_who_missed_files_is_caught_up_by_the_next(three):
    ann, bo, cy = three
    ann.play(Forage())
    circulate([ann, bo])
    bo.play(Toast("Hail"))
    cy.receive(bo.send())
    assert agree([bo, cy]) and cy.status.yours


def test_an_old_file_or_another_game_s_never_loses_newer_history(three, tmp_path):
    ann, bo, _ = three
    old = ann.send()
    play_until(three, lambda view: view.step > 10)
    head = bo.view.head
    assert not bo.receive(old).anything
    other = Device(tmp_path / "other", 0)
    invite([other, bo])
    bo.receive(other.send())
    assert bo.home.open("g").view.head == head and bo.table.name == "g-2"


def test_undo_takes_back_a_move_with_one_s_own_half_of_its_roll_but_nothing_sent_or_rolled(three):
    ann, bo, _ = three
    before = ann.view.ledger.record
    ann.play(Forage())
    ann.table.undo(ann.view)
    assert ann.view.ledger.record == before and not ann.status.file_for
    ann.play(Forage())
    bo.receive(ann.send())
    bo.play(Toast("Hail"))
    bo.table.undo(bo.view)
    assert (ann.table.undoable(), bo.table.undoable(), bo.status.file_for) == (None, None, ("Ann", "Cy"))


def test_one_device_holds_several_seats_and_bots(tmp_path):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    players = [Player("Ann"), Player("Bo", card=bo.card), Player("Bot", "easy"), Player("Bea", card=bo.card)]
    ann.table = ann.home.create("doges", "g", players)
    circulate(devices)
    assert (ann.table.held, ann.table.people, bo.table.people) == ((0, 2), (0,), (1, 3))
    play_out(devices)


def test_a_game_is_restored_from_the_key_and_any_recent_file(three, tmp_path):
    ann, bo, cy = three
    ann.play(Hide(), Cache(2))
    circulate(three)
    backup = ann.home.keyring.backup("horse")
    shutil.rmtree(ann.home.folder)
    ann.home = Home(tmp_path / "new laptop")
    with refused("turn_file_needs_key"):
        ann.receive(cy.send())
    ann.home.keyring.restore(backup.encode(), "backup", lambda: "horse")
    assert ann.receive(cy.send()).had_joined
    ann.table.exchange.accept()
    assert ann.table.secrets(0) == [Cache(2)]
    play_out([bo, cy, ann])


def test_waiting_is_counted_from_the_sender_s_move_and_is_late_past_the_agreed_pace(tmp_path, monkeypatch):
    ann, bo = seated(tmp_path, 2, terms=Terms(pace=2))
    start = edit.now()
    for day, act in enumerate([lambda: ann.play(Toast("Hail")), lambda: bo.receive(ann.send())], 1):
        monkeypatch.setattr(edit.time, "time", lambda day=day: start + day * DAY)
        act()
    assert bo.status.days(start + 2 * DAY) == 1
    assert [bo.status.is_late(start + days * DAY) for days in (3, 4)] == [False, True]


def test_talk_reaches_everyone_once_and_a_whisper_only_its_two_ends(three):
    ann, bo, cy = three
    for _ in range(2):
        bo.table.talk.say(1, " yes\n\x1b[31m ")
    bo.table.talk.say(1, "psst", to=2)
    circulate(three)
    cy.receive(ann.send())
    heard = [[said.text for said in each.table.talk.heard(n)] for n, each in enumerate(three)]
    assert heard == [["yes \ufffd[31m"] * 2, *[["yes \ufffd[31m"] * 2 + ["psst"]] * 2]
    assert [each.status.unread for each in three] == [2, 0, 3] and len(cy.table.talk.heard()) == 2


def test_talk_has_limits_and_one_seat_s_flood_is_cut_off(three, monkeypatch):
    ann, bo, _ = three
    with refused("talk_too_long"):
        ann.table.talk.say(0, "x" * (talk.LONGEST_TALK + 1))
    long = ann.table.chain.sign_note(ann.key, 0, record.Talk(1, bytes(16), "x" * (talk.LONGEST_TALK + 1)))
    with refused("turn_file_refused"):
        bo.receive(ann.forge(replace(ann.view.ledger.record, talk=(long,)), three))
    for _ in range(9):
        ann.table.talk.say(0, "x" * 900)
    monkeypatch.setattr(talk, "MOST_TALK_BYTES", 5_000)
    with refused("talk_full"):
        ann.table.talk.say(0, "more")
    assert len(bo.receive(ann.send()).messages) == 5
    bo.table.talk.say(1, "still room for me")


def test_an_aside_is_adopted_once_by_the_seat_that_is_due(three):
    ann, bo, cy = three
    cy.table.aside(2, Borrow(2))
    file = cy.send()
    bo.receive(file)
    assert not events(bo, Told)
    ann.receive(file)
    circulate(three)
    ann.receive(file)
    assert agree(three) and events(bo, Told) == [Told("borrowed", 2)] and ann.view.waiting_for == (0,)
    assert not any(each.view.ledger.record.asides for each in three)


def test_an_aside_waits_during_a_ballot_and_one_that_has_become_illegal_lapses(three):
    ann, bo, cy = three
    for each in three:
        each.play(Toast("Hail"))
        circulate(three)
    for grain in (1, 2):
        bo.table.aside(1, Borrow(grain))
    circulate(three)
    assert ann.view.state.board.borrowed == ()
    for each, seat in zip(three, (1, 2, 0), strict=True):
        each.play(Cast(), Vote(seat))
    circulate(three)
    assert cy.view.state.board.borrowed == (1,) and events(bo, AsideLapsed) == [AsideLapsed(1)]


def test_an_aside_expires_with_its_author_s_next_turn(three):
    ann, bo, _ = three
    ledger = ann.view.ledger
    aside = ledger.chain.sign_note(ann.key, 0, record.Aside(0, bytes(16), b'{"type":"borrow","grain":1}'))
    assert ledger.chain.may_adopt(ledger.tip, aside)
    ann.play(Toast("Hail"))
    bo.receive(ann.forge(replace(ann.view.ledger.record, asides=(aside,)), three))
    assert bo.view.state.board.borrowed == () and not bo.view.ledger.record.asides


def test_at_one_keyboard_an_aside_counts_at_once_and_can_be_undone(home):
    table = home.create("mini", "g", [Player("Ann"), Player("Bo")])
    table.aside(1, Borrow(2))
    assert table.view.state.board.grain == (2, 4)
    with refused("move_not_offered"):
        table.aside(1, Borrow(2))
    table.undo(table.view)
    assert table.view.state.board.grain == (2, 2)


def test_what_a_device_makes_by_itself_is_the_same_when_made_again(three):
    ann, bo, _ = three
    ann.play(Forage())
    again = automatic.next_entry(bo.key, Ledger.verified(ann.view.ledger.record), with_bots=True)
    bo.receive(ann.send())
    assert again in bo.view.ledger.record.steps[-1]


def test_a_game_that_comes_back_in_mid_ballot_is_never_accepted_unasked(tmp_path):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    seats = [Player("Ann"), Player("Bo", card=bo.card), Player("Cy"), Player("Di")]
    ann.table = ann.home.create("doges", "g", seats, {"open_table": False})
    circulate(devices)
    while 3 not in ann.view.already_chose:
        assert ann.table.auto("easy") or bo.table.auto("easy")
        circulate(devices)
    assert not is_expected(bo.home, bo.table)
