"""A game by mail between Ann, on release 0.1.0, and Bo, on 0.2.0. It has dice, seals and two motions."""

import json
import shutil
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest

from saves import armour, envelope, record
from sync.home import Home
from sync.turnfiles import incoming
from tests.support import refused

FOLDER = Path(__file__).parent / "postal"
FILES = sorted(FOLDER.glob("*.regalia"))


@pytest.fixture
def bo(home):
    home.folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(FOLDER / "identity.key", home.folder)
    return Home(home.folder)


def take(home, path, accept=False):
    (receipt,) = incoming.receive(home, [(path.name, path.read_bytes())], accept)
    return receipt.table


def contents(text, home):
    (block,) = armour.blocks(text)
    return msgspec.msgpack.decode(envelope.unseal(block, home.keyring.identity()))


@pytest.mark.parametrize("files", [FILES, FILES[::-1]], ids=["in order", "newest first"])
def test_its_turn_files_lead_to_the_result_that_both_programs_had(bo, files):
    *_, table = (take(bo, each) for each in files)
    table.verify()
    result = {"head": table.view.head.hex(), "step": table.view.step, "winners": list(table.status.winners)}
    assert result == json.loads((FOLDER / "result.json").read_text("utf-8"))
    assert not table.view.disputes.forks and len(table.view.disputes.motions) == 2


def test_what_bo_writes_unasked_is_what_the_old_program_took_from_him(bo):
    """Ann's files alone bring his own moves back to him, so he can make every reply again."""
    replies = 0
    for hers, his in pairwise(FILES):
        if "Ann" in hers.name and "Bo" in his.name:
            table = take(bo, hers)
            table.exchange.accept()
            sent, ours = (
                contents(text, bo) for text in (his.read_bytes(), table.exchange.pack().text.encode())
            )
            assert ours.keys() == sent.keys() == {"release", "name", "record", "since", "addresses"}
            assert ours["record"].keys() == sent["record"].keys()
            assert ours["record"]["steps"] == sent["record"]["steps"][: len(ours["record"]["steps"])]
            replies += 1
    assert replies > 5


def test_a_decline_keeps_the_bytes_that_the_old_program_insists_on(bo):
    *_, table = (take(bo, each) for each in FILES)
    declines = [e for stray in table.view.ledger.record.strays for e in stray.entries if e.body[1] == 7]
    assert len(declines) == 2 and all(record.encode(each.content) == each.body for each in declines)


def test_no_motion_seats_a_bot_that_the_old_program_does_not_know(bo):
    table = take(bo, FILES[0], accept=True)
    with refused("level_too_new"):
        table.motions.replace([0], "medium")
