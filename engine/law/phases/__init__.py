"""The sequence of play. Each module holds one part of it: its offers, and the tasks that follow from them."""

from engine.law import limits
from engine.offers import Text

CLAUSES = Text(limits.LONGEST_CLAUSES, "", optional=True)


def prose(example: str) -> Text:
    return Text(limits.LONGEST_PROSE, example)


def speech(example: str) -> Text:
    return Text(limits.LONGEST_SPEECH, example)
