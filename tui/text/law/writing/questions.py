"""What a menu is, and the menus that are the same under any Law.

An entry is a piece of a clause, in which `<slot>` is a part still to be chosen. A menu may list more than
fits a given place, since the checker has the last word. Its first entry stands in until another is chosen.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tui.text.translator import N_

Typed = Literal["", "number", "name", "words"]
# What kind of phrase an entry is, so that its label can be its own reading.
Part = Literal[
    "",
    "occasion",
    "act",
    "group",
    "amount",
    "statement",
    "predicate",
    "effect",
    "deed",
    "title",
    "unit",
    "figure",
]


class Entry(NamedTuple):
    text: str
    label: str = ""


class Menu(NamedTuple):
    """A question, its entries, and what may be `typed` instead. `blank` shows the part until it is chosen."""

    question: str
    entries: list[Entry]
    part: Part = ""
    typed: Typed = ""
    blank: str = '"…"'


def entries(*texts: Iterable[str]) -> list[Entry]:
    return [Entry(text) for some in texts for text in some]


_KINDS = [
    Entry("When <occasion><proviso>: <effect><more>.", N_("When something happens…")),
    Entry("<actor> may <move><timing><choice><cost><proviso>: <effect><more>.", N_("A new move")),
    Entry("<actor> may not <act><proviso>.", N_("A ban")),
    Entry("<figure>", N_("Change a value")),
    Entry("<new value> is <number><whom>.", N_("A new value")),
    Entry("<new title> <holding>.", N_("A new title")),
    Entry("<owner> has a counter called <new counter><start>.", N_("A new counter")),
    Entry("Whoever <trait> wins.", N_("A way to win")),
]
_TIMINGS = [
    Entry(" once a turn", N_("Once in each of their turns")),
    Entry(" once a round, at any time", N_("Once a round, even out of turn")),
    Entry(" once a game", N_("Once in the game")),
    Entry(" at any time", N_("At any time, as often as they like")),
]
_CHOICES = [
    Entry("", N_("Nothing")),
    Entry(", choosing the rival from the other players", N_("Another player")),
    Entry(", choosing the stake from 1 to <positive>", N_("A number")),
]
_HOLDINGS = [
    Entry("is a title", N_("Any number of players, as clauses give it to them")),
    Entry("is an office", N_("One player at a time, as clauses give it to them")),
    Entry("is a title held by every player who <trait>", N_("Whoever meets a condition")),
]
_FACES, _STARTS = range(2, 7), (0, 1, 2, 3, 5, 10, 20, 100)

FIXED = {
    "clause": Menu(N_("What kind of clause?"), _KINDS),
    "proviso": Menu(
        N_("Is there a condition?"),
        [
            Entry("", N_("No, always")),
            Entry(", if <statement><also>", N_("Only if…")),
            Entry(", unless <statement>", N_("Unless…")),
        ],
        blank="",
    ),
    "also": Menu(
        N_("Is there another condition?"),
        [
            Entry("", N_("No, that is all")),
            Entry(" and (<statement>)<and>", N_("And also…")),
            Entry(" or (<statement>)", N_("Or else…")),
        ],
        blank="",
    ),
    "and": Menu(
        N_("Is there another condition?"),
        [Entry("", N_("No, that is all")), Entry(" and (<statement>)", N_("And also…"))],
        blank="",
    ),
    "more": Menu(
        N_("Does anything else happen?"),
        [Entry("", N_("No, that is all")), Entry("; <effect><more>", N_("Yes, and then…"))],
        blank="",
    ),
    "deed of a bank": Menu(
        N_("How is it paid?"),
        entries(("pays <number> gold to <who>", "splits all gold among <who>")),
        "deed",
        blank='joins "…"',
    ),
    "timing": Menu(N_("How often?"), _TIMINGS, blank=""),
    "choice": Menu(N_("What do they choose when they make it?"), _CHOICES, blank=""),
    "cost": Menu(
        N_("What does it cost?"),
        [
            Entry("", N_("Nothing")),
            Entry(", for <number> gold", N_("A fixed price")),
            Entry(", for the stake", N_("The number that they chose")),
        ],
        blank="",
    ),
    "whom": Menu(
        N_("For whom?"), [Entry("", N_("Everyone")), Entry(" for <actor>", N_("Only for…"))], blank=""
    ),
    "start": Menu(
        N_("What does it start at?"), [Entry(f", starting at {n}", str(n)) for n in _STARTS], blank=""
    ),
    "holding": Menu(N_("Who can hold it?"), _HOLDINGS, blank="is a title"),
    "number": Menu(N_("What number?"), entries(["1", "2", "3", "5", "10", "20", "50", "0"]), typed="number"),
    "positive": Menu(N_("What number?"), entries(["2", "3", "5", "10"]), typed="number"),
    "face": Menu(N_("What number?"), entries(map(str, _FACES))),
    "move": Menu(N_("What is the move called?"), [], typed="name"),
    "new value": Menu(N_("What is the value called?"), [], typed="name"),
    "new title": Menu(N_("What is the title called?"), [], typed="name"),
    "new counter": Menu(N_("What is the counter called?"), [], typed="name"),
    "charge": Menu(N_("What is the offence called?"), [], typed="name"),
    "question": Menu(N_("What are they asked?"), [], typed="words"),
    "words": Menu(N_("What words?"), [], typed="words"),
}
