"""Ways to speak of what a player has done, and of how a vote went."""

import re

from engine.law.language.idioms.rewriting import Idiom

# What a player has done, as in "who passed" and "who has joined a clan", and the fact that counts it.
_DONE = {
    "pass(?:ed)?": "passes",
    "proposed?|ma[dk]e a proposal": "proposals",
    "ha(?:d|ve) a proposal (?:accepted|passed)": "accepted proposals",
    "ha(?:d|ve) a proposal (?:refused|rejected)": "refused proposals",
    "ha(?:d|ve) a proposal ignored": "ignored proposals",
    "join(?:ed)? a clan": "clans joined",
    "found(?:ed)? a clan": "clans founded",
    "complain(?:ed)?|filed? a complaint": "complaints",
    "(?:been|was|were) (?:convicted|found guilty)": "convictions",
    "(?:been|was|were) acquitted": "acquittals",
}
_DEED = "|".join(_DONE)
_OFTEN = "( (?:<bound> )?(?:once|twice|<n> times))?"


def _fact(said: str) -> str:
    return next(fact for pattern, fact in _DONE.items() if re.fullmatch(pattern, said))


def _how_many(often: str | None, denied: str | None) -> str:
    said = (often or " 1").replace("once", "1").replace("twice", "2").removesuffix(" times")
    return f"does not have{said}" if denied else f"has{said}"


def _has_done(match: re.Match[str]) -> str:
    """The perfect, "has passed", is at any time in the game, unless it says "this round"."""
    return f" {_how_many(match[3], match[1])} {_fact(match[2])}{match[4] or ''}"


def _did(match: re.Match[str]) -> str:
    """The simple past, "passed", is in this round."""
    return f"{{1}} {_how_many(match[4], match[2])} {_fact(match[3])} this round"


def _voted(match: re.Match[str]) -> str:
    side = "ayes" if match[2] else "noes" if match[3] else "voters"
    return f" is {'not ' if match[1] else ''}among the {side}"


IDIOMS = (
    Idiom(
        r" (?:has|have)( not(?: yet)?| never)?(?: ever| already)? (?!ha(?:ve) |pass |propose )"
        rf"({_DEED}){_OFTEN}(?: before| yet)?( this round)?\b(?!')",
        _has_done,
    ),
    Idiom(
        r"\b(who|whoever|if the player|unless the player|if they|unless they)( did not)? ((?:(?<=not )|"
        rf"(?=[a-z]+ed\b|made|had|was|were))(?:{_DEED})){_OFTEN}(?: (?:in )?this round)?\b",
        _did,
    ),
    Idiom(
        r" (?:has|have)( not(?: yet)?| never)?(?: ever| already)? (?:voted)(?! (?:yes|no|aye|nay|for|against"
        r"|in)\b)",
        lambda match: f" {_how_many(None, match[1])} votes cast",
    ),
    Idiom(
        r" (?:(did not) vote|voted)(?: (yes|aye|in favou?r|for(?= it\b| <verb>|[,:;]))| (no|nay|against))?"
        r"(?: (?:it|the proposal)\b)?(?! this round)",
        _voted,
    ),
    Idiom(r"(?<!has)(?<!have) abstained\b", " is among the abstainers"),
    Idiom(r"\b(?:the )?(?:yes|aye) vote(?:r)?s\b", "the ayes"),
    Idiom(r"\bthe (?:no vote(?:r)?s|nays)\b", "the noes"),
    Idiom(r"\bif (?:it|the motion) (passes|fails)\b", "if the ballot {1}"),
    Idiom(r"\b(?:ballot|vote) (?:succeeds|is carried|carries)\b", "ballot passes"),
    Idiom(
        r"\bthe (?:ballot|vote) is unanimous\b",
        "(the voters exist and (the noes are empty or the ayes are empty))",
    ),
    Idiom(
        r'(ask (<noun>) "_*"[;,] if) (?:<they>|\2) (?:agrees?|accepts?|consents?|says? yes)\b',
        "{1} the ballot passes",
    ),
    Idiom(
        r'(ask (<noun>) "_*"[;,] if) (?:<they>|\2) (?:refuses?|declines?|says? no)\b', "{1} the ballot fails"
    ),
    Idiom(
        r"\bif (yes|so|no)(?=,)",
        lambda match: (
            "if the ballot " + ("fails" if match[1] == "no" else "passes") if "ask " in match.string else None
        ),
    ),
    Idiom(
        r" (?:has|have) had ((?:<bound> )?<n>) proposals (accepted|refused|ignored)\b",
        " has {1} {2} proposals",
    ),
)
