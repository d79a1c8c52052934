"""Finds the real cause of a fault in a text, and the small changes that might mend it."""

import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cache
from itertools import product

from engine.law.language.errors import BadClause, Place
from engine.law.language.parser import is_grammatical
from engine.law.language.phrases import PHRASES, VERBS
from engine.law.language.spelling import ARTICLES, WORD, fold, narrowed, skeleton
from engine.law.language.vocabulary import FIRST_OCCASIONS, OCCASIONS, REVISED

_CLAUSE = re.compile(r" *([^.]*?)(?: +(?:each|every|per) +(round|turn))?(?= *(?:\.|$))")
_PIECE = re.compile(rf'{WORD}|[0-9]+|"[^"]*"|\)')
_UNREADABLE = (
    "word_wanted",
    "end_wanted",
    "phrase_wanted",
    "clause_wanted",
    "move_needs_effects",
    "no_such_effect",
    "no_such_test",
)
_UNEXPLAINED = (*_UNREADABLE, "unknown_name", "not_a_counter", "not_a_move", "unknown_occasion", "idle_unit")
# What people write that the language cannot say, each with the flaw that explains it.
_BARRING = r"(?:\bmay not|\bcannot|^ *no(?:body)?\b.{0,40} (?:may|can))"
_BEYOND_THE_LANGUAGE = {
    "instead_of_what": r"\binstead\b",
    "rounds_down": r"\brounded up\b",
    "rounds_only": r"\b(?:minute|hour|day|week|month)s?\b",
    "no_secrets": r"\b(?:secret(?:ly)?|hidden)\b",
    "no_duties": r"\bmust\b(?! not| (?:pay|give|lose|be) )",
    "no_ceiling": rf"{_BARRING} (?:have|hold|own) more than\b",
    "value_for_each": r"^ *the [a-z ]{1,40} is [^:]{1,60} for (?:each|every)\b",
    "one_gift": r"\bgive more than [^.]{1,40} (?:a|per|each|every) (?:turn|round|game)\b",
    "one_roll": r"\b(?:every|each|all) [a-z ]{1,40} rolls?\b",
    "no_last_occasion": r"\b(?:when the game (?:ends|starts)|at the (?:end|start) of the game)\b",
    "no_entrenchment": rf"{_BARRING} (?:be (?:repealed|amended)|(?:repeal|amend) (?:this )?(?:law|rule))\b",
    "only_acts_are_barred": rf"{_BARRING} (?:be [a-z]+ed|gain|lose|receive)\b",
}


def explained(text: str, flaw: BadClause, vet: Callable[[str], object], revision: int) -> BadClause:
    """The flaw by its real cause, with a fix only if the clause then passes `vet`."""
    revised = revision >= REVISED
    if revised and (cause := _cause_of(text, flaw)) is not flaw:
        return cause
    if flaw.id in _UNREADABLE:
        # A verb that is unknown is the last word of the name at fault.
        is_verb = flaw.id in ("no_such_effect", "no_such_test")
        repairs = _repairs(text, Place(flaw.place.end, flaw.place.end) if is_verb else flaw.place)
    elif flaw.id in ("unknown_occasion", "no_such_occasion") and not flaw.fix:
        repairs = _occasions_meant(text, flaw, revised)
    else:
        repairs = iter([flaw] if flaw.fix else [])
    for repair in repairs:
        if not is_grammatical(mended := _with_fix(text, repair, flaw.place), revision):
            continue
        try:
            vet(mended)
        except BadClause as other:
            # A second misspelling further on does not count against the fix for the first.
            if not (other.fix and other.place.start >= repair.place.start + len(repair.fix or "")):
                continue
        if revised and repair.id == "occasion_wanted":
            # Only the author knows whether it is to happen once or again and again.
            return BadClause("say_when", repair.place)
        return repair
    flaw.fix = None
    return flaw


