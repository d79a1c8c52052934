"""Imperial's map, previews and whole games in the real app."""

from itertools import pairwise
from random import Random

import pytest
from rich.cells import cell_len

from engine.drafts import Draft
from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial.game import shipped
from engine.imperial.orders import Defend
from tests.devices import circulate, seated
from tests.engine.imperial.europe import ANN, BO, CY, acting, armies, bonds, turn_of
from tests.support import PseudoLocale, players, untranslated
from tests.tui.driving import HUGE, LARGE, SMALL, playing
from tests.tui.imperial_scenes import asked
from tui.games import wording_for
from tui.screens.imperial.atlas import NO_REGION, europe
from tui.text.imperial.names import REGIONS
from tui.text.translator import Translator

WORDING = wording_for("imperial", Translator(), ["Ann", "Bo", "Cy", "Di"])


def told(table, kind):
    return [event for moment in table.view.history for event in moment.events if isinstance(event, kind)]


def touching(pixels):
    beside = (pair for line in pixels for pair in pairwise(line))
    below = (pair for a, b in pairwise(pixels) for pair in zip(a, b, strict=True))
    return {frozenset(pair) for pair in (*beside, *below) if pair[0] != pair[1] and NO_REGION not in pair}


def test_regions_touch_on_the_map_exactly_where_the_data_says_that_they_border():
    borders = {frozenset((region.id, other)) for region in shipped().regions for other in region.adjacent}
    assert touching(europe().pixels) == borders and len(borders) == 137


@pytest.mark.parametrize("region", REGIONS)
def test_a_region_s_plate_lies_inside_it_and_has_room_for_its_name_and_marks(region):
    left, top, width = europe().plates[region]
    assert {
        pixel for line in europe().pixels[2 * top : 2 * top + 4] for pixel in line[left : left + width]
    } == {region}
    assert cell_len(REGIONS[region][1]) + 2 <= width


async def test_every_region_is_visible_and_can_be_pointed_at(home):
    async with playing(home, asked(phase="rondel")(home), HUGE) as keyboard:
        lines, margin = keyboard.text.splitlines(), (HUGE[0] - 140) // 2
        for region, (left, top, width) in europe().plates.items():
            name, short = REGIONS[region]
            assert any(each in lines[top + 1][margin + left :][:width] for each in (name, short))
            await keyboard.pilot.click(offset=(margin + left + 3, top + 1))
            await keyboard.settle()
            assert f" {name}: " in keyboard.text


async def test_on_a_small_screen_panning_reaches_every_region(home):
    async with playing(home, asked(phase="rondel")(home), SMALL) as keyboard:
        seen = ""
        for key in "v" + "hhhkkkkk" + "lljhhjlljhhjlljhh":
            await keyboard.press(key)
            seen += "".join(keyboard.text.splitlines()[1:15])
    assert [region for region, names in REGIONS.items() if not any(name in seen for name in names)] == []


