"""What the Law says of votes in general, and what it learns of each."""

from msgspec.structs import replace

from engine.law import books
from engine.law.books import Group
from engine.law.code import Code, keys_read
from engine.law.interpreter import facts
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.phrases.scope import ANSWER, CARRIED
from engine.law.language.spelling import key_of
from engine.law.state import Meaning, Poll, Turnout
from engine.law.statutes import LAW

# The words by which a clause reads who voted how.
AYES, NOES = key_of("ayes"), key_of("noes")
NAMING = frozenset((AYES, NOES, key_of("answer")))
_VOTERS, _ABSTAINERS = key_of("voters"), key_of("abstainers")

_OF_ANY_VOTE, _OF_A_PROPOSAL = ("votes", "abstains", "ballot_ends"), ("accepted", "refused")
_ANY_VOTE = [(occasion, "") for occasion in _OF_ANY_VOTE]
_OF_ABSTAINING = frozenset(("abstainer", facts.ABSTENTIONS))
_BALLOT_THRESHOLD, _HALF = "ballot threshold", 50


def under_the_law(counsel: Counsel, poll: Poll, clan: int = LAW, setter: int | None = None) -> Poll:
    """A new poll, with what the Law says of all votes of yes or no. That is settled before anyone votes.

    `clan` is whose vote it is, and `setter` the rule that has given it a threshold of its own. The Law's one
    threshold gives way to that only if it is a charter's or a later law's.
    """
    code = counsel.code
    if not code.revised or poll.bounds or (poll.matter == "ballot" and len(poll.voters) < 2):
        return poll
    if _may_abstain(counsel):
        poll = replace(poll, may_abstain=True)
    if _calls_the_roll(code, poll, clan):
        poll = replace(poll, roll_call=True)
    if (threshold := counsel.number(_BALLOT_THRESHOLD)) is None:
        return poll
    own = None if setter is None else (clan, setter)
    if poll.matter != "ballot" and (
        named := code.declared.get(code.scoped(f"{poll.matter} threshold", clan))
    ):
        own = named.clan, named.rule
    if own and own >= code.declared[_BALLOT_THRESHOLD][:2]:
        return poll
    # Half asks for more than half, as a majority does, and any more is met by reaching it.
    return replace(poll, threshold=min(threshold, 100), inclusive=threshold > _HALF)


def is_heard(poll: Poll, clan: int) -> bool:
    """Whether the Law hears of a vote. One player's consent is no vote, and a charter can ask without end."""
    return poll.matter != "ballot" or (len(poll.voters) > 1 and clan == LAW)


def _may_abstain(counsel: Counsel) -> bool:
    """Whether the Law allows voters to abstain, or speaks of those who do."""
    if (allowed := counsel.number("abstaining")) is not None:
        return allowed > 0
    code = counsel.code
    return ("abstains", "") in code.listeners or not code.users.keys().isdisjoint(_OF_ABSTAINING)


def _calls_the_roll(code: Code, poll: Poll, clan: int) -> bool:
    """Whether a clause that will hear of this vote reads who voted how."""
    if code.users.keys().isdisjoint(NAMING) or not is_heard(poll, clan):
        return False
    occasions = _OF_ANY_VOTE + (_OF_A_PROPOSAL if poll.matter in ("proposal", "approval") else ())
    listeners = (each for occasion in occasions for each in code.listeners.get((occasion, ""), ()))
    return any(
        each.clan in (LAW, clan) and not NAMING.isdisjoint(keys_read(each.clause)) for each in listeners
    )


def turnout(poll: Poll) -> Turnout:
    """What clauses may know of a counted poll. They learn who voted how only from a roll call."""
    voters = tuple(dict(poll.votes))
    if poll.abstainers:
        voters = tuple([seat for seat in voters if seat not in poll.abstainers])
    return Turnout(voters, poll.abstainers, poll.votes if poll.roll_call else ())


def names_of(vote: Turnout, carried: bool) -> dict[str, Meaning]:
    """The names that a vote brings to the clauses that hear of it."""
    names: dict[str, Meaning] = {_VOTERS: vote.voters, _ABSTAINERS: vote.abstainers, AYES: (), NOES: ()}
    names[CARRIED] = int(carried)
    if vote.votes:
        names[AYES] = tuple([seat for seat, aye in vote.votes if aye])
        names[NOES] = tuple([seat for seat, aye in vote.votes if not aye])
        names |= {ANSWER.format(seat): aye for seat, aye in vote.votes}
    return names


def after_vote(court: Court, vote: Turnout, carried: bool, clan: int = LAW) -> None:
    """Puts on record who voted, and lets the Law answer. A charter hears only of its own clan's votes."""
    if not court.code.revised:
        return
    record = books.add(court.board.record, facts.VOTES_CAST, *vote.voters)
    if vote.abstainers:
        record = books.add(record, facts.ABSTENTIONS, *vote.abstainers)
    court.set(record=record)
    if court.code.listeners.keys().isdisjoint(_ANY_VOTE):
        return
    whose: Group = (books.of_clan(clan),) if clan else ()
    known = names_of(vote, carried) | {"clan": whose}
    for occasion, seats in (("votes", vote.voters), ("abstains", vote.abstainers)):
        for seat in seats if (occasion, "") in court.code.listeners else ():
            court.happen(occasion, "", player=(seat,), **known)
    court.happen("ballot_ends", "", **known)
