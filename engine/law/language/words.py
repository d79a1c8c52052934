"""Cuts a text into the grammar's terminals.

Articles are dropped. Any run of words that are not the language's own is one name, so "the Grand Vizier" and
"3 black marks" need no quotes.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.law import limits
from engine.law.language.errors import BadClause, Place
from engine.law.language.spelling import ARTICLES, LETTER, UNSEEN, WORD, fold, skeleton
from engine.law.language.vocabulary import ACTS, OCCASIONS

# The first phrase of each is the one that suggestions use.
PHRASES = {
    # Clauses
    "WHEN": "when|whenever",
    "MAY": "may|can",
    "MAY_NOT": "may not|cannot|can't|must not|shall not|may never",
    "ONLY": "only",
    "IS_TITLE": "is a title",
    "IS_OFFICE": "is an office",
    "HELD_BY": "held by",
    "HAS_COUNTER": "has a counter called|have a counter called",
    "HAS_LIST": "has a list called|have a list called",
    "STARTING_AT": "starting at",
    "OVERRIDES": "overrides|prevails over",
    "IS_EXEMPT": "is exempt from|are exempt from",
    "ANY_TIME": "at any time",
    "CHOOSING": "choosing",
    "AMONG": "among",
    "CHANGES": "changes",
    # Effects
    "GAINS": "gains|gain|receives|receive|gets|get|earns|earn",
    "LOSES": "loses|lose",
    "PAYS": "pays|pay|gives|give",
    "TAKES": "takes|take|steals|steal",
    "SPLITS": "splits|split",
    "IS_FINED": "is fined|are fined",
    "IS_SUSPENDED": "is suspended for|are suspended for",
    "IS_PARDONED": "is pardoned|are pardoned",
    "IS_LIABLE": "is liable for|are liable for",
    "IS_TRIED": "is tried for|are tried for",
    "IS_REPEALED": "is repealed|are repealed",
    "IS_DISSOLVED": "is dissolved|are dissolved",
    "BECOMES": "becomes|become",
    "CEASES": "ceases to be|cease to be|is no longer|are no longer",
    "JOINS": "joins|join",
    "LEAVES": "leaves|leave",
    "WINS": "wins|win|wins the game|win the game",
    "SET": "set",
    "LET": "let",
    "BE": "be",
    "ADD": "add",
    "REMOVE": "remove",
    "ANNOUNCE": "announce",
    "ASK": "ask",
    "NEEDING": "needing",
    "FOR_NUMBER": "for a number",
    "ACCEPT": "accept the proposal|enact the proposal",
    "REFUSE": "refuse the proposal",
    "TURN_AWAY": "refuse the application",
    "STOP": "stop",
    "GAME_ENDS": "the game ends|end the game",
    "FOR_EACH": "for each|for every|per",
    "CALLED": "called",
    # Conditions
    "IF": "if",
    "UNLESS": "unless",
    "THEN": "then",
    "OTHERWISE": "otherwise|else",
    "AND": "and",
    "OR": "or",
    "NOT": "not",
    "NO": "no",
    "IS": "is|are|am|equals",
    "IS_NOT": "is not|are not|isn't|aren't",
    "IS_IN": "is in|are in",
    "IS_NOT_IN": "is not in|are not in",
    "IS_VACANT": "is vacant|is empty|are vacant|are empty",
    "IS_FILLED": "exists|exist|is not vacant|is not empty",
    "IS_MULTIPLE": "is a multiple of",
    "IS_EVEN": "is even",
    "IS_ODD": "is odd",
    "HAS_MOST": "has the most|have the most",
    "HAS_LEAST": "has the least|have the least|has the fewest|have the fewest",
    "OR_MORE": "or more",
    "OR_LESS": "or less|or fewer",
    "HAS": "has|have|holds|hold",
    "HAS_NOT": "does not have|do not have",
    "MENTIONS": "mentions|mention",
    "STARTS_WITH": "starts with|start with",
    "AT_LEAST": "at least",
    "AT_MOST": "at most",
    "MORE_THAN": "more than|greater than",
    "LESS_THAN": "less than|fewer than",
    "EXACTLY": "exactly",
    "MORE": "more",
    "LESS": "less|fewer",
    "THAN": "than",
    "CARRIED": "the ballot passes|the vote passes",
    "LOST": "the ballot fails|the vote fails",
    # Numbers and groups
    "PLUS": "plus",
    "MINUS": "minus",
    "TIMES": "times",
    "DIVIDED_BY": "divided by",
    "MODULO": "modulo",
    "PERCENT": "percent",
    "PERCENT_OF": "percent of",
    "HALF": "half|half of",
    "TWICE": "twice",
    "LARGER": "larger of",
    "SMALLER": "smaller of",
    "DIFFERENCE": "difference between",
    "NUMBER_OF": "number of",
    "TOTAL": "total|sum of",
    "AVERAGE": "average",
    "HIGHEST": "highest",
    "LOWEST": "lowest",
    "RICHEST": "richest",
    "POOREST": "poorest",
    "WITH": "with",
    "WITH_MOST": "with the most|with the highest",
    "WITH_LEAST": "with the least|with the fewest|with the lowest",
    "FIRST": "first|oldest",
    "LAST": "last|newest",
    "RANDOM": "random",
    "WEIGHTED_BY": "weighted by",
    "OTHER": "other",
    "EXCEPT": "except|other than",
    "USES_OF": "uses of",
    "WHO": "who|that|which",
    "WHOSE": "whose",
    "WHERE": "where",
    "OF": "of",
    "BY": "by",
    "TO": "to",
    "FROM": "from",
    "IN": "in",
    "FOR": "for",
}
SIGNS = {
    ".": "PERIOD",
    ":": "COLON",
    ",": "COMMA",
    ";": "SEMICOLON",
    "(": "OPEN",
    ")": "CLOSE",
    "+": "PLUS",
    "-": "MINUS",
    "*": "TIMES",
    "/": "DIVIDED_BY",
    "%": "PERCENT",
}

# Words that stand for several terminals, as (terminal, value, article).
_EVERYONE = ("NAME", "players", "every")
_THEY, _OWNS = ("NAME", "they", ""), ("POSSESSIVE", "'s", "")
_ME = (("NAME", "this law", ""), _OWNS, ("NAME", "author", ""))
_SHORTHAND = {
    **dict.fromkeys(("everyone", "everybody"), (_EVERYONE,)),
    **dict.fromkeys(("anyone", "anybody", "someone"), (("NAME", "players", "any"),)),
    **dict.fromkeys(("nobody", "no one"), (("NO", "no", ""), _EVERYONE)),
    **dict.fromkeys(("they", "them", "he", "him", "she", "that player"), (_THEY,)),
    **dict.fromkeys(("their", "his", "her", "that player's"), (_THEY, _OWNS)),
    **dict.fromkeys(("it", "that clan", "that law"), (("NAME", "it", ""),)),
    "its": (("NAME", "it", ""), _OWNS),
    **dict.fromkeys(("i", "me"), _ME),
    "my": (*_ME, _OWNS),
    "another": (("OTHER", "other", "any"),),
    **dict.fromkeys(("this law", "this rule", "this article"), (("NAME", "this law", ""),)),
    **dict.fromkeys(("this clan", "the bank"), (("NAME", "clan", "the"),)),
    "whoever": (_EVERYONE, ("WHO", "who", "")),
    "a die": (("DICE", "1d6", ""),),
    **{
        f"at the {end} of {article} {span}": (("WHEN", "when", ""), ("OCCASION", f"{span}_{verb}", ""))
        for end, verb in (("start", "starts"), ("beginning", "starts"), ("end", "ends"))
        for article in ("each", "every", "a", "the")
        for span in ("round", "turn")
    },
}
_NUMERALS = {"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_NUMERALS |= {"six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}

_VERBS = {
    *("GAINS", "LOSES", "PAYS", "TAKES", "SPLITS", "IS_FINED", "IS_SUSPENDED", "IS_PARDONED", "IS_LIABLE"),
    *("IS_TRIED", "IS_REPEALED", "IS_DISSOLVED", "BECOMES", "CEASES", "JOINS", "LEAVES", "WINS"),
}
_PREDICATES = {
    *("IS", "IS_NOT", "IS_IN", "IS_NOT_IN", "IS_VACANT", "IS_FILLED", "IS_MULTIPLE"),
    *("HAS", "HAS_NOT", "HAS_MOST", "HAS_LEAST", "IS_EVEN", "IS_ODD", "MENTIONS", "STARTS_WITH"),
}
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
# Those that are found by their shape or their neighbours, and not in a table.
OTHERS = (
    *("NAME", "QUOTED", "INT", "DICE", "LAW", "POSSESSIVE", "ROLL", "LIMIT"),
    *("OCCASION", "OCCASION_ABOUT", "ACT", "ACT_ABOUT", "AND_DOES", "AND_IS", "AND_MORE", "OR_IS", "OR_A"),
)

_END = rf"(?![{LETTER}0-9])"
_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+"
_LIMIT = rf"(once|twice|([0-9]+|{'|'.join(_NUMERALS)}) +times) +(?:a|per|each|every) +(turn|round|game){_END}"


class Word(NamedTuple):
    """One terminal of a text. `value` is a name as it was written, a number's digits, or an occasion's id."""

    terminal: str
    value: str
    place: Place
    article: str = ""


_START = Word("PERIOD", "", Place(0, 0))


class _Phrasebook:
    """Finds the longest of some phrases. With `loose`, one article is as good as another, or none."""

    def __init__(self, table: Mapping[str, str], loose: bool = False) -> None:
        pairs = [(phrase, meaning) for meaning, phrases in table.items() for phrase in phrases.split("|")]
        pairs.sort(key=lambda pair: -len(pair[0]))
        self._by_first: dict[str, list[tuple[re.Pattern[str], str]]] = {}
        self._loose = loose
        self._pairs = pairs

    def at(self, folded: str, start: int) -> tuple[str, int] | None:
        """The meaning of the longest phrase that starts here, and where that phrase ends."""
        for pattern, meaning in self._starting_with("" if self._loose else folded[start : start + 1]):
            if found := pattern.match(folded, start):
                return meaning, found.end()
        return None

    def _starting_with(self, letters: str) -> list[tuple[re.Pattern[str], str]]:
        """The patterns of the phrases that start with these letters, each with its meaning.

        They are compiled when first needed, since most texts use few phrases.
        """
        found = self._by_first.get(letters)
        if found is None:
            found = [(self._compile(p), meaning) for p, meaning in self._pairs if p.startswith(letters)]
            if found:
                self._by_first[letters] = found
        return found

    def _compile(self, phrase: str) -> re.Pattern[str]:
        article = f"(?:(?:{'|'.join(ARTICLES)}) +)?"
        parts = [article if self._loose and word in ARTICLES else f"{word} +" for word in phrase.split()]
        return re.compile("".join(parts)[:-2] + _END)


_KEYWORDS = _Phrasebook(PHRASES | {phrase: phrase for phrase in _SHORTHAND})
_OCCASIONS = _Phrasebook({id: each.phrases for id, each in OCCASIONS.items()}, loose=True)
_ACTS = _Phrasebook({id: each.phrases for id, each in ACTS.items()}, loose=True)

_SHAPES = re.compile(
    rf"(?P<LIMIT>{_LIMIT})"
    rf"|(?P<DICE>[0-9]*d[0-9]+){_END}"
    rf"|(?P<ROLL>roll)(?= +(?:(?:an? +)?[0-9]*d[0-9]|a +die{_END}))"
    rf"|(?P<LAW>(?:law|rule|article) +[0-9]+){_END}"
    rf"|(?P<PERCENT_OF>% +of){_END}"
    rf"|(?P<INT>{_NUMBER}|(?:{'|'.join(_NUMERALS)}){_END}(?!-))"
    rf"|(?P<POSSESSIVE>'s{_END}|(?<=s)')"
)
_FRACTION = re.compile(r"[0-9]+\.[0-9]+")
_WORD = re.compile(WORD)
_BLANK = re.compile(" *")
# A move's name is free English, up to whatever may follow one.
_MOVE = re.compile(
    rf"(?:(?!(?:if|unless|or|by|for|choosing|at +any +time){_END}|{_LIMIT})[{LETTER}0-9][{LETTER}0-9'-]* *)+"
)


def number_in(word: Word) -> int:
    """The number that a word gives, whether it is a plain number, a law's or a limit."""
    said = fold(word.value).split()
    if said[0] in ("once", "twice"):
        return 1 if said[0] == "once" else 2
    digits = said[-1] if word.terminal == "LAW" else said[0]
    return _NUMERALS[digits] if digits in _NUMERALS else bounded(digits, word.place)


