"""Output to a stream that is not UTF-8."""

import json
import os
import subprocess
import sys

import pytest

from tests.support import players
from tui.cli.streams import json_text

NAMES = ["Zoë", "李雷", "🎲"]


def printed(page, *arguments, language="en"):
    done = subprocess.run(
        [sys.executable, "-c", "from tui.cli import main; main()", *arguments],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": page, "LANGUAGE": language},
    )
    return done.returncode, done.stdout.decode(page), done.stderr.decode(page)


@pytest.fixture(autouse=True)
def table(home):
    return home.create("doges", "g", players(*NAMES))


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        ("cp1252", r"Zoë: “\u674e > \U0001f3b2”"),
        ("gbk", r"Zo\xeb: “李 → \U0001f3b2”"),
        ("ascii", r'Zo\xeb: "\u674e > \U0001f3b2"'),
        ("utf-8", "Zoë: “李 → 🎲”"),
    ],
)
def test_a_stream_keeps_its_encoding_and_loses_nothing(table, page, shown):
    table.talk.say(0, "李 → 🎲")
    status, out, err = printed(page, "log", "g")
    assert (status, err) == (0, "") and shown in out
    out = printed(page, "show", "g", "--json")[1]
    assert json.loads(out)["seats"] == NAMES and out.isascii() == (page != "utf-8")


@pytest.mark.parametrize(("page", "language"), [("cp1252", "zh_CN"), ("gbk", "fr")])
def test_help_and_refusals_survive_in_any_language(page, language):
    status, out, err = printed(page, "--help", language=language)
    assert (status, err) == (0, "") and "simulate" in out
    status, _, err = printed(page, "show", "nothing", language=language)
    assert status == 1 and "nothing" in err


def test_json_escapes_what_could_drive_a_terminal():
    text = json_text(["é\x9b\u202e\udce9"])
    assert text == '["é\\u009b\\u202e\\udce9"]'
