"""The chain's rules, with a key for each holder."""

from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from engine.values import Decision, SealVoided
from saves import dice, record
from saves.chain import Chain
from saves.ledger import Ledger
from saves.record import Join, Open, Play, Roll, Shown
from saves.seals import Spot
from sync.table import automatic, seals, signing
from tests.engine.mini.game import Cache, Forage, Hide, Toast
from tests.support import identity, ledger_for, refused

pytestmark = pytest.mark.usefixtures("with_mini")

KEYS = [identity(number) for number in range(4)]


def owed(ledger):
    return next(filter(None, (automatic.next_entry(key, ledger, with_bots=False) for key in KEYS)), None)


def settle(ledger):
    while entry := owed(ledger):
        ledger, _ = ledger.add(entry)
    return ledger


def key_of(ledger, seat):
    return KEYS[ledger.chain.header.seats[seat].holder]


def play(ledger, seat, move, secret=None):
    return ledger.add(signing.sign_move(key_of(ledger, seat), ledger, seat, Decision(move, secret)))[0]


def joined(holders=(0, 1, 2), **more):
    return settle(ledger_for("mini", holders, **more))


def signed(ledger, key, author, content):
    return ledger.chain.sign(KEYS[key], ledger.position, author, content)


def finished(ledger):
    while (ledger := settle(ledger)).due.authors:
        seat = ledger.due.authors[-1]
        ledger, _ = ledger.add(signing.sign_bot_move(key_of(ledger, seat), ledger, seat, "random"))
    return ledger


FORAGE = Play(b'{"type":"forage"}')


def test_play_begins_when_every_holder_has_joined():
    ledger = ledger_for("mini", (0, 1, 1))
    assert (ledger.due.kind, ledger.due.authors) == (Join, (0, 1))
    with refused("entry_not_due"):
        ledger.add(signed(ledger, 0, 0, FORAGE))


@pytest.mark.parametrize("game", ["mini", "doges"])
def test_a_game_between_several_holders_ends_and_verifies(game):
    ledger = finished(ledger_for(game, (0, 1, 2, 1)))
    decoded = msgspec.msgpack.decode(msgspec.msgpack.encode(ledger.record), type=record.Record)
    assert Ledger.verified(decoded).position == ledger.position


def test_nobody_moves_out_of_turn_or_for_another_s_seat():
    ledger = joined()
    with refused("entry_not_due"):
        ledger.add(signed(ledger, 1, 1, FORAGE))
    with refused("bad_signature"):
        ledger.add(signed(ledger, 1, 0, FORAGE))


def test_an_entry_holds_only_at_its_own_table_and_step():
    ledger, other = joined((0, 1)), joined((0, 1), nonce=b"other")
    toast = signed(ledger, 0, 0, Play(b'{"type":"toast","words":"Hail"}'))
    with refused("bad_signature"):
        other.add(toast)
    later = settle(play(ledger.add(toast)[0], 1, Toast("Hail")))
    assert later.due.authors == (0,)
    with refused("bad_signature"):
        later.add(toast)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (Play(b'{"type":"parry"}'), "move_not_offered"),
        (Play(b"parry"), "malformed_move"),
        (Play(b'{"type":"hide"}'), "seal_misplaced"),
        (Play(FORAGE.move, record.Sealed(bytes(32), b"")), "seal_misplaced"),
    ],
)
def test_a_signed_but_illegal_move_is_refused(content, problem):
    ledger = joined()
    with refused(problem):
        ledger.add(signed(ledger, 0, 0, content))


def test_a_step_s_hash_ignores_the_order_of_its_entries_and_their_signatures():
    step = joined().record.steps[0]
    unsigned = [replace(entry, signature=b"") for entry in reversed(step)]
    assert (
        record.step_hash(b"head", step)
        == record.step_hash(b"head", unsigned)
        != record.step_hash(b"other", step)
    )


def test_verifying_names_the_step_at_which_history_was_changed():
    whole = finished(joined()).record
    for number, step in enumerate(whole.steps):
        forged = replace(step[0], body=step[0].body[:-1] + bytes([step[0].body[-1] ^ 1]))
        for bad in ((forged, *step[1:]), step[1:], (*step, step[0])):
            with refused("bad_step") as caught:
                Ledger.verified(
                    replace(whole, steps=(*whole.steps[:number], bad, *whole.steps[number + 1 :]))
                )
            assert caught.value.facts["step"] == number + 1


def test_a_roll_needs_the_roller_and_by_preference_the_next_holder_to_move():
    rolling = play(settle(play(joined((0, 2, 1)), 0, Toast("Hail"))), 1, Forage())
    assert (rolling.due.kind, rolling.due.authors) == (Roll, (2, 1))


