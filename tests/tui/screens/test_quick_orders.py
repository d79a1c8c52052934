"""Giving orders in Imperial with few keys: typed letters, stacks, and a way back from the convoy."""

import pytest

from engine.imperial import moves as m
from engine.imperial.game import GAME
from engine.imperial.rules import RONDEL
from engine.requests import Turn
from engine.values import Decision
from tests.engine.imperial.europe import acting, armies, fleets
from tests.support import players
from tests.tui.driving import playing
from tui.games import wording_for
from tui.text.prompter import Label
from tui.text.translator import Translator
from tui.widgets.composer import Composer
from tui.widgets.menu import Menu

ROUND = {
    "AH": [m.Advance("import"), *[m.Import("army", "vienna")] * 3],
    "IT": [
        m.Advance("import"),
        m.Import("army", "rome"),
        m.Import("army", "rome"),
        m.Import("fleet", "naples"),
    ],
}


def at_maneuver(home, nation, then=()):
    """A game of two people in which a nation has imported three units, and is to maneuver."""
    table = home.create("imperial", "Europe", players("Ann", "Bo"), seed=1)
    script = {id: [*moves, *then] for id, moves in ROUND.items()}
    script[nation].append(m.Advance("maneuver2"))
    while script[nation]:
        state = table.view.state
        assert isinstance(state.request, Turn)
        choice, planned = state.request.choice, script.get(state.board.turn)
        is_planned = planned and any(offer.admits(planned[0]) for offer in choice.offers)
        move = planned.pop(0) if is_planned else choice.default
        table.submit(choice.seat, Decision(move), table.view)
    return table


def posts(table, nation):
    return sorted((unit.region, unit.piece) for unit in table.view.state.board.nation(nation).units)


async def settled(keyboard, table):
    step = None
    while step != (step := table.view.step):
        await keyboard.pilot.pause(0.05)
        await keyboard.settle()


@pytest.mark.parametrize(
    "keys", [("1", "m", "u", "enter", "enter", "enter"), ("enter", "2", "enter", "enter")]
)
async def test_three_armies_invade_the_next_province_in_six_keys_and_one_undo_brings_all_back(home, keys):
    table = at_maneuver(home, "AH")
    async with playing(home, table) as keyboard:
        await keyboard.press(*keys)
        await settled(keyboard, table)
        assert posts(table, "AH") == [("munich", "hostile")] * 3
        await keyboard.press("u")
        assert posts(table, "AH") == [("vienna", "army")] * 3 and "3 armies" in keyboard.text


async def test_part_of_a_stack_can_go_and_its_stance_is_readied_for_the_rest(home):
    table = at_maneuver(home, "AH")
    async with playing(home, table) as keyboard:
        await keyboard.press("1", "v", "e", "enter", "f", "enter", "2")
        await settled(keyboard, table)
        await keyboard.press("1", "m", "u", "enter", "enter")
        assert posts(table, "AH") == [("munich", "army"), ("venice", "army"), ("venice", "army")]


def composer_for(game):
    wording, choice = wording_for("imperial", Translator(), "ABCD"), game.state.request.choice
    task = wording.task(game.board, choice)
    return Composer(wording, game.board, choice.seat, choice.offers, task, habits={})


def test_destinations_are_listed_from_the_nearest_and_say_what_is_there():
    france = {"units": (*armies("marseille"), *fleets("western_med"))}
    composer = composer_for(acting("maneuver1", "FR", FR=france, IT={"chips": ("tunis",)}))
    composer.press("M", "M")
    composer.press("a", "a")
    composer.press("enter")
    listed = [label[:2] for label in composer.question.menu.labels]
    assert listed[:4] == [("Genoa", "enemy land"), ("Spain", "unclaimed"), ("Bordeaux", ""), ("Dijon", "")]
    assert {("Algeria", "unclaimed, by convoy"), ("Tunis", "rival's chip, by convoy")} <= set(listed[4:])


