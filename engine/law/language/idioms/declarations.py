"""Ways to declare a name or set a value."""

import re

from engine.law.language.idioms.rewriting import Idiom, Replacer, number_of

_CALLED = "(?:called|named)"
_A_LIST = r"(<noun>)(?:, (<noun>))?(?:, (<noun>))?(?:, (<noun>))?,? and (<noun>)"
_OWNERS = "(?:every|each|all|the) (?:players?|subjects?|members?|clans?|laws?|proposals?|table|treasury|pair)"


def _each(sentence: str, first: int) -> Replacer:
    """Says a sentence once for each name of a list, whose groups start at this number."""

    def sentences(match: re.Match[str]) -> str:
        numbers = [at for at in range(first, first + 5) if match[at]]
        return " ".join(sentence.replace("NAME", f"{{{at}}}") for at in numbers)

    return sentences


def _by_percent(match: re.Match[str]) -> str:
    change = number_of(match[3])
    percent = 100 + change if match[2] in ("increased", "raised") else max(0, 100 - change)
    return f"{{1}} is multiplied by {percent}{{4}}. {{1}} is divided by 100{{4}}."


IDIOMS = (
    # Names
    Idiom(r"\b(counters?|lists?|flags?|choice|title|office) named ", "{1} called "),
    Idiom(
        rf"<clause>(?:there is|create|establish) (?:an?|the) (?:new )?(title|office) (?:{_CALLED}|of) "
        r"(<noun>)(?=[.,])",
        "{2} is a {1}",
    ),
    Idiom(r"<clause>there is a (counter|list) called ", "The table has a {1} called "),
    Idiom(r"\bis an? (?:new )?office(?:,(?= held))?", "is an office"),
    Idiom(r"\bis a (?:new )?title(?:,(?= held))?", "is a title"),
    Idiom(rf"<clause>{_A_LIST} are titles\.", _each("NAME is a title.", 1)),
    Idiom(rf"<clause>{_A_LIST} are offices\.", _each("NAME is an office.", 1)),
    Idiom(r"\bpair of (?:players|subjects)(?= has a)", "pair"),
    Idiom(r"\b(has|have) a flag called ", "{1} a counter called "),
    Idiom(
        rf"<clause>({_OWNERS}) ha(?:s|ve) (?:<n> )?(?:counters|flags) called {_A_LIST}((?:,? "
        r"(?:each )?starting at -?<n>)?)\.",
        _each("{1} has a counter called NAME{7}.", 2),
    ),
    Idiom(
        rf"<clause>({_OWNERS}) ha(?:s|ve) (?:<n> )?lists called {_A_LIST}\.",
        _each("{1} has a list called NAME.", 2),
    ),
    Idiom(
        rf"(counter called (<noun>))\. {_OWNERS} (?:starts?|begins?) with (<n>)(?: \2| <word>)?\.",
        "{1}, starting at {3}.",
    ),
    Idiom(
        rf"<clause>({_OWNERS}) (?:starts?|begins?) with (<n>) (?!gold)(<noun>)\.",
        "{1} has a counter called {3}, starting at {2}.",
    ),
    Idiom(
        r",? (?:(?:which|that|and) (?:starts|begins)|(?:each )?starting|beginning) (?:at|with|from|as) "
        r"(?=-?[a-z_0-9\" ]{1,40}[.,])",
        ", starting at ",
    ),
    Idiom(
        r"(,? (?:which|that|and)|\. it) (?:may|can) (?:go|be|become|fall|drop) (?:negative|below (?:zero|0))",
        ", which may go negative",
    ),
    Idiom(
        r"(counter called <noun>) (?:towards?|for|to|against) (?:each|every) other player\b",
        "{1} toward each other player",
    ),
    Idiom(
        r"<clause>((?:(?:an?|any|every|each) <word> (?:who|whose|with)|whoever|anyone who) [^.:;]{1,160}) "
        r"is (?:called )?an? "
        r"(?<! or is a )(?<! and is a )(?!title|office|[^.]* (?:wins?|may|is|are)\b)(<noun>)\.",
        "{2} is a title held by {1}.",
    ),
    Idiom(
        r"<clause>(the (?:richest|poorest) player|whoever has the (?:most|least) <noun>) is the (<noun>)\.",
        "{2} is a title held by {1}.",
    ),
    Idiom(r"<clause>(<noun>) is a title\. (?=\1 is a title held)", ""),
    Idiom(
        rf"<clause>({_OWNERS}) ha(?:s|ve) an? (?!counter|list|choice)(<noun>), (starting at )",
        "{1} has a counter called {2}, {3}",
    ),
    Idiom(
        r"(choice called <noun>),? (?:among|between|from|which is one of) ([^.:;]{1,300}?),? (?:and|or) "
        r"(?=<noun>(?:\.|, starting))",
        "{1} among {2} or ",
    ),
    Idiom(
        r"<clause>(<noun>)( is an? (?:office|title)),? (?:initially|first) held by (<words>)\.",
        "{1}{2}. When this law is enacted: {3} becomes {1}.",
    ),
    # Values
    Idiom(
        r"<clause>(the <noun>) (?:is now|becomes|(?:is|shall be) (?:set|raised|lowered|reduced|increased"
        r"|changed) to|shall be) (?=[0-9])",
        "{1} is ",
    ),
    Idiom(r"<clause>for (<noun>), (the <noun> is [^.:;]{1,120})\.", "{2} for {1}."),
    Idiom(
        r"<clause>(the <noun> is) (<words> for <words>)(?:, ([0-9]+ for <words>))?,? and ([0-9]+ for "
        r"<words>)\.",
        lambda match: "{1} {2}. {1} {3}. {1} {4}." if match[3] else "{1} {2}. {1} {4}.",
    ),
    Idiom(r" for (?:every(?:one|body) else|all other players|the rest|all others)\.", "."),
    Idiom(r"<clause>passing costs (<words>)\.", "The pass price is {1}."),
    Idiom(
        r"<clause>(?:proposing|making a proposal|(?:a|each|every) proposal) costs (<words>)\.",
        "When a proposal is made: the author pays {1}.",
    ),
    Idiom(
        r"<clause>(found|join|leav)(?:ing) a clan costs (<words>)\.",
        lambda match: f"When a player {match[1].replace('leav', 'leave')}s a clan: the player pays {{2}}.",
    ),
    Idiom(r"<clause>(?:all|every|each)(?: the)? (<word>) (?:in|of) the law ", "Every {1} "),
    Idiom(r"<clause>passing is free\.", "The pass price is 0."),
    Idiom(
        r"<clause>(?:each|every|a) (<noun>)'s (vote weight|trial weight|stipend|rank) is ([^.:]{1,160})\.",
        lambda match: "The {2} is {3}." if match[1] == "player" else "The {2} is {3} for a {1}.",
    ),
    Idiom(
        r"<clause>(<noun>) (?:is|are) (increased|raised|decreased|reduced) by (<n>) percent( for <words>)?\.",
        _by_percent,
    ),
    Idiom(r"<clause>the game lasts (<n>) rounds\.", "The round limit is {1}."),
    Idiom(
        r"<clause>(?:the (?:price|cost) of an? (county|duchy) is|an? (county|duchy) costs) ",
        "The {1}{2} price is ",
    ),
)
