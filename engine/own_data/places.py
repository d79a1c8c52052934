"""Where in a data file a mistake is."""

import tomllib
from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from typing import Any

from engine.errors import DataPath

# What may complete a file that is cut off at the end of a line, inside a list or a long text.
_CLOSERS = ("", "]", '"""', "'''", "]]", "]}", "]}]", "]}]}]")


def line_of(text: str, at: DataPath) -> int | None:
    """The line on which a value begins.

    tomllib keeps no positions, so this looks for the shortest beginning of the file that holds the value.
    """
    if not at:
        return None
    lines = text.split("\n")

    def holds_it(count: int) -> bool:
        beginning = "\n".join(lines[:count])
        for closer in _CLOSERS:
            with suppress(tomllib.TOMLDecodeError):
                return _holds(tomllib.loads(f"{beginning}\n{closer}"), at)
        return False

    found = bisect_left(range(len(lines) + 1), True, key=holds_it)
    return found if found <= len(lines) else None


def _holds(value: Any, at: DataPath) -> bool:
    try:
        _value_at(value, at)
    except LookupError:
        return False
    return True


def _value_at(value: Any, at: DataPath) -> Any:
    for step in at:
        value = value[step]
    return value


def trail(value: Any, at: DataPath) -> tuple[str, ...]:
    """A path as a player reads it. An item of a list goes by its id, or else by its number from 1."""
    words: list[str] = []
    for step in at:
        if isinstance(value, str) or not _holds(value, (step,)):
            break
        value = value[step]
        if isinstance(step, str):
            words.append(step)
        elif isinstance(value, dict) and isinstance(value.get("id"), str) and value["id"]:
            words.append(value["id"])
        else:
            words.append(str(step + 1))
    return tuple(words)


def cause(table: Any, shipped: Any, is_sound: Callable[[Any], bool], at: DataPath = ()) -> DataPath:
    """The smallest part of an unsound table that makes it sound when it is put back as it was shipped."""
    own, usual = _value_at(table, at), _value_at(shipped, at)
    steps: list[Any] = []
    if isinstance(own, dict) and isinstance(usual, dict):
        steps = [key for key in own if key in usual]
    elif isinstance(own, list) and isinstance(usual, list) and len(own) == len(usual):
        steps = list(range(len(own)))
    for step in steps:
        if own[step] != usual[step] and is_sound(_replaced(table, (*at, step), usual[step])):
            return cause(table, shipped, is_sound, (*at, step))
    return at


def _replaced(whole: Any, at: DataPath, part: object) -> Any:
    if not at:
        return part
    changed = copy(whole)
    changed[at[0]] = _replaced(whole[at[0]], at[1:], part)
    return changed
