"""Ways to forbid."""

import re

from engine.law.language.idioms.rewriting import Idiom, Replacer

# The start of a ban, as far as its acts.
_BAN = r"<clause>((?:nobody|no one|no <noun>) may|<who> (?:may not|must not|shall not|may never|can't))"
_IF = r"(?:,? if ([^.:]{1,200}))?\."
_NO_PROPOSAL = r"<clause>(?:no proposal may|(?:an? )?proposals? (?:may|must|shall) not)"
_ANY_PROPOSAL = r"<clause>(?:(?:an?|every|each|all) )?proposals? (?:must|shall)"
_GERUNDS = {
    "giving": "give",
    "voting": "vote",
    "proposing": "propose",
    "leaving": "leave",
    "becoming": "become",
}
_GERUNDS |= {"debating": "debate", "winning": "win", "making": "make", "challenging": "challenge"}
_OF_A_MOVE = r"( may [^.:]{1,200}?),? "


def _provided(ban: str, condition: int) -> Replacer:
    """Adds to a ban's own condition the one that was written after it, if any."""
    return lambda match: f"{ban} and ({{{condition}}})." if match[condition] else f"{ban}."


def _gift(match: re.Match[str]) -> str:
    tests = ["the amount is {2}" if match[2] else "", "the recipient is ({3})" if match[3] else ""]
    tests.append("({4})" if match[4] else "")
    return "{1} give gold if " + " and ".join(filter(None, tests)) + "."


def _barred_from(match: re.Match[str]) -> str:
    return f" may not {_GERUNDS.get(match[1], match[1].removesuffix('ing'))}"


