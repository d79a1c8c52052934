"""What an organiser or a sender can put in a file beside the moves: data, addresses and a version."""

import msgspec
import pytest
from msgspec.structs import replace

from engine import registry
from engine.errors import BadSetup
from saves import record, turnfile
from saves.ledger import Ledger
from saves.record import Play
from sync.table import automatic
from sync.turnfiles import invitation
from tests.devices import Device, circulate, invite
from tests.sync.cheating.cheat import rejected, signed


@pytest.mark.parametrize("game", registry.GAMES)
def test_every_list_that_is_reordered_or_has_a_repeat_is_listed_or_refused(tmp_path, game):
    ann, bo, *_ = devices = [Device(tmp_path, number) for number in range(4)]
    invite(devices, game)
    header = ann.table.chain.header
    data = msgspec.json.decode(header.setup.data)
    lists = {name: items for name, items in data.items() if isinstance(items, list) and items != items[::-1]}
    assert lists
    for name, items in lists.items():
        for changed in (items[::-1], [*items, items[-1]]):
            setup = replace(header.setup, data=msgspec.json.encode(data | {name: changed}).decode())
            try:
                ledger = Ledger.begin(record.encode(replace(header, setup=setup)))
            except BadSetup:
                continue
            ledger = ledger.add(automatic.next_entry(ann.key, ledger, with_bots=False))[0]
            bo.receive(ann.forge(ledger.record, devices), accept=False)
            assert all(each.where.startswith(name) for each in invitation.differences(bo.table))
            assert invitation.differences(bo.table), name


def addresses_in(file, reader):
    (content,) = turnfile.unpack(file, reader.key)
    return content.addresses


def test_a_player_s_own_word_on_their_address_beats_the_organiser_s(tmp_path):
    ann, bo, cy = three = [Device(tmp_path, number) for number in range(3)]
    invite(three)
    diverted = ann.forge(ann.view.ledger.record, three, addresses=((cy.key.holder, "ann@example.net"),))
    for each in (bo, cy):
        each.receive(diverted)
    bo.receive(cy.table.exchange.pack("cy@example.org").text.encode())
    bo.receive(diverted)
    assert bo.home.address_of(bo.table, cy.key.holder) == "cy@example.org"


def test_a_new_address_is_passed_on_and_cannot_be_forged_or_rolled_back(tmp_path):
    ann, bo, cy, di = four = [Device(tmp_path, number) for number in range(4)]
    invite(four)
    circulate(four)
    old = cy.table.exchange.pack("old@example.org").text.encode()
    di.receive(cy.table.exchange.pack("new@example.org").text.encode())
    bo.receive(di.send())
    altered = tuple(
        (h, text.replace("old@", "ann@").replace(" 1", " 9", 1)) for h, text in addresses_in(old, ann)
    )
    for file in (old, ann.forge(ann.view.ledger.record, four, addresses=altered)):
        bo.receive(file)
        assert bo.home.address_of(bo.table, cy.key.holder) == "new@example.org"


@pytest.mark.parametrize(
    ("release", "refusal"),
    [("99.0", "newer_turn_file_refused"), ("0.1.0", "turn_file_refused"), (None, "turn_file_refused")],
)
def test_a_move_that_a_newer_release_may_know_is_not_called_cheating(three, release, refusal):
    ann, bo, _ = three
    release = release or turnfile.release()
    unknown = signed(ann, 0, Play(b'{"type":"forage","far":true}'))
    found = rejected(
        bo, ann.forge(replace(ann.view.ledger.record, pending=(unknown,)), three, release=release)
    )
    assert found[refusal]["found"] == release and found["bad_entry"]["names"] == ("Ann",)


def test_a_game_in_a_later_format_names_the_release_that_it_needs(three):
    ann, bo, _ = three
    header = record.encode(replace(ann.table.chain.header, format=record.FORMAT + 1))
    found = rejected(bo, ann.forge(record.Record(header), three, release="99.0"))
    assert found["newer_turn_file_refused"]["found"] == "99.0"
