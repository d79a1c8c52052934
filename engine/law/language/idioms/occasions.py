"""Ways to say when something happens."""

import re

from engine.law.language.idioms.rewriting import Idiom

_EDGE = "at the (?:(start|beginning)|end) of"
# A sentence of effects alone, which still lacks its occasion.
_BARE = r"(?=[^.:]{0,200}?\b<verb>\b)(?![^.]*(?::| may ))(?!(?:when|whenever|if|at|in|after|on) )"
_TIME = (
    "at the (?:start|beginning|end) of <words>|(?:each|every|per|once (?:a|per|each|every)) round"
    "|every (?:<n> rounds|[0-9]+[a-z]{2} round|<word> round)|(?:in|on) round <n>"
    "|(?:in|after) <n> rounds?|when [^.:;]{1,160}|immediately|at once|right away|now"
)
# What a player does, as it follows "they", and as it follows "a player".
_DOINGS = {
    "pass": "passes",
    "are": "is",
    "apply": "applies",
    "have": "has",
    "reach": "reaches",
    "first become": "first becomes",
}
_DEEDS = (
    "passes|proposes|arrives|votes|abstains|applies|makes a (?:proposal|gift)|(?:founds|joins|leaves) a clan"
    "|is (?:fined|suspended|convicted|acquitted|eliminated|found guilty)|gives gold"
)
_OPEN_DEEDS = "(?:(?:first )?becomes|ceases to be|gains|receives|loses|uses|buys) <noun>"
_OWN_EVENTS = "'s (?:turn (?:starts|begins|ends)|proposal is <word>)"
_NOT_A_PLAYER = "(?!(?:<word> ){0,2}(?:proposal|law|rule|article|clan|ballot|vote|treasury|table)s? )"
_THEN = "(?:[:,]| then|(?= if )|(?= unless )) ?"


def _edge(match: re.Match[str]) -> str:
    return "starts" if match[1] else "ends"


def _when_they(match: re.Match[str]) -> str:
    return f"When {{1}} {_DOINGS.get(match[3], match[3] + 's')}{{4}}: the player {{2}}."


def _either(match: re.Match[str]) -> str:
    """Gives each of several occasions a clause of its own."""
    return " ".join(f"When {{1}} {{{at}}}{{5}}." for at in (2, 3, 4) if match[at])


def _once(match: re.Match[str]) -> str | None:
    """Has bare effects happen on enactment, unless they may be meant to go on from the clause before."""
    previous = match.string[: match.start() - len(". ")].rpartition(". ")[2]
    return None if ":" in previous or previous.startswith("when ") else "When this law is enacted: {1}."


