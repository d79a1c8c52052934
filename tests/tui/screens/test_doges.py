"""The board of Palace of the Doges."""

import re

import pytest
from msgspec.structs import replace

from engine.doges import contest
from engine.doges import events as e
from engine.doges.game import GAME, shipped
from engine.doges.rules import HOLDINGS, Term
from engine.doges.state import Bid, Edict, Proposal, Slot
from tests.engine.doges.palace import ANN, BO, CY, SELFISH, Palace, card, decree, seat
from tests.support import in_phase, play_until, players
from tests.tui import doges_scenes
from tests.tui.boards import SIZES, beat_frame, beats, board_view, chronicle, finished, text
from tests.tui.driving import LARGE, SMALL, playing
from tui.games import wording_for
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges.board_view import DogesBoardView
from tui.text.doges.cards import card_name, name_of
from tui.text.doges.effects import brief
from tui.text.translator import Translator
from tui.widgets.art.pictures import pictures

tr = Translator()
every_size = pytest.mark.parametrize("size", SIZES)


def drawn(board, size):
    names = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")[: len(board.seats)]
    view = DogesBoardView(wording_for(GAME.id, tr, names), "", [False] * len(names))
    return view.board(BoardFrame(board, board, chronicle=chronicle), *size)


def told(table, kind):
    return [beat for beat in beats(table.view) if isinstance(beat.event, kind)]


def test_every_card_has_a_picture_of_its_own():
    art = pictures("tui.screens.doges", "cards")
    assert len({art[each.id].rows for each in shipped().cards}) == len(shipped().cards)


def test_a_card_from_another_deck_borrows_a_picture_and_shows_its_terms():
    strange = card(
        "strange", Term("author", "moons", 1), Term("table", "unrest", 2), Term("all", "doges", 10)
    )
    lines = drawn(replace(Palace(cards=[strange]).board, river=(Slot("strange"), *[Slot()] * 3)), SIZES[2])
    assert all(words in text(lines) for words in ("Strange", "Author +1 ◐", "Unrest +2", "+10 doges"))
    assert any("pixel" in span.style for line in lines for span in line)


@every_size
def test_the_contest_shows_both_effects_and_the_total_of_each_card(size):
    table = finished("doges", 4)
    beat = next(each for each in told(table, e.FinalistNamed) if len(each.board.contest) == 4)
    shown = text(drawn(beat.board, size))
    for bid in beat.board.contest:
        terms = (term for effect in beat.board.rules.card[bid.card].effects for term in brief(tr, effect))
        assert card_name(tr, beat.board, bid.card) in shown and all(
            term.partition(" ")[2] in shown for term in terms
        )
        assert re.search(rf" {bid.total}\b|{bid.oratory} oratory \+ ◆{bid.stake}|◆{bid.total} stand", shown)


@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.parametrize("phase", ["buying", "proposals", "bidding", "obedience", "discard"])
def test_the_decree_stays_on_the_smallest_screen_after_two_one_shots(seats, phase):
    shots = (Edict(ANN, "theft", SELFISH, BO), Edict(BO, "raid", SELFISH, ANN))
    board = Palace(seats=[seat()] * seats).board
    board = replace(board, phase=phase, decree=decree("levy", effect=SELFISH), one_shots=shots)
    shown = text(drawn(board, SIZES[0]))
    assert all(words in shown for words in ("Levy", "Rivals −20k wary", "Theft", "Raid"))


@every_size
def test_seven_cards_in_one_contest_are_all_shown(size):
    cards = ("alpha", "beta", "gamma", "r_a", "r_b", "r_c")
    board = replace(
        Palace(seats=[seat()] * 6).board,
        phase="bidding",
        river=(Slot(),) * 4,
        decree=decree(),
        proposals=tuple(Proposal(n, name, 0, n, False) for n, name in enumerate(cards)),
        contest=(
            *(Bid(n, name, False, 90, 110 + 10 * n) for n, name in enumerate(cards)),
            Bid(CY, "delta", True),
        ),
    )
    shown = text(drawn(board, size))
    assert all(card_name(tr, board, bid.card) in shown and str(bid.total) in shown for bid in board.contest)


@every_size
def test_a_reveal_gives_nothing_away_until_the_card_has_turned(size):
    table = finished("doges", 4)
    view, verdicts = board_view(table), set()
    for beat in told(table, e.Revealed):
        event, lied = beat.event, beat.event.effect != beat.event.announced
        other = type(beat)(
            beat.step, beat.told, replace(event, effect=1 - event.effect), beat.before, beat.board
        )
        early = [view.board(beat_frame(table.view, each, 0.2), *size) for each in (beat, other)]
        assert early[0] == early[1]
        last = text(view.board(beat_frame(table.view, beat, flat=True), *size))
        assert ("B L U F F" if lied else "T R U E") in last and ("✗" if lied else "✓") in last
        assert view.wording.caption(beat).title.endswith("was bluffing" if lied else "told the truth")
        verdicts.add(lied)
    assert verdicts == {True, False}


