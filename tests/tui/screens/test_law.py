"""Imperial Law in the real app: a whole game, the desk and the Law's browser."""

from random import Random

from textual.events import Paste

from engine.law import events as e
from engine.law import moves as m
from tests.engine.law.language import law_words
from tests.support import PseudoLocale, players, untranslated
from tests.tui import law_scenes
from tests.tui.driving import LARGE, playing
from tui.widgets.editors import BoxEditor

HONOURS = "When this law is enacted: every player gains 200 gold and becomes a Count."


def told(table, kind):
    return [event for moment in table.view.history for event in moment.events if isinstance(event, kind)]


async def write(keyboard, prose, clauses):
    """From the gallery to the desk's first button."""
    await keyboard.press(*"own", "enter", *prose, "enter", *clauses, "tab")


async def test_a_whole_game_by_keys_with_a_trial_and_an_assembly_veto(home):
    table = home.create("law", "g", players("Justinian", "Ann", "Bo", "Cy"), seed=1)
    async with playing(home, table, LARGE) as keyboard:

        async def vote(voters, words):
            await keyboard.press("enter")
            for _ in range(voters):
                await keyboard.press("enter")
                await keyboard.choose(words)

        await keyboard.choose("Propose a law")
        await write(keyboard, "Bread.", "Ann wins.")
        await keyboard.press("enter")
        assert "Ann would WIN at once." in keyboard.text
        await keyboard.choose("Refuse")

        await keyboard.choose("Accuse Ann")
        await keyboard.choose("Rest your case")
        await vote(2, "Suspend for 1 turn")
        assert [(each.seat, each.turns) for each in told(table, e.Sentenced)] == [(1, 1)]

        await keyboard.press("g", "1")
        await keyboard.choose("Proclaim a law")
        await write(keyboard, "Honours.", HONOURS)
        await keyboard.press("enter")
        while table.view.waiting_for != (1,):
            await keyboard.choose("Let the round end" if table.view.waiting_for == (0,) else "Pass")

        await keyboard.press("g", "1")
        await keyboard.choose("Proclaim a law")
        await keyboard.press(*"tithe", "enter")
        while keyboard.page == "Desk":
            await keyboard.press("enter")
        await vote(3, "Strike it down")
        assert told(table, e.Counted)[-1].carried and len(told(table, e.Enacted)) == 1

        await keyboard.choose("Buy a duchy")
        await keyboard.choose("Petition")
        await keyboard.choose("Yes")
        assert keyboard.page == "Standings" and "Ann wins" in keyboard.text
    table.verify()


async def test_enter_starts_a_new_line_of_clauses(home):
    table = law_scenes.court(home)
    async with playing(home, table) as keyboard:
        await keyboard.press("enter")
        await write(keyboard, "Tolls.", [*"The toll is 2.", "enter", *"The fee is 3."])
        await keyboard.press("enter")
    assert table.view.state.board.proposal.bill.text.clauses == "The toll is 2.\nThe fee is 3."


async def test_the_rows_of_clauses_that_are_not_drawn_again_look_as_they_would_if_they_were(home):
    random, keys = Random(0), (*"The 7.", "enter", "backspace", "left", "shift+left", "home", "ctrl+z", "up")
    async with playing(home, law_scenes.court(home)) as keyboard:
        await keyboard.press("enter", *"own", "enter", "enter")
        screen = keyboard.app.screen
        screen.post_message(Paste(" ".join([HONOURS] * 6)))
        await keyboard.press("left")
        editor = screen.query(BoxEditor).last()
        assert editor.wrapped_document.height > editor.size.height
        for key in random.choices(keys, k=40):
            await keyboard.press(key)
            kept = [list(each) for each in editor.render_lines(editor.size.region)]
            editor._drawn.clear()
            editor.notify_style_update()
            assert kept == [list(each) for each in editor.render_lines(editor.size.region)]


async def test_a_template_writes_the_prose_and_the_clauses_from_its_blanks(home):
    table = law_scenes.court(home)
    async with playing(home, table) as keyboard:
        await keyboard.press("enter", *"lottery", "enter", "7", "enter", "enter")
    text = table.view.state.board.proposal.bill.text
    assert "7 gold" in text.prose and "lose 7 gold" in text.clauses


