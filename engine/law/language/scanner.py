"""Cuts a text into the grammar's terminals.

Articles are dropped. Any run of words that are not the language's own is one name, so "the Grand Vizier" and
"3 black marks" need no quotes.
"""

import re
from collections.abc import Iterator

from engine.law import limits
from engine.law.language.errors import BadClause, Place
from engine.law.language.lexicon import END, lexicon
from engine.law.language.phrases import NUMERALS, SIGNS, Word
from engine.law.language.spelling import ARTICLES, LETTER, UNSEEN, WORD, fold, key_of, skeleton
from engine.law.language.vocabulary import ACTS, FACT_KEYS, GLOBALS, KINDS, OCCASIONS

_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+"
_LIMIT = rf"(once|twice|([0-9]+|{'|'.join(NUMERALS)}) +times) +(?:a|per|each|every) +(turn|round|game){END}"


START = Word("PERIOD", "", Place(0, 0))


_SHAPES = re.compile(
    rf"(?P<LIMIT>{_LIMIT})"
    rf"|(?P<DICE>[0-9]*d[0-9]+){END}"
    rf"|(?P<ROLL>roll)(?= +(?:(?:an? +)?[0-9]*d[0-9]|a +die{END}))"
    rf"|(?P<LAW>(?:law|rule|article) +[0-9]+){END}"
    rf"|(?P<PERCENT_OF>% +of){END}"
    rf"|(?P<INT>{_NUMBER}|(?:{'|'.join(NUMERALS)}){END}(?!-))"
    rf"|(?P<POSSESSIVE>'s{END}|(?<=s)')"
)
_FRACTION = re.compile(r"[0-9]+\.[0-9]+")
_PART = re.compile(r"([0-9]{1,6})/([0-9]{1,6})(?![0-9])( of )?")
_TITLE = re.compile(rf"((?:[A-Z][a-z]+ )+)of (?:the )?((?:[A-Z][a-z]+ )*[A-Z][a-z]+){END}")
_DOING = re.compile(rf"an?y? player (?!is |has |does )([a-z]+s){END}([^:,.;]*?)(?=[:,]| if | unless )")
_THIRD_PERSON = re.compile("(?:(?<=ss)|(?<=[cs]h)|(?<=x))es$|s$")
_WORD = re.compile(WORD)
_BLANK = re.compile(" *")
# A move's name is free English, up to whatever may follow one.
_MOVE = re.compile(
    rf"(?:(?!(?:if|unless|or|by|for|choosing|at +any +time){END}|{_LIMIT})[{LETTER}0-9][{LETTER}0-9'-]* *)+"
)


def number_in(word: Word) -> int:
    """The number that a word gives, whether it is a plain number, a law's or a limit."""
    said = fold(word.value).split()
    if said[0] in ("once", "twice"):
        return 1 if said[0] == "once" else 2
    digits = said[-1] if word.terminal == "LAW" else said[0]
    return NUMERALS[digits] if digits in NUMERALS else bounded(digits, word.place)


def bounded(digits: str, place: Place) -> int:
    if (number := int(digits.replace(",", ""))) > limits.LARGEST_WRITTEN:
        raise BadClause("number_too_large", place, most=limits.LARGEST_WRITTEN)
    return number


def _is_one_name(title: re.Match[str]) -> bool:
    """Whether capitals make a title of "Master of Coin", as they do not of "Chief of Heron"."""
    return key_of(title[1]) not in FACT_KEYS and key_of(title[2]) not in (*GLOBALS, *KINDS)


