"""The SSH server: it listens, admits members, drops idle connections, and stops cleanly."""

import asyncio
import gc
import logging
import os
import resource
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from time import monotonic

import asyncssh
from asyncssh import SSHKey, SSHServerConnection

from engine.errors import Problem
from sync.device.faults import report
from sync.hosting import requests
from sync.hosting.database import Code
from sync.hosting.host import Host
from tui.host import limits
from tui.host.auth import Auth, host_key
from tui.host.draw_queue import DrawQueue
from tui.host.jobs import Jobs
from tui.host.session import Session
from tui.text.translator import N_

log = logging.getLogger("regalia")

GOODBYE_SECONDS = 5
QUIET_SECONDS = 5
_PRELOADED = "tui.host.preloaded"


class Connection(asyncssh.SSHServer):
    """One connection. Passwords and every kind of forwarding are refused by the base class."""

    def __init__(self, server: "Server") -> None:
        self._server = server
        self.key: SSHKey | None = None
        self.session: Session | None = None
        self.address = self.member = self._offered = ""
        self.since = monotonic()
        self._code: Code | None = None
        self._is_done, self._refusal = False, "not admitted"

    @property
    def is_playing(self) -> bool:
        return bool(self.session and self.session.task) and not self._is_done

    def dismiss(self, why: str) -> None:
        if self.session and self.is_playing:
            self.session.dismiss(why)
        else:
            self.ssh.abort()

    def connection_made(self, conn: SSHServerConnection) -> None:
        self.ssh, self.address = conn, conn.get_extra_info("peername")[0]
        connections = self._server.connections
        signing_in = sum(each.address == self.address and not each.member for each in connections)
        if signing_in >= limits.MOST_SIGNING_IN or len(connections) >= 2 * limits.MOST_CONNECTIONS:
            conn.abort()
        else:
            connections.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(self)
        outcome = "left" if self.member else self._refusal
        log.info("%s from %s: %s", self._who, self.address, outcome)

    @property
    def _who(self) -> str:
        """The key that was last offered, after its member's name if it has one."""
        member = self._server.host.members.with_key(self._offered)
        return f"{member.name} ({self._offered})" if member else self._offered or "no key"

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: SSHKey) -> bool:
        """Keeps the key that was last asked about, since a client may offer some that it cannot sign with.

        asyncssh asks here once more with each signature, checks it, and completes, all without yielding.
        So when it completes, the key that is kept is the one that signed.
        """
        auth, self._offered = self._server.auth, key.get_fingerprint()
        auth.reread()
        self._code = auth.code_for(username, key, self.address)
        self.key = key if self._code or auth.admits(key, self.address) else None
        self._refusal = f"not admitted: {auth.why_not(key)}"
        return self.key is not None

    def auth_completed(self) -> None:
        assert self.key
        if self._code and not self._server.auth.enrol(self._code, self.key):
            self.ssh.abort()
            return
        member = self._server.host.members.with_key(self._offered)
        self.member, self.since = member.id if member else self._offered, monotonic()
        log.info(
            "%s from %s: %s", self._who, self.address, "enrolled by a code" if self._code else "admitted"
        )

    def session_requested(self) -> Session | bool:
        if self.session or not self.member:
            return False
        server, refusal = self._server, ""
        seated = [each.member for each in server.connections if each.session]
        if len(seated) >= limits.MOST_CONNECTIONS:
            refusal = N_("This host is full. Try again later.")
        elif seated.count(self.member) >= limits.MOST_FOR_A_KEY:
            refusal = N_(
                "Your key has too many connections here. Close one, or wait for a dropped one to time out."
            )
        self.session = Session(server.host, server.jobs, server.draws, self.member, refusal, self._ended)
        return self.session

    def _ended(self) -> None:
        self._server.ended, self._server.last_end = self._server.ended + 1, monotonic()
        self.since, self._is_done = monotonic(), True


