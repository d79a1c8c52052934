"""The app stays up, and says why, when a path cannot be used."""

import pytest

from tests.tui.driving import playing
from tests.tui.screens.test_playing_by_mail import OFFICE, paste


@pytest.mark.parametrize(
    ("typed", "cause"), [("x" * 300, "too long"), ("/no/folder/", "no folder")], ids=["long", "slash"]
)
async def test_a_backup_s_form_stays_open_and_names_the_cause(home, typed, cause):
    async with playing(home) as keyboard:
        await keyboard.press(*OFFICE, "6")
        await paste(keyboard, typed)
        await keyboard.press("enter", "enter", "enter")
        assert cause in " ".join(keyboard.text.replace("│", " ").split()) and "Save as" in keyboard.text


async def test_the_lobby_explains_a_home_that_cannot_be_used(home):
    home.folder.mkdir()
    (home.folder / "games").touch()
    async with playing(home) as keyboard:
        await keyboard.press("end")
        assert "Cannot read" in keyboard.text
