"""Ways to test something, or to pick out some of a group."""

import re

from engine.law.language.idioms.rewriting import Idiom

_ORDINALS = {"second": 1, "third": 2, "fourth": 3}


def _ranked(match: re.Match[str]) -> str:
    return f"(the {{2}} (players except (the {_ORDINALS[match[1]]} {{2}} players)))"


def _holder(match: re.Match[str]) -> str | None:
    """Reads "the current Herald" as the Herald, but leaves "the current bid" if this text declares it."""
    name = match[0].removeprefix("the ") + match[1]
    return None if re.search(rf"(?:called (?:the )?|let the |\. the ){name}\b", match.string) else "the "


GROUPS = (
    Idiom(r"\b(is|are|has|have|does|do|did)n't\b", "{1} not"),
    Idiom(r"\byou\b", "the player"),
    Idiom(r"\byour\b", "the player's"),
    Idiom(r"\b(?:he or she|he/she)\b", "they"),
    Idiom(r"\b(?:his or her|his/her|their own)\b", "their"),
    Idiom(r"\b(?:every(?:one|body) else|all (?:the )?others|the others|the rest)\b", "the other players"),
    Idiom(r"\b(?:any|some)(?:one|body) else\b", "any other player"),
    Idiom(r"\b(every(?:one|body)|players?) (?:but|besides|apart from|except for|excluding) ", "{1} except "),
    Idiom(r"\bthose (?=who|with)", "the players "),
    Idiom(r"\bwealthiest\b", "richest"),
    Idiom(r"\bthe (second|third|fourth)[ -](richest|poorest)(?: player)?", _ranked),
    Idiom(r"\b(?:every|each|all|the) non-(<word>)", "(every player who is not a {1})"),
    Idiom(r"\ba non-(<word>)", "(any player who is not a {1})"),
    Idiom(r"\bthe player (?:to|on) (<their>|<noun>'s) (left|right)\b", "{1} {2} neighbour"),
    Idiom(r"\bthe player whose turn it is\b", "the current player"),
    Idiom(r"\bthe (?:current round|round number|number of the round)\b", "the round"),
    Idiom(r"\bthe holder of (?:the (?:office|title) of )?(?=the |<word>)", ""),
    Idiom(
        r"\b(?:an?|one) (?:randomly (?:chosen|selected) (<word>)|(<word>) (?:chosen |selected |picked )?at "
        r"random)",
        "a random {1}{2}",
    ),
    Idiom(
        r"\b(<n>) (?:randomly (?:chosen|selected) (<word>)|(<word>) (?:chosen |selected |picked )?at random)",
        "{1} random {2}{3}",
    ),
    Idiom(r"\brandom one of ", "random of "),
    Idiom(
        r"\b(?:laws|rules) ([0-9]+) (?:to|through) ([0-9]+)\b",
        lambda match: (
            ", ".join(f"law {number}" for number in range(int(match[1]), int(match[2]) + 1)[:50]) or "laws"
        ),
    ),
    Idiom(
        r"\b(law|rule|article)(?:s|(?= [0-9]+,? (?:and )?[0-9]+[.,])) ([0-9]+(?:(?:,|,? and|,? "
        r"or) [0-9]+)*)\b",
        lambda match: re.sub("[0-9]+", rf"{match[1]} \g<0>", match[2]),
    ),
    Idiom(r" in force\b", ""),
    Idiom(
        r"\bthe (largest|biggest|smallest) clan\b",
        lambda match: f"(the clan with the {'fewest' if match[1] == 'smallest' else 'most'} members)",
    ),
    Idiom(
        r"\bthe (?:current|present|outgoing|reigning|(?<=becomes the )new) (?!player)(?=(<word>))", _holder
    ),
    Idiom(
        r"\bthe (next|previous) player\b(?! to)",
        lambda match: f"the player's {'left' if match[1] == 'next' else 'right'} neighbour",
    ),
    Idiom(r"\bthe (highest|lowest) bidder\b", "(the voter with the {1} answer)"),
    Idiom(
        r"\b(more|less|fewer) (<word>) than (?:the )?average(?! of| \2)",
        "{1} {2} than (the average {2} of the players)",
    ),
    Idiom(r" (?:with|who has|who have) an (even|odd) (?:amount|number) of (<word>)", " whose {2} is {1}"),
    Idiom(r" has no (<word>) (?:and|or) no ", " has no {1} and has no "),
)