def test_the_witness_is_never_the_roller_s_own_holder_unless_there_is_no_other():
    assert play(joined((0, 0, 1)), 0, Forage()).due.authors == (0, 1)
    assert play(joined((0, 0)), 0, Forage()).due.authors == (0,)


def test_a_holder_can_show_only_the_dice_value_that_it_committed_to():
    ledger = play(joined(), 0, Forage())
    with refused("bad_roll"):
        ledger.add(signed(ledger, 0, 0, Roll(bytes(32), bytes(32))))


def test_both_holders_commit_afresh_after_a_roll():
    before = play(joined(), 0, Forage())
    pairs = zip(before.tip.members, settle(before).tip.members, strict=True)
    assert [old.pledge != new.pledge for old, new in pairs] == [True, True, False]


def test_choosing_another_move_does_not_change_the_dice():
    weather = set()
    for nonce in range(12):
        ledger = joined((0, 1), nonce=bytes([nonce]))
        spellings = (Play(b'{"type":"forage"}' + b" " * spaces) for spaces in range(4))
        (grain,) = {
            settle(ledger.add(signed(ledger, 0, 0, each))[0]).position.state.board.grain for each in spellings
        }
        weather.add(grain)
    assert len(weather) == 3


def test_one_exchange_serves_all_the_chance_up_to_the_next_decision():
    ledger = settle(ledger_for("doges", (0, 1)))
    assert ledger.position.tip.step == 2
    assert all(slot.card for slot in ledger.position.state.board.river)


def test_dice_are_even():
    faces = Counter(dice.Dice(b"seed").roll([10] * 10_000))
    chi_squared = sum((faces[face] - 1000) ** 2 / 1000 for face in range(10))
    assert chi_squared < 27.9  # nine degrees of freedom, p = 0.001


def test_an_automatic_entry_made_twice_is_identical():
    assert finished(joined()).record == finished(joined()).record


def opening_due(secret):
    """Seat 0 seals these bytes, and the game runs on to their opening."""
    ledger = joined((0, 1), options={"rounds": 1})
    offers = ledger.chain.game.offer_for(ledger.position.state, 0, Hide()).sealed
    sealed = Spot(ledger.chain.id, ledger.position.tip.head, 0).seal(KEYS[0], secret, offers)
    return play(ledger.add(signed(ledger, 0, 0, Play(b'{"type":"hide"}', sealed)))[0], 1, Toast("Hail"))


def test_an_opening_that_does_not_match_its_seal_is_refused():
    ledger = opening_due(b'{"type":"cache","grain":1}')
    (honest,) = owed(ledger).content.shown
    for shown in ((Shown(honest.salt, b'{"type":"cache","grain":2}'),), (), (honest, honest)):
        with refused("bad_opening"):
            ledger.add(signed(ledger, 0, 0, Open(shown)))


@pytest.mark.parametrize("secret", [b'{"type":"cache","grain":99}', b"\xff nonsense"])
def test_an_opening_that_matches_but_is_illegal_counts_as_the_default_and_is_flagged(secret):
    ledger = opening_due(secret)
    _, moment = ledger.add(owed(ledger))
    assert SealVoided(0) in moment.events
    assert moment.position.state.board.grain == (3, 3)


def test_only_its_own_key_reads_a_seal_and_its_size_tells_nothing():
    ledger = joined(options={"grain": 15})
    short, long = (play(ledger, 0, Hide(), Cache(grain)) for grain in (1, 15))
    assert seals.secrets(KEYS[0], long, 0) == {0: Cache(15)}
    with refused("seal_unreadable"):
        seals.secrets(KEYS[1], long, 0)
    assert len(short.record.steps[-1][0].body) == len(long.record.steps[-1][0].body)
    assert b"cache" not in msgspec.msgpack.encode(long.record.steps)


def test_a_seal_cannot_be_copied_to_another_seat_step_or_table():
    spot = Spot(b"table", b"head", 0)
    sealed = spot.seal(KEYS[0], b"secret", joined().position.state.request.choice.offers)
    shown = spot.open(KEYS[0], sealed)
    assert spot.matches(sealed, shown)
    for other in (Spot(b"table", b"head", 1), Spot(b"table", b"later", 0), Spot(b"other", b"head", 0)):
        assert not other.matches(sealed, shown)


def test_a_seed_is_for_one_holder_only():
    with refused("seed_needs_one_holder"):
        ledger_for("mini", (0, 1), seed=1)


def test_a_header_must_seat_each_of_its_holders():
    header = joined().chain.header
    for holders in (header.holders[:2], (*header.holders, KEYS[3].holder), header.holders[:1] * 3):
        with refused("header_unreadable"):
            Chain(record.encode(replace(header, holders=holders)))
