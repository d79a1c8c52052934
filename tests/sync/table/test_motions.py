"""Forks, motions and hand-overs among honest players."""

import shutil

import pytest

from engine.values import Cast
from saves.events import HandedOver, MotionCarried, SealForfeited
from sync.home import Home, Player
from tests.devices import Device, agree, circulate, events, invite, play_out, play_until, seated
from tests.engine.mini.game import Cache, Forage, Hide, Toast, Told, Vote
from tests.support import refused

pytestmark = pytest.mark.usefixtures("with_mini")


@pytest.fixture
def three(tmp_path):
    return seated(tmp_path)


def toast(devices, *words):
    for device, word in zip(devices, words, strict=False):
        device.play(Toast(word))
        circulate(devices)


def carry(devices):
    circulate(devices)
    for each in devices:
        if each.status.yours and each.status.wait == "motion":
            each.table.motions.agree()
    circulate(devices)


def stale_copy(device, tmp_path):
    """The same player on a second machine, restored from a copy of their folder."""
    shutil.copytree(device.home.folder, tmp_path / "copy")
    copy = Device(tmp_path, 0, Home(tmp_path / "copy"))
    copy.table = copy.home.open("g")
    return copy


def test_undoing_across_turns_needs_everyone_s_consent_and_stays_in_the_chronicle(three):
    ann, bo, cy = three
    toast(three, "one", "two")
    with refused("nothing_to_undo"):
        ann.table.undo(ann.view)
    ann.table.motions.rewind(1)
    circulate(three)
    assert [event.what for moment in bo.table.motions.proposal().undone for event in moment.events] == [
        "one",
        "two",
    ]
    bo.table.motions.agree()
    circulate(three)
    assert (ann.status.wait, ann.status.waiting_for, ann.view.step) == ("motion", ("Cy",), 3)
    carry(three)
    assert agree(three) and ann.view.waiting_for == (0,) and ann.view.step == 5
    assert [each.what for each in events(cy, Told)] == ["one", "two"]
    assert events(cy, MotionCarried) == [MotionCarried((0, 1, 2), 1, rewound=True)]
    play_out(three)


def test_having_signed_a_motion_one_plays_no_further_until_all_have_given_it_up(three):
    ann, bo, cy = three
    toast(three, "one")
    bo.table.motions.rewind(1)
    assert not bo.table.auto("random")
    with refused("motion_open"):
        bo.table.submit(1, None, bo.view)
    ann.receive(bo.send())
    ann.table.motions.decline()
    assert bo.receive(ann.send()).declined
    assert bo.view.is_stopped and (bo.status.wait, bo.status.waiting_for) == ("withdrawal", ("Cy",))
    circulate(three)
    assert bo.view.waiting_for == (1,) and cy.status.wait == "move" and not events(cy, MotionCarried)
    play_out(three)


def test_declining_a_motion_does_not_throw_away_a_roll_under_way(three):
    ann, bo, _ = three
    ann.play(Forage())
    reveal = ann.view.ledger.record.pending
    ann.table.motions.rewind(1)
    ann.table.motions.decline()
    circulate(three)
    assert set(reveal) < set(bo.view.ledger.record.steps[2])


def test_a_motion_is_followed_over_a_late_entry(three):
    ann, bo, cy = three
    toast(three, "one")
    bo.play(Toast("late"))
    late = bo.send()
    ann.table.motions.replace([1], "random")
    carry([ann, cy])
    head = cy.view.head
    cy.receive(late)
    assert cy.view.head == head and "late" not in [each.what for each in events(cy, Told)]


def test_of_two_motions_that_cross_the_higher_is_carried(three):
    ann, bo, _ = three
    toast(three, "one", "two")
    ann.table.motions.rewind(1)
    bo.table.motions.rewind(2)
    carry(three)
    assert agree(three) and [each.resume for each in events(ann, MotionCarried)] == [2]
    play_out(three)


