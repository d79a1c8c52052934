"""Splits a terminal's input into text and whole escape sequences, by the grammar of ECMA-48.

Textual's own parser turns a sequence that is late, long or unknown into the keys that spell it.
"""

import re
from collections.abc import Iterator

ESC = "\x1b"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
# No sequence that Regalia knows is longer. Only so much of an unfinished one is kept.
_LONGEST = 64
# A byte that is not UTF-8 arrives as a lone surrogate, so that it still counts in an old mouse report.
_WHOLE = re.compile(
    r"""\x1b(?:
        \[M[^\x00-\x1f]{3}                         # an old mouse report
      | \[\[[A-E]                                  # a function key of the Linux console
      | \[[0-9;]*\$                                # a shifted key of rxvt
      | \[(?![M\[])[ -?]*[@-~]                     # a control sequence
      | O[0-9;]*[@-~]                              # a keypad or function key
      | [\]PX^_][^\x03\x07\x1b]*(?:\x07|\x1b\\)    # a string, such as a report of the window's title
      | [ -/]+[0-~]                                # a choice of character set
      | [^\x00-/\[\]OPX^_]                         # Alt with a key
    )""",
    re.VERBOSE,
)
_BEGUN = re.compile(
    r"\x1b(?:\[M[^\x00-\x1f]*|\[\[|\[[ -?]*|O[0-9;]*|[\]PX^_][^\x03\x07\x1b]*(?:\x1b\Z)?|[ -/]*)"
)


class Sequences:
    """Keeps an unfinished sequence, for as long as it takes, until the rest arrives."""

    def __init__(self) -> None:
        self.unfinished = ""

    def split(self, text: str) -> Iterator[str]:
        """Yields runs of text, and sequences, which begin with ESC. One that is broken off is dropped."""
        text, self.unfinished, at = self.unfinished + text, "", 0
        while (start := text.find(ESC, at)) >= 0:
            if start > at:
                yield text[at:start]
            if found := _WHOLE.match(text, start):
                yield found[0]
            else:
                found = _BEGUN.match(text, start)
                assert found
                if found.end() == len(text):
                    begun = found[0]
                    self.unfinished = begun if len(begun) <= _LONGEST else begun[:_LONGEST] + begun[-1]
                    return
                if found[0] == ESC:
                    yield ESC
            at = found.end()
        if at < len(text):
            yield text[at:]
