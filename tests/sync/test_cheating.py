"""A modified client, with its own key and every file, tries each way to cheat."""

import msgspec
import pytest
from msgspec.structs import replace

from engine.errors import Problem
from engine.values import Cast, Decision, SealVoided
from saves import dice, envelope, record, seating
from saves.events import Replaced, SealForfeited
from saves.hashing import frame
from saves.ledger import Ledger
from saves.record import (
    Adopt,
    Aside,
    Decline,
    HandOver,
    Motion,
    Open,
    Play,
    Reseat,
    Roll,
    Shown,
    Stray,
    Talk,
    Terms,
)
from saves.seals import Spot
from sync import duties, edit
from sync.home import Player
from tests.devices import Device, agree, causes, circulate, events, invite, play_out, play_until, seated
from tests.engine.mini.game import Cache, Forage, Hide, Toast, Vote
from tests.support import identity, refused
from tui.text.status import blemishes
from tui.text.translator import Translator

pytestmark = pytest.mark.usefixtures("with_mini")

FORAGE, HAIL = Play(b'{"type":"forage"}'), Play(b'{"type":"toast","words":"Hail"}')


@pytest.fixture
def three(tmp_path):
    """Ann is due. She is the cheat, unless a test says otherwise."""
    return seated(tmp_path)


def signed(cheat, author, content, ledger=None):
    ledger = ledger or cheat.view.ledger
    return ledger.chain.sign(cheat.key, ledger.position, author, content)


def appended(cheat, victims, *entries):
    known = cheat.view.ledger.record
    return cheat.forge(replace(known, steps=(*known.steps, (*known.pending, *entries)), pending=()), victims)


def rejected(victim, file):
    """The causes of the refusal, once it is seen to have changed nothing."""
    on_disk = {path: path.read_bytes() for path in victim.home.folder.glob("games/*.game")}
    with pytest.raises(Problem) as caught:
        victim.receive(file)
    assert {path: path.read_bytes() for path in victim.home.folder.glob("games/*.game")} == on_disk
    return causes(caught.value)


def named(device):
    return " ".join(blemishes(Translator(), device.view))


def ann_s_next_turn(view):
    return view.tip.turns[2] and view.waiting_for == (0,) and view.choice(0).default == Forage()


def to_ballot(devices):
    for each in devices:
        each.play(Toast("Hail"))
        circulate(devices)


def stray_motion(cheat, victims, motion, ledger=None):
    ledger = ledger or cheat.view.ledger
    vote = signed(cheat, motion.stay.index(cheat.key.holder), motion, ledger)
    return cheat.forge(
        replace(ledger.record, strays=(Stray(ledger.tip.step, ledger.tip.head, (vote,)),)), victims
    )


# Reading what is secret.


def test_a_seal_cannot_be_read_or_guessed_with_another_key(three):
    ann, bo, _ = three
    ann.play(Hide(), Cache(2))
    circulate(three)
    (deposit,) = bo.view.tip.deposits
    spot = bo.table.chain.spot(deposit)
    with refused("seal_unreadable"):
        spot.open(bo.key, deposit.sealed)
    own_salt = bo.key.derive("salt", spot.table, spot.head, spot.seat, length=16)
    guesses = [Shown(salt, b'{"type":"cache","grain":%d}' % n) for n in range(3) for salt in (b"", own_salt)]
    assert not any(spot.matches(deposit.sealed, guess) for guess in guesses)
    assert spot.matches(deposit.sealed, duties.opening(ann.key, ann.view.ledger, deposit))
    assert b"cache" not in msgspec.msgpack.encode(bo.view.ledger.record)


def test_a_whisper_cannot_be_read_or_passed_off_as_one_s_own(three):
    ann, bo, cy = three
    bo.table.talk.say(1, "against Ann", to=2)
    circulate(three)
    (whisper,) = ann.view.ledger.record.talk
    context = frame("whisper", ann.table.chain.id, 1, whisper.note.nonce)
    assert [ann.key.decrypt(box, context) for box in whisper.note.boxes] == [None, None]
    assert b"against" not in whisper.body and not ann.table.talk.heard(0)
    copied = ann.table.chain.sign_note(ann.key, 0, whisper.note)
    cy.receive(ann.forge(replace(ann.view.ledger.record, talk=(copied,)), [cy]))
    assert [(said.seat, said.text) for said in cy.table.talk.heard(2)] == [(1, "against Ann")]


