"""`regalia law`, and a law's own moves on the command line."""

import json

import pytest
from markdown_it import MarkdownIt

from tui.cli import run

NEW = ("new", "law", "g", "--seat", "Justinian", "--seat", "Ann", "--seat", "Bo", "--seed", "1")
SOUND = "The toll is 2.\nWhen a round ends: every player pays the toll to the treasury.\n"
HOSTILE = (
    "# [a](http://x.org) <b>b</b> *c* `d` ![e](f) www.x.org a@x.org | &amp; ~~g~~",
    "1. one",
    "- two",
    "> three",
    "===",
)


def proclaim(regalia, prose, clauses=""):
    move = {"type": "proclaim", "prose": prose, "clauses": clauses}
    regalia("move", "g", "--as", "Justinian", json.dumps(move))


@pytest.mark.parametrize(
    "content",
    [SOUND.encode(), SOUND.replace("\n", "\r\n").encode("utf-8-sig"), SOUND.upper().rstrip().encode()],
)
def test_a_file_of_clauses_is_checked_as_people_save_it(regalia, tmp_path, content):
    (tmp_path / "law.txt").write_bytes(content)
    said = regalia("law", "check", str(tmp_path / "law.txt"))
    assert "2 clauses, all sound" in said and "−2" in said


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_a_file_in_another_encoding_is_refused_by_name(fails, tmp_path, encoding):
    (tmp_path / "law.txt").write_text('When a round ends: announce "Déjà".', encoding)
    assert "UTF-8" in fails("law", "check", str(tmp_path / "law.txt"))


def test_a_fault_is_given_its_line_its_column_and_a_fix(capsys, tmp_path):
    (tmp_path / "law.txt").write_text(SOUND.replace("pays", "payys"))
    assert run(["law", "check", str(tmp_path / "law.txt")]) == 1
    where, line, pointer = capsys.readouterr().err.splitlines()
    assert "law.txt:2:33: " in where and "Try: pays" in where
    assert line[pointer.index("^") :].startswith("payys") and pointer.count("^") == 5


def test_clauses_are_checked_against_a_game_s_own_law(regalia, capsys, tmp_path):
    (path := tmp_path / "law.txt").write_text("When a round ends: every Senator gains 1.")
    regalia(*NEW)
    proclaim(regalia, "A Senate.", "Senator is a title.")
    assert "sound" in regalia("law", "check", str(path), "--game", "g")
    assert (
        run(["law", "check", str(path)]) == run(["law", "check", str(path), "--game", "g", "--charter"]) == 1
    )


def test_every_template_that_is_printed_can_be_checked(regalia, tmp_path):
    templates = [each for each in regalia("law", "templates", "--json") if each["clauses"]]
    assert len(templates) >= 25
    for each in templates:
        (path := tmp_path / "law.txt").write_text(each["clauses"], "utf-8")
        assert "sound" in regalia("law", "check", str(path), *["--charter"] * each["charter"])


def test_the_law_is_shown_by_number_or_by_words(regalia, fails):
    regalia(*NEW)
    assert "refused Proposal" in regalia("law", "show", "g", "21")
    assert regalia("law", "show", "g", "county", "price").startswith("§36")
    regalia("new", "doges", "d", "--seat", "Ann", "--seat", "Bo")
    assert "Imperial Law" in fails("law", "show", "d")


def test_a_move_that_a_law_makes_is_listed_and_made_like_any_other(regalia):
    regalia(*NEW)
    proclaim(
        regalia,
        "Theft.",
        "Any player may rob, choosing the victim from the other players: the victim pays 3 to the player.",
    )
    (rob,) = [each for each in regalia("moves", "g", "--as", "Ann", "--json") if each.get("move") == "rob"]
    regalia("move", "g", "--as", "Ann", json.dumps(rob))
    assert regalia("show", "g", "--json")["board"]["gold"][1:] == [13, 7]


def test_in_the_gazette_a_player_s_text_stays_text_and_a_whisper_stays_out(regalia):
    regalia(*NEW)
    for text in HOSTILE:
        proclaim(regalia, text, 'When a round ends: announce "``` <i>x</i>".')
        regalia("say", "g", "--as", "Ann", "--", text)
    regalia("say", "g", "--as", "Ann", "--to", "Bo", "A plot.")
    gazette = regalia("law", "gazette", "g")
    inline = [each for each in MarkdownIt("gfm-like").parse(gazette) if each.type == "inline"]
    kinds = {child.type for each in inline for child in each.children}
    assert kinds == {"text", "strong_open", "strong_close"} and "A plot." not in gazette
    assert set(HOSTILE) <= {"".join(child.content for child in each.children) for each in inline}


def test_the_gazette_overwrites_no_other_file(regalia, fails, tmp_path):
    regalia(*NEW)
    (path := tmp_path / "notes.md").write_text("Mine.")
    fails("law", "gazette", "g", "--out", str(path))
    assert path.read_text() == "Mine."
