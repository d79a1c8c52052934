"""The names that the language knows without being told: its occasions, acts, groups and facts."""

from enum import Enum
from typing import NamedTuple

from engine.law.language import settings
from engine.law.language.spelling import key_of


class Sort(Enum):
    """What a phrase stands for. One player is a group of one, and a vacant office a group of none."""

    NUMBER = "number"
    PLAYERS = "players"
    CLANS = "clans"
    LAWS = "laws"
    TREASURY = "treasury"
    PROPOSAL = "proposal"
    ITEM = "item"
    OPTION = "option"
    # What a repealed law used to define, and so could be anything.
    UNKNOWN = "unknown"


NUMBER, PLAYERS, CLANS, LAWS, TREASURY, PROPOSAL, ITEM, OPTION, UNKNOWN = Sort

# The first revision of the rules with the present language. Earlier games keep the one that they began with.
REVISED = settings.FIRST_REVISION


def _named(**sorts: Sort) -> dict[str, Sort]:
    return {name.replace("_", " "): sort for name, sort in sorts.items()}


class Occasion(NamedTuple):
    """Something that a clause can answer or bar, and the phrases that name it.

    `brings` are the names that a clause on it may use. With `about`, a name of that kind follows.
    """

    phrases: str
    brings: dict[str, Sort]
    about: str = ""


_PLAYER = _named(player=PLAYERS)
_AMOUNT = _named(player=PLAYERS, amount=NUMBER)
_PROPOSAL = _named(player=PLAYERS, author=PLAYERS, proposer=PLAYERS, proposal=PROPOSAL)
_LAW = _named(law=LAWS, author=PLAYERS)
_FOUNDING = _named(player=PLAYERS, founder=PLAYERS, clan=CLANS)
_MEMBERSHIP = _named(player=PLAYERS, clan=CLANS)
_TRIAL = _named(player=PLAYERS, accused=PLAYERS, plaintiff=PLAYERS)
_VERDICT = _TRIAL | _named(sentence=NUMBER, jurors=PLAYERS, harsh_jurors=PLAYERS)

# The first phrase of each is the one that the manual and the suggestions use.
FIRST_OCCASIONS = {
    "enacted": Occasion(
        "this law is enacted|this law passes|this rule is enacted|this article is enacted|this is enacted"
        "|enacted",
        {},
    ),
    "law_enacted": Occasion("a law is enacted|a law passes|a rule is enacted", _PLAYER | _LAW),
    "law_repealed": Occasion("a law is repealed|a rule is repealed", _LAW),
    "round_starts": Occasion("a round starts|a round begins", {}),
    "round_ends": Occasion("a round ends", {}),
    "turn_starts": Occasion(
        "a turn starts|a turn begins|a player's turn starts|a player's turn begins", _PLAYER
    ),
    "turn_ends": Occasion("a turn ends|a player's turn ends", _PLAYER),
    "arrives": Occasion("a player arrives", _PLAYER),
    "passes": Occasion("a player passes", _PLAYER),
    "proposed": Occasion("a proposal is made|a player proposes", _PROPOSAL),
    "accepted": Occasion("a proposal is accepted|a proposal passes", _PROPOSAL),
    "refused": Occasion("a proposal is refused|a proposal is rejected", _PROPOSAL),
    "ignored": Occasion("a proposal is ignored", _PROPOSAL),
    "proclaimed": Occasion("a proclamation takes effect", _PLAYER),
    "vetoed": Occasion("a proclamation is vetoed|a proclamation is struck down", {}),
    "founded": Occasion("a clan is founded|a player founds a clan", _FOUNDING),
    "formed": Occasion("a clan forms|a clan is formed", _FOUNDING),
    "failed": Occasion("a clan fails", _FOUNDING),
    "outlawed": Occasion("a clan is outlawed", _FOUNDING),
    "dissolved": Occasion("a clan is dissolved", _named(player=PLAYERS, founder=PLAYERS)),
    "defiant": Occasion("a charter stays unlawful", {"clan": CLANS}),
    "applies": Occasion("a player applies|a player applies to a clan", _MEMBERSHIP | {"applicant": PLAYERS}),
    "joins": Occasion("a player joins a clan|a player joins|a member joins", _MEMBERSHIP),
    "leaves": Occasion("a player leaves a clan|a player leaves|a member leaves", _MEMBERSHIP),
    "opinion": Occasion("an opinion is carried", _MEMBERSHIP),
    "gift": Occasion("a gift is made", _AMOUNT | {"recipient": PLAYERS}),
    "fined": Occasion("a player is fined", _AMOUNT),
    "unpaid": Occasion("a fine goes unpaid", _AMOUNT),
    "suspended": Occasion("a player is suspended", _AMOUNT),
    "complaint": Occasion("a complaint is filed|a trial opens", _TRIAL),
    "verdict": Occasion("a verdict is given|a trial ends", _VERDICT),
    "convicted": Occasion("a player is convicted|the accused is convicted", _VERDICT),
    "acquitted": Occasion("a player is acquitted|the accused is acquitted", _VERDICT),
    "becomes": Occasion("a player becomes", _PLAYER, "title"),
    "first_becomes": Occasion("a player first becomes", _PLAYER, "title"),
    "ceases": Occasion("a player ceases to be|a player stops being", _PLAYER, "title"),
    "gains": Occasion("a player gains", _AMOUNT, "counter"),
    "loses": Occasion("a player loses", _AMOUNT, "counter"),
    "changes": Occasion("a player's", _AMOUNT, "counter"),
    "uses": Occasion("a player uses", _PLAYER, "move"),
}

