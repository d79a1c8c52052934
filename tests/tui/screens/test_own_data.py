"""A player's own numbers and cards, on the forms of the real app."""

import re

from tests.support import changed_data
from tests.tui.driving import playing
from tests.tui.screens.test_playing_by_mail import paste


async def take_file(keyboard, path, **keys):
    path.write_text(changed_data("doges", **keys), "utf-8")
    await keyboard.choose("Choose a file")
    await keyboard.press("enter")


async def test_a_file_is_mended_read_again_and_played(home, downloads):
    async with playing(home) as keyboard:
        await keyboard.choose("New game")
        await keyboard.press("right", "enter")
        await take_file(keyboard, path := downloads / "mine.toml", rounds="runds = 12")
        assert "numbers.runds" in keyboard.text
        path.write_text(changed_data("doges", rounds=12), "utf-8")
        await keyboard.choose("Read the file again")
        assert "numbers.rounds is 12" in keyboard.text
        await keyboard.choose("OK")
        assert "mine.toml" in keyboard.text and re.search(r"Rounds +− +12 ", keyboard.text)
        await keyboard.press("left", "enter")
        await keyboard.past_recap()
        await keyboard.press("question_mark", *"differ")
        assert "numbers.rounds is 12" in keyboard.text
    setup = home.open("doges-1").chain.header.setup
    assert setup.own_data and dict(setup.options)["rounds"] == 12


async def test_the_standard_data_is_saved_to_edit_and_can_be_gone_back_to(home, downloads):
    async with playing(home) as keyboard:
        await keyboard.choose("New game")
        await keyboard.click("standard")
        await keyboard.choose("Save the standard ones")
        await keyboard.press("enter")
        assert (downloads / "doges.toml").read_text("utf-8") == changed_data("doges")
        await take_file(keyboard, downloads / "doges.toml", rounds=24)
        assert "numbers.rounds is 24" in keyboard.text
        await keyboard.choose("Go back to the standard ones")
        await keyboard.press("escape", "left", "enter")
    table = home.open("doges-1")
    assert table.chain.header.setup == table.game.setup(len(table.names))


async def test_an_invitation_carries_the_data_and_its_rounds(home, downloads):
    home.card("Ann", "ann@example.org")
    async with playing(home) as keyboard:
        for entry in ("Play by mail", "Invite friends", "Palace"):
            await keyboard.choose(entry)
        await paste(keyboard, "bo@example.org")
        await keyboard.press("up", "enter", "down", "enter")
        await take_file(keyboard, downloads / "mine.toml", postal_rounds=24)
        await keyboard.press("enter", "up", "enter")
    setup = home.calls.named("doges-1").call.setup
    assert setup.own_data and dict(setup.options)["rounds"] == 24