def test_a_silent_player_is_replaced_in_the_middle_of_a_sealed_vote_without_their_key(three, tmp_path):
    ann, bo, cy = three
    di = Device(tmp_path, 3)
    toast(three, "one", "two")
    cy.play(Hide(), Cache(2))
    circulate(three)
    ann.play(Cast(), Vote(1))
    bo.play(Cast(), Vote(0))
    circulate([ann, bo])
    ann.table.motions.replace([2], di.card)
    carry([ann, bo])
    circulate([ann, bo, cy])
    di.receive(bo.send())
    circulate([ann, bo, di])
    assert di.view.waiting_for == di.table.people == (2,)
    assert (ann.table.secrets(0), bo.table.secrets(1), di.table.secrets(2)) == ([Vote(1)], [Vote(0)], [])
    assert events(di, SealForfeited) == [SealForfeited(2)]
    play_out([ann, bo, di])


def test_whoever_is_removed_gets_the_motion_as_a_last_file(three):
    ann, bo, cy = three
    toast(three, "one", "two")
    ann.table.motions.replace([2], "random")
    circulate([ann, bo])
    bo.table.motions.agree()
    assert "Cy" in bo.status.file_for
    circulate(three)
    assert cy.status.left_out and not cy.status.yours and not cy.status.file_for
    with refused("turn_file_not_ours"):
        cy.receive(bo.send())


def test_a_player_who_was_removed_comes_back_only_by_choice(three):
    ann, bo, cy = three
    toast(three, "one", "two")
    ann.table.motions.replace([2], "random")
    carry([ann, bo])
    play_until([ann, bo], lambda view: view.waiting_for == (0,) and view.choice(0).default == Forage())
    ann.table.hand_over([2], cy.card, ann.view)
    file = ann.send()
    assert cy.receive(file).recalled and cy.status.left_out
    cy.receive(file, rejoin=True)
    circulate(three)
    play_out(three)


def test_someone_who_never_accepts_the_invitation_can_be_replaced(tmp_path):
    ann, bo, _ = devices = [Device(tmp_path, number) for number in range(3)]
    invite(devices)
    circulate([ann, bo])
    bo.table.motions.replace([2], "random")
    carry([ann, bo])
    play_out([ann, bo])


def test_two_moves_from_one_seat_stop_play_until_a_motion_chooses(three, tmp_path):
    ann, bo, cy = three
    copy = stale_copy(ann, tmp_path)
    ann.play(Toast("this"))
    copy.play(Toast("that"))
    cy.receive(copy.send())
    cy.receive(ann.send())
    assert cy.status.wait == "fork" and [fork.seats for fork in cy.view.disputes.forks] == [(0,)]
    circulate(three)
    assert not any(each.table.auto("random") for each in three)
    words = [branch[0].events[0].what for branch in bo.table.motions.branches()]
    bo.table.motions.settle(words.index("that"))
    circulate(three)
    assert [moment.events[0].what for moment in ann.table.motions.proposal().instead] == ["that"]
    carry(three)
    assert [each.what for each in events(ann, Told)] == ["that"]
    play_out(three)
    assert bo.view.disputes.forks


def test_the_branch_that_another_has_built_on_stands_for_everyone(three, tmp_path):
    ann, bo, cy = three
    copy = stale_copy(ann, tmp_path)
    ann.play(Toast("this"))
    copy.play(Toast("that"))
    bo.receive(copy.send())
    bo.play(Toast("built"))
    cy.receive(ann.send())
    circulate(three)
    assert agree(three) and [each.what for each in events(ann, Told)] == ["that", "built"]


def test_an_unsent_move_gives_way_to_one_that_the_same_key_has_sent(three, tmp_path):
    ann, bo, _ = three
    copy = stale_copy(ann, tmp_path)
    ann.play(Toast("sent"))
    bo.receive(ann.send())
    copy.play(Forage())
    assert copy.receive(bo.send()).withdrawn
    assert agree([copy, bo]) and not copy.view.disputes.forks


