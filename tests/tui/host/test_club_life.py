"""What members do on a host between their games, and what keeps them from waiting for each other."""

import re

from engine.law.forecast import forecast
from saves import disk
from saves.errors import CannotWrite
from tests.tui.host.clients import ENTER, IDS, eventually, finished, is_refused, seated, status
from tui.host import jobs


async def test_a_member_adds_a_second_computer_with_a_code(server):
    seated(server.host, "Ann", "Bo")
    ann = await (await server.call("Ann")).sees("Welcome, Ann")
    await ann.press("k", IDS["Ann"])
    await ann.choose("Add another key", "invite-")
    code = re.search(r"invite-\w+", ann.text)[0]
    await (await server.call("Stranger", username=code)).sees("Welcome, Ann")
    await is_refused(server.port, "Other", code)
    assert await status(server.port, "Stranger") == await status(server.port, "Ann")


async def test_players_talk_in_the_waiting_room_and_start_a_table_whose_creator_has_vanished(server):
    hosted = seated(server.host, "Ann", "Bo", "Cy", start=False)
    ann, bo, cy = [await (await server.call(name)).sees("Sunday") for name in ("Ann", "Bo", "Cy")]
    for client in (bo, cy):
        await client.press(ENTER, "Stand up")
    await bo.press("t", "Say it")
    bo.paste("[b]Where is Ann?")
    await bo.sees("Ann?")
    await bo.press(ENTER, "Stand up")
    await cy.sees("Bo: “[b]Where is Ann?”")
    assert "Take over" not in bo.text
    ann.connection.abort()
    await bo.sees("o Take over")
    await bo.press("o", "s Start")
    await bo.press("s", "Waiting for Ann")
    assert hosted.settings.creator == IDS["Bo"]


async def test_a_game_goes_on_after_its_creator_has_vanished(server):
    hosted = seated(server.host, "Ann", "Bo")
    bo = await (await server.call("Bo")).open_table()
    bo.type("m")
    await bo.choose("Take over the table", "Bo now runs the table.")
    hosted.propose(IDS["Bo"], 0)
    await bo.sees("Bo: buy")


async def test_the_club_page_has_a_game_soon_after_it_ends(server):
    hosted = finished(server.host, "Ann", "Bo")
    await eventually(lambda: server.host.club.results)
    cy = await (await server.call("Cy")).sees("Welcome, Cy")
    await cy.press("c", "Rating")
    assert re.search(rf"1 {hosted.table.status.winners[0]} +1,516 +1 +1", cy.text)


async def test_a_disk_fault_goes_to_the_log_and_the_player_sees_no_path(
    server, monkeypatch, caplog, tmp_path
):
    def full(path, *_):
        raise CannotWrite("cannot_write", path=str(path), reason="No space left on device")

    seated(server.host, "Ann", "Bo")
    ann = await (await server.call("Ann")).open_table()
    monkeypatch.setattr(disk, "replace", full)
    await ann.press("a", "The host has trouble with one of its files")
    assert ".game No space left" in caplog.text
    assert tmp_path.name.encode() not in ann.received and b".game" not in ann.received


async def at_the_desk(server):
    seated(server.host, "Ann", "Bo", "Cy", "Di", game="law")
    writer = await (await server.call("Bo")).open_table()
    await writer.press("w", "Choose")
    writer.paste("Write your own")
    await writer.sees("1 of")
    return await writer.press(ENTER, "Clauses")


async def test_a_draft_s_forecast_is_never_made_in_the_host_s_own_process(server, monkeypatch):
    monkeypatch.setattr(forecast.Forecast, "__init__", None)
    writer = await at_the_desk(server)
    writer.type("\t")
    writer.paste("At the start of each round: every player gains 7 gold.")
    await writer.sees("+7")


async def test_a_forecast_that_is_over_its_budget_says_so(server, monkeypatch):
    monkeypatch.setattr(jobs, "SLOW_SECONDS", 0.001)
    writer = await at_the_desk(server)
    writer.type("\t")
    writer.paste("When a gift is made: the player gains 8 gold.")
    await writer.sees("too much work for the host")


async def test_a_draft_outlasts_a_dropped_connection(server):
    writer = await at_the_desk(server)
    writer.paste("Tithes are abolished.")
    await writer.sees("abolished")
    writer.connection.abort()
    await eventually(lambda: not server.host.online)
    again = await (await server.call("Bo")).open_table()
    await again.press("w", "Tithes are abolished.")
