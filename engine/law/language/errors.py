"""What is wrong with a text of clauses, and where."""

from typing import NamedTuple

from engine.errors import IllegalMove


class Place(NamedTuple):
    """A span of the text, in characters counted from zero."""

    start: int
    end: int


class BadClause(IllegalMove):
    """A flaw at one place in a text of clauses. `fix` is what should perhaps stand there instead."""

    def __init__(self, id: str, place: Place, /, fix: str | None = None, **facts: object) -> None:
        super().__init__(id, **facts)
        self.place, self.fix = place, fix

    def with_fix(self) -> IllegalMove:
        return self if self.fix is None else IllegalMove("mendable", flaw=self, fix=self.fix)

    def line_and_column(self, text: str) -> tuple[int, int]:
        before = text[: self.place.start]
        return before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1

    def in_text(self, text: str) -> IllegalMove:
        """The refusal of a move that holds this text."""
        line, column = self.line_and_column(text)
        return IllegalMove("bad_clauses", line=line, column=column, flaw=self.with_fix())


class Ambiguous(BadClause):
    """A phrase with more than one meaning. Each reading is made of words, and of places in the text."""

    def __init__(self, place: Place, *readings: tuple[str | Place, ...]) -> None:
        super().__init__("ambiguous", place)
        self.readings = readings
