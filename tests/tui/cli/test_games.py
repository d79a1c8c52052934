import json
import subprocess
import sys

import pytest

from tui.cli import run

NEW = ("new", "doges", "g", "--seat", "Ann", "--seat", "Bo=bot", "--seat", "Cy", "--seed", "2")
TWO = ("--seat", "Ann", "--seat", "Bo")


def test_a_whole_game_by_listed_moves(regalia):
    regalia(*NEW, "--set", "rounds=3", "--set", "open_table=false")
    while not (shown := regalia("show", "g", "--json"))["over"]:
        assert regalia("list", "--json")[0]["waiting_for"] == shown["waiting_for"]
        seat = shown["waiting_for"][0]
        listed = regalia("moves", "g", "--as", seat, "--json")
        regalia("move", "g", "--as", seat, json.dumps(listed[shown["step"] % min(len(listed), 5)]))
    assert shown["winners"] and not shown["waiting_for"] and shown["board"]["round"] == 3
    assert shown["winners"][0] in regalia("log", "g").splitlines()[-1]
    assert "is sound" in regalia("verify", "g")


def test_moves_prints_a_move_a_line_and_nothing_for_a_seat_that_is_not_due(regalia):
    regalia(*NEW)
    lines = regalia("moves", "g", "--as", "ann").splitlines()
    assert [json.loads(line) for line in lines] == regalia("moves", "g", "--as", "Ann", "--json")
    assert (regalia("moves", "g", "--as", "Cy"), regalia("moves", "g", "--as", "Cy", "--json")) == ("", [])


def test_auto_makes_so_many_moves_or_plays_to_the_end(regalia):
    regalia(*NEW)
    assert regalia("auto", "g", "--moves", "3", "--bot", "random").startswith("Made 3 moves. Waiting for")
    assert "win" in regalia("auto", "g")
    assert regalia("list", "--json")[0]["over"]
    assert regalia("auto", "g").startswith("Made 0 moves.")


def test_options_are_read_as_people_type_them(regalia):
    regalia(
        "new",
        "doges",
        "g",
        *TWO,
        "--set",
        "Open-Table = No",
        "--set",
        "scholars=bo, Ann,",
        "--set",
        "rounds=3",
    )
    board = regalia("show", "g", "--json")["board"]
    assert (board["rules"]["open_table"], board["rules"]["rounds"]) == (False, 4)
    assert [seat["scholar"] for seat in board["seats"]] == [True, True]


def propose(regalia, name, effect):
    regalia(*NEW[:2], name, *NEW[3:])
    while regalia("show", name, "--json")["board"]["phase"] != "proposals":
        regalia("auto", name, "--moves", "1")
    listed = regalia("moves", name, "--as", "Ann", "--json")
    move = next(move for move in listed if move["announce"] == 0 and move["secret"]["effect"] == effect)
    return regalia("move", name, "--as", "Ann", json.dumps(move))


def test_a_secret_shows_only_to_its_own_seat(regalia, monkeypatch):
    # The two games are compared whole, and each says when it last moved.
    monkeypatch.setattr("sync.table.edit.time.time", lambda: 1_800_000_000)

    def seen(name, *seat):
        shown = regalia("show", name, *seat, "--json") | {"name": "", "head": ""}
        return shown, regalia("show", name, *seat).partition("\n")[2], regalia("log", name, *seat)

    assert propose(regalia, "honest", 0) == propose(regalia, "liar", 1)
    for onlooker in ((), ("--as", "Cy"), ("--as", "Bo")):
        assert seen("honest", *onlooker) == seen("liar", *onlooker)
    assert [secret["effect"] for secret in seen("liar", "--as", "Ann")[0]["secrets"]] == [1]
    assert "will really be † Selfish" in seen("liar", "--as", "Ann")[1]


def test_each_seat_gets_its_own_recap(regalia):
    regalia(*NEW)
    regalia("move", "g", "--as", "Ann", '{"type": "pass"}')
    recap = regalia("log", "g", "--as", "Ann").partition("Since Ann last moved")[2]
    assert "Bo buys" in recap and "Ann" not in recap
    assert "Ann is done buying" in regalia("show", "g", "--as", "Cy").partition("Since Cy last moved")[2]


@pytest.mark.parametrize("command", [("show",), ("log",), ("moves",), ("move", '{"type": "tax"}')])
def test_acting_as_a_seat_needs_its_pin(regalia, fails, monkeypatch, command):
    regalia(*NEW, "--pin", "Ann=12 34")
    arguments = (command[0], "g", *command[1:], "--as", "Ann")
    assert "has a PIN" in fails(*arguments)
    assert "not Ann's PIN" in fails(*arguments, "--pin", "1234")
    regalia(*arguments, "--pin", "12 34")
    monkeypatch.setenv("REGALIA_PIN", "12 34")
    regalia(*arguments)


