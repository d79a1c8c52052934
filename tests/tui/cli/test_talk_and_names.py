"""Talk in any script, and names that can be seen and told apart."""

import pytest

from saves import names
from sync.home import Player
from sync.hosting.database import HostMember, Occupant
from sync.hosting.host import Host
from tests.devices import Device
from tests.support import players, refused
from tests.tui.driving import playing
from tui.text.translator import literal

ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
BLANK = ["\u3164", "\u115f\u1160", "\uffa0", "\u2800\u2800", "\u0301", "\ufe0f", "\u200d\u2003\u034f"]
ALIKE = [
    ("Ann", "A\u200dnn"),
    ("Ann", "Ann\ufe0f"),
    ("Ann", "An\u3164n"),
    ("Ann Lee", "Ann\u2800Lee"),
    ("Ann Lee", "Ann  Lee"),
    ("Ann Lee", "Ann\u00a0Lee"),
    ("Ann", "Ａｎｎ"),
    ("Ann", "\u0410nn"),
    ("Bo", "\u0392\u03bf"),
    ("Zoë", "Zo\u0451"),
    ("Cy", "\u03f9y"),
]


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path / "host")
    yield host
    host.close()


def test_the_log_ends_with_the_latest_talk(regalia, home):
    home.create("doges", "g", players("Ann", "Bo")).talk.say(0, "hello")
    for more in ((), ("--steps",), ("--as", "Bo")):
        assert regalia("log", "g", *more).count("Ann: “hello”") == 1


@pytest.mark.parametrize("text", ["שלום!\u200f", "a\u200e\u061cb", "Kaiser\u00adreich", ENGLAND, "ก\u200bข"])
def test_talk_keeps_the_marks_that_writing_needs(regalia, home, text):
    home.create("doges", "g", players("Ann", "Bo"))
    regalia("say", "g", "--as", "Ann", text)
    assert home.open("g").talk.heard()[0].text == literal(text) == text
    assert text in regalia("log", "g") and text.replace("!", r"\!") in regalia("export", "g")


def test_no_text_can_drive_a_terminal_or_reorder_its_neighbour():
    unsafe = "\0\a\n\x1b\x7f\x9b\u2028\u2029\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\udce9"
    assert literal(unsafe) == "\ufffd" * len(unsafe)


@pytest.mark.parametrize("name", BLANK)
def test_a_blank_name_is_refused(home, host, name):
    with refused("name_blank"):
        home.create("doges", "g", players("Ann", name))
    with refused("name_blank"):
        host.enrol("key", name)


@pytest.mark.parametrize(("first", "second"), ALIKE)
def test_a_name_that_looks_like_another_is_refused(fails, host, first, second):
    assert "looks the same" in fails("new", "doges", "g", "--seat", first, "--seat", second)
    host.enrol("one", first)
    with refused("names_alike"):
        host.enrol("other", second)


def test_names_that_can_be_told_apart_are_welcome():
    names.check_new_seats(
        ["Zoë", "Zoe", "Jo Ann", "JoAnn", "Анна", "Anna", "Άννα", "李雷", "민수", "🎲", "⠁"]
    )


def test_a_game_that_already_has_such_names_arrives_opens_and_plays(regalia, home, tmp_path, monkeypatch):
    seats = ["Ann", "\u0410nn", "\u3164"]
    friend, me = Device(tmp_path, 0), Device(tmp_path, 1, home)
    with monkeypatch.context() as released:
        released.setattr(names, "check_new_seats", names.check_seats)
        chosen = [Player("Bo"), *(Player(name, card=me.card) for name in seats)]
        friend.table = friend.home.create("doges", "g", chosen)
    me.receive(friend.send())
    for name in seats:
        regalia("say", "g", "--as", name, "here")
    friend.receive(me.send())
    assert [said.seat for said in friend.table.talk.heard()] == [1, 2, 3]
    assert friend.auto() and regalia("verify", "g")


def test_a_member_who_already_has_such_a_name_still_starts_games(host):
    host.members.save([HostMember("key", "Z\u0435no")])
    hosted = host.create_table("key", "doges", "g", [Occupant("key"), Occupant(bot="easy")], {})
    host.start("key", hosted, ["Zeno", "Gritti"])
    assert hosted.table.names == ("Z\u0435no", "Gritti")


@pytest.mark.parametrize("name", BLANK)
def test_a_new_game_cannot_have_a_blank_name(fails, home, name):
    home.create("doges", "g", players("Ann", "Bo"))
    assert "look blank" in fails("new", "doges", name, "--seat", "Ann", "--seat", "Bo")
    assert "look blank" in fails("branch", "g", name)


async def test_the_form_for_a_new_game_refuses_a_blank_name(home):
    async with playing(home) as keyboard:
        await keyboard.press("n", "down", "\u3164", "up", "enter")
        assert "look blank" in keyboard.text and not home.listing().games


def test_a_game_whose_own_name_is_already_blank_arrives_and_opens(regalia, home, tmp_path):
    friend, me = Device(tmp_path, 0), Device(tmp_path, 1, home)
    friend.table = friend.home.create("doges", "\u3164", [Player("Bo"), Player("Ann", card=me.card)])
    me.receive(friend.send())
    assert "Ann" in regalia("show", "\u3164")
