"""Ways to say how much, and to whom."""

import re

from engine.law.language.idioms.rewriting import Idiom, Replacer, clause_before, number_of

_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_TEENS = (
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
)
_IN_WORDS = rf"(?:an?|<n>)[ -](?:{'|'.join(_PARTS)})s?"
# A fraction, in words or in figures.
SHARE = rf"({_IN_WORDS}|half|[1-9][0-9]?/[1-9][0-9]{{0,2}})"
_PART = "(?:<n> percent|[0-9]+/[0-9]+|half)"
_SUM = "(?:(?:<n>|[0-9]*d[0-9]+) (?!times|random|richest|poorest|other|players)<word>)"
_UNIT = "((?!percent|times|plus|minus)<word>(?: <word>)?)"
_HAS = "(?:has|have|holds?|owns?)"
_RECIPIENT = (
    "(?:them|him|me|everyone|(?:the|each|every|all|a random|<their>) <noun>|(?!all |half |twice )<word>)"
)
_IN_ONE_DEED = r"(?:(?! and | if | to | from )[^.:;,]){1,120}?"


def fraction_of(said: str) -> tuple[int, int]:
    top, _, bottom = said.replace("-", " ").replace("/", " ").rpartition(" ")
    count = 1 if top in ("", "a", "an") else number_of(top)
    return count, int(bottom) if bottom.isdigit() else _PARTS[bottom.removesuffix("s")]


def _in_figures(match: re.Match[str]) -> str:
    top, bottom = fraction_of(match[1])
    return f"{top}/{bottom}"


def _needing(match: re.Match[str]) -> str:
    top, bottom = fraction_of(match[2])
    # More than two thirds is at least 67 percent, since 66 is a little under it.
    if match[1] == "more than " and 100 * top % bottom:
        return f"needing at least {100 * top // bottom + 1} percent"
    return f"needing {match[1] or ''}{100 * top // bottom} percent"


def _threshold(match: re.Match[str]) -> str:
    top, bottom = fraction_of(match[1])
    return f"threshold is {100 * top // bottom} percent"


def _recipient_last(match: re.Match[str]) -> str:
    """Turns "pays the treasury 2 gold" round, but not "pays the toll times 2"."""
    is_sum = re.search(r"\b(?:to|times|plus|minus|by|modulo|of|and|for|law|than|least|most)\b", match[2])
    return "{1} {2} {3}{4}" if is_sum else "{1} {3}{4} to {2}"


def _tens(match: re.Match[str]) -> str:
    return str(10 * (_TENS.index(match[1]) + 2) + number_of(match[2] or "0"))


def _into_a_pot(replacement: str, name: int) -> Replacer:
    """Treats a counter as a purse, if this very text declares it to be the table's."""
    return lambda match: replacement if f"table has a counter called {match[name]}" in match.string else None


def _of_their_gold(match: re.Match[str]) -> str | None:
    """Says what "loses 10 percent" is a part of, unless the occasion brings an amount that it might be."""
    has_an_amount = re.match(
        r"when (?:a gift|a fine|a player (?:is fined|gives|gains|loses))", clause_before(match)
    )
    is_a_thing = match[1].startswith("gain") and not match[2].endswith("percent")
    return None if has_an_amount or is_a_thing else "{1} {2} of their gold"