async def test_an_amendment_that_changes_nothing_is_not_sent(home):
    table = law_scenes.court(home)
    async with playing(home, table) as keyboard:
        await keyboard.press("enter", "enter", "enter", "enter", "enter")
        assert keyboard.page == "Desk" and "Change something first" in keyboard.text
        await keyboard.press("up", "9", "enter", "enter")
    assert "9" in table.view.state.board.proposal.bill.text.prose


async def test_a_misspelt_clause_is_pointed_at_as_it_is_typed_and_one_key_mends_it(home):
    table = law_scenes.court(home)
    async with playing(home, table) as keyboard:
        await keyboard.press("enter")
        await write(keyboard, "Alms.", "When a round ends: Theodora gians 1.")
        assert "Try: gains" in keyboard.text
        await keyboard.press("right", "enter")
        assert "cannot be sent" in keyboard.text and not table.view.state.board.proposal
        await keyboard.press("left", "enter")
        assert "Theodora +1" in keyboard.text
        await keyboard.press("tab", "enter")
    assert table.view.state.board.proposal.bill.text.clauses == "When a round ends: Theodora gains 1."


async def test_pasted_clauses_keep_their_lines_and_lose_their_control_codes(home):
    table = law_scenes.court(home)
    async with playing(home, table) as keyboard:
        await keyboard.press("enter", *"own", "enter", "x", "enter")
        keyboard.app.post_message(Paste("The toll\u00a0is 2.\x07\r\nSenator is\ta title.\r\n"))
        await keyboard.pilot.pause()
        await keyboard.press("tab", "enter")
    assert table.view.state.board.proposal.bill.text.clauses == "The toll is 2.\nSenator is a title."


async def test_a_draft_is_floated_in_the_talk_and_kept_for_later(home):
    table = law_scenes.court(home)
    step = table.view.step
    async with playing(home, table) as keyboard:
        await keyboard.press("enter")
        await write(keyboard, "[b]Alms.", "The toll is 2.")
        await keyboard.press("right", "enter", "escape", "escape")
        assert table.view.step == step and "Draft: [b]Alms." in keyboard.text
        await keyboard.press("enter", "enter", "tab", "tab", "enter")
    assert table.view.state.board.proposal.bill.text.prose == "[b]Alms."


async def test_the_law_is_searched_by_words_or_number_and_shows_each_amendment(home):
    async with playing(home, law_scenes.court(home)) as keyboard:
        await keyboard.press("l", *"21")
        assert "[1]2" in keyboard.text and "Justinian" in keyboard.text
        await keyboard.press("escape", *"vineyards")
        assert "1 of 50" in keyboard.text
        await keyboard.press("z")
        assert "Nothing has those words." in keyboard.text


async def test_a_move_that_a_law_makes_is_in_the_menu_like_any_other(home):
    table = law_scenes.court(home)
    table.aside(0, m.Proclaim("Feasts.", "Any player may hold a feast: every other player gains 1 gold."))
    async with playing(home, table) as keyboard:
        await keyboard.choose("Hold a feast")
    assert table.view.state.board.gold[1:] == (8, 11, 5, 11)


async def test_the_gazette_is_exported_from_the_board(home, downloads):
    async with playing(home, law_scenes.court(home)) as keyboard:
        await keyboard.press("e", "enter")
    (saved,) = downloads.iterdir()
    assert saved.suffix == ".md" and saved.read_text("utf-8").startswith("# The Gazette of Byzantium")


async def test_friends_play_by_any_keys_and_every_word_but_the_clauses_is_translated(home):
    table = home.create("law", "一", players("安", "博", "慈*", "德"), {"rounds": 3}, seed=2)
    random, allowed = Random(2), law_words() | {"Enter", "Esc", "Tab", *"abcdegilmpqtuw"}
    async with playing(home, table, LARGE, catalogue=PseudoLocale()) as keyboard:
        await keyboard.press("l")
        assert "Proposal" not in keyboard.text
        await keyboard.press("escape")
        for _ in range(150):
            keys = ["enter"] * 6 + ["down", "down", "escape", "escape"]
            await keyboard.press(random.choice(keys + list("aaaagldi?") * (keyboard.page == "GameScreen")))
            whole = " ".join(word for word in keyboard.text.split() if "…" not in word)
            assert not untranslated(whole, allowed), keyboard.text
            if keyboard.page == "Standings":
                break
    assert told(table, e.Ruled)
