"""Work that a player can make slow. On a host it is done elsewhere, and the screen is drawn again after."""

import asyncio
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from enum import Enum
from typing import Any, Protocol, TypeVar

R = TypeVar("R")


class Unready(Enum):
    PENDING = "pending"
    OVER_BUDGET = "over budget"


class Runner(Protocol):
    def result(self, job: Callable[..., Any], arguments: tuple[Hashable, ...], is_slow: bool) -> Any: ...


# Each app on a host has its own. With none, work is done on the spot, where only its own player waits.
RUNNER = ContextVar[Runner | None]("runner", default=None)


def worked_out(job: Callable[..., R], *arguments: Hashable, is_slow: bool = False) -> R | Unready:
    """What a pure function returns, if that is known yet. It and its arguments must be fit to be pickled."""
    if runner := RUNNER.get():
        found: R | Unready = runner.result(job, arguments, is_slow)
        return found
    return job(*arguments)


async def in_thread(job: Callable[[], R]) -> R:
    """Does work that cannot be pickled. On a host that is in a thread, where `worked_out` does not wait."""
    return await asyncio.get_running_loop().run_in_executor(None, job) if RUNNER.get() else job()
