"""Playing by mail in the real app. The viewer is Bo."""

import asyncio
import re

import pytest
from textual.events import Paste

from engine.doges.orders import NeverDefame
from sync.home import Home
from tests.devices import Device, agree, circulate, play_until
from tests.support import PseudoLocale, players, untranslated
from tests.tui import mail_scenes as mail
from tests.tui.driving import playing
from tests.tui.scenes import SCENES
from tui.paths import dropped
from tui.screens.mail import mailbox_watcher

PLAYERS_WORDS = (
    "Enter Esc Ann Bo Cy Zeno Sunday Rematch Office league Slow burn Downloads Photos Re INBOX doges Agreed "
    "Foscari Morosini Gritti Contarini"
)
OFFICE = ("home", "down", "down", "down", "down", "enter")


async def paste(keyboard, text):
    keyboard.app.post_message(Paste(text))
    await keyboard.settle()
    await keyboard.settle()


async def until(keyboard, words):
    for _ in range(600):
        if words in keyboard.text:
            return
        await asyncio.sleep(0.05)
    raise AssertionError(keyboard.text)


def take_saved(downloads):
    (path,) = downloads.iterdir()
    content = path.read_bytes()
    path.unlink()
    return content


async def test_a_whole_game_from_swapping_cards_to_the_standings(home, tmp_path, downloads):
    ann = Device(tmp_path, 0)
    async with playing(home) as keyboard:
        await paste(keyboard, f"Here is my card:\r{ann.card}\rAnn")
        assert ann.card.holder.fingerprint in keyboard.text.replace("\n", "")
        await keyboard.press("enter", "n", "down", "down", "down", "tab", *["right"] * 4, "down", "left")
        await keyboard.press("down", "left", *["down"] * 3, "shift+tab", "1", *["down"] * 4, "enter")
        assert keyboard.page == "GameScreen" and "Waiting for Ann to join" in keyboard.text
        for _ in range(600):
            if keyboard.page == "Standings":
                break
            if "Enter: import" in keyboard.text:
                ann.auto("easy")
                await paste(keyboard, f"> Your go!\r{ann.send().decode()}")
                continue
            await keyboard.press("enter")
            if "Attach it to a mail to Ann" in " ".join(keyboard.text.replace("│", "").split()):
                ann.receive(take_saved(downloads))
        assert keyboard.page == "Standings"
        assert ("must still go to Ann" in keyboard.text) == (not ann.view.ranking)
    table = home.open("doges-1")
    table.verify()
    assert table.names[1] == "Ann" and table.view.state.board.rules.postal


async def test_an_invitation_is_picked_read_put_off_and_accepted(home, downloads):
    ann, *_ = mail.invited(mail.friends(home))
    (downloads / "invitation (1).regalia").write_bytes(ann.send())
    async with playing(home) as keyboard:
        await keyboard.press("i", "enter")
        assert f"Ann: {ann.card.holder.fingerprint}, your contact Ann" in keyboard.text
        await keyboard.press("2")
        assert "An invitation" in keyboard.text and not home.open("Sunday").status.file_for
        await keyboard.press("home", "enter", "1")
        assert "Your turn file must now go to Cy and Ann" in keyboard.text


async def test_a_dropped_file_opens_its_game_with_a_recap_and_a_bad_one_is_explained(home, downloads):
    ann, _, _ = mail.under_way(mail.friends(home), due=0)
    ann.auto("easy")
    (path := downloads / "Ann's turn.regalia").write_bytes(file := ann.send())
    async with playing(home) as keyboard:
        await paste(keyboard, file.decode()[:2000])
        assert "cut short" in keyboard.text
        await keyboard.press("enter")
        await paste(keyboard, str(path).replace(" ", "\\ ").replace("'", "\\'") + " ")
        assert "Since Bo last moved" in keyboard.text


@pytest.mark.parametrize("spelling", ["{}", "'{}' ", '"{}"\n', "~/Downloads/a b.regalia", "file://{}"])
def test_a_path_is_understood_as_any_terminal_drops_it(downloads, spelling):
    (path := downloads / "a b.regalia").touch()
    assert dropped(spelling.format(str(path).replace(" ", "%20" if "file" in spelling else " "))) == [path]
    assert dropped("\0") == dropped("~nobody-at-all/x") == dropped("x" * 300) == dropped("") == []


