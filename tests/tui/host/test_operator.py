"""What an operator can see and do, with the host running and with it stopped."""

import asyncio
import json
from contextlib import closing

import pytest

from sync.hosting.database import LIBRARY, LIBRARY_COPY
from sync.hosting.host import Host
from tests.tui.host.clients import IDS, Client, is_refused, public, seated, status
from tests.tui.host.test_process import hosting
from tui.cli import run


@pytest.fixture
def folder(home):
    """A stopped host, at which Ann and Bo have begun a game."""
    with closing(Host(home.folder / "host")) as host:
        seated(host, "Ann", "Bo")
    return home.folder / "host"


@pytest.fixture
def operator(capsys):
    async def command(*arguments, status=0):
        assert await asyncio.to_thread(run, ["host", *map(str, arguments)]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in arguments else out + err

    return command


async def test_an_operator_sees_and_acts_while_the_host_runs(folder, allow, operator, tmp_path):
    async with hosting("--allow", allow) as server:
        ann, bo = [await (await Client.call(server.port, name)).open_table() for name in ("Ann", "Bo")]
        assert f"{IDS['Ann']}  Ann (on now, 1 table)" in await operator("members")
        (table,) = await operator("tables", "--json")
        assert [(each["member"], each["due"]) for each in table["seats"]] == [("Ann", True), ("Bo", False)]

        assert "running already" in await operator("--port", "0", status=1)
        await operator("pass", "sunday", "bo")
        await ann.sees("Bo now runs the table.")

        (key := tmp_path / "new.pub").write_bytes(public("Stranger").strip() + " zoé@portable".encode())
        await operator("move", "Ann", key)
        assert "no longer admitted" in await ann.has_left()
        await is_refused(server.port, "Ann")
        assert "Your move: Sunday" in await status(server.port, "Stranger")

        await operator("revoke", "Ann")
        await is_refused(server.port, "Stranger")
        await bo.sees("Bo: buy")

        await operator("close", table["id"][:6])
        await bo.sees("This table is closed")
        assert await operator("tables", "--json") == []
    assert len(list((folder / "closed").glob("*.game"))) == 1


async def test_a_member_who_lost_their_key_comes_back_with_a_code(folder, allow, operator):
    code = (await operator("move", "Ann")).splitlines()[0]
    assert (await operator("members", "--json"))[0] == {
        "name": "Ann",
        "keys": [],
        "online": False,
        "tables": [(await operator("tables", "--json"))[0]["id"]],
    }
    async with hosting("--allow", allow) as server:
        await is_refused(server.port, "Ann", code)
        await (await Client.call(server.port, "Stranger", code)).sees("Welcome, Ann")
        await is_refused(server.port, "Other", code)
    assert "3 keys are admitted" in server.said


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("revoke", "Zed"), "No member is called Zed"),
        (("close", "Monday"), "No table is called “Monday”"),
        (("pass", "Sunday", "Cy"), "Cy has no seat"),
        (("move", "Ann", "{allow}"), "exactly one public key, and has 4"),
        (("restore", "{allow}"), "not a whole backup"),
        (("backup", "{allow}"), "is there already"),
    ],
)
async def test_a_mistaken_command_is_explained_and_changes_nothing(folder, allow, operator, arguments, said):
    before = (folder / LIBRARY).read_bytes(), allow.read_bytes()
    assert said in await operator(*(each.format(allow=allow) for each in arguments), status=1)
    assert ((folder / LIBRARY).read_bytes(), allow.read_bytes()) == before


async def test_a_backup_made_while_the_host_runs_brings_back_a_lost_folder(folder, allow, operator, tmp_path):
    backup = tmp_path / "club.zip"
    async with hosting("--allow", allow) as first:
        ann = await (await Client.call(first.port, "Ann")).open_table()
        await ann.press("a", "u Undo")
        assert "4 members and 1 table" in await operator("backup", backup)
        saved = await operator("tables", "--json")
        await operator("close", "Sunday")
        assert "Stop it first" in await operator("restore", backup, status=1)
    assert backup.stat().st_mode & 0o077 == 0
    (cut := tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-200])
    assert "not a whole backup" in await operator("restore", cut, status=1)

    assert "host-before-" in await operator("restore", backup)
    async with hosting("--allow", allow) as second:
        assert await operator("tables", "--json") == saved
        assert "Your move: Sunday" in await status(second.port, "Bo")
    assert first.said.splitlines()[1] == second.said.splitlines()[1]


@pytest.mark.parametrize("content", [None, b"", b"REGALIA library 1\n" + bytes(500)])
async def test_a_lost_library_comes_back_from_its_copy(folder, allow, content):
    path = folder / LIBRARY
    path.unlink() if content is None else path.write_bytes(content)
    async with hosting("--allow", allow) as server:
        assert "Your move: Sunday" in await status(server.port, "Ann")
    assert path.read_bytes() == (folder / LIBRARY_COPY).read_bytes()


async def test_with_no_sound_copy_the_host_never_starts_empty(folder, operator):
    for name in (LIBRARY, LIBRARY_COPY):
        (folder / name).write_bytes(b"noise")
    assert "do not move it away" in await operator("members", status=1)
    for name in (LIBRARY, LIBRARY_COPY):
        (folder / name).unlink()
    assert "is missing, and has no copy" in await operator("members", status=1)