def test_someone_outside_the_game_reads_no_file(three, tmp_path):
    outsider = Device(tmp_path, 5)
    assert "turn_file_not_ours" in rejected(outsider, three[0].send())


# Dice.


def test_a_copy_of_one_s_own_files_shows_no_roll_before_the_witness_has_the_move(three):
    ann, bo, _ = three
    witness_value = dice.value(bo.key, bo.table.chain.id, bo.view.tip.members[1].pledge.head)
    ann.play(Forage())
    assert (ann.status.wait, ann.status.waiting_for) == ("roll", ("Bo",))
    saved = envelope.unseal(next(ann.home.folder.glob("games/*.game")).read_bytes(), ann.key)
    assert witness_value not in saved
    with refused("bad_signature"):
        ann.view.ledger.add(signed(ann, 1, Roll(bytes(32), bytes(32))))
    circulate(three)
    assert witness_value in msgspec.msgpack.encode(ann.view.ledger.record)


def test_reloading_and_moving_again_gives_the_same_roll(tmp_path):
    for game in range(6):
        ann, bo = seated(tmp_path / str(game), 2)
        ledger, outcomes = ann.view.ledger, set()
        for spaces in range(3):
            tried, _ = ledger.add(signed(ann, 0, Play(FORAGE.move + b" " * spaces), ledger))
            for key in (ann.key, bo.key):
                tried, _ = tried.add(duties.next_duty(key, tried, with_bots=False))
            outcomes.add(tried.position.state.board)
        assert len(outcomes) == 1


def test_a_witness_cannot_show_another_value_than_it_committed_to(three):
    ann, bo, _ = three
    ann.play(Forage())
    other = signed(bo, 1, Roll(bytes(32), bytes(32)), ann.view.ledger)
    why = rejected(ann, appended(ann, [ann], other))
    assert why["bad_entry"]["names"] == ("Bo",) and "bad_roll" in why


def test_a_roll_cannot_be_taken_back_by_forking_the_move_that_caused_it(three):
    ann, bo, cy = three
    second_thoughts = appended(ann, three, signed(ann, 0, HAIL))
    ann.play(Forage())
    circulate(three)
    head = bo.view.head
    cy.receive(second_thoughts)
    circulate([bo, cy])
    assert bo.view.head == cy.view.head == head
    assert "Ann signed two different entries for step 2" in named(bo)


def test_a_witness_who_forks_its_own_reveal_cannot_get_a_fresh_roll(three):
    ann, bo, cy = three
    ann.play(Forage())
    ledger = ann.view.ledger
    value = duties.next_duty(bo.key, ledger, with_bots=False).content.value
    reveals = [signed(bo, 1, Roll(value, bytes([n]) * 32), ledger) for n in (1, 2)]
    for file in [appended(ann, three, reveal) for reveal in reveals]:
        cy.receive(file)
    assert cy.status.wait == "fork" and "Bo signed two" in named(cy)
    rolled = {branch[0].position.state.board for branch in cy.table.motions.branches()}
    cy.table.motions.replace([1], "random")
    circulate([ann, cy])
    ann.table.motions.agree()
    circulate([ann, cy])
    assert rolled == {ann.view.history[3].position.state.board}


def test_no_hand_over_is_taken_while_a_roll_is_due(three):
    ann, bo, _ = three
    ann.play(Forage())
    escape = signed(bo, 1, HandOver((1,), identity(6).holder, ()), ann.view.ledger)
    why = rejected(ann, appended(ann, [ann], escape))
    assert why["bad_entry"]["names"] == ("Bo",) and "entry_not_due" in why
    with refused("hand_over_on_turn"):
        ann.table.hand_over([0], bo.card, ann.view)


def test_handing_a_second_seat_to_a_second_key_does_not_make_it_one_s_witness(tmp_path):
    ann, bo, puppet = (Device(tmp_path, number) for number in range(3))
    ann.table = ann.home.create("mini", "g", [Player("Ann"), Player("Also Ann"), Player("Bo", card=bo.card)])
    circulate([ann, bo])
    ann.table.hand_over([1], puppet.card, ann.view)
    circulate([ann, bo, puppet])
    ann.play(Forage())
    assert ann.status.waiting_for == ("Bo",)


def test_with_every_holder_a_witness_two_together_cannot_roll(tmp_path):
    ann, bo, _ = seated(tmp_path, terms=Terms(all_witness=True))
    ann.play(Forage())
    circulate([ann, bo])
    assert (bo.status.wait, bo.status.waiting_for) == ("roll", ("Cy",))


