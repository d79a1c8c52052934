"""Who gets in, what they can ask for, and how much."""

import logging

import asyncssh
import pytest

from sync.hosting import database
from tests.tui.host.clients import (
    BACKSPACE,
    ENTER,
    IDS,
    KEYS,
    Client,
    connect,
    is_refused,
    public,
    seated,
    status,
)
from tui.host import limits
from tui.host.server import Server


async def test_an_unlisted_key_is_refused_until_the_list_is_changed(server, allow):
    await is_refused(server.port, "Stranger")
    allow.write_bytes(public("Stranger"))
    await (await server.call("Stranger")).sees("Your name")
    await is_refused(server.port, "Ann")


async def test_the_list_is_read_as_people_save_it_and_a_bad_line_is_named(server, allow, caplog):
    lines = (
        b"\xef\xbb\xbf"
        + public("Stranger")
        + b"# friends\n\nssh-ed25519 oops\n"
        + b'from="192.0.2.1" '
        + public("Ann")
    )
    allow.write_bytes(lines.replace(b"\n", b"\r\n"))
    await server.call("Stranger")
    await is_refused(server.port, "Ann")
    assert "line 4" in caplog.text


async def test_a_key_that_is_struck_off_is_disconnected(server, allow):
    ann = await (await server.call("Ann")).sees("Your name")
    allow.write_bytes(public("Bo"))
    assert "no longer admitted" in await ann.has_left()


async def test_an_invitation_enrols_one_key_once_and_is_never_logged(server, caplog):
    caplog.set_level(logging.INFO, "regalia")
    code = server.host.database.new_code()
    await is_refused(server.port, "Stranger", code[:-1])
    await server.call("Ann", username=code)
    await server.call("Stranger", username=code.upper())
    await is_refused(server.port, "Other", code)
    await (await server.call("Stranger")).sees("Your name")
    assert IDS["Stranger"] in caplog.text and code[7:-1] not in caplog.text.lower()


async def test_an_invitation_expires(server, monkeypatch):
    code = server.host.database.new_code()
    monkeypatch.setattr(database, "now", lambda now=database.now: now() + 8 * 86_400)
    await is_refused(server.port, "Stranger", code)


async def test_any_key_is_admitted_only_when_the_operator_says_so(tmp_path):
    for any_key in (False, True):
        server = Server(tmp_path / "open", any_key=any_key)
        port = await server.listen("127.0.0.1", 0)
        await (Client.call(port, "Stranger") if any_key else is_refused(port, "Stranger"))
        await server.close()


def unable_to_sign(name):
    """A key pair whose public half is this player's, as a locked smart card offers it."""
    (pair,) = asyncssh.load_keypairs([KEYS[name]])
    pair.sign = asyncssh.load_keypairs([KEYS["Other"]])[0].sign
    return pair


async def test_a_key_that_cannot_sign_lets_the_next_one_in_as_its_own_member(server):
    seated(server.host, "Ann", "Bo")
    assert "Your move" in await status(server.port, "Ann", first=[unable_to_sign("Bo")])
    assert "No table" in await status(server.port, "Bo", first=[unable_to_sign("Ann")])
    with pytest.raises(asyncssh.PermissionDenied):
        await connect(server.port, "Stranger", first=[unable_to_sign("Ann")])


async def test_a_key_that_cannot_sign_does_not_spend_a_code(server):
    code = server.host.database.new_code()
    await status(server.port, "Ann", username=code, first=[unable_to_sign("Stranger")])
    await is_refused(server.port, "Stranger")
    await status(server.port, "Stranger", username=code)


@pytest.mark.parametrize("comment", ["zoé@portable", "小明@DESKTOP"])
async def test_a_key_with_any_comment_is_admitted(server, allow, comment):
    allow.write_bytes(public("Stranger").strip() + f" {comment}\n".encode())
    await (await server.call("Stranger")).sees("Your name")


async def test_a_key_that_has_expired_admits_nobody(server, allow):
    allow.write_bytes(b'expiry-time="20200101" ' + public("Ann") + b'expiry-time="29990101" ' + public("Bo"))
    await is_refused(server.port, "Ann")
    await status(server.port, "Bo")


async def test_status_tells_a_member_where_it_is_their_move_and_nothing_of_others(server):
    seated(server.host, "Ann", "Bo", private=True)
    assert await status(server.port, "Ann") == "Your move: Sunday (Palace of the Doges)\n"
    for other in ("Bo", "Cy"):
        assert await status(server.port, other) == "No table is waiting for you.\n"


async def test_there_is_no_other_command_and_no_sftp_forwarding_or_agent(server):
    for ask in (
        lambda client: client.create_process("ls"),
        lambda client: client.create_process("status; ls"),
        lambda client: client.start_sftp_client(),
        lambda client: client.open_connection("127.0.0.1", server.port),
        lambda client: client.forward_remote_port("127.0.0.1", 0, "127.0.0.1", server.port),
    ):
        async with connect(server.port, "Ann") as client:
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                await ask(client)
    assert not server.host.online and not any(each.ssh._agent_forwarding for each in server.connections)


async def test_a_client_with_no_terminal_is_told_so(server):
    client = await server.call("Ann", term=None)
    assert "needs a terminal" in await client.has_left() and client.status == 1


async def test_a_name_is_chosen_once_and_belongs_to_one_key(server):
    server.host.enrol(IDS["Ann"], "Ann")
    bo = await (await server.call("Bo")).sees("Your name")
    await bo.press("ANN" + ENTER, "called ANN already")
    await bo.press("e" + ENTER, "Welcome, ANNe")
    await (await server.call("Bo")).sees("Welcome, ANNe")


@pytest.mark.parametrize(("limit", "said"), [("MOST_CONNECTIONS", "is full"), ("MOST_FOR_A_KEY", "too many")])
async def test_connections_are_limited(server, monkeypatch, limit, said):
    monkeypatch.setattr(limits, limit, 2)
    for _ in range(2):
        await server.call("Ann")
    assert said in await (await server.call("Ann")).has_left()


async def test_an_idle_player_is_disconnected(server, monkeypatch):
    ann = await (await server.call("Ann")).sees("Your name")
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
    assert "idle" in await ann.has_left()


async def test_a_flood_of_keys_is_thinned_and_a_greater_one_ends_that_player_alone(server, monkeypatch):
    monkeypatch.setattr(limits, "EVENTS", (5, 0))
    # With no refill, the machine's speed does not matter.
    monkeypatch.setattr(limits, "TYPED_BYTES", (limits.TYPED_BYTES[0], 0))
    ann, bo = [await (await server.call(name)).sees("Your name") for name in ("Ann", "Bo")]
    await ann.press("abcdefgh", " abcde ")
    ann.type("\x1b[D" * 30_000)
    assert "more input" in await ann.has_left()
    await bo.press("Bo", " Bo ")


async def test_no_screen_offers_the_host_s_files_or_mail(server, tmp_path):
    seated(server.host, "Ann", "Bo", game="law")
    bo = await (await server.call("Bo")).open_table()
    before = set(tmp_path.rglob("*"))
    await bo.press("er" + BACKSPACE + "m", "Settings")
    assert not any(word in bo.received for word in (b"Export", b"Import", b"mailbox", b"gazette"))
    assert set(tmp_path.rglob("*")) == before