def bounded(digits: str, place: Place) -> int:
    if (number := int(digits.replace(",", ""))) > limits.LARGEST_WRITTEN:
        raise BadClause("number_too_large", place, most=limits.LARGEST_WRITTEN)
    return number


def scan(text: str) -> list[Word]:
    words = list(_Scanner(text).words())
    if words and words[-1].terminal != "PERIOD":
        words.append(Word("PERIOD", "", Place(words[-1].place.end, words[-1].place.end)))
    words = [
        word for word, after in zip(words, [*words[1:], _START], strict=False) if not _is_idle(word, after)
    ]
    for at in range(1, len(words)):
        if words[at - 1].terminal == "INT" and words[at].terminal in ("RICHEST", "POOREST"):
            # "The 2 richest" is "the richest 2", which the parser can tell from an amount. "First 2" stays.
            is_first = at > 1 and words[at - 2].terminal in ("FIRST", "LAST")
            words[at - 1 : at + 1] = words[at - 1 : at + 1][:: 1 if is_first else -1]
    ahead = [*words, _START, _START]
    return [each for at, word in enumerate(words) for each in _in_context(word, *ahead[at + 1 : at + 3])]


def _is_idle(word: Word, after: Word) -> bool:
    """Whether a word is a pause before a joining word, to which it adds nothing."""
    joining = {"COMMA": ("AND", "OR", "THEN", "OTHERWISE"), "SEMICOLON": ("OTHERWISE",)}
    return after.terminal in joining.get(word.terminal, ())


