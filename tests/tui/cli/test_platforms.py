"""What differs on Windows and macOS, shown by patching the platform."""

import ctypes
import errno
import fcntl
import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from saves import disk
from sync.home import Home, Player
from tests.support import refused
from tui.paths import dropped
from tui.text.languages import language_of


@pytest.fixture
def platform(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Libraries choose their ways as they are imported, which making a game sees to.
    friend = Home(tmp_path / "bo").card("Bo")
    home.create("doges", "g", [Player("Ann"), Player("Bo", card=friend)])
    return lambda name: monkeypatch.setattr(sys, "platform", name)


@pytest.mark.parametrize(
    ("name", "refusals", "saved"), [("win32", 3, True), ("win32", 99, False), ("linux", 1, False)]
)
def test_only_windows_retries_a_blocked_rename_and_briefly(platform, monkeypatch, name, refusals, saved):
    rename, waits = os.replace, []

    def blocked(*paths):
        if len(waits) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        rename(*paths)

    (path := Path("file")).write_bytes(b"old")
    platform(name)
    monkeypatch.setattr(os, "replace", blocked)
    monkeypatch.setattr(time, "sleep", waits.append)
    if saved:
        disk.replace(path, b"new")
    else:
        with refused("cannot_write"):
            disk.replace(path, b"new")
    assert path.read_bytes() == (b"new" if saved else b"old") and sum(waits) < 2
    assert not Path("file.new").exists()


@pytest.mark.parametrize("offered", [True, False])
def test_macos_syncs_to_the_disk_itself_where_it_can(platform, monkeypatch, offered):
    full, plain = Mock(side_effect=None if offered else OSError(errno.ENOTSUP, "")), Mock()
    platform("darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", full)
    monkeypatch.setattr(os, "fsync", plain)
    disk.replace(Path("file"), b"new")
    assert [call.args[1] for call in full.call_args_list] == [51, 51]
    assert plain.call_count == (0 if offered else 2)


def test_windows_drops_keep_their_backslashes_and_drives(platform):
    Path("C:").mkdir()
    files = [Path(r"C:\My mail\a"), Path(r"C:\Ann's\b"), Path("C:/c d")]
    for each in files:
        each.touch()
    platform("win32")
    assert dropped(r'"C:\My mail\a" ' + r"C:\Ann's\b file:///C:/c%20d") == files


def test_windows_wildcards_name_files_but_never_talk(platform, regalia, fails):
    regalia("send", "g", "--out", "[1].regalia")
    regalia("send", "g", "--out", "[2].regalia")
    regalia("key", "backup", "--out", "key.txt")
    Path("card.txt").write_text(str(Home(Path("cy")).card("Cy")))
    assert "no file" in fails("receive", "*.regalia")
    platform("win32")
    assert "nothing new" in regalia("receive", "[?].regalia")
    assert "Your key is" in regalia("key", "restore", "k*.txt")
    assert "Cy is a contact" in regalia("contacts", "add", "c*.txt")
    assert "several files" in fails("key", "restore", "*.txt")
    assert "no file *.eml" in fails("receive", "*.eml")
    regalia("say", "g", "--as", "Ann", "*.txt")
    assert "“*.txt”" in regalia("log", "g")


def test_windows_gives_its_language_when_no_variable_names_one(platform, monkeypatch):
    system = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0C0C))
    monkeypatch.setattr(ctypes, "windll", system, raising=False)
    assert language_of({}) == "en"
    platform("win32")
    assert (language_of({}), language_of({"LANG": "zh_CN"})) == ("fr", "zh_CN")


def test_hosting_on_windows_says_that_it_needs_unix(platform, fails):
    platform("win32")
    assert "needs Unix" in fails("host", "--port", "0")


def test_windows_vague_errors_are_given_their_cause(platform, monkeypatch):
    Path("file").touch()
    platform("win32")
    monkeypatch.setattr(Path, "open", Mock(side_effect=PermissionError(errno.EACCES, "Permission denied")))
    monkeypatch.setattr(Path, "iterdir", Mock(side_effect=FileNotFoundError))
    with refused("cannot_read") as caught:
        disk.read(Path("bo"))
    assert caught.value.facts["reason"] == "Is a directory"
    with refused("cannot_read"):
        disk.files_in(Path("file/games"), ".game")
    assert disk.files_in(Path("missing/games"), ".game") == []