IDIOMS = (
    # Once, on enactment
    Idiom(r"<clause>this (?:law|rule) (?:expires|lapses|ends) (?=after|in|at)", "This law is repealed "),
    Idiom(r"<clause>this (?:law|rule) lasts (?:for )?(<n> rounds?)\.", "In {1}: this law is repealed."),
    Idiom(
        r"<clause>(repeal [^.:]{1,120}|(?:laws?|rules?) [0-9][^.:]{0,80} (?:is|are) (?:hereby )?repealed)\.",
        "Now: {1}.",
    ),
    Idiom(
        r"<clause>((?:reverse|shuffle) the turn order|the turn order is (?:reversed|shuffled))\.", "Now: {1}."
    ),
    Idiom(r"<clause>(<who>) (?:immediately|now|hereby) (<verb>\b[^.:]{0,300})\.", "Now: {1} {2}."),
    Idiom(
        r"<clause>the turn order is random(?: (?:in )?(?:each|every) round)?\.",
        "When a round ends: shuffle the turn order.",
    ),
    Idiom(r"<clause>(?:the )?(<noun>) is (?:initially|at first) (<words>)\.", "Now: {2} becomes {1}."),
    Idiom(
        r"<clause>(?:whoever is the only player left|the last player (?:left|standing|remaining)) wins(?: "
        r"the game)?\.",
        "Every player where (the number of players is 1) wins.",
    ),
    Idiom(
        r"<clause>(?:(?:an?|any|every|each) player (?:with|who has)|whoever has) (?:no|0|zero) (<noun>) (is "
        r"(?:eliminated|out of the game))\.",
        "When a player loses {1}, if the player has no {1}: the player {2}.",
    ),
    # The occasion within the subject, or after the effects
    Idiom(
        rf"<clause>(?:whoever|(?:any|every)(?:one|body) who|(?:an?|any|every|each) player who) ({_DEEDS}|"
        r"(?:becomes|uses|buys) <noun>) "
        r"((?:must )?<verb>\b[^.:]{0,300})\.",
        "When a player {1}: the player {2}.",
    ),
    Idiom(
        r"<clause>the author of (?:an?|any|each|every) (accepted|refused|ignored|rejected) proposal "
        r"(<verb>\b[^.:]{0,300})\.",
        "When a proposal is {1}: the author {2}.",
    ),
    Idiom(
        rf"<clause>{_BARE}(<who>) ((?:must )?<verb>\b[^.:;]{{0,200}}?),? when <they> (first become|[a-z]+?"
        r"(?:ss)?)(?:(?<=ss)es|s)?\b([^.:;]{0,120})\.",
        _when_they,
    ),
    Idiom(
        rf"<clause>{_BARE}(<who>) ((?:must )?<verb>\b[^.:;]{{0,200}}?),? (?:(?:each|every|per|a) turn|on "
        r"each of <their> turns)\.",
        "At the start of their turn, {1} {2}.",
    ),
    Idiom(rf"<clause>{_BARE}([^.:;]{{1,300}}?),? ({_TIME})\.", "{2}: {1}."),
    Idiom(
        r"<clause>the game ends (?:after|at the end of) round (<n>)\.",
        "At the end of round {1}: the game ends.",
    ),
    Idiom(
        rf"<clause>{_EDGE} (?:each of )?<their> turns?[:,]? (<who>) (?=(?:must )?<verb>\b)",
        lambda match: f"When a turn {_edge(match)}, if the player is ({{2}}): the player ",
    ),
    Idiom(r", if the player is \((?:the|a|each|every|all|any|all the)? ?(?:players?|one|they)\)", ""),
    # Rounds and turns
    Idiom(
        r"<clause>when a round (?:(starts|begins)|ends),? (?=every <n> rounds)",
        lambda match: f"At the {'start' if match[1] else 'end'} of ",
    ),
    Idiom(
        r"<clause>(?:immediately|at once|right away|now|once|(?:up)?on enactment)[:,] ",
        "When this law is enacted: ",
    ),
    Idiom(
        r"<clause>(?=(?:in|after) <n> rounds?\b)(?:in|after) (<n> rounds?)[:,]? ",
        "When this law is enacted: in {1}: ",
    ),
    Idiom(r"<clause>(?:each|every|per|once (?:a|per|each|every)) round\b", "When a round ends"),
    Idiom(
        rf"<clause>(?:in|on) (?:every )?(even|odd)(?:-numbered)? rounds?{_THEN}",
        "When a round ends, if the round is {1}: ",
    ),
    Idiom(r"<clause>(?:on )?(?:each|every) turn\b", "When a turn starts"),
    Idiom(
        rf"<clause>(?:{_EDGE} )?every (<n>) rounds?{_THEN}",
        lambda match: f"When a round {_edge(match)}, if the round is a multiple of {{2}}: ",
    ),
    Idiom(
        rf"<clause>{_EDGE} round (<n>){_THEN}",
        lambda match: f"When a round {_edge(match)}, if the round is {{2}}: ",
    ),
    Idiom(rf"<clause>(?:in|on) round (<n>){_THEN}", "When a round starts, if the round is {1}: "),
    Idiom(
        rf"<clause>when round (<n>) (starts|begins|ends){_THEN}", "When a round {2}, if the round is {1}: "
    ),
    Idiom(rf"<clause>{_EDGE} (<noun>'s) turn\b", lambda match: f"When {{2}} turn {_edge(match)}"),
    Idiom(r"<clause>after (?:each|every|a) (round|turn|trial|ballot|vote)\b", "When a {1} ends"),
    # "If" for "when", and one sentence that goes on from another
    Idiom(
        rf"<clause>if (?=(?:an?|any) (?:player (?:{_DEEDS}|becomes)|player's proposal|proposal is|clan is"
        r"|law is)\b)",
        "When ",
    ),
    Idiom(r"(?<=[^. ])\. (?:then|next|afterwards|after that),? ", "; "),
    Idiom(
        r"(?<=[^. ])\. (?=(?:otherwise|else|if (?:not|so),|if the (?:ballot|vote|roll|result|coin)\b|if it "
        r"(?:passes|fails)|on an? (?:roll|[0-9])))",
        "; ",
    ),
    # Who, and how much
    Idiom(r"<clause>when (?:any|some|every)(?:one|body)\b", "When a player"),
    Idiom(r"<clause>when (?:every|each|all|any) (?=<word>)", "When a "),
    Idiom(
        r"<clause>when (an? <noun> is|a player|a proposal) (<word>(?: a clan)?)(?:, (<word>))?,? or (<word>"
        r"(?: a clan)?)(?=[:,]| if )(<rest>)\.",
        _either,
    ),
    Idiom(r"<clause>when (a player (?:joins|leaves|founds))(?=[:,] )", "When {1} a clan"),
    Idiom(
        rf"<clause>when {_NOT_A_PLAYER}(?!(?:a|the) (?:player|member|accused)(?: (?!with|who)|'s))(<noun>)"
        rf"(?: ({_DEEDS}|{_OPEN_DEEDS})|({_OWN_EVENTS})){_THEN}",
        lambda match: "When a player" + (" {2}" if match[2] else "{3}") + ", if the player is ({1}): ",
    ),
    Idiom(
        rf"<clause>when a player gives (?:gold|a gift) to (?!another player|a player|someone)(<noun>){_THEN}",
        "When a gift is made, if the recipient is ({1}): ",
    ),
    Idiom(
        r"<clause>when a player (?:(gives|gains|loses)|(is fined)) (<bound> <n>|<n> or (?:more|less)) "
        rf"(<noun>){_THEN}",
        lambda match: (
            ("When a player {1} {4}" if match[1] else "When a player {2}") + ", if the amount is {3}: "
        ),
    ),
    Idiom(
        rf"<clause>when a player (?:reaches|has(?: at least)?) (?!0 )(<n>) (<noun>){_THEN}",
        "When a player gains {2}, if the player has {1} {2} and (the player's {2} minus the amount) is less "
        "than {1}: ",
    ),
    Idiom(
        rf"<clause>when an? (?:ballot|vote) (passes|fails){_THEN}",
        "When a ballot ends, if the ballot {1}: ",
    ),
    Idiom(
        rf"<clause>when a player votes (?:yes|aye|in favou?r){_THEN}",
        "When a player votes, if the player is among the ayes: ",
    ),
    Idiom(
        rf"<clause>when a player votes (?:no|nay|against){_THEN}",
        "When a player votes, if the player is among the noes: ",
    ),
    Idiom(
        r"<clause>when a player(?:'s (<noun>) (?:falls|drops|goes) below (<n>)| has less than (<n>) "
        rf"(<noun>)){_THEN}",
        "When a player loses {1}{4}, if the player has less than {2}{3} {1}{4} and (the player's {1}{4} "
        "plus the amount) is at least {2}{3}: ",
    ),
    Idiom(
        rf"<clause>when a player (?:has (?:no|0)|runs out of) (<noun>)(?: left)?{_THEN}",
        "When a player loses {1}, if the player has no {1}: ",
    ),
    Idiom(r"<clause>(when (?:a gift is made|a player gives)[^.]{0,600}?)\bthe giver\b", "{1}the player"),
    Idiom(
        r"<clause>((?!(?:an?|any|when|whoever|if|at|in|only|no|nobody) |[^.]* (?:may|who|whose|with|that|if"
        r"|wins?|gives?)\b|[^.]*:)"
        r"<noun> <verb>(?<!doubled)(?<!halved)(?<!increased)(?<!decreased)(?<!reduced)\b[^.:]{0,200})\.",
        _once,
    ),
    Idiom(r"<clause>(when a player is fined[^.]{0,600}?)\bthe fine(?= to |<end>)", "{1}the amount"),
)
