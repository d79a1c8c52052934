"""Moves and states as JSON. All outside input is decoded here, since constructors check nothing."""

import operator
from collections.abc import Iterator
from functools import cached_property, reduce
from typing import Any, Generic, TypeVar

import msgspec

from engine.agenda import State
from engine.errors import MalformedMove
from engine.requests import Seal
from engine.tasks import B, Scene, Task
from engine.values import Cast, Decision, Move, Order, Pass, Tagged

MOST_MOVE_BYTES = 64 * 1024

T = TypeVar("T", bound=Tagged)
V = TypeVar("V")

_FIELDS = msgspec.json.Decoder(dict[str, Any])


def _decode(decoder: "msgspec.json.Decoder[V]", text: bytes) -> V:
    if len(text) > MOST_MOVE_BYTES:
        raise MalformedMove("move_too_long", most=MOST_MOVE_BYTES)
    try:
        return decoder.decode(text)
    except (ValueError, RecursionError) as error:
        raise MalformedMove("malformed_move", detail=str(error)) from None


def _descendants(base: type[T]) -> Iterator[type[T]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)


class Codec(Generic[B]):
    """Encodes and decodes one game's moves and states.

    Its moves and tasks are those defined in the same package as its board.
    """

    def __init__(self, board_type: type[B]) -> None:
        self._board_type = board_type
        self._package = board_type.__module__.rpartition(".")[0] + "."
        kinds: list[type[Move]] = [Pass, Cast, *self._own(Move)]
        self.moves = {kind.kind(): kind for kind in kinds}
        self._move_decoder: msgspec.json.Decoder[Move] = msgspec.json.Decoder(
            reduce(operator.or_, self.moves.values())
        )

    def _own(self, base: type[T]) -> list[type[T]]:
        return [kind for kind in _descendants(base) if kind.__module__.startswith(self._package)]

    def encode_move(self, move: Move) -> bytes:
        return msgspec.json.encode(move)

    def decode_move(self, text: bytes) -> Move:
        return _decode(self._move_decoder, text)

    def decode_order(self, text: bytes) -> Order:
        order = self.decode_move(text)
        assert isinstance(order, Order)
        return order

    def plain(self, decision: Decision) -> dict[str, Any]:
        """A decision as people write it: the move's fields, and its sealed part under `secret`."""
        fields: dict[str, Any] = msgspec.to_builtins(decision.move)
        return (
            fields if decision.secret is None else fields | {"secret": msgspec.to_builtins(decision.secret)}
        )

    def decode_decision(self, text: bytes) -> Decision:
        fields = _decode(_FIELDS, text)
        secret = fields.pop("secret", None)
        move = self.decode_move(msgspec.json.encode(fields))
        return Decision(move, None if secret is None else self.decode_move(msgspec.json.encode(secret)))

    def encode_state(self, state: State[B]) -> bytes:
        parts = (state.board, state.agenda, state.seals, state.serial)
        return msgspec.json.encode(parts, enc_hook=lambda move: move.kind())

    def decode_state(self, text: bytes) -> tuple[Scene[B], tuple[Task[B], ...]]:
        board, tasks, seals, serial = self._state_decoder.decode(text)
        return Scene(board, seals, serial), tasks

    @cached_property
    def _state_decoder(self) -> "msgspec.json.Decoder[Any]":
        row: Any = tuple
        any_task = reduce(operator.or_, self._own(Task))
        parts = row[self._board_type, row[any_task, ...], row[Seal, ...], int]
        return msgspec.json.Decoder(parts, dec_hook=lambda _, kind: self.moves[kind])
