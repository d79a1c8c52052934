"""Judges what no offer can: the words of a move."""

import re

from msgspec.structs import replace

from engine.errors import IllegalMove
from engine.law import books, limits
from engine.law import moves as m
from engine.law.code import code_of
from engine.law.language import tree as t
from engine.law.language.checker import Context, check
from engine.law.language.confinement import confine
from engine.law.language.errors import BadClause
from engine.law.language.parser import parse
from engine.law.language.spelling import UNSEEN, key_of
from engine.law.running.counsel import Counsel
from engine.law.state import Board, Proposal
from engine.law.statutes import LAW, Bill, Text
from engine.values import Move


def bill_of(board: Board, seat: int, move: Move) -> Bill | None:
    """The change to a text that a move asks for. A clan yet to be founded has the next number."""
    match move:
        case m.Propose(prose, clauses, amends):
            return Bill("proposal", seat, _text(prose, clauses), amends)
        case m.Repeal(rule):
            return Bill("proposal", seat, None, rule)
        case m.Opine(clan, prose, clauses, amends):
            return Bill("opinion", seat, _text(prose, clauses), amends, clan)
        case m.Strike(clan, rule):
            return Bill("opinion", seat, None, rule, clan)
        case m.Found(_, prose, clauses):
            return Bill("founding", seat, _text(prose, clauses), clan=board.clans_founded + 1)
        case m.Proclaim(prose, clauses, amends):
            return Bill(
                "proclamation" if seat == board.emperor else "assembly", seat, _text(prose, clauses), amends
            )
        case m.Annul(rule):
            return Bill("proclamation" if seat == board.emperor else "assembly", seat, None, rule)
        case m.Reword(prose, clauses) if board.proposal:
            offered = board.proposal.bill
            return replace(offered, text=_text(prose, clauses), offered=offered.text)
    return None


def tidy(words: str) -> str:
    return re.sub("[ \t\r\n]+", " ", words).strip(" ")


def _text(prose: str, clauses: str) -> Text:
    return Text(tidy(prose), clauses.replace("\r\n", "\n").strip(" \t\r\n"))


def check_clauses(board: Board, clauses: str, clan: int = LAW, amends: int = 0) -> None:
    """As they would stand in the Law or in that clan's charter. Raises `BadClause`."""
    if not (parsed := parse(clauses)):
        return
    code = code_of(board.statutes)
    standing = [
        each for same in code.rivalries() for each in same if (each.clan, each.rule) != (clan, amends)
    ]
    seen = [each.clause for each in reversed(standing) if each.clan in (LAW, clan)]
    context = Context(
        {each.name.key: each for each in seen if isinstance(each, t.Declaration)},
        {each.name.key: each.name.text for each in seen if isinstance(each, t.Permission)},
        frozenset(rule.number for rule in code.in_force[LAW]),
        board.names,
        [each.name for each in board.clans],
        frozenset(rule.number for rule in code.in_force.get(clan, ())) if clan else None,
    )
    check(parsed, context)
    if clan:
        charter = (*parsed, *(each.clause for each in standing if each.clan == clan))
        confine(
            parsed, [each for each in charter if isinstance(each, t.Declaration)], code.declared, code.moves
        )


def vet(board: Board, seat: int, move: Move) -> None:
    if isinstance(move, m.Found):
        _vet_name(board, tidy(move.name))
    if not (bill := bill_of(board, seat, move)) or not bill.text:
        return
    clauses = getattr(move, "clauses", "")
    try:
        check_clauses(board, clauses, bill.clan, bill.rule)
    except BadClause as flaw:
        raise flaw.in_text(clauses) from None
    if isinstance(move, m.Propose):
        counsel, author = Counsel(replace(board, proposal=Proposal(bill))), (seat,)
        if ban := counsel.ban("propose", seat, proposal=(books.PROPOSAL,), author=author, proposer=author):
            raise IllegalMove("banned", rule=board.cite(ban.clan, ban.rule))


def _vet_name(board: Board, name: str) -> None:
    if UNSEEN.search(name) or not key_of(name):
        raise IllegalMove("bad_clan_name", most=limits.LONGEST_CLAN_NAME)
    if key_of(name) in map(key_of, (*board.names, *(clan.name for clan in board.clans))):
        raise IllegalMove("clan_name_taken", name=name)
