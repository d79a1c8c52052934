"""Who gets in, what they can ask for, and how much."""

import logging

import asyncssh
import pytest

from sync.hall import register
from tests.tui.host.callers import ENTER, IDS, KEYS, Caller, connect, public, seated
from tui.host import limits
from tui.host.server import Caller as Connection
from tui.host.server import Host


async def is_refused(port, name, username="anyone"):
    with pytest.raises(asyncssh.PermissionDenied):
        await connect(port, name, username)


async def test_an_unlisted_key_is_refused_until_the_list_is_changed(host, allow):
    await is_refused(host.port, "Stranger")
    allow.write_bytes(public("Stranger"))
    await (await host.call("Stranger")).sees("Your name")
    await is_refused(host.port, "Ann")


async def test_the_list_is_read_as_people_save_it_and_a_bad_line_is_named(host, allow, caplog):
    lines = (
        b"\xef\xbb\xbf"
        + public("Stranger")
        + b"# friends\n\nssh-ed25519 oops\n"
        + b'from="192.0.2.1" '
        + public("Ann")
    )
    allow.write_bytes(lines.replace(b"\n", b"\r\n"))
    await host.call("Stranger")
    await is_refused(host.port, "Ann")
    assert "line 4" in caplog.text


async def test_a_key_that_is_struck_off_is_disconnected(host, allow):
    ann = await (await host.call("Ann")).sees("Your name")
    allow.write_bytes(public("Bo"))
    assert "no longer admitted" in await ann.has_left()


async def test_an_invitation_enrols_one_key_once_and_is_never_logged(host, caplog):
    caplog.set_level(logging.INFO, "regalia")
    code = host.hall.register.new_code()
    await is_refused(host.port, "Stranger", code[:-1])
    await host.call("Ann", username=code)
    await host.call("Stranger", username=code.upper())
    await is_refused(host.port, "Other", code)
    await (await host.call("Stranger")).sees("Your name")
    assert IDS["Stranger"] in caplog.text and code[7:-1] not in caplog.text.lower()


async def test_an_invitation_expires(host, monkeypatch):
    code = host.hall.register.new_code()
    monkeypatch.setattr(register, "now", lambda now=register.now: now() + 8 * 86_400)
    await is_refused(host.port, "Stranger", code)


async def test_any_key_is_admitted_only_when_the_operator_says_so(tmp_path):
    for any_key in (False, True):
        host = Host(tmp_path / "open", any_key=any_key)
        port = await host.listen("127.0.0.1", 0)
        await (Caller.call(port, "Stranger") if any_key else is_refused(port, "Stranger"))
        await host.close()


async def test_asking_about_another_s_key_does_not_make_it_one_s_identity(host):
    connection = Connection(host)
    assert [
        connection.validate_public_key("x", KEYS[name].convert_to_public()) for name in ("Ann", "Bo")
    ] == [True, False]


async def test_there_is_no_command_sftp_forwarding_or_agent(host):
    for ask in (
        lambda client: client.create_process("ls"),
        lambda client: client.start_sftp_client(),
        lambda client: client.open_connection("127.0.0.1", host.port),
        lambda client: client.forward_remote_port("127.0.0.1", 0, "127.0.0.1", host.port),
    ):
        async with connect(host.port, "Ann") as client:
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                await ask(client)
    assert not host.hall.online and not any(each.connection._agent_forwarding for each in host.callers)


async def test_a_client_with_no_terminal_is_told_so(host):
    caller = await host.call("Ann", term=None)
    assert "needs a terminal" in await caller.has_left() and caller.status == 1


async def test_a_name_is_chosen_once_and_belongs_to_one_key(host):
    host.hall.enrol(IDS["Ann"], "Ann")
    bo = await (await host.call("Bo")).sees("Your name")
    await bo.press("ANN" + ENTER, "called ANN already")
    await bo.press("e" + ENTER, "Welcome, ANNe")
    await (await host.call("Bo")).sees("Welcome, ANNe")


@pytest.mark.parametrize(("limit", "said"), [("MOST_CONNECTIONS", "is full"), ("MOST_FOR_A_KEY", "too many")])
async def test_connections_are_limited(host, monkeypatch, limit, said):
    monkeypatch.setattr(limits, limit, 2)
    for _ in range(2):
        await host.call("Ann")
    assert said in await (await host.call("Ann")).has_left()


async def test_an_idle_player_is_disconnected(host, monkeypatch):
    ann = await (await host.call("Ann")).sees("Your name")
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
    assert "idle" in await ann.has_left()


async def test_a_flood_of_keys_is_thinned_and_a_greater_one_ends_that_player_alone(host, monkeypatch):
    monkeypatch.setattr(limits, "EVENTS", (5, 0))
    # With no refill, the machine's speed does not matter.
    monkeypatch.setattr(limits, "TYPED_BYTES", (limits.TYPED_BYTES[0], 0))
    ann, bo = [await (await host.call(name)).sees("Your name") for name in ("Ann", "Bo")]
    await ann.press("abcdefghij", "abcde▏")
    ann.type("x" * 100_000)
    assert "more input" in await ann.has_left()
    await bo.press("Bo", "Bo▏")


async def test_no_screen_offers_the_host_s_files_or_mail(host, tmp_path):
    seated(host.hall, "Ann", "Bo", game="law")
    bo = await (await host.call("Bo")).open_table()
    before = set(tmp_path.rglob("*"))
    await bo.press("er" + "m", "Settings")
    assert not any(word in bo.received for word in (b"Export", b"Import", b"mailbox", b"gazette"))
    assert set(tmp_path.rglob("*")) == before
