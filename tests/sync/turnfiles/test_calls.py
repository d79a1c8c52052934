"""Starting a game with one invitation."""

import pytest

from engine import registry
from engine.errors import Problem
from saves import armour
from saves.calls import CALL, expand_call
from sync.device.calls import Guest
from sync.home import Home, Player
from sync.turnfiles import call_files, calls
from tests.devices import Device, agree, answer, call, called, circulate, play_out, play_until, take


@pytest.fixture
def four(tmp_path, with_mini):
    return [Device(tmp_path, number) for number in range(4)]


def answers(organiser):
    kept = organiser.home.calls.named("g")
    return [said and (said.card.name, said.yes) for _, said in calls.seating(kept)]


@pytest.mark.parametrize("game", registry.GAMES)
def test_the_first_decision_comes_after_at_most_three_mails_in_sequence(tmp_path, game):
    ann, *guests = devices = [Device(tmp_path, number) for number in range(4)]
    # A hop delivers every mail that could be written before it.
    mails, hops = [(each, call_file) for call_file in [call(devices, game)] for each in guests], 0
    while not any(each.table and each.status.yours and each.status.wait == "move" for each in devices):
        assert mails
        hops, arriving, mails = hops + 1, mails, []
        for reader, file in arriving:
            if isinstance(take(reader, file), calls.Called):
                mails.append((ann, answer(reader, file)))
        for sender in (each for each in devices if each.table and each.status.ready):
            file = sender.send()
            mails += [(each, file) for each in devices if each is not sender]
    # An organiser who moves first needs no turn file.
    assert hops == (2 if ann.status.yours else 3)
    assert any(each.table and each.auto() for each in devices)
    circulate(devices)
    assert agree(devices) and not any(each.status.invited for each in devices)


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_guest_in_the_first_seat_decides_on_the_first_turn_file(tmp_path, game):
    ann, bo, cy = (Device(tmp_path, number) for number in range(3))
    players = [Guest(bo.card.address), Guest(cy.card.address), Player("Ann", "easy"), Player("X", "easy")]
    file = call_files.armoured(calls.make(ann.home, game, "g", players)).encode()
    for guest in (bo, cy):
        take(ann, answer(guest, file))
    assert ann.status.ready
    first = ann.send()
    for guest in (bo, cy):
        assert guest.receive(first, accept=False).anything
    assert [each.status.yours and each.status.wait == "move" for each in (bo, cy)].count(True) == 1


def test_a_called_game_is_played_to_its_end_and_rewound_to_its_start(tmp_path, with_mini):
    ann, *guests = devices = called(tmp_path, bots=1)
    opening = ann.view.state
    ann.auto()
    circulate(devices)
    play_until(devices, lambda view: view.tip.rolls)
    ann.table.motions.rewind(0)
    circulate(devices)
    for each in guests:
        each.table.motions.agree()
    circulate(devices)
    assert ann.view.state == opening
    play_out(devices)


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_branch_of_a_called_game_has_the_same_opening_roll(tmp_path, game):
    ann, *_ = called(tmp_path, 2, game, bots=2)
    branched = ann.home.branch(ann.table, 0, "again", [None] * 4)
    assert branched.view.state == ann.view.history[0].position.state


def test_an_answer_from_an_unknown_address_takes_a_free_seat_and_displaces_nobody(four):
    ann, bo, cy, di = four
    file = call(four)
    cy.home.card(address="other@example.net")
    take(ann, answer(cy, file))
    assert answers(ann) == [("Cy", True), None, None]
    take(ann, answer(bo, file))
    take(ann, answer(di, file))
    assert ann.table.names == ("Ann", "Bo", "Cy", "Di")
    assert ann.home.address_of(ann.table, cy.key.holder) == "other@example.net"


def test_a_repeat_changes_nothing_and_a_no_may_become_a_yes_but_not_go_back(four):
    ann, bo, *_ = four
    file = call(four)
    no, yes = answer(bo, file, yes=False), answer(bo, file)
    outcomes = [take(ann, each).outcome for each in (no, no, yes, yes, no)]
    assert outcomes == ["declined", "repeated", "accepted", "repeated", "repeated"]
    assert answers(ann) == [("Bo", True), None, None]
    with pytest.raises(Problem, match="call_accepted"):
        answer(bo, file, yes=False)


def test_those_given_up_on_become_bots_and_a_late_answer_is_told(four):
    ann, bo, cy, di = four
    file = call(four)
    take(ann, answer(bo, file, yes=False))
    take(ann, yes := answer(cy, file))
    ann.table = calls.start(ann.home, ann.home.calls.named("g"), "random", ["Cy", "Rob"])
    assert [(each.name, each.bot) for each in ann.table.seats] == [
        ("Ann", None),
        ("Rob", "random"),
        ("Cy", None),
        ("Cy 2", "random"),
    ]
    assert [take(ann, each).outcome for each in (answer(di, file), yes)] == ["late", "repeated"]
    assert not ann.home.calls.listed()
    cy.receive(ann.send())
    play_out([ann, cy])


def test_guests_of_one_name_get_different_seats(four):
    ann, bo, *_ = four
    bo.home.card("ann")
    take(ann, answer(bo, call([ann, bo], bots=1)))
    bo.receive(ann.send())
    assert bo.table.names[:2] == ("Ann", "ann 2")


def test_a_call_holds_no_guest_s_address(four):
    (block,) = armour.blocks(call(four), CALL)
    assert expand_call(block).body.count(b"@example.org") == 1


def test_a_damaged_call_or_answer_is_refused_by_name(four):
    ann, bo, cy, _ = four
    file = call(four)
    reply = answer(bo, file)
    for reader, given, why in [
        (cy, file[:90] + file[100:], "call_unreadable"),
        (cy, file[:200], "call_unreadable"),
        (ann, reply[:90] + reply[100:], "answer_unreadable"),
        (cy, reply, "answer_not_ours"),
        (ann, file, "own_call"),
    ]:
        with pytest.raises(Problem, match=why):
            take(reader, given)
    quoted = b"".join(b"> " + line for line in file[:200].splitlines(True))
    assert take(ann, reply + quoted).outcome == "accepted"


def test_a_waiting_call_keeps_its_name_from_other_games(four):
    ann, bo, *_ = four
    bo.home.create("mini", "g", [Player(each) for each in "ABC"])
    assert take(bo, call(four)).kept.name == "g-2"
    with pytest.raises(Problem, match="game_exists"):
        ann.home.create("mini", "G", [Player(each) for each in "ABC"])


def test_a_device_that_does_not_remember_its_answer_treats_the_game_as_restored(tmp_path, with_mini):
    ann, *_ = called(tmp_path)
    elsewhere = Device(tmp_path, 1, Home(tmp_path / "laptop"))
    elsewhere.receive(ann.send())
    assert elsewhere.status.restored


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (["a@x.org, Bo <b@x.org>;"], [("a@x.org", ""), ("b@x.org", "Bo")]),
        (['"Lee, Bo" <b@x.org>', "Zoë <c@x.org>"], [("b@x.org", "Lee, Bo"), ("c@x.org", "Zoë")]),
        (["bo"], "bad_address"),
        (["a@x.org b@x.org"], "bad_address"),
        (["a@x.org\nBcc: b@x.org"], "bad_address"),
        (["a@x.org", "A@x.org"], "guest_twice"),
    ],
)
def test_guests_are_read_as_a_to_line_has_them(typed, read):
    if isinstance(read, str):
        with pytest.raises(Problem, match=read):
            calls.read_guests(typed)
    else:
        assert calls.read_guests(typed) == [Guest(*each) for each in read]
