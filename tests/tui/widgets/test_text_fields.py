"""Every place where a player writes is one of Textual's editors."""

import pytest
from textual.events import Paste

from engine.offers import Text, offer
from sync.home import Home, Player
from tests.engine.mini.game import Toast
from tests.support import players
from tests.tui.driving import playing
from tests.tui.scenes import SCENES
from tests.tui.widgets.test_composer import composer
from tui.screens.table.aside import AsidePage

TALK, NAME, SEARCH, PICKER = ("t", "1"), ("q", "n", "down"), ("question_mark",), ("q", "i")
every_field = pytest.mark.parametrize(
    "keys", [TALK, NAME, SEARCH, PICKER], ids=["talk", "name", "search", "file"]
)


@pytest.fixture
def table(home):
    return home.create("doges", "g", players("Ann", "Bo", "Cy*"), seed=3)


def typed(keyboard):
    return keyboard.app.focused.text


@every_field
async def test_text_is_edited_at_the_caret_by_letter_and_by_word_and_can_be_undone(home, table, keys):
    async with playing(home, table) as keyboard:
        await keyboard.press(*keys, *"helo", "left", "l")
        assert typed(keyboard) == "hello"
        await keyboard.press("end", "space", *"you", "ctrl+left", "shift+right", "Y")
        assert typed(keyboard) == "hello You"
        await keyboard.press("end", "ctrl+w")
        assert typed(keyboard) == "hello "
        await keyboard.press("ctrl+z")
        assert "hello You" in keyboard.text


@every_field
async def test_a_click_places_the_caret(home, table, keys):
    async with playing(home, table) as keyboard:
        await keyboard.press(*keys, *"zzqq")
        await keyboard.click("qq")
        await keyboard.press("minus")
        assert typed(keyboard) == "zz-qq"


async def test_typing_replaces_a_prefilled_line_but_adds_to_it_after_end(home):
    async with playing(home) as keyboard:
        await keyboard.press("n", "down", "end", "x")
        assert typed(keyboard) == "doges-1x"
        await keyboard.press("down", "up", "y")
        assert typed(keyboard) == "y"


async def test_a_move_s_text_is_taken_literally_up_to_its_limit_and_cannot_be_empty(home):
    async with playing(home) as keyboard:
        app, made = keyboard.app, []
        toast = composer(offer(Toast, words=Text(5, "Hail")))
        await app.push_screen(AsidePage(app.tr, "", toast, lambda *size: [], 6), made.append)
        await keyboard.press("enter")
        app.post_message(Paste("[b\x1b +xyz"))
        await keyboard.press("backspace", "enter")
        assert [each.move for each in made] == [Toast("[b +")]


async def test_a_pin_is_hidden_can_be_corrected_and_is_never_copied(home):
    table = home.create("doges", "g", [Player("Ann", pin="4917"), Player("Bo")], seed=3)
    async with playing(home, table, symbols="ascii") as keyboard:
        await keyboard.press("a", *"497", "left", "1", "shift+home", "ctrl+x", "ctrl+o")
        assert "****" in keyboard.text and not keyboard.app.clipboard
        await keyboard.press("enter")
        assert keyboard.page == "GameScreen" and table.undoable() == 0


@pytest.mark.parametrize("colours", ["16", "none"])
async def test_a_field_keeps_to_a_plain_terminal_s_colours_and_shows_its_caret(home, colours):
    scene = SCENES["law_desk"]
    async with playing(home, scene.table(home), colours=colours) as keyboard:
        await keyboard.press(*scene.keys)
        editor = keyboard.app.focused
        styles = [each.style for strip in editor.render_lines(editor.size.region) for each in strip]
        numbers = {colour.number for each in styles for colour in (each.color, each.bgcolor) if colour}
        assert numbers <= set(range(16)) and (len(numbers) > 2) == (colours == "16")
        assert sum(bool(each.reverse) for each in styles) >= 1


async def test_a_rule_a_message_and_a_selection_can_be_copied(home, table):
    table.talk.say(1, "Meet me at the Rialto, " + "and soon " * 12)
    async with playing(home, table) as keyboard:
        await keyboard.press("question_mark", "ctrl+o")
        assert keyboard.app.clipboard.startswith("Buying\n\n") and "Copied" in keyboard.text
        await keyboard.press("escape", "c", "ctrl+o", *"meet me", "enter")
        assert keyboard.app.clipboard == f"Bo: “{table.talk.heard()[0].text}”"
        await keyboard.press("enter", *TALK, *"abc", "shift+left", "ctrl+o")
        assert keyboard.app.clipboard == "c"


