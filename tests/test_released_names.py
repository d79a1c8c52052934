"""Names that a release offered, and that programs written for it may still use."""

from importlib import import_module

from saves import parcel
from sync.home import Home, Player
from sync.table import Table, seat_named
from tui.cli import run


def test_a_program_can_pack_and_read_a_turn_file_under_the_first_names(home):
    table = Home(home.folder).create("doges", "g", [Player("Ann"), Player("Bo")])
    (read,) = parcel.unpack(table.post.pack().text.encode(), table.identity)
    assert isinstance(table, Table) and seat_named(table.names, "bo") == 1
    assert isinstance(read, parcel.Parcel) and read.record == table.view.ledger.record
    assert not table.view.docket.halted


def test_a_setting_is_changed_and_listed_under_either_name(home, capsys):
    assert run(["settings", "pace=brisk", "animation=reduced"]) == 0
    listed = {line.split()[0] for line in capsys.readouterr().out.splitlines()}
    assert listed >= {"speed=brisk", "pace=brisk", "animation=reduced", "motion=reduced"}
    assert run(["settings", "speed=instant", "MOTION=full"]) == 0
    assert (home.folder / "preferences.json").read_text("utf-8") == '{"pace":"instant"}'


def test_the_modules_of_imperial_law_can_be_imported_by_their_first_paths():
    from engine.law.bot import easy
    from engine.law.language.builder import Builder
    from engine.law.running import machine

    from engine.law.forecast import Forecast

    assert easy is import_module("engine.law.bots.easy").easy
    assert Forecast is import_module("engine.law.forecast.forecast").Forecast
    assert machine is import_module("engine.law.interpreter.machine")
    assert Builder is import_module("engine.law.language.building.clauses").Builder


def test_names_that_have_moved_within_imperial_law_are_still_in_their_first_modules():
    from engine.law import game, starts
    from engine.law.language import scanner, words

    assert game.Article is starts.Article
    assert (words.number_in, words.bounded) == (scanner.number_in, scanner.bounded)
