import os
import subprocess
import sys
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saves import disk, envelope, names
from saves.errors import BadFile
from saves.hashing import digest
from saves.library import Library
from sync.device.keyring import Keyring
from tests.support import identity, refused

ME = identity(0)
SEALED = envelope.close(b"the record", [identity(1).holder, ME.holder])


def rechecked(body):
    return body + digest("envelope check", body)[:8]


def test_each_reader_opens_an_envelope_and_nobody_else():
    assert envelope.unseal(SEALED, ME) == envelope.unseal(SEALED, identity(1)) == b"the record"
    with refused("file_not_ours"):
        envelope.unseal(SEALED, identity(2))


def test_an_envelope_shows_nothing_of_its_payload_and_never_repeats():
    assert zlib.compress(b"the record") not in SEALED
    assert envelope.close(b"the record", [identity(1).holder, ME.holder])[-20:] != SEALED[-20:]


def test_any_changed_or_missing_byte_is_reported_as_damage():
    for at in range(len(SEALED)):
        for damaged in (SEALED[:at], SEALED[:at] + bytes([SEALED[at] ^ 1]) + SEALED[at + 1 :]):
            with refused("file_damaged"):
                envelope.unseal(damaged, ME)


@given(st.integers(0, len(SEALED) - 9), st.integers(0, 200), st.binary(max_size=100))
def test_an_envelope_altered_on_purpose_is_refused_plainly(start, length, patch):
    body = SEALED[:-8]
    altered = body[:start] + patch + body[start + length :]
    if altered != body:
        with pytest.raises(BadFile):
            envelope.unseal(rechecked(altered), ME)


def test_a_newer_format_is_named_with_both_versions():
    with refused("file_too_new") as caught:
        envelope.unseal(rechecked(envelope.MAGIC + b"\x09" + SEALED[8:-8]), ME)
    assert caught.value.facts == {"found": 9, "known": 1}


def test_a_file_past_either_limit_of_size_is_refused(tmp_path):
    with refused("file_too_large"):
        envelope.unseal(envelope.close(bytes(envelope.MOST_UNPACKED_BYTES + 2**20), [ME.holder]), ME)
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(disk.MOST_FILE_BYTES + 1)
    with refused("file_too_large"):
        disk.read(tmp_path / "huge")


def test_a_key_is_made_once_and_survives_an_editor_s_line_ends(tmp_path):
    path = tmp_path / "identity.key"
    made = Keyring(path.parent).identity().holder
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert Keyring(path.parent).identity().holder == made != Keyring(tmp_path / "other").identity().holder


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:30], lambda b: b[:25] + b"AAAA" + b[29:]])
def test_a_damaged_key_is_never_replaced(tmp_path, damage):
    path = tmp_path / "identity.key"
    Keyring(path.parent).identity()
    path.write_bytes(damaged := damage(path.read_bytes()))
    with refused("key_damaged"):
        Keyring(path.parent).identity()
    assert path.read_bytes() == damaged


def test_a_lock_that_is_held_too_long_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0)
    with disk.locked(tmp_path / "game"), refused("locked"), disk.locked(tmp_path / "game"):
        pass


def test_the_library_is_encrypted_and_a_failed_transaction_changes_nothing(tmp_path):
    library = Library(tmp_path / "library.db", ME)
    with library.transaction() as database:
        database.table("settings").insert({"name": "Caterina"})
    with pytest.raises(KeyError), library.transaction() as database:
        database.table("settings").truncate()
        raise KeyError
    assert library.read("settings") == [{"name": "Caterina"}]
    assert b"Caterina" not in (tmp_path / "library.db").read_bytes()


INSERTS = """
import sys, pathlib
from saves.keys import Identity
from saves.library import Library
library = Library(pathlib.Path(sys.argv[1]), Identity(bytes(32)))
for n in range(60):
    with library.transaction() as database:
        database.table("t").insert({"n": n})
"""


def test_two_programs_lose_none_of_each_other_s_inserts(tmp_path):
    writers = [subprocess.Popen([sys.executable, "-c", INSERTS, tmp_path / "library.db"]) for _ in range(2)]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len(Library(tmp_path / "library.db", ME).read("t")) == 120


@pytest.mark.parametrize("name", ["a\x1b[2J", "a\nb", "a\u202eb", "a\u200bb", "a\x9b", os.fsdecode(b"\xe9")])
def test_a_name_cannot_hold_control_or_invisible_characters(name):
    with refused("name_unprintable"):
        names.check_seats([name])


def test_names_that_differ_only_in_case_or_composition_are_the_same_name():
    names.check_seats(["Zoë", "Zoe", "李雷", "[b +", "مهر\u200cآسا"])
    with refused("name_twice"):
        names.check_seats(["Zoë", "ZOE\u0308"])
