import os
import shutil
import stat

import pytest

from engine import registry
from sync.home import Home, Player
from tests.support import players, refused

SEATS = players("Ann", "Bo*")


def file_of(home, name):
    return home.folder / "games" / next(each.file for each in home.listing().games if each.name == name)


def test_looking_at_a_new_home_makes_no_files(home):
    assert (home.listing().games, home.settings()) == ([], {})
    assert not home.folder.exists()


@pytest.mark.parametrize("name", ["../../out", "/etc/passwd", "CON", "a\\b", "..", "夜の会"])
def test_a_game_s_name_is_never_a_path(home, tmp_path, name):
    home.create("doges", name, SEATS)
    assert home.open(name).name == name
    (path,) = tmp_path.rglob("*.game")
    assert path.parent == home.folder / "games" and int(path.stem, 16)


def test_a_new_game_never_replaces_another(home):
    first = home.create("doges", "Café", SEATS)
    with refused("game_exists"):
        home.create("doges", " CAFE\u0301", SEATS)
    assert home.open("café").view.head == first.view.head


def test_the_list_follows_the_game_and_puts_the_latest_first(home):
    table = home.create("doges", "old", players("Ann", "Cy"))
    home.create("doges", "new", SEATS)
    os.utime(file_of(home, "new"), (0, 0))
    table.auto("easy")
    assert [(each.name, each.status.waiting_for) for each in home.listing().games] == [
        ("old", ("Cy",)),
        ("new", ("Ann",)),
    ]


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_files_are_private_and_show_no_name_or_pin(home):
    home.create("doges", "Serenissima", [Player("Caterina", pin="open-sesame"), Player("Bo")])
    for path in filter(lambda path: path.is_file(), home.folder.rglob("*")):
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        assert not any(word in path.read_bytes() for word in (b"Serenissima", b"Caterina", b"sesame"))


def test_the_index_is_rebuilt_from_the_files(home):
    home.create("doges", "g", SEATS)
    listed = home.listing()
    (home.folder / "library.db").unlink()
    assert home.listing() == listed
    assert (home.folder / "library.db").exists()


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-1], lambda b: b[:500] + bytes(9) + b[509:]])
def test_a_damaged_game_is_reported_by_name_left_untouched_and_stops_no_other(home, damage):
    table = home.create("doges", "bad", SEATS)
    home.create("doges", "good", SEATS)
    path = file_of(home, "bad")
    path.write_bytes(damaged := damage(path.read_bytes()))
    listing = home.listing()
    assert ([each.name for each in listing.games], [each.name for each in listing.unreadable]) == (
        ["good"],
        ["bad"],
    )
    for attempt in (lambda: home.open("bad"), lambda: table.auto("easy")):
        with refused("file_damaged"):
            attempt()
    assert home.open("good").auto("easy")
    assert path.read_bytes() == damaged


def test_a_damaged_library_is_reported_left_untouched_and_stops_no_game(home):
    home.create("doges", "g", SEATS)
    (library := home.folder / "library.db").write_bytes(b"scribble")
    assert [each.problem.id for each in home.listing().unreadable] == ["library_damaged"]
    assert home.open("g").auto("easy") and home.create("doges", "h", SEATS)
    assert (home.settings(), library.read_bytes()) == ({}, b"scribble")


def test_a_game_made_with_another_key_says_so(home, tmp_path):
    home.create("doges", "g", SEATS)
    (other := Home(tmp_path / "other")).create("doges", "theirs", SEATS)
    shutil.copy(file_of(other, "theirs"), home.folder / "games")
    assert [each.problem.id for each in home.listing().unreadable] == ["file_not_ours"]


def test_a_lost_key_is_not_replaced_while_games_need_it(home):
    home.create("doges", "g", SEATS)
    (home.folder / "identity.key").unlink()
    with refused("key_missing"):
        home.create("doges", "h", SEATS)


def test_deleting_a_game_frees_its_name(home):
    home.create("doges", home.free_name("doges"), SEATS)
    assert home.free_name("doges") == "doges-2"
    home.delete(home.listing().games[0])
    assert (home.free_name("doges"), home.listing().games) == ("doges-1", [])


def test_settings_are_remembered(home):
    home.remember(name="Ann", pace="brisk")
    home.remember(name="Bo")
    assert Home(home.folder).settings() == {"name": "Bo", "pace": "brisk"}


@pytest.mark.parametrize("stray", ["copy (1).game", "é.game"])
def test_a_stray_copy_never_stands_in_for_a_game_but_opens_once_it_is_the_only_one(home, stray):
    table = home.create("doges", "g", SEATS)
    path, old = file_of(home, "g"), table.view.head
    copy = shutil.copy(path, path.with_name(stray))
    table.auto("easy")
    copy.touch()
    assert [each.problem.id for each in home.listing().unreadable] == ["file_is_copy"]
    assert home.open("g").view.head == table.view.head
    path.unlink()
    assert home.open("g").view.head == old


def test_a_game_that_this_release_lacks_is_reported_even_if_the_index_knows_it(home, monkeypatch):
    home.create("doges", "g", SEATS)
    monkeypatch.setattr(registry, "GAMES", {id: at for id, at in registry.GAMES.items() if id != "doges"})
    registry.load.cache_clear()
    (unreadable,) = home.listing().unreadable
    assert unreadable.problem.facts["cause"].id == "unknown_game"
