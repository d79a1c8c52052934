"""The row of completions under the clauses on the desk."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tui.text.law.writing.completion import Completion
from tui.widgets.fields import TextField
from tui.widgets.lines import Line, Span, width_of


class Suggested(NamedTuple):
    """A pick that stands for a completion."""

    completion: Completion


class Suggestions:
    """Offers completions while the caret is at the end of a line, where → has little else to do."""

    def __init__(self, field: TextField, completions: Callable[[], Sequence[Completion]]) -> None:
        self._field, self._completions, self._cursor = field, completions, 0

    @property
    def caret(self) -> int | None:
        """Where the words to complete end, if any are to be."""
        text, caret = self._field.text, self._field.caret
        return caret if text[caret : caret + 1] in ("", "\n") and not self._field.selected else None

    @property
    def offered(self) -> Sequence[Completion]:
        return self._completions()

    def press(self, key: str) -> bool:
        """Takes a completion with →, or moves to the next with Ctrl+N. Returns False for any other key."""
        if key not in ("right", "ctrl+n") or not (offered := self.offered):
            self._cursor = 0
            return False
        if key == "right":
            self.take(offered[self._cursor % len(offered)])
        else:
            self._cursor += 1
        return True

    def take(self, completion: Completion) -> None:
        self._field.replace(completion.start, self._field.caret, f"{completion.words} ")
        self._cursor = 0

    def draw(self, width: int) -> Line:
        """Draws as many as fit, from the one that → would take."""
        offered, line = self.offered, list[Span]()
        for number, each in enumerate(offered[self._cursor % len(offered) :] if offered else ()):
            style = "gold on_raised" if number else "ink bold on_gold"
            chip = Span(f" {each.words} " if number else f" → {each.words} ", style, Suggested(each))
            if width_of([*line, chip]) + 1 >= width:
                return [*line, Span("…", "dim")]
            line += [chip, Span(" ")]
        return line
