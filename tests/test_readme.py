"""Runs the README's commands, and follows the manual's links."""

import asyncio
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.tui.host.clients import Client, public
from tests.tui.host.test_process import hosting
from tests.tui.terminal import running
from tui.cli import run
from tui.cli.commands import regalia as program

ROOT = Path(__file__).parents[1]
BLOCKS = [
    [(shlex.split(line, comments=True), line.partition("#")[2]) for line in block.splitlines()]
    for block in re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
]
MAKE, ALONE, BY_MAIL, BY_SSH = BLOCKS


def follow(words, capsys):
    """One that opens the app is run on a terminal."""
    assert words[0] == "regalia"
    if words[1] in ("play", "learn", "replay"):
        with running(*words[1:]) as terminal:
            terminal.until(lambda: re.search("Help|Close|Chart", terminal.text))
            assert terminal.ends(b"\x03") == 0
    else:
        assert run(words[1:]) == 0, capsys.readouterr().err
    return capsys.readouterr().out


def test_the_make_targets_start_the_app_and_the_tests():
    planned = [subprocess.check_output([*words, "--dry-run"], cwd=ROOT, text=True) for words, _ in MAKE]
    assert ".venv/bin/regalia" in planned[0] and ".venv/bin/pytest" in planned[1]


def test_the_commands_for_one_keyboard_run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for words, _ in ALONE:
        follow(words, capsys)


def test_the_commands_for_mail_start_a_game(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    card = ""
    for words, comment in BY_MAIL:
        monkeypatch.setenv("REGALIA_HOME", str(tmp_path / comment.split()[0]))
        said = follow([each.replace("CARD", card) for each in words], capsys)
        card = card or said.strip()
    assert "Waiting for" in follow(["regalia", "list"], capsys)


async def test_the_commands_for_a_host_let_players_in(capsys, tmp_path, monkeypatch):
    """On loopback and a free port, and with the tests' own SSH client."""
    monkeypatch.chdir(tmp_path)
    (serve, _), (invite, _), (connect, _), *others = BY_SSH
    Path("friends.pub").write_bytes(public("Ann"))
    assert serve[:2] == ["regalia", "host"] and connect == ["ssh", "-p", "2222", "HOST"]
    async with hosting(*(each.replace("0.0.0.0", "127.0.0.1") for each in serve[2:])) as server:
        code = await asyncio.to_thread(follow, invite, capsys)
        for client in (
            await Client.call(server.port, "Ann"),
            await Client.call(server.port, "Stranger", code.strip()),
        ):
            await client.sees("Your name")
        for command, _ in others:
            await asyncio.to_thread(follow, command, capsys)
    assert Path("club.zip").exists()


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))], ids=lambda page: page.stem
)
def test_every_link_leads_to_a_page_and_a_heading(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        headings = re.findall(
            r"^#+ (.*)", (page.parent / name if name else page).read_text("utf-8"), re.MULTILINE
        )
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
        ]


def test_the_manual_has_every_command():
    manual = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    assert [name for name in program.commands if not re.search(rf"`(regalia )?{name}\b", manual)] == []


def test_the_version_is_the_package_s(capsys):
    assert re.search('^version = "(.*)"', (ROOT / "pyproject.toml").read_text("utf-8"), re.MULTILINE)[
        1
    ] in follow(["regalia", "--version"], capsys)


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("rep", "plain,replay"),
        ("learn i", "plain,imperial"),
        ("play su", "plain,sunday"),
        ("receive su", "file,su"),
        ("settings lang", "plain,language=auto plain,language=en plain,language=fr plain,language=zh_CN"),
    ],
)
def test_a_shell_completes_commands_games_files_and_settings(capsys, monkeypatch, typed, completed):
    follow(["regalia", "new", "doges", "sunday", "--seat", "Ann", "--seat", "Bo"], capsys)
    assert "_REGALIA_COMPLETE=zsh_complete" in follow(["regalia", "completion", "zsh"], capsys)
    monkeypatch.setenv("_REGALIA_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"regalia {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    with pytest.raises(SystemExit):
        run([])
    assert capsys.readouterr().out.split() == completed.split()