async def test_a_card_is_saved_as_a_file_that_a_friend_can_drop(home, tmp_path, downloads):
    card = home.card("Bo")
    async with playing(home) as keyboard:
        await keyboard.press(*OFFICE, "2", "2")
    async with playing(friend := Home(tmp_path / "friend")) as keyboard:
        await paste(keyboard, str(next(downloads.iterdir())))
    assert friend.contacts.all() == [card]


async def test_one_s_own_motion_is_shown_before_it_is_signed(home):
    table = mail.waiting(home)
    async with playing(home, table) as keyboard:
        await keyboard.press("m", "4", "2", "9")
        assert "takes back" in keyboard.text and "Beware" in keyboard.text and not table.view.disputes.motions
        await keyboard.press("2")
        assert table.view.disputes.frozen


async def test_one_key_drafts_a_reminder(home, downloads):
    async with playing(home, mail.waiting(home)) as keyboard:
        assert "3 days, overdue" in keyboard.text
        await keyboard.press("r")
    assert b"To: cy@example.org\r\n" in take_saved(downloads)


async def test_talk_does_not_disturb_a_move_half_made_and_a_whisper_reaches_one_seat(home):
    ann, bo, cy = devices = mail.under_way(mail.friends(home), rounds=1)
    async with playing(home, bo.table) as keyboard:
        await keyboard.press("enter")
        ann.table.talk.say(0, "[/b] hurry")
        await paste(keyboard, ann.send().decode())
        await until(keyboard, "Ann: “[/b] hurry”")
        assert "and then?" in keyboard.text
        await keyboard.press("t", "3", *"quiet", "enter")
    circulate(devices)
    assert [said.text for said in cy.table.talk.heard(2)][1:] == ["quiet"] and len(
        ann.table.talk.heard(0)
    ) == 1


async def test_at_one_keyboard_whispers_and_orders_stay_behind_the_curtain(home):
    table = home.create("doges", "g", players("Ann", "Bo", "Cy"))
    async with playing(home, table) as keyboard:
        await keyboard.press("t", "2")
        assert keyboard.page == "Curtain"
        await keyboard.press("enter", "1", "1", *"psst", "enter")
        for keys in ((), ("c",), ("enter", "s", "enter", "3")):
            await keyboard.press(*keys)
            assert "psst" not in keyboard.text
        await keyboard.press("enter", "enter", "2")
        assert "Ann whispers to Bo: “psst”" in keyboard.text
        await keyboard.press("enter", "escape", "m", "1", "3")
        assert keyboard.page == "Curtain"
        await keyboard.press("enter", "4", "right", "enter")
    assert table.orders.standing(2) == [(NeverDefame(2), 2)]


async def test_a_motion_is_shown_on_opening_and_signed(home):
    table = mail.motion(home)
    async with playing(home, table) as keyboard:
        assert "Signed by Ann" in keyboard.text
        await keyboard.press("2")
        assert "Waiting for Cy to answer a motion" in keyboard.text and "Enter: send" in keyboard.text


async def test_a_silent_player_is_replaced_and_the_standings_name_them(home):
    ann, bo, _ = mail.under_way(mail.friends(home), due=2)
    async with playing(home, bo.table) as keyboard:
        await keyboard.press("m", "4", "1", "1", "1", "2")
        circulate([ann, bo])
        ann.table.motions.agree()
        circulate([ann, bo])
        while not ann.view.ranking:
            assert ann.auto("easy") or bo.auto("easy")
            circulate([ann, bo])
        await until(keyboard, "Cy was replaced at step")
    assert agree([ann, bo])


