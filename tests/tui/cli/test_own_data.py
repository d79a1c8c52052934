"""`regalia data` and `--data`."""

import re
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from engine import registry
from engine.own_data import reading
from sync.turnfiles.invitation import differences
from tests.support import changed_data, players
from tests.tui.cli.test_mail import people  # noqa: F401
from tui.text.own_data import MISTAKES

NEW = ("new", "doges", "g", "--seat", "Ann", "--seat", "Bo", "--data", "mine.toml")
CARD = """
[[cards]]
id = "lost_galley"
effects = [
  { common = true, terms = [{ who = "all", what = "wary", by = 12_345 }] },
  { common = false, terms = [{ who = "author", what = "seals", by = 1 }] },
]
"""


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.toml").write_text(changed_data("doges", income=77_000, rounds=12), "utf-8")
    return Path("mine.toml")


def test_the_file_is_printed_or_written_but_never_over_a_players_changes(regalia, fails, mine):
    regalia("data", "doges", "--out", ".")
    assert Path("doges.toml").read_text("utf-8") == regalia("data", "doges")
    before = mine.read_bytes()
    assert "left untouched" in fails("data", "doges", "--out", "mine.toml") and mine.read_bytes() == before


def test_a_game_its_branch_and_its_rematch_keep_the_data_after_the_file_is_gone(regalia, home, mine):
    assert "numbers.income is 77000, not" in regalia(*NEW)
    mine.unlink()
    regalia("branch", "g", "branch")
    home.rematch(home.open("g"), "again")
    for name in ("g", "branch", "again"):
        assert "77,000" in regalia("rules", "doges", "--in", name)
        assert dict(home.open(name).chain.header.setup.options)["rounds"] == 12


def test_a_rematch_of_a_game_with_an_older_releases_data_gets_todays(home, monkeypatch):
    game = registry.load("doges")
    data = msgspec.json.decode(game.shipped_data(), type=game.data_type)
    older = msgspec.json.encode(replace(data, numbers=replace(data.numbers, income=1))).decode()
    with monkeypatch.context() as patch:
        patch.setattr(game, "shipped_data", lambda: older)
        table = home.create("doges", "g", players("Ann", "Bo"))
    assert differences(table) and not differences(home.rematch(table, "again"))


def test_simulate_gives_the_data_to_its_workers(regalia, mine):
    mine.write_text(changed_data("doges") + CARD, "utf-8")
    run = ("simulate", "doges", "--games", "8", "--seed", "1", "--data", "mine.toml", "--json")
    alone, shared = regalia(*run), regalia(*run, "--jobs", "2")
    assert shared["data"] == "mine.toml" and shared["uses"] == alone["uses"]
    assert "lost_galley" in str(shared["uses"])


def test_a_guest_sees_the_changed_added_and_removed_cards_and_plays_with_them(people):  # noqa: F811
    ann, bo, *_ = people
    numbers, removed, kept, *others = re.split(
        r"(?m)^(?=\[\[cards\]\])", changed_data("doges", income=77_000)
    )
    gone, altered = (re.search(r'id = "(\w+)"', each)[1] for each in (removed, kept))
    kept = kept.replace("common = true", "common = false")
    Path("mine.toml").write_text("".join((numbers, kept, *others, CARD)), "utf-8")
    ann(
        "invite",
        "doges",
        "g",
        "--name",
        "Ann",
        "--to",
        "bo@example.org",
        "--data",
        "mine.toml",
        "--out",
        "call",
    )
    invitation = bo("receive", "call", "--name", "Bo")
    ann("receive", "g-answer-Bo.eml")
    ann.tell(bo)
    for said in (invitation, bo("seats", "g"), bo("rules", "doges", "--in", "g")):
        assert f"cards.{gone} is removed" in said and "cards.lost_galley is added" in said
        assert f"cards.{altered}.effects.1.common is false, not true" in said
    assert "77,000" in bo("rules", "doges", "--in", "g")
    cards = bo.home.open("g").view.state.board.rules.card
    assert "lost_galley" in cards and gone not in cards


def test_a_removed_article_is_one_difference_and_a_long_one_shows_where_it_differs(regalia, mine):
    opening, first, _, *others = re.split(r"(?m)^(?=\[\[articles\]\])", changed_data("law"))
    first = re.sub(r'(prose = ".*)"', r'\1 He keeps a cat."', first)
    mine.write_text("".join((opening, first, *others)), "utf-8")
    said = regalia("new", "law", *NEW[2:])
    assert said.count("articles.") == 2 and "articles.2 is removed" in said and "He keeps a cat." in said
    assert "He keeps a cat." in regalia("rules", "law", "--in", "g")


def test_a_mistake_names_the_file_the_line_and_the_remedy_and_starts_nothing(regalia, fails, mine):
    mine.write_text(text := changed_data("doges", income="incme = 5"), "utf-8")
    line = text.splitlines().index("incme = 5") + 1
    assert (
        fails(*NEW)
        == f"In mine.toml, line {line}, numbers.incme: There is no such key. Did you mean “income”?\n"
    )
    assert regalia("list", "--json") == []


def test_every_mistake_that_the_engine_raises_has_words():
    source = " ".join(path.read_text("utf-8") for path in Path(registry.__file__).parent.rglob("*.py"))
    raised = re.findall(r'BadData\(\s*"(\w+)"(?: if [^"]* else "(\w+)")?', source)
    assert {id for ids in raised for id in ids if id} == set(MISTAKES)


def test_a_file_from_notepad_is_read_and_another_encoding_is_named(regalia, fails, mine):
    text = f"# Café\n{mine.read_text('utf-8')}".replace("\n", "\r\n")
    for encoding in ("utf-16", "cp1252"):
        mine.write_bytes(text.encode(encoding, "replace"))
        assert "not UTF-8" in fails(*NEW)
    mine.write_bytes(text.encode("utf-8-sig"))
    assert "numbers.income is 77000" in regalia(*NEW)


def test_the_largest_file_fits_in_an_invitation_and_a_larger_is_refused(people):  # noqa: F811
    ann, bo, *_ = people
    # A quote doubles in JSON.
    text, article = changed_data("law"), "\n[[articles]]\nprose = '" + '"' * 900 + "'\n"
    text += article * ((reading.MOST_FILE_BYTES - len(text.encode())) // len(article))
    invite = (
        "invite",
        "law",
        "g",
        "--name",
        "Ann",
        "--to",
        "bo@example.org",
        "--data",
        "big",
        "--out",
        "call",
    )
    Path("big").write_bytes((text + article).encode())
    assert "at most 262,144 bytes" in ann.fails(*invite)
    Path("big").write_bytes(text.encode())
    ann(*invite)
    bo("receive", "call", "--name", "Bo")
    assert "has begun" in ann("receive", "g-answer-Bo.eml")
    assert "You have joined" in ann.tell(bo)[0]
