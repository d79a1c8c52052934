"""What can go wrong when many Textual apps share one process."""

import asyncio
import gc
import sys
import weakref
from concurrent.futures import BrokenExecutor

import pytest

from tests.tui.host.clients import DOWN, ENTER, ESCAPE, Client, eventually, seated
from tui.host import driver, limits
from tui.host.driver import RESTORE
from tui.host.screens.lobby import HostLobby
from tui.host.server import Server


def app_of(server):
    (client,) = [each for each in server.connections if each.session and each.session._app]
    return client.session._app


async def in_lobby(server, name="Ann", **more):
    seated(server.host, "Di", "Cy", private=True, start=False)
    return await (await server.call(name, **more)).sees("New table")


async def test_each_client_gets_its_own_depth_of_colour(server):
    few, many = await in_lobby(server, term="xterm"), await in_lobby(server)
    true = await in_lobby(server, env={"COLORTERM": "truecolor"})
    depths = [(b"8;5;" in each.received, b"8;2;" in each.received) for each in (few, many, true)]
    assert depths == [(False, False), (True, False), (False, True)]


async def test_an_app_that_has_ended_is_freed_at_a_quiet_moment(server, monkeypatch):
    monkeypatch.setattr("tui.host.server.QUIET_SECONDS", 1.5)
    seated(server.host, "Ann", "Bo", game="ming", bots=2)
    ann = await (await server.call("Ann")).open_table()
    await ann.press(DOWN + "o", "The offices")
    app = weakref.ref(app_of(server))
    gc.disable()
    try:
        ann.connection.abort()
        await eventually(lambda: app() is None)
    finally:
        gc.enable()


async def test_the_process_gets_its_streams_back_whatever_order_apps_end_in(server, monkeypatch):
    monkeypatch.setattr(driver, "_STREAMS", streams := (sys.stdout, sys.stderr))
    for client in [await in_lobby(server), await in_lobby(server, "Bo")]:
        client.type("q")
        assert (await client.has_left()).endswith(RESTORE) and client.status == 0
    assert (sys.stdout, sys.stderr) == streams


async def test_one_player_s_crash_restores_their_terminal_spares_the_others_and_logs_no_secret(
    server, monkeypatch, caplog
):
    async def crash(self, key, text):
        secret = "hunter" + str(2)
        raise KeyError(secret)

    ann, bo = await in_lobby(server), await in_lobby(server, "Bo")
    monkeypatch.setattr(HostLobby, "press", crash)
    ann.type("z")
    _, _, last = (await ann.has_left()).rpartition(RESTORE)
    assert ann.status == 1 and "Every move that you saw made is saved" in last
    assert "KeyError" in caplog.text and "in crash" in caplog.text
    assert "hunter2" not in caplog.text and b"hunter2" not in ann.received
    await bo.press("w", "Esc Back")


async def test_there_is_no_palette_browser_download_or_suspension(server, monkeypatch, downloads):
    monkeypatch.setattr("webbrowser.open", pytest.fail)
    ann = await in_lobby(server)
    app = app_of(server)
    app.open_url("about:blank")
    with app._context():
        app.deliver_screenshot()
    await ann.press("\x10\x1a" + "w", "Esc Back")
    assert not list(downloads.iterdir()) and not app._driver.can_suspend and len(app.screen_stack) == 2


async def test_split_and_invalid_utf8_is_survived(server):
    ann = await (await server.call("Ann")).sees("Your name")
    for byte in "Zoë李".encode() + b"\xe9\xff" + b"x":
        ann.type(bytes([byte]))
        await asyncio.sleep(0.01)
    await ann.press(ENTER, "Welcome, Zoë李x")


async def test_a_lone_escape_arrives(server):
    ann = await (await in_lobby(server)).press("w", "Esc Back")
    await ann.press(ESCAPE, "New table")


async def test_keys_typed_while_connecting_are_kept(server):
    seated(server.host, "Di", "Cy", start=False)
    await (await server.call("Ann")).press("w", "Esc Back")


async def test_a_stalled_reader_costs_little_holds_nobody_up_and_then_catches_up(server, monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNSENT", 4_000)
    seated(server.host, "Ann", "Bo")
    bo = await (await server.call("Bo", window=4_000)).open_table()
    (session,) = [each.session for each in server.connections]
    ann = await (await server.call("Ann")).open_table()
    bo.channel.pause_reading()
    for _ in range(8):
        await ann.press("5", "80k   ")
        await ann.press("u", "Undone")
    await ann.choose("Done buying", "Waiting for Bo")
    assert session._stalled and session._channel.get_write_buffer_size() < 12_000
    bo.channel.resume_reading()
    await bo.sees("Bo: buy")
    assert "80k   " not in bo.text


async def test_the_window_follows_the_client_within_limits_and_not_what_it_types(server):
    ann = await in_lobby(server, size=(120, 40))
    ann.channel.change_terminal_size(5_000, 5_000)
    await eventually(lambda: tuple(app_of(server).size) == limits.LARGEST_SCREEN)
    await ann.press("\x1b[48;900;900;9;9t" + "w", "Esc Back")
    assert tuple(app_of(server).size) == limits.LARGEST_SCREEN


async def test_a_paste_past_the_limit_is_refused_and_runs_no_command(server, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PASTED", 100)
    ann = await in_lobby(server)
    ann.paste("q" * 101)
    await ann.sees("A paste may be 100 characters at most")


async def test_a_connection_that_goes_silent_is_dropped(home, allow, monkeypatch):
    monkeypatch.setattr(limits, "KEEPALIVE_SECONDS", 0.2)
    server = Server(home.folder, allow)
    ann = await (await Client.call(await server.listen("127.0.0.1", 0), "Ann")).sees("Your name")
    ann.connection._transport.pause_reading()
    await eventually(lambda: not server.host.online)
    await server.close()


async def test_bots_think_in_another_process_and_one_that_dies_is_replaced(server):
    hosted = seated(server.host, "Ann", bots=1)
    ann = await (await server.call("Ann")).open_table()
    await ann.choose("Done buying", "Dandolo")
    await eventually(lambda: any(1 in m.movers for m in hosted.table.view.history) and not hosted.bots_due())
    pool = server.host.bot_pool._pools[False]
    for worker in list(pool._processes.values()):
        worker.kill()
    await eventually(lambda: pool._broken)
    with pytest.raises(BrokenExecutor):
        server.host.bot_pool.decide(hosted.table.identity, hosted.table.view.ledger, {0: "easy"})
    step = hosted.table.view.step
    await ann.sees("b Hint")
    ann.type("a")
    await eventually(lambda: hosted.table.view.step > step)