@pytest.mark.parametrize(("ferries", "most"), [(1, 1), (2, 2), (4, 3)])
def test_a_stack_goes_by_sea_only_as_far_as_there_are_fleets(ferries, most):
    units = (*armies(*["london"] * 3), *fleets(*["english_channel"] * ferries))
    game = acting("maneuver1", "GB", GB={"units": units})
    wording = wording_for("imperial", Translator(), "ABCD")
    assert wording.most_times(game.board, m.March("london", "belgium")) == most


def test_the_convoy_question_names_its_army_and_goal():
    units = (*armies("london", "london"), *fleets("english_channel", "north_sea"))
    game = acting("maneuver1", "GB", GB={"units": units}).play(m.March("london", "holland"))
    asked = "".join(span.text for span in composer_for(game).draw(80, 6)[0])
    assert "the army from London to Holland" in asked


async def test_esc_at_the_convoy_question_takes_the_army_s_move_back(home):
    table = at_maneuver(home, "IT")
    for _ in range(200):
        board, choice = table.view.state.board, table.view.state.request.choice
        if board.crossing and not GAME.obvious_move(board, choice):
            break
        table.submit(choice.seat, Decision(_towards_two_convoys(board, choice)), table.view)
    before = table.view.step
    async with playing(home, table) as keyboard:
        assert "Esc: back" in keyboard.text and "from Rome to Tunis" in keyboard.text
        await keyboard.press("escape")
        assert table.view.step == before - 1 and "maneuver Italy" in keyboard.text


def _towards_two_convoys(board, choice):
    """Italy's way to a fleet in each of two seas that touch both Rome and Tunis."""
    seas = {unit.region for unit in board.nation("IT").units}
    wanted = [
        m.Advance("production1"),
        m.Advance("maneuver1"),
        m.Advance("maneuver2"),
        m.Sail("naples", "western_med"),
    ]
    if "ionian_sea" in seas:
        wanted.append(m.March("rome", "tunis"))
    else:
        wanted.append(m.Sail("western_med", "ionian_sea"))
    if board.nation("IT").count("fleet") > 1:
        wanted.remove(m.Advance("production1"))
    legal = (move for move in wanted if any(offer.admits(move) for offer in choice.offers))
    return next(legal, choice.default) if board.turn == "IT" else choice.default


def typed(letters, *labels):
    menu = Menu([Label(each) for each in labels])
    for letter in letters:
        menu.seek(letter, letter)
    return menu


@pytest.mark.parametrize(
    ("letters", "found"),
    [("b", 1), ("BUD", 2), ("ge", 3), ("sea", 4), ("st p", 5), ("buxx", 2), ("维", 6), ("x", 0)],
)
def test_typed_letters_find_an_option_by_its_start_or_else_by_a_later_word(letters, found):
    labels = "Sweden", "Berlin", "Budapest", "Gênes", "[x] Baltic Sea", "St Petersburg", "维也纳"
    assert typed(letters, *labels).cursor == found


def test_a_slip_among_typed_letters_is_no_command_and_esc_only_forgets_them():
    composer = composer_for(acting("maneuver1", "AH", AH={"units": armies("budapest", "vienna")}))
    assert not composer.claims("b") and composer.claims("B") and composer.claims("U")
    composer.press("V", "V")
    assert composer.claims("q") and not composer.claims("1")
    composer.press("escape")
    assert not composer.claims("q") and composer.question.draft.answers == {"origin": "vienna"}


async def test_typing_a_place_that_is_out_of_reach_makes_no_move(home):
    table = at_maneuver(home, "AH")
    before = table.view.step
    async with playing(home, table) as keyboard:
        await keyboard.press("1", *"algeria")
        assert "algeria_" in keyboard.text
        await keyboard.press("enter")
        assert table.view.step == before and "from Vienna to where?" in keyboard.text


async def test_p_finds_production_on_the_rondel_and_leaves_the_playback_alone(home):
    table = home.create("imperial", "Europe", players("Ann", "Bo"), seed=1)
    async with playing(home, table) as keyboard:
        await keyboard.press("p", "enter")
        await settled(keyboard, table)
        assert table.view.state.board.nation("AH").rondel == RONDEL.index("production1")
        assert keyboard.pilot.app.speed == "instant"