async def test_a_player_who_was_replaced_is_asked_before_taking_a_seat_again(home):
    ann, bo, cy = devices = mail.under_way(mail.friends(home))
    ann.table.motions.replace([1], "easy")
    circulate(devices)
    cy.table.motions.agree()
    circulate(devices)
    play_until([ann, cy], lambda view: view.waiting_for == (0,), "easy")
    ann.table.hand_over([1], bo.card, ann.view)
    async with playing(home, bo.table) as keyboard:
        assert "goes on without you" in keyboard.text
        await paste(keyboard, ann.send().decode())
        await keyboard.press("2")
    assert home.open("Sunday").view.tip.serial == 1


async def test_a_seat_is_handed_over_and_the_board_follows(home):
    ann, bo, _ = mail.under_way(mail.friends(home))
    async with playing(home, bo.table) as keyboard:
        await keyboard.press("m", "5", "1", "1", "2")
        assert "Enter: send" in keyboard.text
        ann.receive(bo.send())
    assert ann.table.people == (0, 1)


async def test_a_key_is_backed_up_and_restored_on_another_machine(home, tmp_path):
    card = home.card("Bo")
    async with playing(home) as keyboard:
        await keyboard.press(*OFFICE, "6", "enter", *"pw", "enter", *"pv", "enter")
        assert "differ" in keyboard.text
        await keyboard.press("backspace", "w", "enter")
    laptop = Home(tmp_path / "laptop")
    async with playing(laptop) as keyboard:
        await keyboard.press(*OFFICE, "7", *"~/regalia-key.txt", "enter", *"pw", "enter")
        assert card.holder.fingerprint in keyboard.text


async def test_the_mailbox_is_set_up_and_watched_from_the_app(home, smtp, monkeypatch):
    monkeypatch.setattr(mailbox_watcher, "EVERY_SECONDS", 0.1)
    ann, bo, _ = mail.under_way(mail.friends(home), due=0, rounds=1)
    settings = [smtp.settings(name) for name in ("Ann", "Cy", "Bo")][-1]
    async with playing(home) as keyboard:
        await keyboard.press(*OFFICE, "5")
        for name in ("password", "", "", "", "imap", "smtp", "user", "folder", "ca_file"):
            await keyboard.press("down")
            await paste(keyboard, settings.get(name, ""))
        await keyboard.press("enter")
        await until(keyboard, "is set up")
        await keyboard.press("enter", "escape")
        ann.auto("easy")
        smtp.deliver("Bo", b"Subject: Regalia\r\n\r\n" + ann.send())
        await until(keyboard, "Your move")
        await keyboard.press(*OFFICE, "5", "2", "escape")
        bo.table.refresh()
        bo.auto("easy")
        await keyboard.press("m")
        assert "Sent “Sunday” to Ann and Cy" in keyboard.text


@pytest.mark.parametrize(
    "name", [name for name, scene in SCENES.items() if scene.table.__module__ == mail.__name__]
)
async def test_every_word_of_the_mail_screens_is_translated(home, name):
    scene = SCENES[name]
    async with playing(home, scene.table(home), recap=scene.recap, catalogue=PseudoLocale()) as keyboard:
        await keyboard.press(*scene.keys)
        text = re.sub(
            r"“.*|[A-Z2-7]{4}(-[A-Z2-7]{4})+|\S*(regalia|\.eml|\.pdf|example|[a-z2-7]{9})\S*",
            "",
            keyboard.text,
        )
    assert not untranslated(text, [*PLAYERS_WORDS.split(), "English", "Fran", "ais", *"abcdimnpqrstuvx"]), (
        text
    )


async def test_one_key_saves_the_reply_as_a_draft_beside_the_file_that_came_in(home, tmp_path):
    ann, bo, _ = mail.under_way(mail.friends(home), due=0, rounds=1)
    ann.auto("easy")
    (folder := tmp_path / "saved mail").mkdir()
    (folder / "turn.regalia").write_bytes(ann.send())
    async with playing(home, bo.table) as keyboard:
        await paste(keyboard, str(folder / "turn.regalia"))
    home.remember(folder=str(tmp_path))
    bo.table.refresh()
    bo.auto("easy")
    async with playing(home, bo.table) as keyboard:
        await keyboard.press("f")
        assert "Open it in your mail" in " ".join(keyboard.text.replace("│", " ").split())
    assert len(list(folder.glob("*.eml"))) == 1 and not bo.table.status.file_for
