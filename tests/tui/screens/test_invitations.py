"""One invitation, in the real app."""

from sync.home import Home
from tests.devices import Device, answer, call, take
from tests.tui.driving import playing
from tests.tui.screens.test_playing_by_mail import paste, take_saved


async def test_the_organiser_invites_sees_who_answered_and_starts_with_a_bot(home, tmp_path, downloads):
    bo = Device(tmp_path, 1)
    home.card("Ann", "ann@example.org")
    async with playing(home) as keyboard:
        for entry in ("Play by mail", "Invite friends", "Palace"):
            await keyboard.choose(entry)
        await paste(keyboard, "bo@example.org, cy")
        await keyboard.press("up", "enter")
        assert "not a mail address" in keyboard.text
        await keyboard.press("down", "end")
        await paste(keyboard, "@example.org")
        await keyboard.press("up", "enter", "escape", "up", "enter", "enter")
        await keyboard.choose("Save a draft mail")
        await keyboard.press("enter", "enter", "escape")
        await paste(keyboard, answer(bo, take_saved(downloads)).decode())
        assert bo.card.holder.fingerprint in keyboard.text
        await keyboard.press("enter")
        assert "Accepted: Bo · No answer yet: cy@example.org" in keyboard.text
        await keyboard.press("end", "enter")
        await keyboard.choose("Start now")
        await keyboard.past_recap()
        assert keyboard.page == "GameScreen"
    assert [each.bot for each in home.open("doges-1").seats] == [None, None, "medium"]


async def test_a_guest_answers_one_question_and_the_first_turn_file_asks_none(home, tmp_path, downloads):
    ann, _ = devices = [Device(tmp_path, 0), Device(tmp_path, 1, Home(home.folder))]
    (path := downloads / "call.regalia").write_bytes(call(devices, "doges"))
    async with playing(home) as keyboard:
        await paste(keyboard, str(path))
        assert ann.card.holder.fingerprint in keyboard.text
        await keyboard.choose("Accept")
        take(ann, (downloads / "g-answer-Bo.eml").read_bytes())
        await keyboard.press("enter")
        assert "Waiting for Ann to start it" in keyboard.text
        await paste(keyboard, ann.send().decode())
        await keyboard.past_recap()
        assert keyboard.page == "GameScreen"
