"""Several people's open choices, taken on one screen."""

import pytest

from engine.doges.game import GAME as DOGES
from engine.doges.game import shipped
from engine.doges.moves import Discard
from engine.ming.moves import Invite, Seek
from engine.ming.questions import question
from engine.offers import SomeOf, offer
from engine.requests import choices_of
from engine.values import Pass
from tests.support import play_until, players
from tests.tui.boards import NAMES
from tests.tui.driving import playing
from tui.games import wording_for
from tui.text.translator import Translator
from tui.widgets.composer import Composer
from tui.widgets.lines import width_of
from tui.widgets.roll_call import RollCall, Row


def at_the_audience(home, seats):
    def reached(view):
        return question(view.state.board, view.choice(view.waiting_for[0])) == "audience"

    return play_until(home.create("ming", "g", players(*NAMES[:seats]), seed=1), reached)


@pytest.fixture
def table(home):
    return at_the_audience(home, 7)


def made(table, step):
    decode = table.game.codec.decode_move
    return {entry.seat: decode(entry.content.move) for entry in table.view.ledger.record.steps[step]}


async def invite(keyboard):
    """Presses the digit for proposing a faction, and then that of the first minister who could join."""
    question = keyboard.app.screen.composer.question
    number = next(n for n, draft in enumerate(question._drafts) if draft.kind is Invite)
    await keyboard.press(str(number + 1), "1")


async def test_one_enter_passes_for_a_full_court_whose_names_are_all_on_the_smallest_screen(home):
    table = at_the_audience(home, 16)
    step, due = table.view.step, table.view.waiting_for
    async with playing(home, table) as keyboard:
        assert len(due) > 12 and all(table.names[seat][:5] in keyboard.text for seat in due)
        await keyboard.press("enter")
    assert made(table, step) == dict.fromkeys(due, Pass())


async def test_a_digit_chooses_and_steps_down_and_nothing_is_made_until_enter(home, table):
    step, due = table.view.step, table.view.waiting_for
    async with playing(home, table) as keyboard:
        first, second, *rest = keyboard.app.screen.moves.roll_call.moves
        await keyboard.press("0")
        assert keyboard.app.screen.moves.seat == second
        await invite(keyboard)
        assert home.open("g").view.waiting_for == due
        await keyboard.press("enter")
    moves = made(table, step)
    assert isinstance(moves.pop(second), Invite) and moves == dict.fromkeys((first, *rest), Pass())


async def test_the_arrows_and_the_mouse_choose_a_seat_and_change_its_choice(home, table):
    step, choices = table.view.step, choices_of(table.view.state.request)
    seat = next(each.seat for each in choices[1:] if Seek in (offer.move for offer in each.offers))
    async with playing(home, table) as keyboard:
        moves = keyboard.app.screen.moves
        await keyboard.press("up")
        assert moves.seat == list(moves.roll_call.moves)[-1]
        board = keyboard.app.screen.query_one("#board")
        x, y = next(
            (width_of(line[:n]), y)
            for y, line in enumerate(board._lines)
            for n, span in enumerate(line)
            if type(span.pick) is Row and span.pick.seat == seat
        )
        await keyboard.pilot.click(board, offset=(x, y))
        await keyboard.settle()
        assert moves.seat == seat
        for _ in range(9):
            if not isinstance(moves.roll_call.moves[seat], Seek):
                await keyboard.press("right")
        await keyboard.press("down", "enter")
    assert [each for each, move in made(table, step).items() if move != Pass()] == [seat]


async def test_a_seat_that_lets_a_bot_move_leaves_the_roll_call_and_the_others_keep_their_choices(
    home, table
):
    async with playing(home, table) as keyboard:
        first, second, *_ = keyboard.app.screen.moves.roll_call.moves
        await invite(keyboard)
        await keyboard.press("a")
        moves = keyboard.app.screen.moves.roll_call.moves
        assert second not in moves and isinstance(moves[first], Invite)


async def test_secret_choices_never_appear_on_a_roll_call(home):
    table = home.create("doges", "g", players("Ann", "Bo", "Cy"), {"open_table": False}, seed=2)
    play_until(table, lambda view: view.state.board.phase == "bidding" and len(view.waiting_for) > 1)
    async with playing(home, table) as keyboard:
        await keyboard.press("enter")
        assert keyboard.page == "Curtain" and not table.view.already_chose


async def test_one_undo_takes_back_the_whole_roll_call(home):
    table = home.create("doges", "g", players("Ann", "Bo", "Cy"), seed=2)
    for _ in range(200):
        view = table.view
        if len(view.waiting_for) > 1 and not any(
            o.sealed for c in choices_of(view.state.request) for o in c.offers
        ):
            table.submit_together({seat: view.choice(seat).default for seat in view.waiting_for}, view)
            if table.undoable() is not None and table.view.step == view.step + 1:
                break
        table.auto("easy")
    async with playing(home, table) as keyboard:
        await keyboard.press("u")
        assert (table.view.head, table.view.waiting_for) == (view.head, view.waiting_for)


async def test_after_one_secret_choice_the_next_persons_curtain_falls_at_once(home):
    table = home.create("doges", "g", players("Ann", "Bo", "Cy"), {"open_table": False}, seed=2)
    play_until(table, lambda view: view.state.board.phase == "bidding" and len(view.waiting_for) > 1)
    second = table.names[table.view.waiting_for[1]]
    async with playing(home, table) as keyboard:
        await keyboard.press("enter", "enter", "1", "enter")
        assert keyboard.page == "Curtain" and second in keyboard.text
        await keyboard.press("escape")
        assert keyboard.page == "GameScreen" and f"{second}: " in keyboard.text


def test_arrows_step_through_the_cards_of_a_roll_call_that_asks_for_one_of_several():
    wording = wording_for("doges", Translator(), ["Ann", "Bo"])
    board = DOGES.start(DOGES.setup(2))[0].board
    cards = tuple(card.id for card in shipped().cards[:2])
    offers = (offer(Discard, cards=SomeOf(cards, 1, 1)),)

    def composer_for(seat, move):
        return Composer(wording, board, seat, offers, "discard", suggested=move, as_list=True)

    roll_call = RollCall(dict.fromkeys((0, 1), Discard(cards[:1])), composer_for)
    roll_call.press("right", None)
    assert roll_call.moves == {0: Discard(cards[1:]), 1: Discard(cards[:1])}
