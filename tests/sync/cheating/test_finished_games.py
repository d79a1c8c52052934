"""Trying to undo the end of a game."""

import pytest
from msgspec.structs import replace

from saves.record import Motion, Stray
from tests.devices import Device, agree, circulate, play_out, seated
from tests.sync.cheating.cheat import named, stray_motion, with_strays


@pytest.fixture
def finished(game_format, tmp_path):
    """Whoever wrote last, and then the other two."""
    devices = seated(tmp_path, options={"rounds": 1})
    play_out(devices)
    author = devices[0].view.ledger.record.steps[-1][0].author
    return sorted(devices, key=lambda each: each is not devices[author])


def last_entry_again(cheat, spelling):
    before, made = cheat.view.at(cheat.view.step - 1), cheat.view.ledger.record.steps[-1][0]
    body = made.body[:1] + spelling + made.body[1:]
    return Stray(
        before.step, before.head, (cheat.table.chain.sign_at(cheat.key, before.head, made.author, body),)
    )


@pytest.mark.parametrize("spelling", [b"\xcc", b"\xd0", b"\xcd\x00"])
def test_signing_the_last_entry_again_leaves_the_result_and_names_the_signer(finished, spelling, tmp_path):
    cheat, victim, other = finished
    result = victim.view.head, victim.status.winners
    victim.receive(with_strays(cheat, finished, last_entry_again(cheat, spelling)))
    circulate([victim, other])
    restored = Device(tmp_path / "elsewhere", victim.table.people[0])
    restored.receive(victim.send())
    for each in (victim, other, restored):
        assert (each.status.wait, each.view.head, each.status.winners) == ("over", *result)
        assert f"{cheat.name} signed two different entries" in named(each)
        each.table.verify()


def test_a_motion_does_not_reopen_a_finished_game(finished):
    cheat, victim, _ = finished
    rewind = Motion(1, 1, cheat.view.tip.holders)
    victim.receive(stray_motion(cheat, finished, rewind))
    assert victim.status.wait == "over"
    victim.receive(with_strays(cheat, finished, last_entry_again(cheat, b"\xcc")))
    assert victim.status.wait == "over" and victim.table.motions.proposal() is None


def test_a_device_that_gets_both_endings_at_once_takes_the_one_that_the_others_have(tmp_path):
    devices = seated(tmp_path, options={"rounds": 1})
    play_out(devices)
    known = devices[0].view.ledger.record
    cheat = devices[known.steps[-1][0].author]
    victim, absent = (each for each in devices if each is not cheat)
    late = Device(tmp_path / "late", absent.table.people[0])
    late.receive(cheat.forge(replace(known, steps=known.steps[:-1], pending=known.steps[-1][1:]), devices))
    for spelling in (b"\xcc", b"\xd0", b"\xcd\x00"):
        victim.receive(with_strays(cheat, devices, last_entry_again(cheat, spelling)))
    late.receive(victim.send())
    assert late.view.ranking and agree([victim, late])