# These arise once a vote of any kind is counted. A clause on one that uses "the ayes" or "the noes" makes
# every vote of yes or no a roll call. `voters` leaves out the `abstainers`.
_COUNTED = _named(voters=PLAYERS, abstainers=PLAYERS, ayes=PLAYERS, noes=PLAYERS)
OCCASIONS = FIRST_OCCASIONS | {
    # These bring the vote that decided the Proposal, in which nobody took part if it was ruled on.
    **{id: FIRST_OCCASIONS[id]._replace(brings=_PROPOSAL | _COUNTED) for id in ("accepted", "refused")},
    "ballot_ends": Occasion("a ballot ends|a vote ends", _COUNTED),
    "votes": Occasion("a player votes", _PLAYER | _COUNTED),
    "abstains": Occasion("a player abstains", _PLAYER | _COUNTED),
    "law_amended": Occasion("a law is amended|a rule is amended", _PLAYER | _LAW),
    **{id: Occasion(phrases, _PLAYER) for id, phrases in settings.OCCASIONS.items()},
}
# Other ways to name an occasion, in the revised language.
MORE_PHRASES = {
    "enacted": "this law is passed|this law is accepted|this law takes effect|this proposal is accepted"
    "|this proposal passes|this passes|this law comes into force",
    "law_enacted": "a law is passed|a new law is enacted|a rule passes",
    "round_starts": "a new round starts|a new round begins",
    "turn_starts": "a player starts their turn|a player begins their turn|their turn starts",
    "turn_ends": "a player ends their turn|their turn ends",
    "passes": "a player passes their turn",
    "proposed": "a player makes a proposal|a proposal is submitted|a player proposes a law",
    "accepted": "a player's proposal is accepted|a proposal is adopted|a proposal is passed"
    "|the emperor accepts a proposal|a player's proposal passes|a player has a proposal accepted",
    "refused": "a player's proposal is refused|a player's proposal is rejected|a proposal fails"
    "|the emperor refuses a proposal|the emperor rejects a proposal|a player has a proposal refused",
    "ignored": "a player's proposal is ignored|the emperor ignores a proposal",
    "dissolved": "a clan dissolves",
    "gift": "a player gives gold|a player makes a gift|a player gives a gift|gold is given"
    "|a player gives gold to another player|a player gives gold to a player",
    "unpaid": "a player may not pay a fine",
    "complaint": "a trial starts|a trial begins|a complaint is made",
    "convicted": "a player is found guilty",
    "ballot_ends": "a ballot is held|a vote is held|a vote is taken|a ballot is counted",
    "votes": "a player casts a vote",
    "gains": "a player receives|a player earns|a player gets",
}