IDIOMS = (
    # Numbers
    Idiom(rf"\b({'|'.join(_TEENS)})\b", lambda match: str(_TEENS.index(match[1]) + 11)),
    Idiom(rf"\b({'|'.join(_TENS)})(?:[ -](one|two|three|four|five|six|seven|eight|nine))?\b", _tens),
    Idiom(r"\b(?:a|(<n>)) hundred\b", lambda match: str(100 * number_of(match[1] or "1"))),
    Idiom(
        rf"needing (more than |at least )?(?:an? (?=<n>))?{SHARE}(?: majority| of the vote(?:r)?s)?", _needing
    ),
    Idiom(r"(needing (?:<bound> )?)(?:an? )?(<n> percent)(?: majority| of the vote(?:r)?s)", "{1}{2}"),
    Idiom(rf"threshold is {SHARE}(?=\.| for )", _threshold),
    Idiom(rf"\b({_IN_WORDS})(?= of | to | from |<end>)", _in_figures),
    Idiom(r"(?:,? rounded down,?| \(rounded down\))", ""),
    Idiom(
        r"\bhalf (?:of )?((?:<their>|<noun>'s) <word>)(?:,? rounded up,?| \(rounded up\))",
        "(({1} plus 1) divided by 2) in {1}",
    ),
    Idiom(r"(divided by 2\) in )(?:<their>|<noun>'s) ", "{1}"),
    Idiom(r"\b(gains?|receives?|pays?|loses?|fined|is|be) double (?=the |<their> )", "{1} twice "),
    Idiom(r"(?<!is)(?<!are) multiplied by ", " times "),
    Idiom(r"\bthe (?:lesser|minimum|lower) of ", "the smaller of "),
    Idiom(r"\bthe (?:greater|maximum|higher) of ", "the larger of "),
    Idiom(
        r"\b(?:an? (?:extra|additional|further|bonus of|fine of|tax of|fee of|reward of|salary of)|another) "
        r"(?=<n> |[0-9]*d[0-9])",
        "",
    ),
    Idiom(r"\b(<n>|an?) (?:extra|additional|more|bonus) (?=gold\b)", "{1} "),
    Idiom(r"\b(<n> gold) (?:each|apiece|more|extra)(?= to | from |<end>)", "{1}"),
    Idiom(
        r"\b(gains?|receives?|gets?|pays?|loses?|takes?) (?:an amount of |a number of )?(<noun>) equal to "
        r"([^.:;,]{1,120}?)(?= to | from |[.;,)]| if | unless )",
        "{1} ({3}) in {2}",
    ),
    Idiom(r"\b(?:everything|all (?:that )?they have)(?= to |<end>)", "all gold"),
    Idiom(r"\ball (?:of )?(?=<their> |its )", ""),
    Idiom(
        rf"\b(?:the )?(?:number|amount) of (<noun>) (?:that )?(<they>|the <word>|it) {_HAS}\b", "({2})'s {1}"
    ),
    Idiom(r"\bthe (?:amount of )?gold in (the treasury|the bank)\b", "{1}'s gold"),
    Idiom(rf"({_PART}(?: of)? the treasury)(?!')", "{1}'s gold"),
    Idiom(
        rf"\bas (?:much|many) (<word>) as (<they>|the <word>) {_HAS} (<noun>)<end>", "(({2})'s {3}) in {1}"
    ),
    Idiom(r"\b(words?|clauses?) in (?=the proposal|it\b)", "{1} of "),
    Idiom(
        r"\b(?:earns?|gains?|receives?|gets?) (?:interest of (<n> percent)|(<n> percent) interest)(?: on "
        r"<their> gold)?",
        "gains {1}{2}",
    ),
    Idiom(
        r"<effect>(<noun>)'s (<word>) is (in|de)creased by (<n> percent)<end>",
        lambda match: "{1} " + ("gains" if match[3] == "in" else "loses") + " {4} of their {2}",
    ),
    Idiom(r"\b(?:takes?|steals?) all (?:of )?(?=(?:the )?<word>'s )", "takes "),
    # Who pays whom
    Idiom(
        rf"\b(pays?|gives?) ({_RECIPIENT}) ({_SUM}|<n>|{_PART}(?: of)? <their> <word>)((?: (?:for each|for "
        rf"every|per) {_IN_ONE_DEED})?)<end>",
        _recipient_last,
    ),
    Idiom(rf"\b((?:pays?|gives?|takes?|steals?) {_IN_ONE_DEED}) (?:into|in to) ", "{1} to "),
    Idiom(
        rf"\b((?:pays?|gives?) {_IN_ONE_DEED})( to {_IN_ONE_DEED})( (?:for each|for every"
        rf"|per) {_IN_ONE_DEED})<end>",
        "{1}{3}{2}",
    ),
    Idiom(rf"(?<!player )\b(?:gains?|receives?|gets?) ({_IN_ONE_DEED} from )", "takes {1}"),
    Idiom(rf"(?<=the player )(?:gains?|receives?|gets?) ({_IN_ONE_DEED} from )", "takes {1}"),
    Idiom(rf"\bloses? ({_IN_ONE_DEED} to (?!an? (?:max|min)))", "pays {1}"),
    # A part of what someone has
    Idiom(
        rf"\b(takes?|steals?) ({_PART}) from ((?:the <word>|<word>))<end>", "{1} {2} of {3}'s gold from {3}"
    ),
    Idiom(
        rf"\b(takes?|steals?) ({_PART}(?: of)? (the <word>|(?!the )<word>)'s <word>)<end>", "{1} {2} from {3}"
    ),
    Idiom(
        rf"\b(loses?|pays?|gives?|gains?|fined) ({_PART})(?: interest)?(?= to |<end>)",
        _of_their_gold,
    ),
    # So much for each
    Idiom(rf"({_SUM}) plus (?={_SUM} (?:for each|for every|per) )", "{1} and "),
    Idiom(
        r"(?<=[a-z_0-9)]) (?:for each|for every|per) (?:full )?(<n>) (<noun>) (?:that )?(<they>|it|the "
        rf"<word>) {_HAS}\b",
        " for each (({3})'s {2} divided by {1})",
    ),
    Idiom(
        r"(?<=[a-z_0-9)]) (?:for each|for every|per) (<n>) gold in (the treasury|the bank)\b",
        " for each ({2}'s gold divided by {1})",
    ),
    Idiom(
        r"(?<=[a-z_0-9)]) (?:for each|for every|per) (<n>) (?!of )(<words>)(?= to | from |<end>)",
        " for each (the number of ({2}) divided by {1})",
    ),
    Idiom(
        rf"\b(for each|for every|per) (?!\()(<noun>) (?:that )?(<they>|it|the <word>) (?:{_HAS}(?: "
        r"(?:written|authored|made))?|wrote|authored|belongs? to|(?:is|are) in)(?= to | from |<end>)",
        "{1} (({3})'s {2})",
    ),
    Idiom(
        r",? (?:up to(?: a (?:maximum|limit) of)?|to a maximum of|but (?:at most|never more than)|capped at"
        r"|with a maximum of) (?=<n>)",
        " capped at ",
    ),
    Idiom(
        r",? (?:to a minimum of|with a minimum of|but (?:at least|never less than)) (?=<n>)", " floored at "
    ),
    Idiom(r"( to (?:the <word>|<word>))( (?:capped|floored) at <n>(?: gold)?)", "{2}{1}"),
    # Purses and pots
    Idiom(r"\b(?:takes?|steals?) (the <word>|(?!the )<word>)'s (<word>)<end>", "takes all {2} from {1}"),
    Idiom(
        r"\b(?:gains?|takes?|receives?|gets?) the (?:whole |entire )?treasury<end>",
        "takes all gold from the treasury",
    ),
    Idiom(
        r"\b(loses?|gains?) ((?:half (?:of )?)?<their> )(<word>) and (?:(half (?:of )?<their> |<their> )|"
        r"(?!the |an? ))(<word>)(?=[.;)])",
        lambda match: "{1} {2}{3} and {1} " + ("{4}{5}" if match[4] else "{2}{5}"),
    ),
    Idiom(
        r"<effect>(<n>) gold is (?:split|shared|divided) (?:equally |evenly )?(?:among|between) (the <word>"
        r"|all <word>)<end>",
        "{2} gain {1} divided by the number of {2}",
    ),
    Idiom(
        r"<effect>(the <word>) (?:share|split) (<n>) gold(?=[.;)])",
        "{1} gain {2} divided by the number of {1}",
    ),
    Idiom(
        r"<effect>((?!if |unless )<noun>) pays? (<n>)(?: gold)? to the (<word>)<end>",
        _into_a_pot(
            "(for each of ({1}), let the sum paid be the smaller of {2} and their gold, they pay the sum "
            "paid, add the sum paid to the {3})",
            3,
        ),
    ),
    Idiom(r"<effect>the (<word>) gains (<n>)(?: gold)?<end>", _into_a_pot("add {2} to the {1}", 1)),
    # A limit on a fixed amount is a limit on what is then held.
    Idiom(
        rf"\b(gains?|receives?|gets?) (<n>) {_UNIT} capped at (<n>)(?: \3)?",
        "{1} (the smaller of {2} and ({4} minus their {3})) in {3}",
    ),
    Idiom(
        rf"\b(loses?|pays?) (<n>) {_UNIT} floored at (<n>)(?: \3)?",
        "{1} (the smaller of {2} and (their {3} minus {4})) in {3}",
    ),
    # A pair's counter
    Idiom(r"\b((?:add|remove) <words> (?:to|from) (?:<their>|<noun>'s) <word>) (?:to|with) ", "{1} toward "),
    Idiom(r"\b(set (?:<their>|<noun>'s) <word>) (?:to|with) (<noun> to )", "{1} toward {2}"),
    Idiom(
        r"\b((?:if|unless|whose|be) (?:(?:<their>|<noun>'s) )?<word>) (?:to|with) (?=(?:the <word>|<word>) "
        r"(?:is|are) )(?<=[a-z] to )",
        "{1} toward ",
    ),
    Idiom(
        r"(?<!difference)(?<!the) the (?!difference)(<word>) between (the <word>|<word>) and ",
        " {2}'s {1} toward ",
    ),
)
