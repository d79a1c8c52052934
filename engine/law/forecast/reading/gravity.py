"""The effects that decide a game or its government, and the consent that makes them safe."""

from engine.law.code import keys_read
from engine.law.forecast.franchise import lasting_voters
from engine.law.forecast.origins import written_laws
from engine.law.forecast.reading.ceilings import Ceilings
from engine.law.forecast.reading.reach import Reach
from engine.law.forecast.reading.spans import exactly
from engine.law.forecast.reading.stakes import Stake, is_actor, locals_of
from engine.law.interpreter.ladder import CHANCELLOR
from engine.law.language import tree as t
from engine.law.moves import Grounds

_GRAVE: dict[str, Grounds] = {
    "game_ends": "ends",
    "accept": "power",
    "is_repealed": "safeguard",
    "is_eliminated": "ruins",
    "unknown": "suspect",
}
TAKING = ("loses", "pays", "splits", "is_fined", "set")
SILENCING = ("is_suspended", "misses", "is_sentenced", "is_tried")
_KNOWN = {
    *(*_GRAVE, *TAKING, *SILENCING, "gains", "takes", "wins", "becomes", "ceases", "extra_turn", "refuse"),
    *("is_pardoned", "is_liable", "joins", "leaves", "is_dissolved", "stop", "turn_away"),
    *("reverse", "shuffle", "acquit"),
}


def grave(bounds: Ceilings, stake: Stake, from_the_start: bool) -> Grounds | None:
    """The danger in an effect that must not happen soon, or else not without the table's consent."""
    reach = Reach(bounds, stake.clause, may_pass=not is_consent(bounds, stake))
    if stake.verb not in _KNOWN:
        return "suspect"
    if stake.verb == "wins" or (stake.verb, stake.title) == ("becomes", CHANCELLOR):
        # The petition's two ballots are beyond this reading, and a change of its figure adds nothing to them.
        is_petition = from_the_start and any(isinstance(each, t.Ballot) for each in stake.clause.walk())
        if _is_for_dukes(stake) and (left := bounds.gold_as("duke")) is not None:
            reach = reach._replace(bounds=bounds.with_gold(left))
        return "wins" if reach.allows(stake) and not is_petition else None
    if stake.verb == "game_ends":
        return "ends" if reach.allows(stake) else None
    if stake.verb == "is_repealed" and stake.who and keys_read(stake.who) == {"this law"}:
        return None
    if (
        stake.verb == "is_eliminated"
        and isinstance(stake.clause, t.Permission)
        and is_actor(stake.who, stake)
    ):
        return None
    if stake.verb == "refuse" and not _reads_only_the_proposal(stake):
        grounds: Grounds | None = "silences"
    else:
        grounds = "power" if (stake.verb, stake.title) == ("becomes", "emperor") else _GRAVE.get(stake.verb)
    conditions = (each for each in stake.guards if isinstance(each, t.Condition))
    needs_consent = not reach.may_pass and any(_needs_ayes(each, True) for each in conditions)
    return None if needs_consent else grounds


def _is_for_dukes(stake: Stake) -> bool:
    """Whether the winner must be a Duke, and so has only the gold that is left after paying for that."""
    nodes = [node for each in (*stake.guards, stake.who) if each for node in each.walk()]
    has_alternatives = any(isinstance(each, t.Not | t.AnyOf | t.Union | t.Without) for each in nodes)
    return not has_alternatives and any(isinstance(each, t.Name) and each.key == "duke" for each in nodes)


def _reads_only_the_proposal(stake: Stake) -> bool:
    about_it = {"proposal", "it", t.SUBJECT, "word", "clause", "levy", "dice", "ballot", "gold"}
    return all(keys_read(each) <= about_it for each in stake.guards)


def _needs_ayes(condition: t.Condition, outcome: bool) -> bool:
    match condition:
        case t.Not(condition=inner):
            return _needs_ayes(inner, not outcome)
        case t.AllOf(parts=parts) if outcome:
            return any(_needs_ayes(each, True) for each in parts)
    return isinstance(condition, t.Carried) and outcome


def is_consent(bounds: Ceilings, stake: Stake) -> bool:
    """Whether the ballot before an effect is the Emperor's, or the whole table's with no way to rig it."""
    if not (ballot := stake.ballot):
        return False
    voters, reach = ballot.voters, Reach(bounds, stake.clause)
    threshold = reach.span(ballot.threshold).low if ballot.threshold else 50
    if isinstance(voters, t.Without) and _may_be_left_out(reach, voters.others, threshold):
        voters = voters.group
    if not isinstance(voters, t.Name) or voters.key in locals_of(stake.clause):
        return False
    if every_ballot := reach.value("ballot threshold"):
        threshold = min(threshold, every_ballot.low)
    # To reach a threshold is to exceed one just below it.
    threshold -= 0.5 if ballot.inclusive and voters is ballot.voters else 0
    is_everyone = voters.key in ("player", "subject") and voters.generic
    if voters.key == "emperor":
        return not bounds.board.emperor_plays
    return is_everyone and outvotes_plotters(bounds, reach, threshold)


def _may_be_left_out(reach: Reach, others: t.Expression, threshold: float) -> bool:
    """Whether a ballot leaves out only whoever calls it or, if all the rest must agree, any one player."""
    is_one = isinstance(others, t.Name) and reach.size(others) == 1
    return keys_read(others) == {t.SELF} or (is_one and threshold >= 100 and reach.bounds.seats > 3)


def outvotes_plotters(bounds: Ceilings, reach: Reach, threshold: float) -> bool:
    """Whether the rest of the table can stop two plotters, or one where two would be a majority anyway."""
    bans = bounds.code.bans.get(("vote", ""), ())
    if any(each.rule in written_laws(bounds.board) for each in bans if not each.clan):
        return False
    low, high = reach.value("vote weight") or exactly(1)
    plotters = 2 if bounds.seats > 3 else 1
    # Those who may soon be too poor to vote can stop nothing.
    opponents = max(0, len(lasting_voters(bounds.board)) - plotters)
    theirs, others = plotters * max(1, high), opponents * min(1, low)
    return 100 * theirs <= threshold * (theirs + others)