# What a ban can bar, beside a move that a law has added.
FIRST_ACTS = {
    "propose": Occasion("propose|make a proposal|issue a proposal", _PROPOSAL),
    "opine": Occasion("issue an opinion", _MEMBERSHIP),
    "proclaim": Occasion("proclaim", _PLAYER),
    "found": Occasion("found a clan|found clans", _PLAYER),
    "join": Occasion("join a clan|join the clan|join|apply", _MEMBERSHIP),
    "leave": Occasion("leave a clan|leave the clan|leave", _MEMBERSHIP),
    "lead": Occasion("lead a clan|lead the clan|be chief", _MEMBERSHIP),
    "deposit": Occasion("deposit", _MEMBERSHIP),
    "withdraw": Occasion("withdraw", _MEMBERSHIP),
    "challenge": Occasion("challenge a charter", _MEMBERSHIP),
    "give": Occasion("give gold|make gifts|give", _AMOUNT | {"recipient": PLAYERS}),
    "vote": Occasion("vote", _PLAYER),
    "debate": Occasion("debate", _PLAYER),
    "complain": Occasion("complain|file a complaint", _PLAYER | {"accused": PLAYERS}),
    "win": Occasion("win the game|win", _PLAYER),
    "become": Occasion("become", _PLAYER, "title"),
}

ACTS = FIRST_ACTS | {id: Occasion(phrases, _PLAYER) for id, phrases in settings.ACTS.items()}
MORE_ACTS = {
    "propose": "make proposals|propose a law|propose laws|propose anything",
    "opine": "issue opinions",
    "found": "found a new clan|create a clan|start a clan|form a clan",
    "join": "join clans|join another clan",
    "leave": "leave their clan|leave clans",
    "lead": "be a chief|lead clans",
    "give": "give gifts|make a gift|give a gift",
    "vote": "cast a vote",
    "complain": "file complaints|make a complaint",
}
# The names that an occasion may give to "the player".
THE_PLAYER = ("player", "they", "author", "proposer", "founder", "accused", "applicant")

# After "a" or "every", and in the plural, these mean all of their kind.
KINDS = _named(player=PLAYERS, subject=PLAYERS, member=PLAYERS, chief=PLAYERS, clan=CLANS, law=LAWS)

GLOBALS = _named(
    emperor=PLAYERS,
    scribe=PLAYERS,
    author=PLAYERS,
    suspended=PLAYERS,
    suspended_players=PLAYERS,
    current_player=PLAYERS,
    treasury=TREASURY,
    table=TREASURY,
    this_law=LAWS,
    round=NUMBER,
)

# What the books count for each player.
RECORD = (
    "proposals",
    "accepted proposals",
    "refused proposals",
    "ignored proposals",
    "passes",
    "clans founded",
    "failed clans",
    "clans joined",
    "complaints",
    "convictions",
    "acquittals",
    "verdict votes",
    "harsh votes",
)

# The same counts, for the present round alone.
THIS_ROUND = {key_of(f"{fact} this round"): key_of(fact) for fact in RECORD}

FIRST_FACTS = {
    PLAYERS: dict.fromkeys(RECORD, NUMBER)
    | _named(gold=NUMBER, suspension=NUMBER, seat=NUMBER, initial=NUMBER, letters=NUMBER, answer=NUMBER)
    | _named(clans=CLANS, laws=LAWS, left_neighbour=PLAYERS, right_neighbour=PLAYERS),
    CLANS: _named(gold=NUMBER, age=NUMBER, initial=NUMBER, letters=NUMBER)
    | _named(members=PLAYERS, chief=PLAYERS, founder=PLAYERS),
    LAWS: _named(author=PLAYERS, age=NUMBER, number=NUMBER, words=NUMBER, clauses=NUMBER, levies=NUMBER),
    PROPOSAL: _named(author=PLAYERS, words=NUMBER, clauses=NUMBER, levies=NUMBER),
    TREASURY: _named(gold=NUMBER),
}