def _cause_of(text: str, flaw: BadClause) -> BadClause:
    """The flaw of a clause that asks for something which no wording could give, if this one does."""
    pieces = skeleton(narrowed(text)).split('"')
    bare = '"'.join("_" * len(each) if at % 2 else each for at, each in enumerate(pieces))
    start = bare.rfind(".", 0, flaw.place.start) + 1
    clause = bare[start:].partition(".")[0]
    for id, pattern in _BEYOND_THE_LANGUAGE.items() if flaw.id in _UNEXPLAINED else ():
        if found := re.search(pattern, clause):
            return BadClause(id, Place(start + found.start(), start + found.end()))
    return flaw


def _with_fix(text: str, repair: BadClause, fault: Place) -> str:
    """The text with a fix made, as far as the end of the faulty clause. Later ones may have faults too."""
    start, end = repair.place
    mended = f"{text[:start]}{repair.fix}{text[end:]}"
    stop = mended.find(".", max(start + len(repair.fix or ""), fault.start + len(mended) - len(text)))
    return mended if stop < 0 else mended[: stop + 1]


def _occasions_meant(text: str, flaw: BadClause, revised: bool) -> Iterator[BadClause]:
    start = fold(text).rfind("when ", 0, flaw.place.start + 1)
    place = (
        flaw.place
        if flaw.id == "unknown_occasion" or start < 0
        else Place(start + len("when "), flaw.place.end)
    )
    said, table = text[slice(*place)], OCCASIONS if revised else FIRST_OCCASIONS
    known = [phrase for each in table.values() for phrase in each.phrases.split("|")]
    for phrase in known:
        # "When a Noble passes" is a player passing, and a condition.
        deed = phrase.removeprefix("a player")
        if deed != phrase and deed.startswith(" ") and fold(said).endswith(deed) and "play" not in fold(said):
            yield BadClause("unknown_occasion", place, fix=f"{phrase}, if the player is {said[: -len(deed)]}")
    # Anything less alike than a slip of the pen is another occasion.
    for phrase in get_close_matches(fold(said), known, 1, 0.9):
        yield BadClause("unknown_occasion", place, fix=phrase)


@cache
def _own_words() -> tuple[str, ...]:
    return tuple(sorted({word for phrases in PHRASES.values() for word in re.split("[| ]", phrases)}))


def _repairs(text: str, place: Place) -> Iterator[BadClause]:
    bare = skeleton(text)
    start = bare.rfind(".", 0, place.start) + 1
    if whole := _CLAUSE.match(bare, start):
        when = {"round": "a round ends", "turn": "a round starts", None: "this law is enacted"}[whole[2]]
        effects = text[slice(*whole.span(1))]
        yield BadClause("occasion_wanted", Place(whole.start(1), whole.end()), fix=f"When {when}: {effects}")
    pieces = (each for each in _PIECE.finditer(bare, start) if each.start() <= place.start)
    near = [piece for piece in pieces if piece[0] not in ARTICLES][-7:]
    for word in reversed(near):
        if word[0] not in _own_words():
            for fix in get_close_matches(word[0], _own_words(), 2, 0.75):
                yield BadClause("misspelt", Place(*word.span()), fix=fix)
    if any(bare[slice(*place)] in PHRASES[verb].split("|") for verb in VERBS):
        yield BadClause("subject_wanted", place, fix=f"the player {text[slice(*place)]}")
    for word in [word for word in reversed(near) if word.end() <= place.start]:
        # A full stop anywhere else would cut a clause in two, and change its meaning.
        starts_a_clause = re.match(r"\s*\n|\s+[A-Z]", text[word.end() :])
        for sign in (".", ":", " then") if starts_a_clause else (":", " then"):
            yield BadClause("sign_missing", Place(*word.span()), fix=text[slice(*word.span())] + sign)
    for at in [at for at, word in enumerate(near) if word[0] in _own_words()][::-1][:3]:
        after = _PIECE.search(bare, near[at].end()) or near[at]
        for first, last in product((near[max(0, at - 1)], near[at]), (after, near[at])):
            name = Place(first.start(), last.end())
            # Only what looks like a name: one with capitals, or one that is being declared.
            if text[last.start()].isupper() or bare[: first.start()].rstrip().endswith("called"):
                yield BadClause("own_word", name, fix=f'"{text[slice(*name)]}"', word=near[at][0])
