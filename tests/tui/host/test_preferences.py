"""Each player on a host has their own language and look."""

from tests.tui.host.clients import DOWN, END, ENTER, IDS, eventually, seated
from tui.text.translator import translator_for

RIGHT = "\x1b[C"


async def test_players_at_one_table_each_get_the_language_of_their_own_locale(server):
    seated(server.host, "Ann", "Bo")
    for name, locale, language in (
        ("Ann", "fr_FR.UTF-8", "fr"),
        ("Bo", "zh_CN.UTF-8", "zh_CN"),
        ("Cy", "C", "en"),
    ):
        client, tr = await server.call(name, env={"LANG": locale}), translator_for(language, "doges")
        await client.sees("Sunday")
        await client.press(END + ENTER, tr("No decree stands. Whoever wins the contest makes one."))


async def test_settings_are_kept_for_a_player_and_touch_nobody_else(server):
    seated(server.host, "Di", "Cy", private=True, start=False)
    ann, bo = [await (await server.call(name)).sees("Settings") for name in ("Ann", "Bo")]
    await ann.press(DOWN * 3 + ENTER, "machine-made")
    await ann.press(RIGHT * 2 + DOWN * 3 + RIGHT * 2, "ASCII")
    await ann.press("\x1b", "R E G A L I A")
    await eventually(lambda: server.host.members.preferences(IDS["Ann"]).symbols == "ascii")
    await (await server.call("Ann")).sees(translator_for("fr")("Learn to play"))
    await bo.press(DOWN, "▸ Bring a game")


async def test_a_newcomer_can_take_a_guided_game_on_a_host(server):
    seated(server.host, "Di", "Cy", private=True, start=False)
    ann = await (await server.call("Ann")).sees("Learn to play")
    await ann.press(DOWN * 2 + ENTER, "Lesson 1 of")
    await ann.press(ENTER * 3, "The guide suggests")
    await ann.press("a", "Lesson 4 of")