def test_a_rewind_to_dodge_a_roll_needs_consent_and_says_who_has_seen_the_dice(three):
    ann, bo, cy = three
    ann.play(Forage())
    cy.receive(ann.send())
    everyone = tuple(each.key.holder for each in three)
    for resume in (1, 2):
        ann.receive(stray_motion(bo, three, Motion(resume, resume, everyone), ann.view.ledger))
        proposal = ann.table.motions.proposal()
        assert (proposal.signed, proposal.rolls, proposal.peekers) == ((1,), 1, (1,))
        ann.table.motions.decline()
    assert (ann.status.wait, ann.status.waiting_for) == ("roll", ("Bo",))


def test_a_motion_that_others_have_not_signed_moves_nobody(three):
    ann, bo, cy = three
    ann.play(Forage())
    circulate(three)
    head, all_mine = bo.view.head, tuple(Reseat(seat, ann.key.holder, "random") for seat in (1, 2))
    bo.receive(stray_motion(ann, three, Motion(1, 1, (ann.key.holder,), all_mine)))
    assert bo.view.head == head and "By a motion of Ann, the game goes on without you" in named(bo)
    bo.table.motions.replace([0], "random")
    circulate([bo, cy])
    cy.table.motions.agree()
    circulate([bo, cy])
    play_out([bo, cy])
    assert named(cy).startswith("Ann was replaced") and "without you" not in named(cy)


def after_a_coup(cheat):
    """A line on which the cheat alone has signed away the other seats, and joined again."""
    key, known = cheat.key.holder, cheat.view.ledger.record
    coup = signed(cheat, 0, Motion(1, 1, (key,), (Reseat(1, key), Reseat(2, key))))
    ledger = Ledger.verified(replace(known, steps=(*known.steps, (coup,))))
    return ledger.add(duties.next_duty(cheat.key, ledger, with_bots=False))[0]


def test_a_harmless_looking_motion_cannot_smuggle_in_another(three):
    ann, bo, _ = three
    head, ledger = bo.view.head, after_a_coup(ann)
    ledger, _ = ledger.add(signed(ann, 0, HandOver((1,), bo.key.holder, ()), ledger))
    bo.receive(stray_motion(ann, three, Motion(2, 4, (ann.key.holder, bo.key.holder)), ledger))
    with refused("motion_unsound"):
        bo.table.motions.agree()
    assert bo.view.head == head


def test_a_motion_cannot_leave_a_player_seated_but_unasked_or_be_numbered_out_of_reach(three):
    ann, bo, _ = three
    a, b, c = (each.key.holder for each in three)
    assert "bad_motion" in rejected(
        bo, stray_motion(ann, three, Motion(1, 1, (a,), (Reseat(1, b), Reseat(2, c))))
    )
    bo.receive(stray_motion(ann, three, Motion(2**31 - 1, 1, (a, b, c))))
    with refused("motion_unsound"):
        bo.table.motions.agree()
    bo.table.motions.replace([0], "random")
    assert bo.table.motions.proposal().takeovers


# Sealed choices.


def test_a_sealed_vote_cannot_be_opened_as_another(three):
    ann, bo, cy = three
    to_ballot(three)
    for each, seat in zip(three, (1, 2, 0), strict=True):
        each.play(Cast(), Vote(seat))
    for sender in (bo, cy):
        ann.receive(sender.send())
    known = ann.view.ledger.record
    (honest,) = known.pending[0].content.shown
    changed = signed(ann, 0, Open((Shown(honest.salt, b'{"type":"vote","seat":2}'),)))
    why = rejected(bo, ann.forge(replace(known, pending=(changed,)), three))
    assert why["bad_entry"]["names"] == ("Ann",) and "bad_opening" in why


def test_a_losing_stake_cannot_be_withdrawn_by_sealing_again_or_by_undo(tmp_path):
    devices = seated(tmp_path, 3, "doges", {"postal": False})
    play_until(
        devices, lambda view: view.state.board.phase == "bidding" and len(view.waiting_for) > 1, "easy"
    )
    cheat = devices[devices[0].view.waiting_for[0]]
    seat, ledger, others = cheat.table.people[0], cheat.view.ledger, [d for d in devices if d is not cheat]
    least, *_, most = cheat.view.choice(seat).offers[0].examples()
    cheat.table.submit(seat, most, cheat.view)
    circulate(devices)
    with refused("nothing_to_undo"):
        cheat.table.undo(cheat.view)
    play_until(devices, lambda view: view.state.board.phase != "bidding", "easy")
    head = others[0].view.head
    others[0].receive(
        cheat.forge(replace(ledger.record, pending=(duties.play(cheat.key, ledger, seat, least),)), others)
    )
    assert least != most and others[0].view.head == head and not others[0].view.is_stopped
    assert f"{cheat.name} signed two" in named(others[0])