IDIOMS = (
    Idiom(r" (?:is|are) (?:forbidden|not allowed|not permitted) to ", " may not "),
    Idiom(r" (?:is|are) (?:forbidden|barred|banned|prohibited) from ([a-z]+ing)\b", _barred_from),
    Idiom(r"<clause>(?:nobody|no one|no player) (?:but|except|other than) (?=[^.]{1,120} may )", "Only "),
    Idiom(r"<clause>only (?=[^.:]{1,120} may [^.:]{1,300}:)", ""),
    Idiom(
        r"<clause>(<who>) (?:must|needs? to) (?:be (<words>)|(?:have|hold) (<words>)) (?:in order )?to "
        r"(?!the )(<words>)\.",
        lambda match: "{1} may not {4} unless the player " + ("is {2}." if match[2] else "has {3}."),
    ),
    Idiom(
        r"<clause>(<who>) may only ([^.:]{1,120}?),? (?:if|when|while) (?=[^.:]*\.)",
        "{1} may not {2} unless ",
    ),
    Idiom(
        r"<clause>(<who>) may ([^.:]{1,120}?),? only (?:if|when|while) (?=[^.:]*\.)",
        "{1} may not {2} unless ",
    ),
    Idiom(
        r"<clause>(?:nobody|no one|no player) may ([^.:]{1,120}?),? (?:except|but|other than) (?!if|when)"
        r"(<words>)\.",
        "Only {2} may {1}.",
    ),
    Idiom(
        r"<clause>(for (?:the next )?<n> rounds?|(?:before|until|after|in|during) round <n>), ([^.:]{1,120} "
        r"may [^.:,]{1,120})\.",
        "{2} {1}.",
    ),
    Idiom(
        rf"{_BAN} ([^.:]{{1,120}}?) for (?:the next )?(<n>) rounds?\.",
        "{1} {2} if this law's age is at most {3}.",
    ),
    # When it holds, or when a move is open
    Idiom(rf"{_OF_A_MOVE}(?:only )?while (suspended)\b", "{1} if the player is {2}"),
    Idiom(rf"{_OF_A_MOVE}(?:only )?(?:while|when|as long as|provided(?: that)?) ", "{1} if "),
    Idiom(rf"{_OF_A_MOVE}(?:before|until) round (<n>)(?=[.:,])", "{1} if the round is less than {2}"),
    Idiom(rf"{_OF_A_MOVE}after round (<n>)(?=[.:,])", "{1} if the round is more than {2}"),
    Idiom(rf"{_OF_A_MOVE}from round (<n>)(?: on(?:wards?)?)?(?=[.:,])", "{1} if the round is at least {2}"),
    Idiom(rf"{_OF_A_MOVE}(?:in|during) round (<n>)(?=[.:,])", "{1} if the round is {2}"),
    Idiom(rf"{_OF_A_MOVE}(?:in|during) the first (<n>) rounds(?=[.:,])", "{1} if the round is at most {2}"),
    Idiom(
        rf"{_OF_A_MOVE}(?:in|during|on) (even|odd)(?:-numbered)? rounds(?=[.:,])", "{1} if the round is {2}"
    ),
    Idiom(rf"{_BAN} ([^.:]{{1,120}}?) until (?=<they> )", "{1} {2} unless "),
    # Gifts
    Idiom(
        r"<clause>(<who>) may (?:only )?give (?:at most|up to|no more than) ", "{1} may not give more than "
    ),
    Idiom(
        r"<clause>(?:no gift may|(?:a )?gifts? (?:may|must) not) (?:exceed|be (?:more|larger|greater) than) ",
        "Nobody may give more than ",
    ),
    Idiom(
        rf"{_BAN} give(?: away)?(?: gold| (<bound> (?:<n>(?: percent of <their> gold)?|half (?:of )?<their> "
        r"gold|the <noun>))(?: gold)?)?(?: (?:at once|at a time|in one gift))?"
        r"(?: to (?!another player|anyone|themsel)(<words>))?(?: to (?:another player|anyone))?(?<!give)"
        rf"(?<!give gold){_IF}",
        _gift,
    ),
    Idiom(
        rf"{_BAN} (?:complain (?:of|about|against)|file a complaint against|accuse) (<words>){_IF}",
        _provided("{1} complain if the accused is ({2})", 3),
    ),
    # Limits
    Idiom(
        rf"{_BAN} (?:hold|have) more than (<n>) (office|title)s?(?: at (?:once|a time))?{_IF}",
        lambda match: _provided("{1} become " + f"a {match[3]} if the player has {{2}} {match[3]}s", 4)(
            match
        ),
    ),
    Idiom(
        rf"{_BAN} (?:hold|have) (?:an|any) office{_IF}",
        lambda match: "{1} become an office" + (" if {2}." if match[2] else "."),
    ),
    Idiom(
        rf"{_BAN} (?:be in|belong to|join|be a member of) more than (<n>) clans?(?: at (?:once|a "
        rf"time))?{_IF}",
        _provided("{1} join a clan or found a clan if the player has {2} clans", 3),
    ),
    Idiom(
        r"<clause>(?:no clan may|(?:a )?clans? may not) have more than (<words>) members\.",
        "Nobody may join a clan if the clan has ({1}) members.",
    ),
    Idiom(
        rf"{_BAN} (join|leave) (an? clan (?:that|which|whose|with) <words>)\.",
        "{1} {2} a clan if the clan is ({3}).",
    ),
    Idiom(
        rf"{_BAN} complain more than once (?:a|per|each|in a) round\.",
        "{1} complain if the player has 1 complaints this round.",
    ),
    Idiom(
        r" may not be (?!(?:a |the )?chief|[a-z]+ed\b|in )(?=<noun>(?:\.| if | unless ))", " may not become "
    ),
    # Proposals
    Idiom(
        r"<clause>(?:(?:an?|every|each|all) )?proposals? (?:may|must) (?:have|contain|be) (?:at most|no "
        r"more than|no longer than) ",
        "No proposal may have more than ",
    ),
    Idiom(rf"{_NO_PROPOSAL} (?:exceed|be longer than) ", "No proposal may have more than "),
    Idiom(rf"{_NO_PROPOSAL} (?:contain|include|use) the word ", "No proposal may mention "),
    Idiom(rf"{_ANY_PROPOSAL} (?:contain|include|use) the word ", "Proposals must mention "),
    Idiom(
        rf"{_NO_PROPOSAL} (?:contain|be(?= <bound>)) ([^.:]{{1,160}}?)(?: long)?\.",
        "No proposal may have {1}.",
    ),
    Idiom(
        rf"{_ANY_PROPOSAL} (?:contain|be(?= <bound>)) ([^.:]{{1,160}}?)(?: long)?\.",
        "Proposals must have {1}.",
    ),
    Idiom(
        rf"{_NO_PROPOSAL} (?=(?:have|mention|start|use|repeal|amend) )", "Nobody may propose if the proposal "
    ),
    Idiom(rf"{_ANY_PROPOSAL} (?=(?:have|mention|start|use) )", "Nobody may propose unless the proposal "),
    Idiom(
        rf"{_BAN} (?:propose|make) (?:a|any) (?:law|rule|proposal) (?:that|which) ",
        "{1} propose if the proposal ",
    ),
    Idiom(rf"{_BAN} propose (?:an? )?(repeal|amendment)s?\.", "{1} propose if the proposal has 1 {2}."),
    Idiom(r" (?:is|are) immune (?:to|from) (?=laws? |rules? )", " is exempt from "),
    Idiom(
        r"<clause>((?:law|rule)s? [0-9][^.:]{0,60}?) (?:does|do) not apply to ([^.:]{1,160})\.",
        "{2} is exempt from {1}.",
    ),
)
