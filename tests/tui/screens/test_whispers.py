"""Whispers round one keyboard."""

from sync.home import Player
from tests.support import players
from tests.tui.driving import playing

NOTICE = "a whisper waits"


def three(home, name="g", pin=None):
    return home.create("doges", name, [Player("Ann"), Player("Bo", pin=pin), *players("Cy")], seed=2)


async def test_what_the_others_see_is_the_same_whoever_whispers_to_whom(home):
    async def seen_in_the_open(name, speaker, hearer):
        table, seen = three(home, name), []
        async with playing(home, table) as keyboard:
            everyone_looks = [("enter", seat, "enter") for seat in "123"]
            writes = ("enter", speaker, hearer, *"psst", "enter")
            for keys in (("t",), ("2",), writes, ("s",), *everyone_looks, ("escape",)):
                await keyboard.press(*keys)
                seen.append(keyboard.text)
        return seen, [(said.seat, said.to) for said in table.talk.heard(1)]

    (one, first), (other, second) = (
        await seen_in_the_open("a", "1", "1"),
        await seen_in_the_open("b", "2", "2"),
    )
    assert (first, second) == ([(0, 1)], [(1, 2)]) and one == other
    assert NOTICE in one[2] and NOTICE not in one[-1] and "Round 1" in one[-1]


async def test_the_notice_stays_until_the_hearer_has_read_and_does_not_come_back(home):
    table = three(home)
    table.talk.say(0, "psst", 1)
    async with playing(home, table) as keyboard:
        await keyboard.press("s", "enter", "1", "enter", "enter", "3", "enter", "escape")
        assert NOTICE in keyboard.text
    async with playing(home, home.open("g")) as keyboard:
        assert NOTICE in keyboard.text
        await keyboard.press("s", "enter", "2")
        assert "Ann whispers to Bo: “psst”" in keyboard.text
    async with playing(home, table := home.open("g")) as keyboard:
        assert NOTICE not in keyboard.text
        table.talk.say(2, "again", 1)
        await keyboard.settle()
        assert NOTICE in keyboard.text


async def test_a_pin_is_needed_to_whisper_as_a_seat_and_to_read_its_whispers(home):
    table = three(home, pin="7")
    table.talk.say(0, "psst", 1)
    async with playing(home, table) as keyboard:
        for keys in (("t", "2"), ("s",)):
            await keyboard.press(*keys, "enter", "2", "8", "enter")
            assert "not Bo's PIN" in keyboard.text
            await keyboard.press("escape", "escape")
            assert NOTICE in keyboard.text
        await keyboard.press("s", "enter", "2", "7", "enter")
        assert "psst" in keyboard.text


async def test_talk_to_the_table_needs_no_curtain_and_leaves_no_notice(home):
    async with playing(home, three(home)) as keyboard:
        await keyboard.press("t", "1", "2", *"hello", "enter")
        assert "Bo: “hello”" in keyboard.text and NOTICE not in keyboard.text
