"""Imperial's map, previews and whole games in the real app."""

from itertools import pairwise
from random import Random

import pytest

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
from tui.screens.imperial.map.atlas import NO_REGION, europe
from tui.screens.imperial.map.europe import Europe
from tui.text.imperial.names import REGIONS
from tui.text.translator import Translator, translator_for
from tui.widgets.lines import wrap

WORDING = wording_for("imperial", Translator(), ["Ann", "Bo", "Cy", "Di"])


def told(table, kind):
    return [event for moment in table.view.history for event in moment.events if isinstance(event, kind)]


def touching(pixels):
    beside = (pair for line in pixels for pair in pairwise(line))
    below = (pair for a, b in pairwise(pixels) for pair in zip(a, b, strict=True))
    return {frozenset(pair) for pair in (*beside, *below) if pair[0] != pair[1] and NO_REGION not in pair}


every_scale = pytest.mark.parametrize("scale", ["large", "small"])


@every_scale
def test_regions_touch_on_the_map_exactly_where_the_data_says_that_they_border(scale):
    borders = {frozenset((region.id, other)) for region in shipped().regions for other in region.adjacent}
    assert touching(europe(scale).pixels) == borders and len(borders) == 137


@every_scale
@pytest.mark.parametrize("language", ["en", "fr", "zh_CN"])
def test_every_name_is_whole_and_clear_of_the_others_and_every_harbour_lies_in_its_sea(scale, language):
    tr, atlas = translator_for(language, "imperial"), europe(scale)
    plates, taken = Europe(tr, shipped().regions, scale, False).plates, []
    for region in shipped().regions:
        labels, (x, y, _) = plates.names[region.id], atlas.places[region.id]
        assert "".join(each.text for each in labels).replace(" ", "") == tr(REGIONS[region.id]).replace(
            " ", ""
        )
        assert region.id in [row[x] for row in atlas.pixels[2 * y : 2 * y + 3]]
        assert len(plates.rooms[region.id]) >= 7
        taken += [cell for label in labels for cell in label.cells]
        taken += [(column, y + 1) for column in plates.rooms[region.id]]
        if region.port:
            assert atlas.region_at(*plates.harbours[region.id][-1][:2]) == region.port
    assert len(taken) == len(set(taken))
    assert all(0 <= x < atlas.width and 0 <= y < atlas.height for x, y in taken)


@pytest.mark.parametrize(
    ("size", "scale", "clicked"), [(HUGE, "large", REGIONS), (LARGE, "small", ["vienna", "north_atlantic"])]
)
async def test_every_region_is_visible_and_can_be_pointed_at(home, size, scale, clicked):
    async with playing(home, asked(phase="rondel")(home), size) as keyboard:
        lines = keyboard.text.splitlines()
        for region, (_, y, width) in europe(scale).places.items():
            assert wrap(REGIONS[region], width)[-1] in lines[y + 1]
        for region in clicked:
            x, y, _ = europe(scale).places[region]
            await keyboard.pilot.click(offset=(x, y + 1))
            await keyboard.settle()
            assert f" {REGIONS[region]}: " in keyboard.text


async def test_on_a_small_screen_panning_reaches_every_region(home):
    async with playing(home, asked(phase="rondel")(home), SMALL) as keyboard:
        seen = ""
        for key in "v" + "hhhkkkkk" + "lljhhjlljhhjlljhh":
            await keyboard.press(key)
            seen += "".join(keyboard.text.splitlines()[1:15])
    assert [word for name in REGIONS.values() for word in name.split() if word not in seen] == []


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
            x, y, _ = europe("large").places[region]
            await keyboard.pilot.click(offset=(x, y + 1))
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
    hint = WORDING.hint(board, ANN, m.Advance("taxation"))
    assert hint.startswith("That ends the game! Ann wins with 27, to Bo's 10.") and "invest" not in hint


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
            assert not untranslated(keyboard.untyped.replace("[x]", ""), ["Enter", "Esc", *"abcgimpqrtu"]), (
                keyboard.text
            )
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
    assert "raises 7m" in taxation and "your bonus 2m" in taxation and "Power 0→2" in taxation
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
    assert "Ann keeps the flag" in WORDING.hint(board, BO, m.Invest("AH", 6))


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