async def test_an_army_and_its_destination_are_chosen_by_mouse_and_the_turn_is_undone(home):
    table = asked(m.March)(home)
    offer = next(
        each
        for each in table.view.choice(0).offers
        if each.move is m.March and len(each.fields[2][1].items) == 1
    )
    march, before = next(offer.examples()).move, table.view.state
    async with playing(home, table, HUGE) as keyboard:
        for region in (march.origin, march.to):
            left, top, _ = europe().plates[region]
            await keyboard.pilot.click(offset=((HUGE[0] - 140) // 2 + left + 3, top + 1))
            await keyboard.settle()
        assert (told(table, e.Moved)[-1].origin, told(table, e.Moved)[-1].region) == (march.origin, march.to)
        await keyboard.press("u")
    assert table.view.state == before


async def test_a_slip_on_the_rondel_is_undone_and_a_recap_tells_what_happened_while_away(home):
    table = asked(phase="rondel")(home)
    before = table.view.state
    async with playing(home, table) as keyboard:
        await keyboard.press("enter", "u")
        assert table.view.state == before
    table.auto("easy")
    while table.view.recap_from(0) > table.view.step:
        table.auto("easy")
    async with playing(home, table, LARGE, recap=True) as keyboard:
        assert keyboard.page == "Pager" and "moves to" in keyboard.text


def test_by_mail_a_turn_can_be_undone_until_it_is_sent(tmp_path):
    mover = next(each for each in seated(tmp_path, 2, "imperial") if each.status.yours)
    mover.play(m.Advance("taxation"))
    assert mover.table.undoable() is not None
    mover.send()
    assert mover.table.undoable() is None


def test_the_taxation_that_ends_the_game_says_so_and_promises_no_investor_turn():
    board = turn_of("AH", "maneuver1", AH={"power": 24, "chips": ("spain", "tunis")}).board
    assert WORDING.hint(board, ANN, m.Advance("taxation")).endswith("That ends the game!")


async def test_a_gift_is_one_key_away_at_any_time(home):
    table = asked(m.March)(home)
    async with playing(home, table) as keyboard:
        await keyboard.press("g", "2", "right", "enter")
        assert told(table, e.Gave)[-1] == e.Gave(0, "IT", 2) and "maneuver" in keyboard.text


async def test_a_gift_by_a_seat_that_is_not_due_can_be_undone(home):
    table = home.create("imperial", "g", players("Ann", "Bo"), seed=1)
    (due,) = table.view.waiting_for
    table.aside(1 - due, m.Gift("RU", 1))
    async with playing(home, table) as keyboard:
        await keyboard.press("u")
        assert not told(table, e.Gave) and f"{table.names[due]}: move" in keyboard.text


async def test_enter_and_arrows_alone_play_a_whole_game_from_the_lobby_to_a_full_ranking(home):
    random = Random(1)
    async with playing(home, size=LARGE) as keyboard:
        await keyboard.press("right", "down", "enter")
        for _ in range(2500):
            if keyboard.page == "Standings":
                break
            await keyboard.press(random.choice(["enter", "enter", "down"]))
        assert all(name in keyboard.text for name in ("Player", "Albrecht", "Beatrix", "Casimir", "Score"))
    table = home.open("imperial-1")
    table.verify()
    assert max(nation.power for nation in table.view.state.board.nations) == 25


async def test_friends_play_by_any_keys_and_every_word_is_translated(home):
    options = {"advanced": True, "later_edition": True, "goal": 5}
    table, random = home.create("imperial", "一", players("安", "博", "慈*"), options, seed=2), Random(2)
    async with playing(home, table, catalogue=PseudoLocale()) as keyboard:
        for _ in range(1500):
            await keyboard.press(random.choice(["enter"] * 8 + ["down", "right", "escape", *"aaaaavjgi?"]))
            assert not untranslated(keyboard.untyped, ["Enter", "Esc", *"abcgimpqtu"]), keyboard.text
            if keyboard.page == "Standings":
                break
    assert table.view.ranking


def test_before_a_choice_it_shows_whom_investor_pays_what_a_tax_yields_and_whether_a_stop_is_useless():
    nation = {"bonds": bonds(p4=CY, p6=BO, p12=ANN), "treasury": 3, "chips": ("spain", "tunis", "greece")}
    board = turn_of("AH", AH=nation).board
    investor, taxation, maneuver, factory = (
        WORDING.hint(board, ANN, m.Advance(space))
        for space in ("investor", "taxation", "maneuver1", "factory")
    )
    assert "Bo 3m, Cy 2m" in investor and "makes up 2m" in investor
    assert "raises 7m" in taxation and "Ann takes a bonus of 2m" in taxation and "2 power" in taxation
    assert maneuver.startswith("Useless") and "2m short" in factory


def test_the_hint_for_a_unit_or_a_nation_does_not_assume_the_next_choice_and_an_upgrade_is_called_one():
    game = acting("maneuver1", "AH", AH={"units": armies("vienna")})
    march = Draft.each_kind(game.state.request.choice.offers)[0].answer("vienna")
    assert WORDING.advice(game.board, ANN, march).startswith("Vienna")
    game = acting("investor", "AH", IT={})
    italy = Draft.each_kind(game.state.request.choice.offers)[0].answer("IT")
    assert [WORDING.item(game.board, BO, italy, price).text for price in (6, 16)] == [
        "The 6m bond",
        "Upgrade to 16m",
    ]


def test_before_buying_a_bond_it_shows_whether_that_wins_the_flag():
    board = acting("investor", "AH").board
    assert "wins the flag" in WORDING.hint(board, BO, m.Invest("AH", 12))
    assert "Ann has the flag" in WORDING.hint(board, BO, m.Invest("AH", 6))


def test_by_mail_a_turn_with_no_battle_is_one_file_and_a_standing_order_answers_a_battle(tmp_path):
    devices = seated(tmp_path, 2, "imperial")
    for each in devices:
        for nation in each.view.state.board.nations:
            if nation.government in each.table.people:
                each.table.orders.leave(nation.government, Defend(20, nation.id, "nobody"))
    while not any(each.table.orders.outcomes(each.table.people[0]) for each in devices):
        mover = next(each for each in devices if each.status.yours)
        assert not any(offer.move is m.Fight for offer in mover.view.choice(mover.table.people[0]).offers)
        mover.auto("easy")
        board = mover.view.state.board
        assert board.phase in ("rondel", "investor", "battle") and mover.status.wait == "move"
        circulate(devices)
    assert told(devices[0].table, e.HeldFire)
