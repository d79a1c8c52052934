"""Reading and changing what is secret."""

import msgspec
import pytest
from msgspec.structs import replace

from engine.offers import Range, examples, offer
from engine.values import Cast, SealVoided
from saves import seating
from saves.events import Replaced, SealForfeited
from saves.hashing import frame
from saves.record import (
    HandOver,
    Open,
    Play,
    Shown,
)
from saves.seals import Spot
from sync.table import seals, signing
from tests.devices import Device, circulate, events, play_out, play_until, seated
from tests.engine.mini.game import Cache, Hide, Vote
from tests.support import identity, refused
from tests.sync.cheating.cheat import (
    ann_s_next_turn,
    appended,
    named,
    rejected,
    signed,
    to_ballot,
)
from tui.games import wording_for
from tui.text.chronicle import beside
from tui.text.translator import Translator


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
    assert spot.matches(deposit.sealed, seals.opening(ann.key, ann.view.ledger, deposit))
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
        cheat.forge(
            replace(ledger.record, pending=(signing.sign_move(cheat.key, ledger, seat, least),)), others
        )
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


@pytest.mark.parametrize(
    ("game", "options", "task"),
    [("ming", {"postal": False}, "Audience"), ("doges", {"postal": False}, "Refusals")],
)
def test_an_open_choice_that_could_be_read_from_the_file_is_shown_to_everyone(tmp_path, game, options, task):
    devices = seated(tmp_path, 4, game, options)
    play_until(devices, lambda v: type(v.state.agenda[0]).__name__ == task and len(v.waiting_for) > 1, "easy")
    first, last = (devices[devices[0].view.waiting_for[n]] for n in (0, -1))
    choice = first.view.choice(first.table.people[0])
    decision = next(iter(examples(choice.offers)))
    first.table.submit(choice.seat, decision, first.view)
    last.receive(first.send())
    wording = wording_for(game, Translator(), last.table.names)
    option = wording.suggestion(last.view.state.board, choice, decision)
    assert [each.text for each in beside(wording, last.table, None)] == [f"{first.name} has chosen: {option}"]


def test_a_handed_over_seal_is_one_size_whatever_it_holds():
    spot, offers = Spot(b"table", b"head", 0), (offer(Cache, grain=Range(0, 1000)),)
    sizes = set()
    for grain in (0, 1000):
        sealed = spot.seal(identity(0), msgspec.json.encode(Cache(grain)), offers)
        sizes.add(len(spot.carry(spot.open(identity(0), sealed), sealed, identity(1).holder)))
    assert len(sizes) == 1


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
