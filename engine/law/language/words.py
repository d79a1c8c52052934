"""Turns a text into the terminals that the parser reads, settling those that depend on their neighbours."""

from collections.abc import Set

from engine.law.language.errors import BadClause, Place
from engine.law.language.idioms import in_plain_words
from engine.law.language.lexicon import lexicon
from engine.law.language.lists import with_lists_marked
from engine.law.language.phrases import PREDICATES, Word
from engine.law.language.scanner import START, Scanner
from engine.law.language.scanner import bounded as bounded
from engine.law.language.scanner import number_in as number_in
from engine.law.language.vocabulary import REVISED

_CONTINUATIONS = (
    "POSSESSIVE",
    "OF",
    "WHO",
    "WHOSE",
    "WITH",
    "PLUS",
    "MINUS",
    "TIMES",
    "DIVIDED_BY",
    "MODULO",
)


def scan(text: str, revision: int) -> list[Word]:
    """The terminals of a text, each with its place in the text as it was written."""
    if revision < REVISED:
        return scan_plain(text, revised=False)
    plain = in_plain_words(text)
    try:
        return [
            word._replace(place=plain.origin(word.place)) for word in scan_plain(plain.text, revised=True)
        ]
    except BadClause as flaw:
        flaw.place = plain.origin(flaw.place)
        raise


def scan_plain(text: str, revised: bool) -> list[Word]:
    """The terminals of a text that has no idioms."""
    words = list(Scanner(text, revised).words())
    if words and words[-1].terminal != "PERIOD":
        words.append(Word("PERIOD", "", Place(words[-1].place.end, words[-1].place.end)))
    words = [
        word for word, after in zip(words, [*words[1:], START], strict=False) if not _is_idle(word, after)
    ]
    counted = ("RICHEST", "POOREST", "RANDOM") if revised else ("RICHEST", "POOREST")
    for at in range(1, len(words)):
        if words[at - 1].terminal == "INT" and words[at].terminal in counted:
            # "The 2 richest" is "the richest 2", which the parser can tell from an amount. "First 2" stays.
            is_first = at > 1 and words[at - 2].terminal in ("FIRST", "LAST")
            words[at - 1 : at + 1] = words[at - 1 : at + 1][:: 1 if is_first else -1]
    if revised:
        words = with_lists_marked(words)
    ahead, found = [*words, START, START], []
    for at, word in enumerate(words):
        after, beyond = ahead[at + 1 : at + 3]
        if revised and after.terminal == "OPEN":
            inside = next(each for each in ahead[at + 1 :] if each.terminal != "OPEN")
            after = inside if inside.terminal in PREDICATES else after
        found += _in_context(word, after, beyond, lexicon(revised).verbs)
    return found


def _is_idle(word: Word, after: Word) -> bool:
    """Whether a word is a pause before a joining word, to which it adds nothing."""
    joining = {"COMMA": ("AND", "OR", "THEN", "OTHERWISE"), "SEMICOLON": ("OTHERWISE",)}
    return after.terminal in joining.get(word.terminal, ())


def _in_context(word: Word, after: Word, beyond: Word, verbs: Set[str]) -> list[Word]:
    """Settles the terminal of a word whose meaning depends on the next two.

    What "and" or "or" joins shows in the words after it, further than the parser looks.
    """
    terminal, is_amount = word.terminal, after.terminal in ("INT", "DICE") and beyond.terminal == "NAME"
    if terminal in ("RICHEST", "POOREST") and after.terminal not in (
        "NAME",
        "QUOTED",
        "INT",
        "OF",
        "OTHER",
        "OPEN",
    ):
        return [word, Word("NAME", "players", word.place)]
    if terminal in ("AND", "COMMA") and after.terminal in verbs:
        terminal = "AND_DOES"
    elif terminal in ("AND", "OR") and after.terminal in PREDICATES:
        terminal += "_IS"
    elif terminal == "AND" and is_amount:
        terminal = "AND_MORE"
    elif terminal == "OR" and beyond.terminal not in (*PREDICATES, *_CONTINUATIONS):
        terminal = "OR_A" if after.terminal in ("INT", "NAME", "QUOTED") else terminal
    return [word._replace(terminal=terminal)]
