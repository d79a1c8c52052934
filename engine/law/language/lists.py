"""Finds where a list with commas ends, which is further ahead than the parser looks."""

from engine.law.language.errors import Place
from engine.law.language.phrases import PREDICATES, REVISED_VERBS, Word

# What one item of a list may be made of.
_IN_A_GROUP = {"NAME", "QUOTED", "LAW", "POSSESSIVE", "OF", "RICHEST", "POOREST", "OTHER", "RANDOM"}
_IN_AN_AMOUNT = {"NAME", "QUOTED", "INT", "DICE"}
# After these, the last item of what looked like a list is the subject of something new.
_GOING_ON = {*REVISED_VERBS, *PREDICATES, "ADJUSTED", "IS_SET", "WHO", "WHOSE", "WITH", "WITH_MOST", "EXCEPT"}
_GOING_ON |= {"WITH_LEAST", "WHERE", "PLUS", "MINUS", "TIMES", "DIVIDED_BY", "MODULO", "TOWARD", "TOGETHER"}
_BEFORE_A_GROUP = ("TO", "FROM", "AMONG", "BE", "HELD_BY", "JOINS", "LEAVES")
_BEFORE_ALTERNATIVES = ("IS", "IS_NOT", "IS_IN", "IS_NOT_IN", "AMONG", "CEASES")
_BEFORE_AMOUNTS = ("GAINS", "LOSES", "PAYS", "TAKES", "SPLITS", "HAS", "FOR")


def with_lists_marked(words: list[Word]) -> list[Word]:
    """Brackets a list of recipients, and says what each comma in a list of kinds or amounts stands for."""
    words, at = list(words), 0
    while at < len(words):
        terminal = words[at].terminal
        if terminal in _BEFORE_ALTERNATIVES:
            _mark_alternatives(words, at + 1, either=("OR", "AND") if terminal == "CEASES" else ("OR",))
        if terminal in _BEFORE_A_GROUP:
            _bracket_group(words, at + 1)
        if terminal in _BEFORE_AMOUNTS:
            _mark_amounts(words, at + 1, may_choose=terminal == "HAS")
        at += 1
    return words


def _list_at(words: list[Word], start: int, parts: set[str], last: tuple[str, ...]) -> tuple[list[int], int]:
    """The places of the words that join a list's items, and where it ends. It has none if it is no list."""
    joints: list[int] = []
    at = start
    while True:
        item = at
        while words[at].terminal in parts:
            at += 1
        if at == item or words[at].terminal in _GOING_ON:
            return [], start
        if joints and words[joints[-1]].terminal in last:
            return joints, at
        if words[at].terminal not in ("COMMA", *last):
            return [], start
        joints.append(at)
        at += 1


def _mark_alternatives(words: list[Word], start: int, either: tuple[str, ...]) -> None:
    for at in _list_at(words, start, {"NAME", "QUOTED", "INT"}, either)[0]:
        words[at] = words[at]._replace(terminal="OR_A")


def _bracket_group(words: list[Word], start: int) -> None:
    joints, end = _list_at(words, start, _IN_A_GROUP, ("AND",))
    if joints:
        first, last = words[start].place.start, words[end - 1].place.end
        words[start:end] = [
            Word("OPEN", "", Place(first, first)),
            *words[start:end],
            Word("CLOSE", "", Place(last, last)),
        ]


def _mark_amounts(words: list[Word], start: int, may_choose: bool) -> None:
    joints, _ = _list_at(words, start, _IN_AN_AMOUNT, ("AND", "OR") if may_choose else ("AND",))
    is_amount = [words[at + 1].terminal in ("INT", "DICE") or words[at + 1].article == "any" for at in joints]
    if joints and all(is_amount) and words[joints[0] - 1].terminal != "INT":
        terminal = "AND_MORE" if words[joints[-1]].terminal == "AND" else "OR_MORE_OF"
        for at in joints:
            words[at] = words[at]._replace(terminal=terminal)
