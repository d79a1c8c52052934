"""Bots think in worker processes, so that however long one takes, no player's keys wait for it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random
from typing import Any, NamedTuple, TypeVar

import msgspec

from engine import bots, registry, search
from engine.agenda import State
from engine.game import AnyGame
from engine.requests import Choice
from engine.review import Made, Mistake, choice_of, review
from engine.search import Advice
from engine.values import Decision, Move
from saves.keys import Identity
from saves.ledger import Ledger
from saves.record import Seat
from sync.table import seals, signing

R = TypeVar("R")

_WORKERS = min(4, max(2, os.cpu_count() or 1))


class BotJob(NamedTuple):
    """All that a worker is told of a seat. It never has a key."""

    seat: int
    level: str
    secrets: dict[int, bytes]
    seed: bytes


class BotPool:
    """Runs bots in worker processes. Searches have their own, so a quick bot never queues behind one.

    A method blocks only the thread that calls it.
    """

    def __init__(self) -> None:
        self._pools = {searching: _new_pool() for searching in (False, True)}

    def decide(self, identity: Identity, ledger: Ledger, levels: Mapping[int, str]) -> dict[int, Decision]:
        """What `signing.sign_bot_move` would choose for each of these seats."""
        answers = self._ask(_decide, identity, ledger, levels)
        return dict(zip(levels, map(ledger.chain.game.codec.decode_decision, answers), strict=True))

    def advise(self, identity: Identity, ledger: Ledger, seat: int) -> Advice:
        return self._ask(_advise, identity, ledger, {seat: bots.STRONG})

    def review(self, game: AnyGame, moves: Sequence[Made]) -> list[Mistake]:
        encoded = [(each.step, each.seat, game.codec.encode_state(each.state), *each[3:]) for each in moves]
        return self._run(True, _review, game.id, encoded)

    def warm_up(self) -> None:
        """Starts the quick bots' workers now, which would otherwise take a second when first needed."""
        for job in [self._pools[False].submit(_load_games) for _ in range(_WORKERS)]:
            job.result()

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
        game = ledger.chain.game
        searching = any(bots.searches(game, level) for level in levels.values())
        jobs = []
        for seat, level in levels.items():
            secrets = seals.secrets(identity, ledger, Seat(seat)).items()
            encoded = {token: game.codec.encode_move(move) for token, move in secrets}
            jobs.append(BotJob(seat, level, encoded, signing.bot_seed(identity, ledger, Seat(seat))))
        return self._run(searching, job, game.id, game.codec.encode_state(ledger.position.state), jobs)

    def _run(self, searching: bool, job: Callable[..., R], *arguments: object) -> R:
        pool = self._pools[searching]
        try:
            return pool.submit(job, *arguments).result()
        except BrokenExecutor:
            if self._pools[searching] is pool:
                self._pools[searching] = _new_pool()
            raise


def _new_pool() -> ProcessPoolExecutor:
    # A fork would copy the host's keys, sockets and threads.
    return ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    """Sets up a worker to end when the host does, even by `kill -9`, and not before."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(5)
    threading.Thread(target=follow, daemon=True).start()


def _load_games() -> None:
    for game in map(registry.load, registry.GAMES):
        game.start(game.setup(game.seat_counts[0]))


def _bot_inputs(
    game: AnyGame, state: State[Any], job: BotJob
) -> tuple[State[Any], Choice, dict[int, Move], Random]:
    held = {token: game.codec.decode_move(text) for token, text in job.secrets.items()}
    return state, choice_of(state, job.seat), held, Random(job.seed)


def _decide(game_id: str, encoded: bytes, jobs: list[BotJob]) -> list[bytes]:
    game = registry.load(game_id)
    state = game.restore(encoded)
    decisions = (bots.bot(game, each.level)(*_bot_inputs(game, state, each)) for each in jobs)
    return [msgspec.json.encode(game.codec.plain(each)) for each in decisions]


def _advise(game_id: str, encoded: bytes, jobs: list[BotJob]) -> Advice:
    game = registry.load(game_id)
    return search.advise(game, *_bot_inputs(game, game.restore(encoded), jobs[0]))


def _review(game_id: str, moves: list[tuple[int, int, bytes, dict[int, Move], Decision]]) -> list[Mistake]:
    game = registry.load(game_id)
    return review(
        game, [Made(n, seat, game.restore(state), held, made) for n, seat, state, held, made in moves]
    )
