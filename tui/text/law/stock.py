"""Translates the words that came with the game, wherever they turn up in a law.

A record holds them in English, so that every player can read them in their own language. Anything that a
player wrote is shown as written.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from string import Formatter

from engine.law import gallery
from engine.law.language.spelling import key_of
from engine.law.language.vocabulary import ACTS, OCCASIONS
from engine.law.starts import shipped
from tui.text.translator import N_, Translator, literal

# What the starting Law and the gallery name, ask and announce, and what bots say.
TERMS = (
    *(N_("Beggar"), N_("Baron"), N_("Count"), N_("Duke"), N_("Noble"), N_("Grand Chancellor")),
    *(N_("Assembly"), N_("privileged"), N_("keyholders"), N_("heir"), N_("rank"), N_("quorum")),
    *(N_("stipend"), N_("pass price"), N_("directive reward"), N_("clan minimum"), N_("extension price")),
    *(N_("opinion threshold"), N_("starting fortune"), N_("proposal reward"), N_("nobility reward")),
    *(N_("poverty line"), N_("refusal fine"), N_("ignoring fine"), N_("outlaw fine"), N_("failure fine")),
    *(N_("defiance fine"), N_("debt term"), N_("longest sentence"), N_("county fortune")),
    *(N_("county price"), N_("duchy fortune"), N_("duchy price"), N_("veto threshold")),
    *(N_("decree threshold"), N_("approval threshold"), N_("petition fortune"), N_("round limit")),
    *(N_("vote weight"), N_("Subversion"), N_("Press-ganging"), N_("Sadism"), N_("Slander"), N_("Theft")),
    *(N_("buy a county"), N_("buy a duchy"), N_("petition for the Chancellorship"), N_("wager")),
    *(N_("duel"), N_("pick a pocket"), N_("appoint Grand Vizier"), N_("buy Knight"), N_("buy vineyards")),
    *(N_("call a coup"), N_("post bail"), N_("stand for Chancellor"), N_("buy columns")),
    *(N_("expel a member"), N_("stake"), N_("rival"), N_("victim"), N_("favourite"), N_("outcast")),
    *(N_("player"), N_("winning fortune")),
    *(N_("Shall the petitioner be Grand Chancellor, and win?"), N_("Do you accept the duel?")),
    *(N_("Shall the Emperor be deposed?"), N_("Shall it pass after all?"), N_("Shall it pass?")),
    *(N_("Shall the candidate be Grand Chancellor, and win?"), N_("Shall the applicant be admitted?")),
    *(N_("Shall they be expelled?"), N_("It mocks the Law."), N_("So noted.")),
    *(N_("New ways to earn gold."), N_("Let the record speak."), N_("It never comes to an end.")),
    *(N_("buy a bond"), N_("lend"), N_("borrower"), N_("debt"), N_("move a banishment")),
    *(N_("buy an extra turn"), N_("Do you take the loan?"), N_("Whom do you elect?")),
    N_("Shall they be banished?"),
)
_NUMBER = re.compile(r"\d+")
_CHANGED = re.compile(r"(.*) The (.+) is now (\d+)\.")


def phrases() -> Iterator[str]:
    """Every phrase in the game's data, for the catalogue."""
    others = (article for start in shipped().starts.values() for article in start.articles)
    for article in (*shipped().articles, *others):
        yield from filter(None, (article.heading, article.prose))
    for template in gallery.templates():
        yield from (template.title, template.shelf, template.prose)
        for blank in template.blanks.values():
            yield from (blank.label, *blank.options)
            if isinstance(blank.default, str):
                yield blank.default
    yield from (each.phrases.partition("|")[0] for each in (*OCCASIONS.values(), *ACTS.values()))
    yield from (gallery.PLAIN, gallery.PLAIN_CHARTER)


@cache
def _known() -> frozenset[str]:
    return frozenset((*TERMS, *phrases()))


def term(tr: Translator, words: str) -> str:
    return tr(words) if words in _known() else literal(words)


def name(tr: Translator, words: str) -> str:
    """The translation of a stock name, in the singular or the plural. It is empty for a player's own."""
    known = "" if tr.is_english else _by_key().get(key_of(words), "")
    return tr(known) if known else ""


@cache
def _by_key() -> dict[str, str]:
    blanks = (blank for template in gallery.templates() for blank in template.blanks.values())
    answers = [each for blank in blanks for each in (blank.default, *blank.options) if isinstance(each, str)]
    return {key_of(each): each for each in (*answers, *TERMS)}


@lru_cache(maxsize=512)
def prose(tr: Translator, words: str) -> str:
    """Translates stock prose, even a filled-in template or an article whose number has changed."""
    if words in _known():
        return tr(words)
    if tr.is_english:
        return literal(words)
    for template, pattern in _patterns():
        if found := pattern.fullmatch(words):
            return tr(template, **{name: term(tr, each) for name, each in found.groupdict().items()})
    if (changed := _CHANGED.fullmatch(words)) and changed[2] in _known():
        now = tr("The {name} is now {value}.", name=term(tr, changed[2]), value=changed[3])
        return f"{prose(tr, changed[1])} {now}"
    if original := _articles().get(_NUMBER.sub("0", words)):
        return _renumbered(tr(original), original, words) or literal(words)
    return literal(words)


def _renumbered(translation: str, original: str, words: str) -> str:
    """The translation with the new figures, or nothing if its figures do not match the original's."""
    old, new = _NUMBER.findall(original), _NUMBER.findall(words)
    if len(set(old)) < len(old) or sorted(_NUMBER.findall(translation)) != sorted(old):
        return ""
    return _NUMBER.sub(lambda found: new[old.index(found[0])], translation)


@cache
def _articles() -> dict[str, str]:
    return {_NUMBER.sub("0", each.prose): each.prose for each in shipped().articles}


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """A pattern for each template's prose, except one that is all blank and would match anything."""
    patterns = []
    for template in gallery.templates():
        pattern, seen = "", set()
        for text, name, _, _ in Formatter().parse(template.prose):
            pattern += re.escape(text)
            if name:
                blank = template.blanks[name]
                free = r"\d+" if isinstance(blank.default, int) else ".{1,60}?"
                answers = "|".join(map(re.escape, blank.options)) or free
                pattern += f"(?P={name})" if name in seen else f"(?P<{name}>{answers})"
                seen.add(name)
        if not re.fullmatch(r"\{\w+\}", template.prose):
            patterns.append((template.prose, re.compile(pattern)))
    return patterns
