"""A turn file: the whole record, encrypted to its holders, in armour."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated

import msgspec

from engine.errors import Problem
from engine.values import Value
from saves import armour, cards, envelope
from saves.errors import BadFile
from saves.keys import Holder, Identity
from saves.record import MOST_ENTRIES, MOST_HOLDERS, Record
from saves.unpacking import Role

EXTENSION = ".regalia"
MOST_UNPACKED_BYTES = 16 * 2**20


class TurnFile(Value, frozen=True, omit_defaults=True):
    """What a turn file holds. Only the record is signed, and the rest is not taken on trust."""

    release: str
    name: str
    record: Record
    since: int  # when the wait for the next step began, in seconds from 1970
    addresses: Annotated[tuple[tuple[Holder, str], ...], msgspec.Meta(max_length=MOST_HOLDERS)] = ()
    # The header's, again. A program that only knows format 1 stops at this field, and names the release.
    format: int = 1


class _AnyTurnFile(msgspec.Struct):
    """What a turn file of any release has, enough to say why it cannot be read."""

    release: Annotated[str, msgspec.Meta(max_length=32)]


def release() -> str:
    # Slow to import, and the lobby starts without it.
    from importlib.metadata import version

    return version("regalia")


def is_newer(claimed: str) -> bool:
    """Whether the release that a file names is later than this one."""
    theirs, ours = ([int(n) for n in re.findall(r"[0-9]+", each[:32])] for each in (claimed, release()))
    return theirs > ours


def pack(turn_file: TurnFile, readers: Sequence[Holder]) -> str:
    return armour.wrap(envelope.close(msgspec.msgpack.encode(turn_file), readers))


def unpack(data: bytes, identity: Identity | None) -> list[TurnFile | Problem]:
    """Each turn file in what arrived, or the reason why it cannot be read. Never empty.

    Beside a good file, nothing is said of a bad one that the same mail only quotes.
    """
    try:
        mails = armour.search(data)
    except BadFile as problem:
        return [problem]
    opened = _open_all(dict.fromkeys(block for mail in mails for block in mail.blocks), identity)
    told: set[armour.Block] = set()
    unread: dict[str, BadFile] = {}
    for blocks, problems in mails:
        good = {block: role for block, role in blocks.items() if isinstance(opened.get(block), TurnFile)}
        best = max(good.values(), default=Role.COPY)
        told.update(good, (block for block, role in blocks.items() if role >= best))
        unread |= {} if good else {each.id: each for each in problems}
    found = [result for block, result in opened.items() if block in told or _is_too_large(result)]
    return [*found, *unread.values()] or [_what_else(data)]


def _open_all(
    blocks: Iterable[armour.Block], identity: Identity | None
) -> dict[armour.Block, TurnFile | Problem]:
    """Opens blocks until together they are too large."""
    opened: dict[armour.Block, TurnFile | Problem] = {}
    bytes_left = MOST_UNPACKED_BYTES
    for block in blocks:
        try:
            payload = _unseal(block, identity, bytes_left)
            bytes_left -= len(payload)
            opened[block] = _decode(payload)
        except BadFile as problem:
            opened[block] = problem
            if _is_too_large(problem):
                break
    return opened


def _is_too_large(result: TurnFile | Problem) -> bool:
    return isinstance(result, Problem) and result.id == "turn_file_too_large"


def _unseal(block: bytes | None, identity: Identity | None, bytes_left: int) -> bytes:
    if block is None:
        raise BadFile("turn_file_cut")
    if identity is None:
        raise BadFile("turn_file_needs_key")
    try:
        return envelope.unseal(block, identity, bytes_left)
    except BadFile as problem:
        match problem.id:
            case "file_not_ours":
                raise BadFile("turn_file_not_ours", fingerprint=identity.holder.fingerprint) from None
            case "file_too_new":
                raise BadFile("turn_file_format", release=release(), **problem.facts) from None
            case "file_too_large":
                raise BadFile("turn_file_too_large", most=MOST_UNPACKED_BYTES) from None
        raise BadFile("turn_file_damaged") from None


def _decode(payload: bytes) -> TurnFile:
    try:
        turn_file = msgspec.msgpack.decode(payload, type=TurnFile)
    except ValueError as error:
        if f"length <= {MOST_ENTRIES}" in str(error):
            raise BadFile("too_many_entries", most=MOST_ENTRIES) from None
        raise _unreadable(payload) from None
    if turn_file.record.size > MOST_ENTRIES:
        raise BadFile("too_many_entries", most=MOST_ENTRIES)
    return turn_file


def _unreadable(payload: bytes) -> BadFile:
    try:
        written_by = msgspec.msgpack.decode(payload, type=_AnyTurnFile).release
    except (ValueError, RecursionError):
        return BadFile("turn_file_damaged")
    if written_by == release():
        return BadFile("turn_file_damaged")
    return BadFile("turn_file_release", found=written_by, release=release())


def _what_else(data: bytes) -> BadFile:
    if not data.strip():
        return BadFile("turn_file_empty")
    if armour.blocks(data, armour.KEY):
        return BadFile("turn_file_is_key")
    if cards.texts_in(data):
        return BadFile("turn_file_is_card")
    return BadFile("turn_file_absent")