class Server:
    def __init__(self, folder: Path, allow: Path | None = None, any_key: bool = False) -> None:
        self.key = host_key(folder)
        self.host = Host(folder)
        self.auth = Auth(self.host, allow, any_key)
        self.jobs, self.draws = Jobs(self.host.bot_pool), DrawQueue()
        self.connections: set[Connection] = set()
        self.ended = 0  # apps, since the last collection
        self.last_end = 0.0

    async def listen(self, address: str, port: int) -> int:
        """Starts listening, and returns the port, which the system chooses if given 0."""
        try:
            self._listener = await asyncssh.listen(
                address,
                port,
                server_factory=lambda: Connection(self),
                server_host_keys=[self.key],
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                # Before signing in, a client could make the host inflate anything.
                compression_algs=["none"],
                # asyncssh takes several times as long over this one, and every client has AES.
                encryption_algs="-chacha20-poly1305@openssh.com",
                login_timeout=limits.SIGN_IN_SECONDS,
                keepalive_interval=limits.KEEPALIVE_SECONDS,
                keepalive_count_max=limits.KEEPALIVES_MISSED,
                reuse_address=True,
            )
        except OSError as error:
            reason = (
                os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or str(error)
            )
            raise Problem("cannot_listen", address=address, port=str(port), reason=reason) from None
        self._sweeper = asyncio.create_task(self._sweep_forever())
        return self._listener.get_port()

    async def close(self) -> None:
        """Stops the server, restoring every terminal before its connection closes."""
        self._listener.close()
        self._sweeper.cancel()
        sessions = [each.session for each in self.connections if each.session]
        for session in sessions:
            session.dismiss(N_("The host is stopping. Every move is saved, and your seat is kept."))
        if tasks := [each.task for each in sessions if each.task]:
            await asyncio.wait(tasks, timeout=GOODBYE_SECONDS * 4)
        if closing := [
            asyncio.ensure_future(each.ssh.wait_closed()) for each in self.connections if each.session
        ]:
            await asyncio.wait(closing, timeout=1)
        for connection in list(self.connections):
            connection.ssh.abort()
        await asyncio.to_thread(self.host.close)

    async def _sweep_forever(self) -> None:
        while True:
            await asyncio.sleep(1)
            try:
                await asyncio.to_thread(self._keep_house)
                self.sweep()
            except Exception as error:
                report("housekeeping failed", error)

    def _keep_house(self) -> None:
        self.auth.reread()
        self.host.tick()
        requests.answer_all(self.host)

    def sweep(self) -> None:
        now, latest = monotonic(), self.last_end
        for connection in [each for each in self.connections if each.member]:
            assert connection.key
            last_input = (
                connection.session.last_input
                if connection.session and connection.is_playing
                else connection.since
            )
            latest = max(latest, last_input)
            if not self.auth.admits(connection.key, connection.address):
                connection.dismiss(N_("Your key is no longer admitted here."))
            elif now - last_input > (
                limits.IDLE_SECONDS if connection.is_playing else limits.SIGN_IN_SECONDS
            ):
                connection.dismiss(N_("You were idle for too long. Your seat is kept: connect again."))
        # Only the collector frees an app, and it stops everyone for a time that grows with their number.
        if self.ended > max(10, len(self.connections) // 2) or (self.ended and now - latest > QUIET_SECONDS):
            self.ended = 0
            gc.collect()


def serve(
    folder: Path,
    address: str,
    port: int,
    allow: Path | None,
    any_key: bool,
    listening: Callable[[Server, int], None],
) -> None:
    """Runs the host until SIGTERM or an interrupt."""

    async def run() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        loop.set_default_executor(ThreadPoolExecutor(64))
        loop.set_exception_handler(
            lambda _, facts: report("a connection failed", facts.get("exception") or Exception())
        )
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, stop.set)
        # Under `nohup` it is ignored already, and the operator means the host to go on.
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            loop.add_signal_handler(signal.SIGHUP, stop.set)
        server = Server(folder, allow, any_key)
        server.host.bot_pool.warm_up(_PRELOADED)
        try:
            bound = await server.listen(address, port)
        except Problem:
            server.host.close()
            raise
        # A save gives up the interpreter many times, and by default waits 5 ms to get it back.
        sys.setswitchinterval(0.0003)
        gc.freeze()
        # Young collections stay short, and a full one, which stops everyone, is many minutes away.
        gc.set_threshold(2_000, 2, 2_000)
        listening(server, bound)
        await stop.wait()
        await server.close()

    with requests.running(folder):
        import_module(_PRELOADED)
        _raise_file_limit()
        asyncio.run(run())


def _raise_file_limit() -> None:
    """Each connection takes a file descriptor, and many systems start a program with only 256 or 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = limits.OPEN_FILES if hard == resource.RLIM_INFINITY else min(limits.OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    if allowed < limits.OPEN_FILES:
        log.warning("the system allows %d open files, and a full host needs %d", allowed, limits.OPEN_FILES)
