"""Bots think in worker processes, so that however long one takes, no player's keys wait for it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random
from typing import NamedTuple

import msgspec

from engine import bots, registry
from engine.requests import choices_of
from engine.values import Decision
from saves.keys import Identity
from saves.ledger import Ledger
from sync import duties

_WORKERS = min(4, max(2, os.cpu_count() or 1))


class Brief(NamedTuple):
    """All that a worker is told of a seat. It never has a key."""

    seat: int
    level: str
    secrets: dict[int, bytes]
    seed: bytes


class Thinker:
    def __init__(self) -> None:
        self._pool = _new_pool()

    def decide(self, identity: Identity, ledger: Ledger, levels: Mapping[int, str]) -> dict[int, Decision]:
        """What `duties.bot_play` would choose for each of these seats. It blocks only the calling thread."""
        game, pool = ledger.chain.game, self._pool
        briefs = [
            Brief(
                seat,
                level,
                {
                    token: game.codec.encode_move(move)
                    for token, move in duties.secrets(identity, ledger, seat).items()
                },
                duties.bot_seed(identity, ledger, seat),
            )
            for seat, level in levels.items()
        ]
        try:
            answers = pool.submit(
                _think, game.id, game.codec.encode_state(ledger.position.state), briefs
            ).result()
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = _new_pool()
            raise
        return dict(zip(levels, map(game.codec.decode_decision, answers), strict=True))

    def warm_up(self) -> None:
        """Otherwise the workers start only once they are needed, which takes a second."""
        for job in [self._pool.submit(_load_games) for _ in range(_WORKERS)]:
            job.result()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    # A fork would copy the host's keys, sockets and threads.
    return ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    """A worker goes when the host does, even by `kill -9`, and not before."""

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


def _think(game_id: str, encoded: bytes, briefs: list[Brief]) -> list[bytes]:
    game = registry.load(game_id)
    state = game.restore(encoded)
    choices = {choice.seat: choice for choice in choices_of(state.request)}
    answers = []
    for seat, level, secrets, seed in briefs:
        held = {token: game.codec.decode_move(text) for token, text in secrets.items()}
        decision = bots.bot(game, level)(state.board, choices[seat], held, Random(seed))
        answers.append(msgspec.json.encode(game.codec.plain(decision)))
    return answers