def _in_context(word: Word, after: Word, beyond: Word) -> list[Word]:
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
    if terminal in ("AND", "COMMA") and after.terminal in _VERBS:
        terminal = "AND_DOES"
    elif terminal in ("AND", "OR") and after.terminal in _PREDICATES:
        terminal += "_IS"
    elif terminal == "AND" and is_amount:
        terminal = "AND_MORE"
    elif terminal == "OR" and beyond.terminal not in (*_PREDICATES, *_CONTINUATIONS):
        terminal = "OR_A" if after.terminal in ("INT", "NAME", "QUOTED") else terminal
    return [word._replace(terminal=terminal)]


class _Scanner:
    def __init__(self, text: str) -> None:
        self._text, self._folded, self._at = text, skeleton(text), 0
        self._article = ""

    def words(self) -> Iterator[Word]:
        opening, last, banning = "", _START, False
        while self._skip_blanks():
            if last.terminal == "WHEN":
                found = [self._occasion()]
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

    def _occasion(self) -> Word:
        if found := _OCCASIONS.at(self._folded, self._at):
            return self._take(
                "OCCASION_ABOUT" if OCCASIONS[found[0]].about else "OCCASION", found[1], found[0]
            )
        said = re.split(r"[:,.;]| if | unless ", self._folded[self._at :])[0].rstrip()
        raise BadClause("unknown_occasion", Place(self._at, self._at + len(said)))

    def _act(self) -> list[Word]:
        found = _ACTS.at(self._folded, self._at)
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
        if shape := _SHAPES.match(folded, at):
            terminal = next(name for name, said in shape.groupdict().items() if said)
            return [self._take(terminal, shape.end())]
        if folded[at] in SIGNS:
            return [self._take(SIGNS[folded[at]], at + 1)]
        if folded[at] == '"':
            return [self._quoted()]
        if keyword := _KEYWORDS.at(folded, at):
            word = self._take(*keyword)
            parts = _SHORTHAND.get(word.terminal)
            self._article = "any" if word.terminal == "another" else self._article
            return [Word(t, value, word.place, article) for t, value, article in parts] if parts else [word]
        if not (first := _WORD.match(folded, at)):
            raise self._stray(at)
        if first[0] in ARTICLES:
            # "All the gold" is still all of it.
            self._article, self._at = self._article or ARTICLES[first[0]], first.end()
            return []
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
        return bool(word[0] in ARTICLES or _SHAPES.match(self._folded, at) or _KEYWORDS.at(self._folded, at))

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
