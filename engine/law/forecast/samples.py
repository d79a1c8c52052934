"""Sets one clause off for one seat, to show an example of what it does."""

from typing import Any

from msgspec.structs import replace

from engine.law import books
from engine.law.code import Provision, keys_read, own
from engine.law.forecast.rehearsal import Outcome, rehearse
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.moves import Use
from engine.law.phases import permissions, roles
from engine.law.state import Board, Meaning

_VOTERS = frozenset(v.keyed(v.OCCASIONS["ballot_ends"].brings))


def awaits_a_legislature(board: Board, clause: t.Clause, author: int) -> bool:
    """Whether a clause speaks of those who voted on a Proposal, though one player rules on it alone."""
    if not (isinstance(clause, t.When) and clause.occasion in ("accepted", "refused")):
        return False
    has_own_ballot = any(isinstance(each, t.Ballot) for each in clause.walk())
    if board.revision < v.REVISED or has_own_ballot or _VOTERS.isdisjoint(keys_read(clause)):
        return False
    return len(roles.legislature(Counsel(board), author)) < 2


def try_clause(board: Board, provision: Provision[Any], seat: int) -> Outcome:
    """Makes a move with the last of its choices, or brings an occasion about, with the best dice."""
    counsel, clause = Counsel(board), provision.clause
    if isinstance(clause, t.Permission):
        key = own(provision.clan, clause.name.key)
        prevails = counsel.code.moves.get(key) == provision
        if not (offers := prevails and permissions.offers_of(counsel, key, provision, seat)):
            return Outcome(board, ())
        move = Use(**{name: list(domain.examples())[-1] for name, domain in offers[-1].fields})  # type: ignore[arg-type]
        return rehearse(board, lambda court: permissions.use(court, seat, move), lucky=True)
    other = tuple(each for each in board.subjects if each != seat)[:1]
    clan = (books.of_clan(provision.clan or next((each.id for each in board.clans_of(seat)), 0)),)
    samples: dict[v.Sort, Meaning] = {v.NUMBER: 1, v.PLAYERS: (seat,), v.CLANS: clan if clan[0] else ()}
    brings = v.keyed(v.OCCASIONS[clause.occasion].brings)
    names = {
        key: other if key in ("plaintiff", "recipient") else samples.get(sort, ())
        for key, sort in brings.items()
    }
    if awaits_a_legislature(board, clause, seat):
        names |= dict.fromkeys(_VOTERS, ())

    def act(court: Court) -> None:
        known = court.in_scope(provision, clause.occasion, {**names, "they": (seat,)})
        if known is not None and board.is_subject(seat):
            court.pending.append((provision, known))

    return rehearse(replace(board, proposal=None), act, lucky=True)