# A text's `dice` are its rolls and draws, and its `ballots` those that it calls. `offices` and `titles` are
# how many a player holds, and an office is a title too.
_OF_A_TEXT = _named(dice=NUMBER, ballots=NUMBER, repeals=NUMBER, amendments=NUMBER)
FACTS = FIRST_FACTS | {
    PLAYERS: FIRST_FACTS[PLAYERS]
    | _named(offices=NUMBER, titles=NUMBER, votes_cast=NUMBER, abstentions=NUMBER)
    | dict.fromkeys(THIS_ROUND, NUMBER),
    # A law's `amendments` are how often it has been amended, and it has no `repeals`. The Proposal has 1 of
    # either if it is one.
    LAWS: FIRST_FACTS[LAWS] | _OF_A_TEXT,
    PROPOSAL: FIRST_FACTS[PROPOSAL] | _OF_A_TEXT,
}
# Where a title is wanted, these stand for every one of their kind that the Law declares: as a group, all who
# hold one; after "ceases to be", all that are held; in an occasion or a ban, any.
ANY_TITLE = ("office", "title")
# How many of each the Law declares: "the number of offices".
TALLIES = _named(office_count=NUMBER, title_count=NUMBER, value_count=NUMBER, counter_count=NUMBER)

# The named values that the procedure reads, whether or not a law defines them.
SETTINGS = _named(
    vote_weight=NUMBER,
    trial_weight=NUMBER,
    assembly_weight=NUMBER,
    assembly=PLAYERS,
    quorum=NUMBER,
    veto_threshold=NUMBER,
    decree_threshold=NUMBER,
    approval_threshold=NUMBER,
    privileged=PLAYERS,
    directive_reward=NUMBER,
    longest_sentence=NUMBER,
    clan_minimum=NUMBER,
    extension_price=NUMBER,
    rank=NUMBER,
)
# Those that a charter may set for its own clan, over the Law's.
CLAN_SETTINGS = _named(opinion_threshold=NUMBER, opinion_weight=NUMBER, heir=PLAYERS, keyholders=PLAYERS)

# Those that the procedure reads too from the revised language on. A `precedence` of 1 favours higher numbers.
REVISED_SETTINGS = (
    dict.fromkeys(settings.GROUPS, PLAYERS)
    | dict.fromkeys(settings.NUMBERS, NUMBER)
    | _named(ballot_threshold=NUMBER, abstaining=NUMBER, precedence=NUMBER)
)

BALLOT = _named(ayes=PLAYERS, noes=PLAYERS)
# Each verb of a deed, and how it is written.
VERBS = {
    "gains": "gains …",
    "loses": "loses …",
    "pays": "pays … to …",
    "takes": "takes … from …",
    "splits": "splits … among …",
    "is_fined": "is fined …",
    "is_suspended": "is suspended for …",
    "is_pardoned": "is pardoned",
    "is_liable": "is liable for …",
    "is_tried": "is tried for …",
    "becomes": "becomes …",
    "ceases": "ceases to be …",
    "joins": "joins …",
    "leaves": "leaves …",
    "is_dissolved": "is dissolved",
    "is_repealed": "is repealed",
    "wins": "wins",
    "extra_turn": "takes … extra turns",
    "misses": "misses … turns",
    "is_sentenced": "is sentenced to … turns",
    "is_eliminated": "is eliminated",
}
CHARTER_VERBS = frozenset(
    (
        "gains",
        "loses",
        "pays",
        "takes",
        "splits",
        "is_fined",
        "becomes",
        "ceases",
        "leaves",
        "is_dissolved",
        "is_repealed",
    )
)
OFFICES = ("emperor", "scribe")


def keyed(named: dict[str, Sort]) -> dict[str, Sort]:
    return {key_of(name): sort for name, sort in named.items()}


FIRST_FACT_KEYS = frozenset(key for facts in FIRST_FACTS.values() for key in keyed(facts))
FACT_KEYS = frozenset(key for facts in FACTS.values() for key in keyed(facts))