COMPARISONS = (
    Idiom(r"\b(is|are) ([0-9]+)[-–]([0-9]+)\b", "{1} between {2} and {3}"),
    Idiom(r" with between ", " that has between "),
    Idiom(r"\b(?:no|not) (?:more|greater|higher) than\b(?<!is not more than)", "at most"),
    Idiom(r"\bno (?:less|fewer|lower) than\b", "at least"),
    Idiom(r"\b(?:greater|more) than or equal to\b", "at least"),
    Idiom(r"\bless than or equal to\b", "at most"),
    Idiom(
        r"\b(is|are|has|have|with|not|holds?) (?:over|above|(?:higher|larger|bigger) than) ", "{1} more than "
    ),
    Idiom(r"\b(is|are|has|have|with|not|holds?) (?:under|below|(?:lower|smaller) than) ", "{1} less than "),
    Idiom(r" exceeds? ", " is more than "),
    Idiom(r"\b(is|are|not) (?:equal to|the same as) ", "{1} "),
    Idiom(r" or (?:higher|above|greater|over)\b(?! than)", " or more"),
    Idiom(r" or (?:lower|below|under)\b(?! than)", " or less"),
    Idiom(r" (?:is|are) (?:between|from) (<n>) (?:and|to) (<n>)\b", " (is at least {1} and is at most {2})"),
    Idiom(
        r" (?:has|have) between (<n>) and (<n>) (<word>)", " (has at least {1} {3} and has at most {2} {3})"
    ),
    Idiom(r" (?:is|are) divisible by ", " is a multiple of "),
    Idiom(
        r" is not (a multiple of <n>|even|odd)\b",
        lambda match: {"even": " is odd", "odd": " is even"}.get(
            match[1], f" modulo {match[1].rpartition(' ')[2]} is not 0"
        ),
    ),
    Idiom(r" (?:is|are) richer than ", " has more gold than "),
    Idiom(r" (?:is|are) poorer than ", " has less gold than "),
    Idiom(
        r"\b(players?|everyone|anyone) (richer|poorer) than ",
        lambda match: f"{{1}} who has {'more' if match[2] == 'richer' else 'less'} gold than ",
    ),
    Idiom(r" with (more|less|fewer) (?!than)(?=<noun> than )", " that has {1} "),
    Idiom(r" (?:has|have) (?:at least )?as (?:much|many) (<noun>) as ", " does not have less {1} than "),
    Idiom(r" (?:owns?|possess(?:es)?) (?=<bound>|<n> |an? |no |the (?:most|least|fewest))", " has "),
    Idiom(r" (?:does|do) not (?:hold|own) ", " does not have "),
    Idiom(r" (?:has|have) the (?:highest|largest|greatest) ", " has the most "),
    Idiom(r" (?:has|have) the (?:lowest|smallest) ", " has the least "),
    Idiom(r" (?:has|have|holds?) the (?:title|office) (?:of )?(?=[a-z_\"])(?!and |or )", " is a "),
    Idiom(r" without (?:an? |any )?(?=<word>)", " that has no "),
    Idiom(r" with no ", " that has no "),
    Idiom(r"\b(is|are) neither (<noun>) nor ", "{1} not {2} or "),
    Idiom(r"\b(is|are) (?:either|both|also|still|currently) ", "{1} "),
    Idiom(r" (?:belongs? to|(?:is|are) (?:a )?members? of) (?=an? clan|any clan)", " is in "),
    Idiom(
        r" (?:(?:does|do) not belong to|(?:is|are) not (?:a )?members? of|(?:is|are) in no) (?:an? "
        r"|any )?clan\b",
        " is not in a clan",
    ),
    Idiom(
        r"\b(players?|everyone|anyone) (in|not in) (?=an? clan|any clan|the clan|<noun>'s clan|<their> clan)",
        "{1} who is {2} ",
    ),
    # Those on a list.
    Idiom(
        r"\b(players?|everyone|anyone|members?|(?:every|each) <word>) (in|not in) "
        r"(?=(?:the|<their>) (?!(?:game|round|turn|same|next|first|last|treasury|bank|proposal|law)\b))",
        lambda match: None if match[1].endswith((" is", " not")) else "{1} who is {2} ",
    ),
    Idiom(
        r"\b(laws?|clans?) (?:(?:that|which) (?:is|are) )?older than (<n>) rounds?",
        "{1} whose age is more than {2}",
    ),
    Idiom(r" (?:is|are) ((?:<bound> )?<n>) rounds? old\b", " has {1} age"),
    Idiom(
        r" (?:has|have) (?:at least )?(twice|half|<n> times) as (?:much|many) (<word>) as (the <noun>"
        r"|<word>)<end>",
        " has ({1} ({3})'s {2}) in {2}",
    ),
    Idiom(
        r"\b(if|unless) (the <word>|<word>) (and|or) (the <word>|<word>) (?=(?:has|have|is|are) )",
        lambda match: "{1} " + ("each" if match[3] == "and" else "any") + " of ({2} and {4}) ",
    ),
    Idiom(r" (?:(?:who|that) (?:is|are) )?in the same clan as (the <word>|<word>)", " who is in {1}'s clans"),
    Idiom(r"\bit is (the <word>|<word>)'s turn\b", "the current player is {1}"),
    # How many there are
    Idiom(r"\bthere (?:is|are) no (<words>)<end>", "(every {1}) is empty"),
    Idiom(
        r"\bthere (?:is|are) (<bound> <n>|<n> or (?:more|less|fewer)) (<words>)(?=[,:;.]| then )",
        "the number of (all {2}) is {1}",
    ),
    Idiom(r"\bthere is an? (?![0-9])(<words>)(?=[,:;.]| then )", "(every {1}) exists"),
    Idiom(
        r"\b(if|unless) (<bound> (?:<n>|half(?: of)? the)) (players|subjects|clans) ((?:have|are) <words>)"
        r"(?=[,:;.]| then )",
        lambda match: (
            "{1} the number of (the {3} that {4}) is {2}" + (" number of {3}" if "half" in match[2] else "")
        ),
    ),
    Idiom(
        r"\b(half|third|thirds|quarter|quarters) (?:of )?the (players|subjects|members|voters)\b(?! ?')",
        "{1} of the number of {2}",
    ),
    Idiom(
        r"\bnumber of (office|title|value|counter)s(?: in the law)?\b(?! (?:of|held|that|<they>|the) )",
        "({1} count)",
    ),
    # A text
    Idiom(
        r" (?:uses?|rolls|contains?|involves?) (?:any )?(?:dice|a die|chance|randomness)\b(?<!rolls a die)",
        " has 1 dice",
    ),
    Idiom(r" (?:does|do) not (?:use|roll|contain|involve) (?:any )?dice\b", " has no dice"),
    Idiom(r"(proposal|it) (?:is a repeal|repeals? (?:a|any) (?:law|rule))\b", "{1} has 1 repeal"),
    Idiom(r"(proposal|it) (?:is an amendment|amends? (?:a|any) (?:law|rule))\b", "{1} has 1 amendment"),
    Idiom(
        r'\b(if|unless) (<noun>) (?:does|do) not (?:mention|contain|include) (?:the word )?(?=")',
        "{1} not {2} mentions ",
    ),
    Idiom(r' (?:contains?|mentions?|includes?) (?:the word )?(?=")', " mentions "),
    Idiom(r"'s name (?=starts|begins)", " "),
    Idiom(r" whose name (?=starts|begins)", " who "),
    Idiom(r' begins? with (?=")', " starts with "),
    Idiom(
        r" (?:is|are) (not )?(?:marked|flagged) (?:as )?(?=[a-z_\"])",
        lambda match: " has no " if match[1] else " has 1 ",
    ),
)
