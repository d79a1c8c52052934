"""Paths that cannot be used, files that must not be harmed, and `--out -`."""

import errno
import io
import os
import sys
from pathlib import Path

import pytest
from textual.events import Paste

from engine.errors import Problem
from sync.home import Home, Player
from sync.mail.account import make_account
from sync.turnfiles import outgoing
from tests.support import players, refused
from tests.tui.driving import playing
from tui import paths
from tui.cli import run

WRITERS = ["export g --out", "law gazette law --out", "key backup --out", "send g --out", "remind g --out"]
READERS = ["receive", "key restore", "law check", "contacts add", "host --port 0 --allow"]
UNUSABLE = {
    "forbidden/x": "Permission denied",
    "./" + "x" * 300: "too long",
    "loop/x": "symbolic links",
    "./loop": "symbolic links",
    "./a\0b": "cannot be used",
    "./\ud800": "cannot be used",
    "missing/x": "o file|No such file",
    "~no-such-user/x": "o file|No such file",
    "plain/x": "Not a directory",
}


@pytest.fixture(autouse=True)
def games(home, tmp_path, monkeypatch):
    """A game by mail that waits for Bo, and a game of Imperial Law."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    home.create("doges", "g", [Player("Ann"), Player("Bo", card=Home(tmp_path / "bo").card("Bo"))])
    home.create("law", "law", players("Ann", "Bo", "Cy", "Di"))
    Path("loop").symlink_to("loop")
    Path("plain").write_text("mine")


@pytest.fixture
def forbid(monkeypatch):
    """Refuses all that is in a folder of this name. Its mode alone would not stop root."""

    def forbid_folder(name):
        def guarded(call, itself):
            def guard(path=".", *more, **keywords):
                parts = Path(path).parts if isinstance(path, str | Path) else ()
                if name in (parts if itself else parts[:-1]):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
                return call(path, *more, **keywords)

            return guard

        for call in ("stat", "lstat", "open", "mkdir", "listdir", "scandir"):
            monkeypatch.setattr(os, call, guarded(getattr(os, call), call in ("listdir", "scandir")))
        monkeypatch.setattr(io, "open", guarded(io.open, False))

    return forbid_folder


def leave_no_working_folder(monkeypatch, folder):
    folder.mkdir()
    monkeypatch.chdir(folder)
    folder.rmdir()


@pytest.mark.parametrize("command", WRITERS + READERS)
def test_a_path_that_cannot_be_used_is_refused_with_its_cause(fails, forbid, command):
    forbid("forbidden")
    for path, causes in UNUSABLE.items():
        said = fails(*command.split(), path)
        assert any(cause in said for cause in causes.split("|")), said


@pytest.mark.parametrize("command", WRITERS)
def test_a_final_slash_never_makes_a_file(fails, command):
    for path in ("missing/", "plain/"):
        assert "no folder" in fails(*command.split(), path)
    assert not Path("missing").exists()


def test_a_deleted_working_folder_only_stops_what_needs_it(regalia, fails, home, tmp_path, monkeypatch):
    (tmp_path / "Downloads").rmdir()
    leave_no_working_folder(monkeypatch, tmp_path / "gone")
    for command in (*WRITERS, "mail setup --email a@gmail.com --no-check --ca-file"):
        assert "No such file" in fails(*command.split(), "x")
    assert "No such file" in fails("send", "g")
    assert "Wrote" in regalia("send", "g", "--out", str(tmp_path))
    assert paths.usual_folder(home) == tmp_path and paths.dropped(".") == []
    monkeypatch.setenv("REGALIA_HOME", "relative")
    assert "No such file" in fails("card")


@pytest.mark.parametrize("folder", ["forbidden/x", "x" * 300, "loop", "plain", "~no-such-user/x"])
def test_a_home_that_cannot_be_used_is_named(regalia, fails, forbid, monkeypatch, folder):
    forbid("forbidden")
    monkeypatch.setenv("REGALIA_HOME", folder)
    for command in ("list", "card", "settings theme=light", "host invite", "new doges g --seat A --seat B"):
        assert folder[:30] in fails(*command.split())
    assert "Usage" in regalia("--help")


def test_a_forbidden_folder_of_games_is_not_taken_for_an_empty_one(home, fails, forbid):
    forbid("games")
    assert "Permission denied" in fails("list")
    home.keyring.path.unlink()
    assert "Permission denied" in fails("card") and not home.keyring.path.exists()


def test_the_app_s_paths_raise_nothing_but_problems(home, forbid):
    forbid("forbidden")
    for text in (*UNUSABLE, "~a\0b"):
        assert paths.dropped(text) == []
        with pytest.raises(Problem):
            outgoing.write_backup(paths.typed_target(text), "key")
    home.remember(folder="forbidden/x")
    assert paths.usual_folder(home).name == "Downloads"
    paths.remember_folder(home, Path(os.fsdecode(b"\xe9/turn")))
    assert home.settings()["folder"] == "forbidden/x"
    with refused("bad_path"):
        make_account("ann@gmail.com", None, password="p", ca_file=os.fsdecode(b"\xe9"))


@pytest.mark.parametrize("command", WRITERS)
def test_saving_touches_no_other_file_and_takes_the_longest_name(regalia, tmp_path, command):
    Path("notes.new").write_text("mine")
    before = set(tmp_path.iterdir())
    for name in ("notes", "x" * 255, "./-"):
        regalia(*command.split(), name)
    assert {each.name for each in set(tmp_path.iterdir()) - before} == {"notes", "x" * 255, "-"}
    assert Path("notes.new").read_text() == "mine"


def test_only_a_bare_turn_file_or_draft_is_written_over(regalia, fails):
    regalia("send", "g", "--out", "turn")
    regalia("send", "g", "--out", "draft.eml")
    turn, draft = Path("turn").read_bytes(), Path("draft.eml").read_bytes()
    for ours in (turn, turn.replace(b"\n", b"\r\n"), draft, draft.replace(b"\r\n", b"\n")):
        Path("target").write_bytes(ours)
        regalia("send", "g", "--out", "target")
    for theirs in (
        b"My notes\n" + turn,
        turn + b"My notes\n",
        turn + turn,
        turn.replace(b"\n", b"\nnotes\n", 1),
        b"From ann@example.org\n" + draft,
        draft + b"My notes\n",
        draft + draft,
        draft.replace(b"X-Unsent: 1\r\n", b""),
        b"X-Regalia-Game: is a header",
    ):
        Path("target").write_bytes(theirs)
        assert "there already" in fails("send", "g", "--out", "target")
        assert Path("target").read_bytes() == theirs
    assert "there already" in fails("key", "backup", "--out", "turn")


def test_a_contact_card_only_replaces_an_earlier_one_of_its_key(home, tmp_path):
    path = tmp_path / "card.txt"
    for name in ("Ann", "Anna"):
        outgoing.write_card(path, home.card(name))
    assert path.read_text() == f"{home.card()}\n"
    for theirs in ("mine", f"Ann is {home.card()}", str(Home(tmp_path / "bo").card())):
        path.write_text(theirs)
        with refused("path_taken"):
            outgoing.write_card(path, home.card())
        assert path.read_text() == theirs


@pytest.mark.parametrize("command", WRITERS)
def test_a_dash_prints_and_writes_no_file(capsys, command):
    assert run([*command.split(), "-"]) == 0
    out = capsys.readouterr().out
    assert out.startswith("# ") if "export" in command or "gazette" in command else out.endswith("-----\n")
    assert not Path("-").exists()


def test_a_printed_backup_restores_the_key_and_its_warning_goes_apart(regalia, home, capsys, monkeypatch):
    run(["key", "backup", "--out", "-"])
    out, err = capsys.readouterr()
    assert out.startswith("-----BEGIN") and "private" in err
    Path("backup").write_text(out)
    monkeypatch.setenv("REGALIA_HOME", "laptop")
    assert home.card().holder.fingerprint in regalia("key", "restore", "backup")


def test_a_home_that_is_a_file_is_said_to_be_no_folder(fails, monkeypatch):
    monkeypatch.setenv("REGALIA_HOME", "plain")
    assert "Not a directory" in fails("settings", "theme=light")


@pytest.mark.parametrize("keys", [(), ("i",)], ids=["lobby", "picker"])
@pytest.mark.parametrize(("name", "cause"), [("x" * 300, "too long"), ("missing", "There is no")])
async def test_a_pasted_path_that_cannot_be_used_is_refused_with_its_cause(home, keys, name, cause):
    async with playing(home) as keyboard:
        await keyboard.press(*keys)
        keyboard.app.post_message(Paste(f"./{name}"))
        await keyboard.settle()
        assert cause in " ".join(keyboard.text.replace("│", " ").split())


async def test_a_typed_name_that_is_too_long_is_refused_as_such(home):
    async with playing(home) as keyboard:
        await keyboard.press("i")
        for _ in range(2):
            keyboard.app.post_message(Paste("x" * 150))
        await keyboard.press("enter")
        assert "too long" in keyboard.text
