"""Does the screens' slow work in worker processes, and remembers the latest results for every player."""

import asyncio
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from engine.errors import Problem
from sync.device.faults import report
from sync.hosting.bot_pool import BotPool
from tui.text.background import Unready

# In seconds of a processor's time.
QUICK_SECONDS, SLOW_SECONDS = 2, 6
_MOST_KEPT = 256


class Job(NamedTuple):
    run: Callable[..., Any]
    arguments: tuple[Hashable, ...]
    is_slow: bool


class Jobs:
    """The whole host's jobs. Players who ask for the same one share it."""

    def __init__(self, pool: BotPool) -> None:
        self._pool = pool
        self.results: dict[Job, Any] = {}
        self._running: dict[Job, asyncio.Task[None]] = {}

    async def finish(self, job: Job) -> None:
        if job not in self._running:
            self._running[job] = asyncio.create_task(self._run(job))
        await asyncio.shield(self._running[job])

    async def _run(self, job: Job) -> None:
        seconds = SLOW_SECONDS if job.is_slow else QUICK_SECONDS
        try:
            result = await asyncio.to_thread(self._pool.run, job.is_slow, seconds, job.run, *job.arguments)
        except Exception as error:
            result = Unready.OVER_BUDGET
            if not isinstance(error, Problem):
                report("a screen's job failed", error)
        del self._running[job]
        self.results[job] = result
        if len(self.results) > _MOST_KEPT:
            del self.results[next(iter(self.results))]


class PlayerJobs:
    """One player's jobs: one of each kind at a time, and after it only the one that was last asked for."""

    def __init__(self, jobs: Jobs, on_result: Callable[[], object]) -> None:
        self._jobs, self._on_result = jobs, on_result
        self._wanted: dict[Callable[..., Any], Job] = {}
        self._workers: dict[Callable[..., Any], asyncio.Task[None]] = {}

    def result(self, job: Callable[..., Any], arguments: tuple[Hashable, ...], is_slow: bool) -> Any:
        wanted = Job(job, arguments, is_slow)
        if (found := self._jobs.results.get(wanted, Unready.PENDING)) is Unready.PENDING:
            self._wanted[job] = wanted
            if job not in self._workers:
                self._workers[job] = asyncio.create_task(self._work(job))
        return found

    def cancel(self) -> None:
        for worker in self._workers.values():
            worker.cancel()

    async def _work(self, kind: Callable[..., Any]) -> None:
        while job := self._wanted.pop(kind, None):
            if job not in self._jobs.results:
                await self._jobs.finish(job)
        del self._workers[kind]
        self._on_result()
