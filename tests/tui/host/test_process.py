"""`regalia host` as an operator runs it."""

import asyncio
import os
import re
import resource
import signal
import socket
import sys
from contextlib import asynccontextmanager, suppress

from sync.hosting.host import Host
from tests.tui.host.clients import Client, eventually, seated
from tui.cli import run
from tui.host import limits
from tui.host.driver import RESTORE


@asynccontextmanager
async def hosting(*arguments, **more):
    command = ("-c", "from tui.cli import main; main()", "host", "--port", "0", *map(str, arguments))
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *command,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        start_new_session=True,
        **more,
    )
    try:
        process.said = "".join([(await process.stdout.readline()).decode() for _ in range(5)])
        process.port = int(re.search(r"ssh -p (\d+) 127.0.0.1", process.said)[1])
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


async def test_after_kill_9_a_restart_has_the_same_key_and_every_move_shown_and_sigterm_restores_terminals(
    home, allow
):
    host = Host(home.folder / "host")
    seated(host, "Ann", "Bo")
    host.close()
    async with hosting("--allow", allow) as first:
        ann = await (await Client.call(first.port, "Ann")).open_table()
        await ann.press("a", "u Undo")
        await eventually(lambda: "Meanwhile" not in ann.text)
        shown = re.search(r"✦0 ◆\d+ +\d+k", ann.text)[0]
        assert shown.split() != ["✦0", "◆0", "60k"]
        first.kill()
        # Its workers hold the pipe, so that ends only once they have gone too.
        await asyncio.wait_for(first.stderr.read(), 30)
    async with hosting("--allow", allow) as second:
        callers = [await (await Client.call(second.port, name)).open_table() for name in ("Ann", "Bo")]
        await callers[0].press(" ", shown)
        second.terminate()
        for client in callers:
            assert "The host is stopping" in (await client.has_left()).rpartition(RESTORE)[2]
        await eventually(lambda: second.returncode == 0)
        fingerprint = callers[0].connection.get_server_host_key().get_fingerprint()
    assert fingerprint in first.said and fingerprint in second.said and "4 keys are admitted" in first.said


async def test_a_hangup_restores_the_players_terminals():
    async with hosting(
        "--any-key", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)
    ) as server:
        ann = await (await Client.call(server.port, "Ann")).sees("Your name")
        server.send_signal(signal.SIGHUP)
        assert "The host is stopping" in (await ann.has_left()).partition(RESTORE)[2]


async def test_under_nohup_a_hangup_is_ignored_and_a_low_limit_on_files_is_raised():
    def start_as_nohup_does():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))

    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    async with hosting("--any-key", preexec_fn=start_as_nohup_does) as server:
        server.send_signal(signal.SIGHUP)
        await (await Client.call(server.port, "Ann")).sees("Your name")
        if sys.platform == "linux":
            assert resource.prlimit(server.pid, resource.RLIMIT_NOFILE)[0] == min(hard, limits.OPEN_FILES)


async def test_a_code_made_while_the_host_runs_lets_a_player_in(capsys):
    async with hosting() as server:
        assert run(["host", "invite"]) == 0
        await (await Client.call(server.port, "Stranger", capsys.readouterr().out.strip())).sees("Your name")


def test_a_missing_list_is_one_plain_message(fails, tmp_path):
    assert "nowhere" in fails("host", "--allow", str(tmp_path / "nowhere"))


async def test_a_port_in_use_is_one_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = ("-c", "from tui.cli import main; main()", "host", "--port", str(taken.getsockname()[1]))
        process = await asyncio.create_subprocess_exec(
            sys.executable, *command, stderr=asyncio.subprocess.PIPE
        )
        _, said = await process.communicate()
    assert process.returncode == 1 and said.count(b"\n") == 1 and b"Cannot listen" in said