def test_auto_needs_the_pin_of_every_seat_that_it_would_play(regalia, fails):
    regalia(*NEW, "--pin", "Ann=1", "--pin", "Cy=2")
    assert "Cy's seat has a PIN" in fails("auto", "g", "--pin", "Ann=1")
    regalia("auto", "g", "--moves", "1", "--pin", "Ann=1", "--pin", "Cy=2")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("new", "chess", "h", *TWO), "no game called “chess”"),
        (("new", "doges", "G", *TWO), "already a game"),
        (("new", "doges", "h", "--seat", "Ann"), "seats 2 to 6"),
        (("new", "doges", "h", *TWO, "--seat", "ANN"), "Two seats"),
        (("new", "doges", "h", *TWO, "--seat", "=bot"), "cannot be empty"),
        (("new", "doges", "h", *TWO, "--seat", "x" * 21), "too long"),
        (("new", "doges", "h", *TWO, "--seat", "a\x1b[31m"), "control"),
        (("new", "doges", "h", *TWO, "--seat", "Cy=robot"), "not a seat"),
        (("new", "doges", "h", *TWO, "--seat", "Cy=bot:genius"), "random, easy"),
        (("new", "doges", "h", *TWO, "--set", "speed=1"), "no option “speed”"),
        (("new", "doges", "h", *TWO, "--set", "rounds=0"), "from 1 to 60"),
        (("new", "doges", "h", *TWO, "--set", "backing=maybe"), "true or false"),
        (("new", "doges", "h", *TWO, "--set", "backing"), "KEY=VALUE"),
        (("new", "doges", "h", *TWO, "--set", "scholars=Cy"), "no seat called “Cy”"),
        (("new", "doges", "h", *TWO, "--pin", "Ann="), "A PIN is"),
        (("new", "doges", "h", *TWO, "--seed", "9" * 30), "--seed"),
        (("show", "\x1b[2J\udce9"), "no game called “\ufffd[2J\ufffd”"),
        (("show", "g", "--as", "Di"), "Ann, Bo, Cy"),
        (("move", "g", "--as", "Cy", '{"type": "tax"}'), "not that seat's turn"),
        (("move", "g", "--as", "Bo", '{"type": "tax"}'), "is a bot"),
        (("move", "g", "--as", "Ann", "tax"), "not a move"),
        (("move", "g", "--as", "Ann", '{"type": "do_penance"}'), "Penance needs a wedge"),
        (("move", "g", "--as", "Ann", '{"type": "buy", "slot": true, "done": true}'), "slot"),
        (("move", "g", "--as", "Ann", '{"type": "tax", "secret": {"type": "pass"}}'), "in the open"),
        (("moves", "g"), "--as"),
        (("auto", "g", "--bot", "genius"), "no bot level"),
        (("simulate", "doges", "--seats", "7"), "seats 2 to 6"),
        (("simulate", "doges", "--seats", "2", "--bots", "easy,easy,easy"), "more bot levels"),
        (("play", "g"), "needs a terminal"),
        (("dance",), "No such command"),
    ],
)
def test_a_failure_is_one_plain_line_and_changes_nothing(regalia, fails, arguments, cause):
    regalia(*NEW)
    before = regalia("list", "--json")
    assert cause in fails(*arguments)
    assert regalia("list", "--json") == before


def test_a_damaged_game_is_named_and_the_others_are_still_listed(regalia, fails, home, capsys):
    regalia(*NEW)
    (path,) = home.folder.glob("games/*.game")
    regalia("new", "doges", "h", *TWO)
    path.write_bytes(b"")
    assert "is damaged" in fails("show", "g")
    assert run(["list"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("h ") and err.startswith("g: The saved game")


def test_simulate_is_repeatable_and_counts_wins_by_level(regalia):
    arguments = ("simulate", "doges", "--seats", "3", "--games", "6", "--bots", "easy,random", "--seed", "1")
    first, second = (regalia(*arguments, "--json") | {"cpu_seconds": 0} for _ in range(2))
    assert first == second
    assert (first["games"], first["finished"], sum(first["wins"].values())) == (6, 6, 6)
    assert list(first["wins"]) == ["easy", "random"] and first["decisions"] > 0
    assert regalia(*arguments).startswith("6 of 6 games finished")


def test_simulate_gives_the_same_figures_however_many_processes_play(regalia):
    # Only a full court has the same offices in every game, so that their shares add up.
    arguments = ("simulate", "ming", "--seats", "16", "--set", "rounds=3", "--games", "8", "--seed", "3")
    arguments += ("--bots", "always-behead", "--json")
    alone, shared = (regalia(*arguments, "--jobs", jobs) | {"cpu_seconds": 0} for jobs in "12")
    assert alone == shared
    assert sum(each["share"] for each in alone["offices"].values()) == pytest.approx(1)
    assert sum(alone["rounds"].values()) == 8 and alone["uses"]["powers"]["behead"]["per_game"] > 0


def test_simulate_names_its_seed_so_that_a_run_can_be_repeated(regalia):
    first = regalia("simulate", "doges", "--games", "3").splitlines()
    seed = first[0].removesuffix(".").split()[-1]
    assert regalia("simulate", "doges", "--games", "3", "--seed", seed).splitlines()[1:] == first[1:]
    assert "Wins by seat" in first and any("never" in line for line in first)


def test_a_hint_gives_its_reason_and_ends_in_a_move_that_can_be_made(regalia, fails):
    regalia(*NEW)
    said = regalia("hint", "g", "--as", "Ann").splitlines()
    assert any("chance of winning" in line for line in said)
    assert json.loads(said[-1]) == regalia("hint", "g", "--as", "Ann", "--json")
    assert "turn" in fails("hint", "g", "--as", "Cy")
    assert "bot" in fails("hint", "g", "--as", "Bo")
    regalia("move", "g", "--as", "Ann", said[-1])


def test_a_strong_bot_in_the_first_seat_has_moved_when_a_new_game_is_announced(regalia):
    assert "Waiting for Ann" in regalia("new", "doges", "g", "--seat", "Bo=bot:strong", "--seat", "Ann")


def test_commands_do_not_load_textual():
    commands = f"tui.cli.run({NEW}) or tui.cli.run(['show', 'g'])"
    script = f"import sys, tui.cli; sys.exit({commands} or 'textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