def test_a_hand_over_carries_the_seat_s_seals(three, tmp_path):
    ann, bo, cy = three
    di = Device(tmp_path, 3)
    ann.play(Hide(), Cache(2))
    circulate(three)
    play_until(
        three,
        lambda view: view.tip.turns[2] and view.waiting_for == (0,) and view.choice(0).default == Forage(),
    )
    ann.table.hand_over([0], di.card, ann.view)
    assert (ann.status.wait, ann.table.held) == ("resume", ())
    circulate([*three, di])
    assert di.table.secrets(0) == [Cache(2)] and agree([*three, di])
    assert events(bo, HandedOver) == [HandedOver(0, di.key.holder.fingerprint)]
    play_out([bo, cy, di])
    assert Told("unearthed", 0) in events(bo, Told) or max(bo.view.state.board.grain) >= 20


def test_a_hand_over_to_the_wrong_card_can_be_undone_or_called_off(three, tmp_path):
    ann, bo, cy = three
    nobody = Device(tmp_path, 3)
    ann.table.hand_over([0], nobody.card, ann.view)
    ann.table.undo(ann.view)
    assert ann.table.people == (0,) and not ann.status.file_for
    ann.table.hand_over([0], nobody.card, ann.view)
    circulate(three)
    ann.table.motions.replace([0], "random")
    carry(three)
    assert ann.table.people == (0,)
    play_out([ann, bo, cy])


def test_a_game_moves_from_one_keyboard_to_mail_and_back(tmp_path):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    ann.table = ann.home.create("doges", "g", [Player("Ann"), Player("Bo"), Player("Bot", "easy")])
    play_until([ann], lambda view: view.state.board.phase == "bidding" and view.state.seals, "easy")
    secrets = ann.table.secrets(1)
    ann.table.hand_over([1], bo.card, ann.view)
    circulate(devices)
    assert bo.table.secrets(1) == secrets and ann.status.by_mail
    play_until(devices, lambda view: view.state.board.round == 3 and view.waiting_for == (1,), "easy")
    bo.table.hand_over([1], ann.card, bo.view)
    circulate(devices)
    assert ann.table.people == (0, 1) and not ann.status.by_mail and bo.status.left_out
    play_out([ann])


def test_a_motion_that_crossed_a_hand_over_is_withdrawn_without_the_holder_who_left(three, tmp_path):
    ann, bo, cy = three
    di = Device(tmp_path, 3)
    toast(three, "one", "two")
    bo.table.motions.rewind(1)
    cy.table.hand_over([2], di.card, cy.view)
    file = cy.send()
    for each in (ann, bo, di):
        each.receive(file)
    bo.table.motions.decline()
    circulate([ann, bo, di])
    play_out([ann, bo, di])


def test_a_motion_that_will_never_be_answered_is_passed_by_a_higher_one(three):
    ann, bo, _ = three
    toast(three, "one")
    bo.table.motions.rewind(1)
    bo.table.motions.decline()
    circulate([ann, bo])
    assert bo.view.is_stopped and bo.status.waiting_for == ("Cy",)
    bo.table.motions.settle()
    carry(three)
    assert bo.view.waiting_for == (1,)


def test_a_newcomer_follows_when_their_motion_is_withdrawn_and_made_again(three, tmp_path):
    ann, bo, _ = three
    di = Device(tmp_path, 3)
    ann.table.motions.replace([2], di.card)
    bo.receive(ann.send())
    bo.table.motions.agree()
    di.receive(bo.send())
    ann.table.motions.decline()
    circulate([ann, bo])
    ann.table.motions.replace([2], di.card)
    carry([ann, bo])
    di.receive(ann.send())
    circulate([ann, bo, di])
    play_out([ann, bo, di])