def test_a_seal_that_is_never_opened_costs_its_maker_the_seat(three):
    ann, bo, cy = three
    to_ballot(three)
    for each, seat in zip(three, (1, 2, 1), strict=True):
        each.play(Cast(), Vote(seat))
    bo.receive(ann.send())
    circulate([bo, cy])
    assert (bo.status.wait, bo.status.waiting_for) == ("opening", ("Ann",))
    bo.table.motions.replace([0], "random")
    circulate([bo, cy])
    cy.table.motions.agree()
    circulate([bo, cy])
    assert events(cy, SealForfeited) == [SealForfeited(0)] and [e.seat for e in events(cy, Replaced)] == [0]


def test_sealing_nonsense_only_gives_the_default_and_is_flagged(tmp_path):
    ann, bo = devices = seated(tmp_path, 2, options={"rounds": 1})
    offers = ann.table.game.offer_for(ann.view.state, 0, Hide()).sealed
    sealed = Spot(ann.table.chain.id, ann.view.head, 0).seal(ann.key, b'{"type":"cache","grain":99}', offers)
    file = appended(ann, devices, signed(ann, 0, Play(b'{"type":"hide"}', sealed)))
    for each in devices:
        each.receive(file)
    play_out(devices)
    assert events(bo, SealVoided) == [SealVoided(0)]


def test_a_seat_is_not_taken_over_with_seals_that_cannot_be_opened(three):
    ann, bo, cy = three
    ann.play(Hide(), Cache(1))
    circulate(three)
    play_until(three, ann_s_next_turn)
    carried = (bytes(90),) * len(seating.carried_deposits(ann.view.tip, (0,)))
    file = appended(ann, three, signed(ann, 0, HandOver((0,), bo.key.holder, carried)))
    assert bo.receive(file).refusal.id == "seal_unreadable" and bo.status.wait == "resume"
    assert "bad_hand_over" in rejected(
        cy, appended(ann, three, signed(ann, 0, HandOver((0,), bo.key.holder, ())))
    )
    bo.table.motions.replace([0], "random")
    circulate([bo, cy])
    cy.table.motions.agree()
    circulate([bo, cy])
    play_out([bo, cy])


# Other people's seats, other games, and history.


def test_nobody_moves_talks_or_acts_for_another_seat(three):
    ann, bo, cy = three
    why = rejected(cy, appended(bo, three, signed(bo, 0, FORAGE)))
    assert why["bad_entry"]["names"] == ("Ann",) and "bad_signature" in why
    assert "entry_not_due" in rejected(cy, appended(bo, three, signed(bo, 1, FORAGE)))
    assert "bad_hand_over" in rejected(
        cy, appended(ann, three, signed(ann, 0, HandOver((1,), cy.key.holder, ())))
    )
    loan = ann.table.chain.sign_note(ann.key, 1, Aside(0, bytes(16), b'{"type":"borrow","grain":1}'))
    assert "bad_aside" in rejected(cy, appended(ann, three, signed(ann, 0, Adopt(loan))))
    slander = ann.table.chain.sign_note(ann.key, 1, Talk(1, bytes(16), "I resign"))
    news = cy.receive(ann.forge(replace(ann.view.ledger.record, talk=(slander,)), three))
    assert news.unsigned == (1,) and not cy.table.talk.heard()


def test_an_illegal_move_is_refused_with_the_rule_and_the_name(three):
    ann, bo, _ = three
    why = rejected(bo, appended(ann, three, signed(ann, 0, Play(b'{"type":"parry"}'))))
    assert (why["bad_step"]["step"], why["bad_entry"]["names"]) == (2, ("Ann",)) and "move_not_offered" in why


def test_an_entry_from_another_game_or_an_earlier_step_does_not_count(three, tmp_path):
    ann, bo, cy = three
    twin = seated(tmp_path / "twin")
    twin[0].play(Toast("Hail"))
    assert "bad_signature" in rejected(cy, appended(bo, three, *twin[0].view.ledger.record.steps[-1]))
    ann.play(Toast("Hail"))
    (toast,) = ann.view.ledger.record.steps[-1]
    circulate(three)
    play_until(three, ann_s_next_turn)
    assert "bad_signature" in rejected(cy, appended(bo, three, toast))


