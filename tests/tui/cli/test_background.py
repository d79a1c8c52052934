"""Running the mailbox's watcher as a service, with desktop notices."""

import plistlib
import shlex
import subprocess
from pathlib import PurePosixPath

import pytest

from engine.errors import Problem
from sync.home import Player
from sync.mail.account import make_account
from sync.mail.events import Sent
from sync.turnfiles import incoming
from tests.devices import Device
from tui import desktop
from tui.cli import run
from tui.text.translator import Translator


@pytest.fixture
def with_mailbox(home):
    make_account("ann@gmail.com", password="hunter2").keep(home)


def test_there_is_no_service_without_a_mailbox(fails):
    assert "mail setup" in fails("mail", "service")


def test_the_systemd_unit_watches_this_home_and_holds_no_password(with_mailbox, home, capsys):
    assert run(["mail", "service", "--for", "systemd"]) == 0
    unit, advice = capsys.readouterr()
    settings = [line.split("=", 1) for line in unit.splitlines() if "=" in line]
    assert shlex.split(dict(settings)["ExecStart"])[1:] == ["mail", "watch"]
    assert ["Environment", f'"REGALIA_HOME={home.folder.resolve()}"'] in settings
    assert "hunter2" not in unit and "systemctl --user enable" in advice


def test_a_folder_s_name_cannot_break_out_of_the_unit():
    unit = desktop.systemd_unit(PurePosixPath('/a "b"/100%\nExecStart=x'))
    assert r'Environment="REGALIA_HOME=/a \"b\"/100%%\nExecStart=x"' in unit.splitlines()


def test_the_launchd_job_is_a_property_list(with_mailbox, home, capsys):
    assert run(["mail", "service", "--for", "launchd"]) == 0
    job = plistlib.loads(capsys.readouterr().out.encode())
    assert job["ProgramArguments"][1:] == ["mail", "watch"]
    assert job["EnvironmentVariables"]["REGALIA_HOME"] == str(home.folder.resolve())


def test_a_notice_is_given_for_what_needs_the_player_and_its_text_is_no_markup(tmp_path, monkeypatch):
    ann, bo = (Device(tmp_path, number) for number in range(2))
    ann.table = ann.home.create("doges", "<b>g", [Player("Ann"), Player("Bo", card=bo.card)])
    (receipt,) = incoming.receive(bo.home, [("", ann.send())], accept=False)
    events, commands = [receipt, Sent(ann.table, (1,), False), Problem("no_tls", server="x")], []
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(command))
    assert list(desktop.with_notices(Translator(), events)) == events
    invitation, trouble = (each[-1] for each in commands)
    assert invitation == "&lt;b&gt;g: An invitation" and "no TLS" in trouble
