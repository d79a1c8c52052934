"""Logging a fault without what it was working on, which may be a key, a seal or a whisper."""

import logging
import traceback

from engine.errors import Problem


def trace(error: BaseException) -> str:
    """Describes an error by its kind and the lines that it passed through, with no message or variables."""
    error = getattr(error, "error", error)
    if isinstance(error, Problem):
        # A file's name and the system's reason hold nothing of a game.
        return " ".join(
            (error.id, *(str(error.facts[each]) for each in ("path", "reason") if each in error.facts))
        )
    return "".join((f"{type(error).__name__}\n", *traceback.format_tb(error.__traceback__))).rstrip()


def report(what: str, error: BaseException) -> None:
    logging.getLogger("regalia").error("%s: %s", what, trace(error))
