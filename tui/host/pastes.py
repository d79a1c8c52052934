"""Takes pastes out of a client's input, since Textual's parser would buffer one without limit."""

from collections.abc import Iterator
from typing import NamedTuple

_START, _END = "\x1b[200~", "\x1b[201~"


class Pasted(NamedTuple):
    """One whole paste. Its text is None if it was too long."""

    text: str | None


class Pastes:
    def __init__(self, most: int) -> None:
        self._most = most
        self._held = ""
        self._parts: list[str] | None = None
        self._size = 0

    def feed(self, text: str) -> Iterator[str | Pasted]:
        """Yields what was typed, and each paste once it is whole. Holds back a possible half marker."""
        text, self._held = self._held + text, ""
        while text:
            marker = _START if self._parts is None else _END
            before, found, text = text.partition(marker)
            if not found:
                half = next((n for n in range(len(marker) - 1, 0, -1) if before.endswith(marker[:n])), 0)
                before, self._held = before[: len(before) - half], before[len(before) - half :]
            if self._parts is None:
                if before:
                    yield before
                self._parts, self._size = [] if found else None, 0
                continue
            self._size += len(before)
            if self._size <= self._most:
                self._parts.append(before)
            if found:
                yield Pasted("".join(self._parts) if self._size <= self._most else None)
                self._parts = None

    def flush(self) -> str:
        """Returns what was held back, which after a pause was a key after all."""
        held, self._held = (self._held, "") if self._parts is None else ("", self._held)
        return held
