"""Hidden information round one keyboard."""

import pytest

from sync.home import Player
from tests.support import in_phase, play_until, players
from tests.tui.driving import LARGE, SMALL, Watched, playing

PRIVATE = "eyes only"


def proposing(home, name="g", pin=None, **options):
    seats = [Player("Ann", pin=pin), *players("Bo*", "Cy")]
    return play_until(home.create("doges", name, seats, options, seed=2), in_phase("proposals"))


async def propose(keyboard, lie=False):
    """From the open bluff screen."""
    await keyboard.press("enter", *["down"] * lie)
    while keyboard.page == "Bluff":
        await keyboard.press("enter")


async def test_the_curtain_comes_before_the_bluff_and_shows_nothing_of_the_game_at_any_size(home):
    async with playing(home, proposing(home), kind=Watched) as keyboard:
        await keyboard.press("enter")
        for size in (LARGE, (90, 30), SMALL):
            await keyboard.pilot.resize_terminal(*size)
            await keyboard.settle()
        frames = keyboard.app.frames
        first = next(n for n, frame in enumerate(frames) if "Pass the keyboard" in frame)
        assert not any(word in frame for frame in frames[first:] for word in ("Cy", "wary", "Round", PRIVATE))
        await keyboard.press("enter")
        assert "What you announce" in keyboard.text and "What you will do" in keyboard.text


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("pace", ["instant", "steady"])
async def test_no_secret_survives_in_any_later_frame_nor_can_undo_reach_it(home, size, pace):
    async def later_frames(name, lie):
        table = proposing(home, name)
        async with playing(home, table, size, pace=pace, kind=Watched) as keyboard:
            await keyboard.press("enter", "enter")
            await propose(keyboard, lie)
            frames = keyboard.app.frames
            del frames[: max(n for n, frame in enumerate(frames) if PRIVATE in frame) + 1]
            assert table.secrets(0)[0].effect == lie
            seen = []
            # The log, the cards, the next seat's own private screens, then Ann's again after an undo.
            for key in (
                "space",
                "c",
                "enter",
                "i",
                "enter",
                "enter",
                "enter",
                "escape",
                "u",
                "enter",
                "enter",
                "enter",
            ):
                await keyboard.press(key)
                seen.append(keyboard.text)
            assert f"Ann's {PRIVATE}" in keyboard.text
            assert not any("really be" in frame or "A bluff!" in frame for frame in frames)
            return seen

    assert await later_frames("honest", lie=False) == await later_frames("liar", lie=True)


async def test_a_sealed_stake_leaves_no_trace_for_the_next_voter(home):
    async def next_voter_sees(name, keys):
        table = play_until(proposing(home, name, open_table=False), in_phase("bidding"))
        async with playing(home, table) as keyboard:
            await keyboard.press("enter", "enter", "1", *keys, "enter")
            assert keyboard.page == "Curtain"
            await keyboard.press("escape")
            board = keyboard.text
            await keyboard.press("enter", "enter")
            assert f"Cy's {PRIVATE}" in keyboard.text
            return table.secrets(0)[-1].doges, (board, keyboard.text)

    (low, one), (high, other) = await next_voter_sees("low", []), await next_voter_sees("high", ["end"])
    assert low < high and one == other


async def test_one_seat_s_consecutive_prompts_share_a_curtain(home):
    async with playing(home, proposing(home, open_table=False)) as keyboard:
        for _ in ("Ann", "Cy"):
            await keyboard.press("enter")
            assert keyboard.page == "Curtain"
            await keyboard.press("enter")
            await propose(keyboard)
        await keyboard.press("enter")
        assert (keyboard.page, f"Cy's {PRIVATE}" in keyboard.text) == ("Ballot", True)
        await keyboard.press("1", "enter")
        assert keyboard.page == "Curtain"


async def test_a_pin_lifts_the_curtain_and_is_never_shown(home):
    async with playing(home, proposing(home, pin="q7x9"), kind=Watched) as keyboard:
        await keyboard.press("enter", "enter", *"1234", "enter")
        assert keyboard.page == "Curtain" and "not Ann's PIN" in keyboard.text
        await keyboard.press(*"q7x9", "enter")
        assert keyboard.page == "Bluff"
        assert not any("q7" in frame for frame in keyboard.app.frames)
        await keyboard.press("escape", "enter")
        assert keyboard.page == "Curtain"


async def test_a_pin_also_guards_undo_the_bot_s_help_and_the_reminder_of_secrets(home):
    table = proposing(home, pin="7")
    async with playing(home, table) as keyboard:
        await keyboard.press("a", "enter")
        assert (keyboard.page, table.secrets(0)) == ("Curtain", [])
        await keyboard.press("7", "enter")
        for keys in (["u"], ["s", "1"]):
            await keyboard.press(*keys, "enter")
            assert keyboard.page == "Curtain" and table.secrets(0)
            await keyboard.press("escape")
        await keyboard.press("s", "1", "7", "enter")
        assert "will really be" in keyboard.text
        await keyboard.press("enter", "u", "7", "enter")
        assert table.secrets(0) == [] and "Ann: propose" in keyboard.text


async def test_a_curtain_lifted_for_one_seat_closes_the_one_that_another_had_lifted(home):
    async with playing(home, proposing(home, open_table=False)) as keyboard:
        for _ in ("Ann", "Cy"):
            await keyboard.press("enter", "enter")
            await propose(keyboard)
        await keyboard.press("s", "1", "enter")
        assert "Ann's secrets" in keyboard.text
        await keyboard.press("enter", "enter")
        assert keyboard.page == "Curtain"


async def test_a_held_enter_does_not_lift_the_curtain(home, monkeypatch):
    clock = (n / 30 for n in range(100))
    monkeypatch.setattr("tui.screens.secrets.curtain.monotonic", lambda: next(clock))
    async with playing(home, proposing(home)) as keyboard:
        await keyboard.pilot.press(*["enter"] * 12)
        assert keyboard.page == "Curtain"


async def test_even_without_a_pin_only_its_own_player_has_a_secret_made_or_unmade(home):
    table = proposing(home)
    async with playing(home, table) as keyboard:
        for key, sealed in (("a", 1), ("u", 0)):
            await keyboard.press(key)
            assert keyboard.page == "Curtain" and len(table.secrets(0)) != sealed
            await keyboard.press("enter")
            assert len(table.secrets(0)) == sealed
