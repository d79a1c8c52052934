"""How often the procedure lets each thing happen, and how fast each fact can grow."""

from engine.law import limits
from engine.law.forecast.findings import HORIZON
from engine.law.language.spelling import key_of

_ONCE = ("enacted", "arrives", "first_becomes", "eliminated")
OF_ROUNDS = ("round_starts", "round_ends")
OF_TURNS = ("turn_starts", "turn_ends", "passes", "proposed", "accepted", "law_enacted", "law_amended")
_OF_BILLS = ("refused", "ignored", "law_repealed", "opinion", "proclaimed", "vetoed")
_OF_CLANS = ("founded", "formed", "failed", "outlawed", "dissolved", "defiant")
OF_VOTES = ("ballot_ends", "votes", "abstains")
_OF_TRIALS = ("complaint", "verdict", "convicted", "acquitted", "unpaid", "suspended")
# What comes to every player alike. Any other occasion can be sought, even at a small cost.
COMMON = (*OF_ROUNDS, "turn_starts", "turn_ends", "proposed", "accepted", "law_enacted")
# How far each fact of the record can grow in one of a player's turns. The others can grow at will.
GROWTH = {
    **dict.fromkeys(map(key_of, ("proposals", "accepted proposals", "refused proposals", "passes")), 1),
    **dict.fromkeys(map(key_of, ("ignored proposals", "clans founded", "failed clans")), 1),
    **dict.fromkeys(map(key_of, ("complaints", "convictions", "acquittals")), 2),
    **dict.fromkeys(map(key_of, ("verdict votes", "harsh votes")), 3),
}
# The most that these facts ever come to in practice.
SMALL = {
    "sentence": 3,
    "suspension": 3,
    "office": 3,
    "title": 5,
    "initial": 26,
    "letter": limits.LONGEST_CLAN_NAME,
}


def usual_times(occasion: str, about: str, turns: float) -> float | None:
    """How often a player with so many turns can bring an occasion about, unless that depends on the Law."""
    if occasion in _ONCE or (occasion in ("becomes", "ceases") and about in ("count", "duke")):
        return 1
    if occasion in OF_ROUNDS:
        return HORIZON
    # To be fined, a player need only make a Proposal that will be refused.
    if occasion in (*OF_TURNS, *_OF_BILLS, *_OF_CLANS, "fined") or about in ("baron", "noble"):
        return turns
    return turns / 2 if occasion in _OF_TRIALS else None
