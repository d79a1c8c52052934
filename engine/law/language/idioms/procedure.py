"""Ways to change how votes, turns and trials go."""

import re

from engine.law.language.idioms.amounts import SHARE, fraction_of
from engine.law.language.idioms.rewriting import Idiom, Replacer, number_of

_NEED = "(?:needs?|requires?|pass(?:es)? (?:only )?with)"
_MAJORITY = (
    "(?:(?:an? )?(?:simple )?majority|(unanimity|a unanimous vote)"
    rf"|(?:at least )?(?:an? )?(?:(<n>) percent|{SHARE})(?: majority)?)(?: of the vote(?:r)?s)?(?: to pass)?"
)
# As many as a game can seat.
_EVERYONE = 12


def _threshold(name: str, exceeded: bool) -> Replacer:
    """Sets a threshold. One that the ayes must exceed is set just under the share that they must reach."""

    def sentence(match: re.Match[str]) -> str:
        if match[1]:
            return f"The {name} is 100 percent."
        if not (match[2] or match[3]):
            return f"The {name} is 50 percent."
        top, bottom = (number_of(match[2]), 100) if match[2] else fraction_of(match[3])
        percent, is_exact = 100 * top // bottom, not 100 * top % bottom
        if is_exact and 0 < percent < 100 and (exceeded or percent <= 50):
            percent -= 1
        return f"The {name} is {percent} percent."

    return sentence


def _weight(match: re.Match[str]) -> str:
    weight = {"twice": "2", "double": "2", "thrice": "3", "triple": "3"}.get(match[3], "{4}")
    return f"The vote weight is {weight} for {{1}}{{2}}."


IDIOMS = (
    # Votes
    Idiom(
        r"<clause>(?:(<noun>)'s? votes?|the votes? of (<noun>)) counts? (twice|double|thrice|triple|(?:as "
        r"|for )?(<n>)(?: times| votes)?)\.",
        _weight,
    ),
    Idiom(r"<clause>(<who>) (?:has|have|gets?|casts?) (<n>) votes?\.", "The vote weight is {2} for {1}."),
    Idiom(
        rf"<clause>(?:(?:all|every|each|a) )?(?:ballot|vote)s? {_NEED} {_MAJORITY}\.",
        _threshold("ballot threshold", False),
    ),
    Idiom(
        rf"<clause>(?:(?:all|every|each|a) )?proposals? {_NEED} {_MAJORITY}\.",
        _threshold("proposal threshold", True),
    ),
    Idiom(
        rf"<clause>(?:(?:all|every|each|a) )?convictions? {_NEED} {_MAJORITY}\.",
        _threshold("conviction threshold", True),
    ),
    Idiom(
        r"<clause>(?:(?:any|every|a) )?(?:player|voter|one|anyone|everyone)s? may abstain(?: (?:from|in|on) "
        r"<noun>)?\.",
        "The abstaining is 1.",
    ),
    Idiom(
        r"<clause>(?:nobody|no one|no player|(?:player|voter)s) may (?:not )?abstain\.",
        "The abstaining is 0.",
    ),
    Idiom(r"<clause>(<who>) may abstain\.", "The abstaining is 1 for {1}."),
    # The procedure
    Idiom(
        r"<clause>(?:the )?(?:lower|older|earlier)(?:-numbered)? (?:number|law|rule)s? (?:prevails?|takes? "
        r"precedence)(?: over <noun>)?\.",
        "The precedence is 0.",
    ),
    Idiom(
        r"<clause>(?:the )?(?:higher|newer|later)(?:-numbered)? (?:number|law|rule)s? (?:prevails?|takes? "
        r"precedence)(?: over <noun>)?\.",
        "The precedence is 1.",
    ),
    Idiom(r" takes (?:precedence|priority) over ", " overrides "),
    Idiom(
        r"<clause>the emperor (?:plays|may play|takes turns)(?: too| as well| like (?:any other player"
        r"|everyone else))?\.",
        "The Emperor is exempt from law 1.",
    ),
    Idiom(
        r"<clause>(?:turns|play) (?:go|goes|run|runs|proceeds?|are taken) (from .{1,40}?)\.",
        "The turn order is the players {1}.",
    ),
    Idiom(
        r"<clause>(?:the )?players (?:play|take turns|take their turns) (from .{1,40}?|in order of <noun>)\.",
        "The turn order is the players {1}.",
    ),
    Idiom(
        r"<clause>the turn order (?:is|goes) (?:from )?((?:the )?(?:poor|rich)est (?:player )?(?:to|first))",
        "The turn order is the players from {1}",
    ),
    Idiom(
        r"<clause>(<who>) (?:plays?|goes|go) first(?: (?:in )?(?:each|every) round)?\.",
        "The turn order is {1}.",
    ),
    Idiom(
        r"\b(?:the )?players,? from (?:the )?(poorest|richest)(?: player)? (?:first|to (?:the )?(?:richest"
        r"|poorest)(?: player)?)",
        f"the {_EVERYONE} {{1}} players",
    ),
    Idiom(
        r"<clause>(<who>) may (?:make|issue) (?:up to )?(<n>) proposals? (?:a|per|each|every|in a|in their) "
        r"turn\.",
        "The proposal limit is {2} for {1}.",
    ),
    Idiom(
        r"<clause>(<who>) may propose twice (?:a|per|each|every) turn\.", "The proposal limit is 2 for {1}."
    ),
    Idiom(
        r"(<clause>the proposal limit is <n>) for (?:(?:a|any|each|every|all|the) )?(?:players?|subjects?"
        r"|everyone|anyone)\.",
        "{1}.",
    ),
    Idiom(
        r"<clause>(?:all )?proposals are (?:decided|ruled on|judged|voted on) by (?:a (?:majority )?vote "
        r"of )?(?!(?:a )?(?:majority )?vote\.)",
        "The legislature is ",
    ),
    Idiom(
        r"<clause>(?:all )?proposals are (?:voted on|put to (?:a|the) vote|decided by (?:a )?"
        r"(?:majority )?vote)\.",
        "The legislature is the players.",
    ),
    Idiom(
        r"<clause>(<who>) (?:rules? on|votes? on|decides?(?: on)?) (?:all |every |each )?proposals?\.",
        "The legislature is {1}.",
    ),
    Idiom(r"<clause>(?:all )?trials are (?:judged|decided|heard) by ", "The jury is "),
    Idiom(r"<clause>(<who>) (?:judges?|decides?|hears?) (?:all |every |each )?trials?\.", "The jury is {1}."),
    Idiom(r"<clause>(<who>) breaks? ties(?: in (?:a trial|trials))?\.", "The tie breaker is {1}."),
    Idiom(r"(<clause>the <noun> (?:is|are)) (?:nobody|no one)\.", '{1} "nobody".'),
)
