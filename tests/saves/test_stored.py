"""Files that must not be read, written or written over."""

import errno
import os
import tracemalloc
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from saves import armour, disk, envelope, keyfile, store, turnfile
from saves.hashing import digest
from saves.notes import Notes
from saves.store import GameFile, Save
from tests.engine.mini.game import Granary
from tests.saves.test_files import SEALED, rechecked
from tests.saves.test_record import joined
from tests.saves.test_turn_files import sealed
from tests.support import identity, refused

pytestmark = pytest.mark.usefixtures("with_mini")

ME = identity(0)
BEGIN, FULL, LAST, END = armour.wrap(bytes(60)).splitlines()


def save():
    return Save(joined(), Notes("g", (None,) * 3, "g", 0))


def peak_bytes_to_refuse(read):
    tracemalloc.start()
    try:
        with refused("file_too_large"):
            read()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "lines",
    [
        (BEGIN, END),
        ("Dear Bo", FULL, LAST, END),
        (BEGIN, "Thanks", LAST, END),
        (BEGIN, FULL, FULL + LAST, END),
        (BEGIN, FULL, "Your move!", END),
    ],
    ids=["empty", "no marker", "short line", "long line", "words"],
)
def test_a_block_that_someone_has_edited_is_not_just_a_turn_file(lines):
    assert armour.is_one_block("\n".join((BEGIN, FULL, LAST, END)).encode())
    assert not armour.is_one_block("\n".join(lines).encode())


@pytest.mark.parametrize("body", [envelope.MAGIC, b"ANOTHER\x09" + SEALED[8:-8]], ids=["short", "foreign"])
def test_a_good_checksum_does_not_make_an_envelope(body):
    with refused("file_damaged"):
        envelope.unseal(rechecked(body), ME)


def test_an_envelope_is_not_unpacked_past_the_limit():
    bomb = envelope.close(bytes(2**22), [ME.holder])
    assert peak_bytes_to_refuse(lambda: envelope.unseal(bomb, ME, most=100)) < 2**20


def test_a_file_is_not_read_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "MOST_FILE_BYTES", 100)
    (tmp_path / "huge").write_bytes(bytes(2**22))
    assert peak_bytes_to_refuse(lambda: disk.read(tmp_path / "huge")) < 2**20


def test_reading_a_mail_stops_at_the_file_that_passes_the_shared_limit(monkeypatch):
    monkeypatch.setattr(turnfile, "MOST_UNPACKED_BYTES", 100)
    mail = b"".join(sealed(bytes(60)) for _ in range(3))
    assert [each.id for each in turnfile.unpack(mail, ME)] == ["turn_file_damaged", "turn_file_too_large"]


def test_an_unreadable_file_from_this_release_is_called_damaged():
    (problem,) = turnfile.unpack(sealed(msgspec.msgpack.encode({"release": turnfile.release()})), ME)
    assert problem.id == "turn_file_damaged"


def test_a_release_with_thousands_of_digits_is_still_compared():
    assert turnfile.is_newer("9" * 5000)


def test_a_key_of_the_wrong_size_is_damaged_even_with_a_good_check():
    short = {"format": 1, "secret": bytes(31), "check": digest("key check", bytes(31))[:6]}
    with refused("key_damaged"):
        keyfile.decode(msgspec.json.encode(short), "identity.key", str)


@pytest.mark.parametrize(("module", "limit"), [(disk, "MOST_FILE_BYTES"), (store, "MOST_ENTRIES")])
def test_a_game_past_either_limit_is_not_saved(tmp_path, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 2)
    with refused("record_full"):
        GameFile(tmp_path / "game", ME).write(save())
    assert not (tmp_path / "game").exists()


def test_a_game_under_later_rules_is_refused_in_spite_of_its_cache(tmp_path, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(Granary, "revision", 2)
        GameFile(tmp_path / "game", ME).write(save())
    with refused("file_refused") as caught:
        GameFile(tmp_path / "game", ME).read()
    assert caught.value.facts["cause"].id == "unknown_revision"


def test_only_a_plain_file_has_anything_to_overwrite(tmp_path):
    (tmp_path / "file").write_bytes(b"letter")
    found = [disk.overwritten(path) for path in (tmp_path / "file", tmp_path / "new", tmp_path)]
    assert found == [b"letter", b"", b""]


def test_writing_out_replaces_a_file_and_never_writes_into_it(tmp_path):
    (tmp_path / "old").write_bytes(b"before")
    (tmp_path / "link").hardlink_to(tmp_path / "old")
    for name in ("old", "new"):
        disk.write_out(tmp_path / name, b"after")
        assert (tmp_path / name).read_bytes() == b"after"
    assert (tmp_path / "link").read_bytes() == b"before"


def test_a_file_in_place_of_a_folder_is_reported_where_the_system_calls_it_missing(tmp_path, monkeypatch):
    def missing(folder):
        raise FileNotFoundError

    (tmp_path / "home").touch()
    with monkeypatch.context() as windows, refused("cannot_read"):
        windows.setattr(Path, "iterdir", missing)
        disk.files_in(tmp_path / "home" / "games", ".game")


def test_a_folder_is_called_a_folder_where_the_system_only_denies_permission(tmp_path, monkeypatch):
    def denied(path, mode):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    with monkeypatch.context() as windows, refused("cannot_read") as caught:
        windows.setattr(disk, "sys", SimpleNamespace(platform="win32"))
        windows.setattr(Path, "open", denied)
        disk.read(tmp_path)
    assert caught.value.facts["reason"] == os.strerror(errno.EISDIR)