class Scanner:
    def __init__(self, text: str, revised: bool) -> None:
        self._revised, self._lexicon = revised, lexicon(revised)
        self._text, self._folded, self._at = text, skeleton(text), 0
        self._article = ""

    def words(self) -> Iterator[Word]:
        opening, last, banning = "", START, False
        while self._skip_blanks():
            if last.terminal == "WHEN":
                found = self._occasion()
            elif banning and last.terminal in ("MAY_NOT", "COMMA", "OR"):
                found = self._act() or self._move() or self._plain()
            elif last.terminal in ("MAY", "USES_OF") or last[:2] == ("OCCASION_ABOUT", "uses"):
                found = self._move() or self._plain()
            else:
                found = self._plain()
            for word in found:
                opening = word.terminal if last.terminal == "PERIOD" else opening
                # "Nobody may" and "only Dukes may" forbid, just as "may not" does.
                forbids = word.terminal == "MAY" and opening in ("ONLY", "NO")
                last = word._replace(terminal="MAY_NOT") if forbids else word
                banning = last.terminal == "MAY_NOT" or (
                    banning and last.terminal not in ("IF", "UNLESS", "PERIOD")
                )
                yield last

    def _skip_blanks(self) -> bool:
        self._at = self._past_blanks(self._at)
        return self._at < len(self._text)

    def _past_blanks(self, at: int) -> int:
        blank = _BLANK.match(self._folded, at)
        assert blank
        return blank.end()

    def _take(self, terminal: str, end: int, value: str | None = None) -> Word:
        place, self._at = Place(self._at, end), end
        article = self._article
        # "Every other player" and "a random Duke" keep their article for the name.
        if terminal not in ("OTHER", "RANDOM"):
            self._article = ""
        return Word(terminal, self._text[place.start : end] if value is None else value, place, article)

    def _occasion(self) -> list[Word]:
        if found := self._lexicon.occasions.at(self._folded, self._at):
            return [
                self._take("OCCASION_ABOUT" if OCCASIONS[found[0]].about else "OCCASION", found[1], found[0])
            ]
        if self._revised and (doing := _DOING.match(self._folded, self._at)):
            # "When a player buys a county" waits for the move "buy a county".
            verb = _THIRD_PERSON.sub("", doing[1].replace("ies", "ys"))
            return [
                self._take("OCCASION_ABOUT", doing.start(1), "uses"),
                self._take("NAME", doing.end(), verb + doing[2]),
            ]
        said = re.split(r"[:,.;]| if | unless ", self._folded[self._at :])[0].rstrip()
        raise BadClause("unknown_occasion", Place(self._at, self._at + len(said)))

    def _act(self) -> list[Word]:
        found = self._lexicon.acts.at(self._folded, self._at)
        if not found:
            return []
        # "Give gold" is an act, but "give a feast" is somebody's move.
        about, move = ACTS[found[0]].about, _MOVE.match(self._folded, self._at)
        if not about and move and move.end() > self._past_blanks(found[1]):
            return []
        return [self._take("ACT_ABOUT" if about else "ACT", found[1], found[0])]

    def _move(self) -> list[Word]:
        found = _MOVE.match(self._folded, self._at)
        return [self._name(self._at + len(found[0].rstrip()))] if found else []

    def _plain(self) -> list[Word]:
        folded, at = self._folded, self._at
        if fraction := _FRACTION.match(folded, at):
            raise BadClause("whole_numbers_only", Place(*fraction.span()))
        if self._revised and (part := _PART.match(folded, at)) and (part[3] or int(part[1]) < int(part[2])):
            return [self._take("FRACTION", part.end(2))]
        if shape := _SHAPES.match(folded, at):
            terminal = next(name for name, said in shape.groupdict().items() if said)
            return [self._take(terminal, shape.end())]
        if folded[at] in SIGNS:
            return [self._take(SIGNS[folded[at]], at + 1)]
        if folded[at] == '"':
            return [self._quoted()]
        if keyword := self._lexicon.keywords.at(folded, at):
            word = self._take(*keyword)
            parts = self._lexicon.shorthand.get(word.terminal)
            self._article = "any" if word.terminal == "another" else self._article
            return [Word(t, value, word.place, article) for t, value, article in parts] if parts else [word]
        if not (first := _WORD.match(folded, at)):
            raise self._stray(at)
        if first[0] in ARTICLES:
            # "All the gold" is still all of it.
            self._article, self._at = self._article or ARTICLES[first[0]], first.end()
            return []
        if self._revised and (title := _TITLE.match(self._text, at)) and _is_one_name(title):
            return [self._name(title.end())]
        end = first.end()
        while (more := _WORD.match(folded, self._past_blanks(end))) and not self._is_own(more):
            end = more.end()
        return [self._name(end)]

    def _stray(self, at: int) -> BadClause:
        character = self._text[at]
        shown = character if "!" <= character <= "~" else f"U+{ord(character):04X}"
        return BadClause("stray_character", Place(at, at + 1), character=shown)

    def _is_own(self, word: re.Match[str]) -> bool:
        at = word.start()
        return bool(
            word[0] in ARTICLES
            or _SHAPES.match(self._folded, at)
            or self._lexicon.keywords.at(self._folded, at)
        )

    def _name(self, end: int) -> Word:
        return self._take("NAME", end, " ".join(self._text[self._at : end].split()))

    def _quoted(self) -> Word:
        start = self._at
        end = self._folded.find('"', start + 1)
        if end < 0:
            raise BadClause("quote_unclosed", Place(start, start + 1))
        if hidden := UNSEEN.search(self._folded, start, end):
            raise self._stray(hidden.start())
        said = re.sub("[ \t\r\n]+", " ", self._text[start + 1 : end]).strip(" ")
        return self._take("QUOTED", end + 1, said)