@pytest.mark.parametrize("options", [{}, {"postal": True}, {"open_table": False}])
def test_each_gain_and_loss_belongs_to_the_event_that_tells_of_it(options):
    table = finished("doges", 4, **options)
    for beat in told(table, (e.Taxed, e.TookEffect, e.Corrupted, e.Revealed, e.Refused, e.Passed, e.Obeyed)):
        event, before, board = beat.event, beat.before, beat.board
        match event:
            case e.Taxed():
                assert board.seats[event.seat].wary - before.seats[event.seat].wary == event.wary
            case e.TookEffect():
                moved = {
                    (number, what)
                    for number, (was, now) in enumerate(zip(before.seats, board.seats, strict=True))
                    for what in HOLDINGS
                    if getattr(was, what) != getattr(now, what)
                }
                assert moved <= {(change.seat, change.what) for change in event.changes}
            case e.Corrupted():
                own = contest.own_bid(board, event.seat)
                assert board.contest[own].total - before.contest[own].total == event.doges
            case e.Revealed():
                assert event.card in [edict.card for edict in board.edicts]
            case e.Refused() if not board.arrears:
                assert any(event.seat in each.refused_by for each in board.edicts if each.card == event.card)
            case _:
                assert [each.wary for each in board.seats] == [each.wary for each in before.seats]


def test_a_mat_keeps_truths_and_lies_in_order_and_drops_the_oldest_first():
    told = [seat(record=(True, False, True), truths=2, lies=1), seat(record=(True,) * 30 + (False,)), seat()]
    shown = text(drawn(Palace(seats=told).board, SIZES[0]))
    assert "✓✗✓" in shown and re.search("…✓+✗ ", shown)


def test_the_river_shows_its_effects_outside_buying_on_a_screen_of_120_by_40():
    board = replace(Palace(river=(Slot("levy"), *[Slot()] * 3)).board, phase="bidding")
    assert "Rivals −20k wary" in text(drawn(board, SIZES[1]))


async def test_the_odds_of_a_defamation_are_on_the_board_at_any_size(home):
    table = doges_scenes.contest(home)
    for size in (SMALL, LARGE):
        async with playing(home, table, size) as keyboard:
            await keyboard.press("down")
            chances = re.search(r"Roll \d+ or more, (\d+) in 10, and (\w+)", keyboard.text)
            name = "Caterina" if chances[2] == "your" else chances[2]
            assert "If Caterina defames" in keyboard.text and f"{name} {chances[1]} in 10" in keyboard.text
            rolls = re.findall(rf"\d+k +=?\d+ »{name}", keyboard.text)
    assert len(rolls) == int(chances[1])


async def test_the_side_column_explains_the_move_under_the_cursor_and_a_card_can_be_clicked(home):
    table = home.create("doges", "g", players("Ann", "Bo*", "Cy*"), seed=2)
    async with playing(home, table, LARGE) as keyboard:
        await keyboard.press("down")
        assert re.search(r"Wary +60k → 40k", keyboard.text) and re.search(r"Doges +0 → 20", keyboard.text)
        await keyboard.click("30,000 →")
        await keyboard.press("0")
    assert [beat.event.slot for beat in told(table, e.Bought) if beat.event.seat == ANN] == [2]


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_a_roll_call_shows_the_cards_whole_and_what_each_answer_comes_to(home, size):
    table = home.create("doges", "g", players("Ann", "Bo", "Cy", "Di", "Ed", "Flo"), seed=3)
    play_until(table, lambda view: in_phase("obedience")(view) and len(view.waiting_for) >= 4)
    async with playing(home, table, size) as keyboard:
        await keyboard.press("down", "right")
        assert re.search(r"Obey: −\d+", keyboard.text) and re.search(r"Refuse .*\+1 wedge *▸", keyboard.text)
        both = table.view.state.board.rules.card[table.view.state.board.decree.card].effects
        assert all(brief(tr, effect)[0] in keyboard.text for effect in both)


async def test_the_bluff_page_shows_the_card_whole(home):
    table = home.create("doges", "g", players("Ann", "Bo*", "Cy*"), seed=2)
    board = play_until(table, in_phase("proposals")).view.state.board
    async with playing(home, table) as keyboard:
        await keyboard.press("enter")
        left = "\n".join(line[:22] for line in keyboard.text.splitlines()[:13])
    held = board.rules.card[board.seats[ANN].hand[0]]
    assert name_of(tr, held) in left and "ANNOUNCED" in left and "▀" in left
    assert all(term in left for effect in held.effects for term in brief(tr, effect))
