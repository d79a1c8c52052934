"""Takes an operator's request to the host: as a file if it is running, and otherwise by opening it here.

Only the account that runs the host can write in its folder, and so only that account can ask.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec

from engine.errors import Problem
from saves import disk
from sync.device.faults import report
from sync.hosting.host import Host
from sync.hosting.operations import OPERATIONS

_RUNNING, _REQUESTS = "running", "requests"
PATIENCE_SECONDS, _START_SECONDS, _POLL_SECONDS = 20, 2, 0.05


class _Answer(msgspec.Struct):
    result: Any = None
    problem: str = ""
    facts: dict[str, Any] = {}


def check_exists(folder: Path) -> None:
    if not disk.exists(folder):
        raise Problem("no_host_here", path=str(folder))


@contextmanager
def stopped(folder: Path, seconds: float = 0) -> Iterator[bool]:
    """Yields whether the host is stopped within so long. If so, it cannot start until the block ends."""
    with ExitStack() as stack:
        try:
            stack.enter_context(disk.Lock(folder / _RUNNING).held(seconds))
            is_stopped = True
        except Problem as problem:
            if problem.id != "locked":
                raise
            is_stopped = False
        yield is_stopped


@contextmanager
def running(folder: Path) -> Iterator[None]:
    """Marks the host as running. An operator's command may hold it for a moment, and is waited for."""
    with stopped(folder, _START_SECONDS) as is_stopped:
        if not is_stopped:
            raise Problem("host_runs_already", path=str(folder))
        yield


def ask(folder: Path, operation: str, *arguments: str) -> Any:
    check_exists(folder)
    question = folder / _REQUESTS / f"{secrets.token_hex(8)}.question"
    reply, deadline, is_posted = question.with_suffix(".answer"), time.monotonic() + PATIENCE_SECONDS, False
    try:
        while (content := disk.read(reply)) is None:
            with stopped(folder) as is_stopped:
                if is_stopped and not disk.exists(reply):
                    with closing(Host(folder, runs=False)) as host:
                        return OPERATIONS[operation](host, *arguments)
            if time.monotonic() > deadline:
                raise Problem("host_silent")
            if not is_posted:
                disk.make_folder(question.parent)
                disk.replace(question, msgspec.json.encode((operation, *arguments)))
                is_posted = True
            time.sleep(_POLL_SECONDS)
    finally:
        disk.remove(question)
        disk.remove(reply)
    answered = msgspec.json.decode(content, type=_Answer)
    if answered.problem:
        facts = {
            name: tuple(each) if isinstance(each, list) else each for name, each in answered.facts.items()
        }
        raise Problem(answered.problem, **facts)
    return answered.result


def answer_all(host: Host) -> None:
    """Carries out the requests that wait for a running host."""
    for question in disk.files_in(host.folder / _REQUESTS, ".question"):
        if (content := disk.read(question)) is None:
            continue
        disk.remove(question)
        operation, *arguments = msgspec.json.decode(content, type=list[str])
        try:
            answered = _Answer(OPERATIONS[operation](host, *arguments))
        except Problem as problem:
            report(f"the operator's request to {operation} was refused", problem)
            answered = _Answer(problem=problem.id, facts=problem.facts)
        disk.replace(question.with_suffix(".answer"), msgspec.json.encode(answered, enc_hook=str))
