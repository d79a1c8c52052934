"""The language's own words and signs, and the terminal that each stands for."""

from typing import NamedTuple

from engine.law.language.errors import Place


class Word(NamedTuple):
    """One terminal of a text. `value` is a name as it was written, a number's digits, or an occasion's id."""

    terminal: str
    value: str
    place: Place
    article: str = ""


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
SHORTHAND = {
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
NUMERALS = {"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
NUMERALS |= {"six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}

VERBS = {
    *("GAINS", "LOSES", "PAYS", "TAKES", "SPLITS", "IS_FINED", "IS_SUSPENDED", "IS_PARDONED", "IS_LIABLE"),
    *("IS_TRIED", "IS_REPEALED", "IS_DISSOLVED", "BECOMES", "CEASES", "JOINS", "LEAVES", "WINS"),
}
PREDICATES = {
    *("IS", "IS_NOT", "IS_IN", "IS_NOT_IN", "IS_VACANT", "IS_FILLED", "IS_MULTIPLE"),
    *("HAS", "HAS_NOT", "HAS_MOST", "HAS_LEAST", "IS_EVEN", "IS_ODD", "MENTIONS", "STARTS_WITH"),
}
# Those that are found by their shape or their neighbours, and not in a table.
OTHERS = (
    *("NAME", "QUOTED", "INT", "DICE", "LAW", "POSSESSIVE", "ROLL", "LIMIT"),
    *("OCCASION", "OCCASION_ABOUT", "ACT", "ACT_ABOUT", "AND_DOES", "AND_IS", "AND_MORE", "OR_IS", "OR_A"),
)

# What the revised language adds. Idioms lead to some of these, which nobody need ever write.
_ADJUSTING = ("increased", "decreased", "multiplied", "divided")
_ADDED = {
    "HAS_CHOICE": "has a choice called|have a choice called",
    "SIGNED": "which may go negative",
    "PAIRWISE": "toward each other player",
    "TOWARD": "toward|towards",
    "ADJUSTED": "|".join(f"{verb} {how} by" for verb in ("is", "are") for how in _ADJUSTING),
    "IS_SET": "is set to|are set to",
    "EXTRA_TURN": "takes extra turns",
    "MISSES": "misses turns",
    "IS_SENTENCED": "is sentenced to|are sentenced to",
    "IS_ELIMINATED": "is eliminated|are eliminated|is put out of the game|are put out of the game"
    "|is out of the game|are out of the game|is removed from the game|are removed from the game"
    "|is eliminated from the game|are eliminated from the game|loses the game|lose the game",
    "REVERSE": "reverse the turn order",
    "SHUFFLE": "shuffle the turn order",
    "ACQUIT": "acquit the accused",
    "CAPPED": "capped at",
    "FLOORED": "floored at",
    "TOGETHER": "together|between them",
    "QUANTIFIER": "each of|all of|any of|none of",
    "REFUSE": "reject the proposal",
    "IS_EXEMPT": "is exempted from|are exempted from",
    "IS_EVEN": "are even",
    "IS_ODD": "are odd",
    "HAS_NOT": "has not got",
    "EXCEPT": "except for|but not",
    "OVERRIDES": "override|supersedes",
}
REVISED_PHRASES = PHRASES | {
    terminal: f"{PHRASES[terminal]}|{phrases}" if terminal in PHRASES else phrases
    for terminal, phrases in _ADDED.items()
}
# "Themselves" is spelt apart from "them" only until the builder has seen it.
REVISED_SHORTHAND = SHORTHAND | {
    **dict.fromkeys(("themselves", "themself", "himself", "herself"), (("NAME", "oneself", ""),)),
    **dict.fromkeys(("somebody",), SHORTHAND["someone"]),
    **dict.fromkeys(("this proposal", "that proposal"), (("NAME", "proposal", "the"),)),
}
REVISED_VERBS = {*VERBS, "EXTRA_TURN", "MISSES", "IS_SENTENCED", "IS_ELIMINATED"}
REVISED_OTHERS = (*OTHERS, "FRACTION", "OR_MORE_OF")
