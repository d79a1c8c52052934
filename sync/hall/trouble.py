"""Logging a fault without what it was working on, which may be a key, a seal or a whisper."""

import logging
import traceback

from engine.errors import Problem


def report(what: str, error: BaseException) -> None:
    """Only its kind and the lines that it passed through: no message, and no variables."""
    error = getattr(error, "error", error)
    kind = error.id if isinstance(error, Problem) else type(error).__name__
    frames = "" if isinstance(error, Problem) else "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("regalia").error("%s: %s", what, f"{kind}\n{frames}".rstrip())