def test_history_cannot_be_rewritten_or_cut_back(three):
    ann, bo, _ = play_until(three, lambda view: view.step > 12)
    known, head = ann.view.ledger.record, bo.view.head
    for number, step in enumerate(known.steps[:-1]):
        altered = replace(step[0], body=step[0].body[:-1] + bytes([step[0].body[-1] ^ 1]))
        for steps in ((altered, *step[1:]),), (), (step, step):
            lie = replace(known, steps=(*known.steps[:number], *steps, *known.steps[number + 1 :]))
            assert "bad_step" in rejected(bo, ann.forge(lie, three))
    assert not bo.receive(ann.forge(replace(known, steps=known.steps[:3], pending=()), three)).anything
    assert bo.view.head == head


def test_one_forged_signature_in_a_long_unseen_game_is_found(tmp_path):
    ann, bo = play_until(seated(tmp_path, 2, "doges", {"rounds": 20}), lambda view: view.step > 150, "easy")
    known = ann.view.ledger.record
    bo.home.delete(bo.home.listing().games[0])
    first, *rest = known.steps[140]
    forged = (replace(first, signature=first.signature[::-1]), *rest)
    why = rejected(
        bo, ann.forge(replace(known, steps=(*known.steps[:140], forged, *known.steps[141:])), [bo])
    )
    assert why["bad_step"]["step"] == 141 and "bad_signature" in why


def test_a_game_with_other_data_is_another_game(three):
    ann, bo, _ = three
    head = bo.view.head
    header = replace(ann.table.chain.header, setup=ann.table.game.setup(3, {"grain": 19}))
    assert "bad_signature" in rejected(
        bo, ann.forge(replace(ann.view.ledger.record, header=record.encode(header)), three)
    )
    assert bo.home.open("g").view.head == head and len(bo.home.listing().games) == 1


def test_an_old_fork_does_not_halt_the_game_even_with_a_new_key_to_build_on_it(three):
    ann, bo, cy = three
    ledger, puppet = ann.view.ledger, identity(6)
    ledger, _ = ledger.add(signed(ann, 0, HandOver((0,), puppet.holder, ())))
    ledger, _ = ledger.add(duties.next_duty(puppet, ledger, with_bots=False))
    ledger, _ = ledger.add(duties.play(puppet, ledger, 0, Decision(Toast("Mine"))))
    play_until(three, lambda view: view.step > 8)
    head = bo.view.head
    bo.receive(ann.forge(ledger.record, three))
    assert bo.view.head == head and not bo.view.is_stopped
    circulate(three)
    play_out(three)
    assert "Ann signed two different entries for step 2" in named(cy)


def test_a_flood_of_old_forks_leaves_only_its_proof(three):
    ann, bo, _ = three
    ledger = ann.view.ledger
    toasts = (signed(ann, 0, Play(b'{"type":"toast","words":"%d"}' % n), ledger) for n in range(200))
    strays = tuple(Stray(1, ledger.tip.head, (toast,)) for toast in toasts)
    play_until(three, lambda view: view.step > 8)
    bo.receive(ann.forge(replace(ledger.record, strays=strays), three))
    assert len(bo.view.ledger.record.strays) == 2 and not bo.view.is_stopped


def test_an_old_motion_by_someone_who_has_left_halts_nobody(three):
    ann, bo, cy = three
    ledger, all_mine = ann.view.ledger, tuple(Reseat(seat, ann.key.holder) for seat in (1, 2))
    bo.table.motions.replace([0], "random")
    circulate([bo, cy])
    cy.table.motions.agree()
    circulate([bo, cy])
    bo.receive(stray_motion(ann, three, Motion(2, 1, (ann.key.holder,), all_mine), ledger))
    assert not bo.status.left_out
    play_out([bo, cy])


def test_a_fork_made_under_a_rival_s_name_off_the_line_does_not_frame_them(three):
    ann, bo, cy = three
    ledger = after_a_coup(ann)
    ledger, _ = ledger.add(signed(ann, 0, HAIL, ledger))
    strays = tuple(Stray(4, ledger.tip.head, (signed(ann, 1, move, ledger),)) for move in (HAIL, FORAGE))
    cy.receive(ann.forge(replace(ledger.record, strays=strays), three))
    assert not cy.view.docket.forks and agree([bo, cy])