async def test_a_law_and_a_fingerprint_can_be_copied(home):
    card = home.card("Ann")
    async with playing(home, home.create("law", "g", players("Rex*", "Ann", "Bo*"), seed=1)) as keyboard:
        await keyboard.press("l", "home", "ctrl+o")
        assert home.open("g").view.state.board.statutes.book().rules[0].text.prose in keyboard.app.clipboard
        await keyboard.press("escape", "q", "end", "up", "enter", "2")
        await keyboard.choose("Copy its fingerprint")
        assert keyboard.app.clipboard == card.holder.fingerprint


async def paste(keyboard, text):
    keyboard.app.post_message(Paste(text))
    await keyboard.pilot.pause(0)
    await keyboard.settle()


async def test_all_before_or_after_the_caret_is_deleted_however_the_text_wraps(home, table):
    async with playing(home, table) as keyboard:
        await keyboard.press(*TALK)
        await paste(keyboard, text := "one two three " * 12)
        await keyboard.press("up")
        at = keyboard.app.focused.cursor_location[1]
        assert 60 < at < len(text) - 40
        await keyboard.press("ctrl+u")
        assert typed(keyboard) == text[at:]
        await keyboard.press("ctrl+z", "up", "up", "home", "right", "ctrl+k")
        assert typed(keyboard) == "o"


@pytest.mark.parametrize(("keys", "most"), [(TALK, 1000), (NAME, 60), (SEARCH, 40)])
async def test_a_field_says_when_it_has_no_room_for_all_of_a_text(home, table, keys, most):
    async with playing(home, table) as keyboard:
        await keyboard.press(*keys)
        notice = f"at most {most:,} characters, so the rest was left out"
        await paste(keyboard, "x" * most)
        assert notice not in keyboard.text
        await keyboard.press("y")
        assert notice in keyboard.text
        await keyboard.press("ctrl+u")
        assert notice not in keyboard.text
        await paste(keyboard, "z" * 20_000)
        assert notice in keyboard.text and typed(keyboard) == "z" * most


@pytest.mark.parametrize("keys", [TALK, NAME])
async def test_a_flag_or_a_joined_emoji_is_deleted_and_stepped_over_whole(home, table, keys):
    async with playing(home, table) as keyboard:
        await keyboard.press(*keys)
        await paste(keyboard, "a👩🏽\u200d🚀🇩🇪🇮🇹🇫🇷")
        await keyboard.press("backspace")
        assert typed(keyboard) == "a👩🏽\u200d🚀🇩🇪🇮🇹"
        await keyboard.press("left", "left", "delete", "backspace", "right", "b")
        assert typed(keyboard) == "a🇮🇹b"


@every_field
async def test_what_was_typed_can_be_copied(home, table, keys):
    async with playing(home, table) as keyboard:
        await keyboard.press(*keys, *"bidzzz", "ctrl+o")
        assert keyboard.app.clipboard == "bidzzz"
        await keyboard.press(*["backspace"] * 3, "shift+left", "ctrl+o")
        assert keyboard.app.clipboard == "d"


async def test_the_fingerprint_of_the_contact_under_the_cursor_is_copied(home, tmp_path):
    cards = [home.contacts.add(str(Home(tmp_path / name).card(name))) for name in ("Bo", "Cy")]
    async with playing(home) as keyboard:
        await keyboard.choose("Play by mail")
        await keyboard.choose("Contacts")
        for card in cards:
            await keyboard.press("ctrl+o", "down")
            assert keyboard.app.clipboard == card.holder.fingerprint


async def test_unsent_talk_is_kept_for_its_writer_until_it_is_said(home, table):
    async with playing(home, table) as keyboard:
        await keyboard.press(*TALK, *"hi", "escape", "t", "2")
        assert typed(keyboard) == ""
        await keyboard.press("escape", *TALK, "x", "enter", *TALK)
        assert typed(keyboard) == "" and [each.text for each in table.talk.heard()] == ["hix"]


async def test_an_unsent_whisper_is_kept_apart_from_talk_to_anyone_else(home, tmp_path):
    friends = [Player(name, card=Home(tmp_path / name).card(name)) for name in ("Bo", "Cy")]
    async with playing(home, home.create("doges", "g", [Player("Ann"), *friends])) as keyboard:
        await keyboard.press("t", "2", *"psst", "escape")
        for listener, kept in [("1", ""), ("3", ""), ("2", "psst")]:
            await keyboard.press("t", listener)
            assert typed(keyboard) == kept
            await keyboard.press("escape")
