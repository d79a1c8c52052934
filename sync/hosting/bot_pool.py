"""Bots think in worker processes, as does all that a player can make slow, so that no keys wait for it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple, TypeVar

import msgspec

from engine import bots, registry, search
from engine.agenda import State
from engine.errors import Problem
from engine.game import AnyGame
from engine.requests import Choice
from engine.review import Made, Mistake, choice_of, review
from engine.search import Advice
from engine.values import Decision, Move
from saves.keys import Identity
from saves.ledger import Ledger
from saves.record import Seat
from sync.device.faults import report
from sync.table import seals, signing

R = TypeVar("R")

# Slow jobs have more workers than there are cores, so that they share the time instead of queueing.
_QUICK_WORKERS, _SLOW_WORKERS = min(4, max(2, os.cpu_count() or 1)), 6
_PASSING = "always-pass"
# In seconds of a processor's time.
BOT_SECONDS, REVIEW_SECONDS = 20, 120


class OverBudget(BaseException):
    """Ends a job that has had its time. No `except Exception` on its way can swallow it."""


class BotJob(NamedTuple):
    """All that a worker is told of a seat. It never has a key."""

    seat: int
    level: str
    secrets: dict[int, bytes]
    seed: bytes


class BotPool:
    """Runs jobs in worker processes, each within a budget. Slow ones have workers of their own.

    A method blocks only the thread that calls it.
    """

    def __init__(self) -> None:
        self._pools = {is_slow: _new_pool(is_slow) for is_slow in (False, True)}

    def decide(self, identity: Identity, ledger: Ledger, levels: Mapping[int, str]) -> dict[int, Decision]:
        """What `signing.sign_bot_move` would choose for each of these seats. Out of time, they pass."""
        try:
            answers = self._ask(_decide, identity, ledger, levels)
        except Problem as problem:
            if problem.id != "over_budget":
                raise
            report("a bot passes", problem)
            answers = self._ask(_decide, identity, ledger, dict.fromkeys(levels, _PASSING))
        return dict(zip(levels, map(ledger.chain.game.codec.decode_decision, answers), strict=True))

    def advise(self, identity: Identity, ledger: Ledger, seat: int) -> Advice:
        return self._ask(_advise, identity, ledger, {seat: bots.STRONG})

    def review(self, game: AnyGame, moves: Sequence[Made]) -> list[Mistake]:
        encoded = [(each.step, each.seat, game.codec.encode_state(each.state), *each[3:]) for each in moves]
        return self.run(True, REVIEW_SECONDS, _review, game.id, encoded)

    def run(self, is_slow: bool, seconds: float, job: Callable[..., R], *arguments: object) -> R:
        """The job and its arguments must be fit to be pickled."""
        pool = self._pools[is_slow]
        try:
            return pool.submit(_within, seconds, job, *arguments).result()
        except OverBudget:
            raise Problem("over_budget") from None
        except BrokenExecutor:
            if self._pools[is_slow] is pool:
                self._pools[is_slow] = _new_pool(is_slow)
            raise

    def warm_up(self, module: str) -> None:
        """Has every worker start with a module imported, which would otherwise take it a second."""
        multiprocessing.set_forkserver_preload([module])
        for pool in self._pools.values():
            pool.submit(int).result()

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(cancel_futures=True)

    def _ask(
        self,
        job: Callable[[str, bytes, list[BotJob]], R],
        identity: Identity,
        ledger: Ledger,
        levels: Mapping[int, str],
    ) -> R:
        game, jobs = ledger.chain.game, []
        for seat, level in levels.items():
            secrets = seals.secrets(identity, ledger, Seat(seat)).items()
            encoded = {token: game.codec.encode_move(move) for token, move in secrets}
            jobs.append(BotJob(seat, level, encoded, signing.bot_seed(identity, ledger, Seat(seat))))
        # A player's text can make any bot slow.
        is_slow = game.reads_text or any(bots.searches(game, level) for level in levels.values())
        return self.run(
            is_slow, BOT_SECONDS, job, game.id, game.codec.encode_state(ledger.position.state), jobs
        )


def _new_pool(is_slow: bool) -> ProcessPoolExecutor:
    # A fork of the host itself would copy its keys, sockets and threads.
    workers = _SLOW_WORKERS if is_slow else _QUICK_WORKERS
    return ProcessPoolExecutor(workers, multiprocessing.get_context("forkserver"), _start_worker, (is_slow,))


def _within(seconds: float, job: Callable[..., R], *arguments: object) -> R:
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        return job(*arguments)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _stop_job(*_: object) -> None:
    raise OverBudget


def _start_worker(is_slow: bool) -> None:
    """Sets up a worker to end when the host does, even by `kill -9`, and not before."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGPROF, _stop_job)
    os.nice(10)
    # On Linux a nice process still keeps its core for milliseconds after the host or a quick job wakes.
    if is_slow and hasattr(os, "SCHED_IDLE"):
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    threading.Thread(target=follow, daemon=True).start()


def _bot_inputs(
    game: AnyGame, state: State[Any], job: BotJob
) -> tuple[State[Any], Choice, dict[int, Move], Random]:
    held = {token: game.codec.decode_move(text) for token, text in job.secrets.items()}
    return state, choice_of(state, job.seat), held, Random(job.seed)


def _decide(game_id: str, encoded: bytes, jobs: list[BotJob]) -> list[bytes]:
    game = registry.load(game_id)
    state = game.restore(encoded)
    decisions = (bots.bot_or_habit(game, each.level)(*_bot_inputs(game, state, each)) for each in jobs)
    return [msgspec.json.encode(game.codec.plain(each)) for each in decisions]


def _advise(game_id: str, encoded: bytes, jobs: list[BotJob]) -> Advice:
    game = registry.load(game_id)
    return search.advise(game, *_bot_inputs(game, game.restore(encoded), jobs[0]))


def _review(game_id: str, moves: list[tuple[int, int, bytes, dict[int, Move], Decision]]) -> list[Mistake]:
    game = registry.load(game_id)
    return review(
        game, [Made(n, seat, game.restore(state), held, made) for n, seat, state, held, made in moves]
    )