@pytest.mark.parametrize(
    "weak", [{"reading": bytes(32)}, {"signing": bytes(32)}, {"signing": b"\1" + bytes(31)}]
)
def test_a_key_of_small_order_is_not_let_in(three, weak):
    ann, bo, _ = three
    poison = replace(identity(6).holder, **weak)
    assert "bad_holder" in rejected(bo, appended(ann, three, signed(ann, 0, HandOver((0,), poison, ()))))


def test_a_later_file_cannot_divert_a_player_s_mail(three):
    ann, bo, cy = three
    bo.receive(ann.forge(ann.view.ledger.record, three, addresses=((cy.key.holder, "ann@example.org"),)))
    assert bo.home.address_of(bo.table, cy.key.holder) == "cy@example.org"


def test_an_invitation_cannot_fix_the_dice(tmp_path):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    with refused("seed_needs_one_holder"):
        invite(devices, seed=1)
    invite(devices)
    header = record.encode(replace(ann.table.chain.header, seed=1))
    assert "seed_needs_one_holder" in rejected(bo, ann.forge(record.Record(header), devices))


def test_a_motion_that_was_given_up_cannot_be_carried_later(three):
    ann, bo, cy = three
    to_ballot(three)
    bo.table.motions.rewind(1)
    circulate(three)
    cy.table.motions.agree()
    circulate(three)
    tally = ann.view.docket.open

    def voting(body):
        vote = ann.table.chain.sign_at(ann.key, tally.head, 0, body)
        return ann.forge(
            replace(ann.view.ledger.record, strays=(Stray(tally.step, tally.head, (vote,)),)), three
        )

    decline = record.encode(Decline(tally.body))
    assert "entry_unreadable" in rejected(bo, voting(decline[:1] + b"\xcc" + decline[1:]))
    for each in three:
        each.receive(voting(decline))
    circulate(three)
    play_until(three, lambda view: view.step > 8)
    head = bo.view.head
    bo.receive(voting(tally.body))
    assert bo.view.head == head and not bo.view.is_stopped


def test_an_old_fork_from_when_one_device_held_every_seat_halts_nobody_and_names_that_device(tmp_path):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    ann.table = ann.home.create("mini", "g", [Player("Ann"), Player("Bo")])
    ann.play(Toast("Hail"))
    ledger, puppet = ann.view.ledger, identity(6)
    ann.table.hand_over([1], bo.card, ann.view)
    circulate(devices)
    play_until(devices, lambda view: view.step > 8)
    head = bo.view.head
    ledger, _ = ledger.add(signed(ann, 1, HandOver((1,), puppet.holder, ()), ledger))
    ledger, _ = ledger.add(duties.next_duty(puppet, ledger, with_bots=False))
    bo.receive(ann.forge(ledger.record, devices))
    assert bo.view.head == head and named(bo).startswith("Ann signed two")
    bo.table.verify()


def test_two_loose_reveals_still_leave_the_roll_standing(three):
    ann, bo, _ = three
    ann.play(Forage())
    ledger = ann.view.ledger
    value = duties.next_duty(bo.key, ledger, with_bots=False).content.value
    reveals = (signed(bo, 1, Roll(value, bytes([n]) * 32), ledger) for n in (1, 2))
    strays = tuple(Stray(2, ledger.tip.head, (reveal,)) for reveal in reveals)
    ann.receive(bo.forge(replace(ledger.record, pending=(), strays=strays), three))
    ann.table.motions.settle()
    assert ann.table.motions.branches() and not ann.table.motions.proposal().rolls


def test_a_flood_of_declined_motions_is_answered_in_one_merge(three, monkeypatch):
    ann, bo, _ = three
    everyone, merges = tuple(each.key.holder for each in three), []
    declines = (signed(ann, 0, Decline(record.encode(Motion(n + 1, 1, everyone)))) for n in range(300))
    file = ann.forge(
        replace(ann.view.ledger.record, strays=tuple(Stray(1, ann.view.head, (d,)) for d in declines)), three
    )
    monkeypatch.setattr(edit, "merge", lambda *given, real=edit.merge: merges.append(1) or real(*given))
    bo.receive(file)
    assert len(merges) == 2 and bo.status.wait == "move"


def test_an_aside_is_no_longer_than_a_move(three):
    ann, _, cy = three
    aside = cy.table.chain.sign_note(cy.key, 2, Aside(0, bytes(16), b" " * (2**16 + 1)))
    assert "entry_unreadable" in rejected(
        ann, cy.forge(replace(cy.view.ledger.record, asides=(aside,)), three)
    )
