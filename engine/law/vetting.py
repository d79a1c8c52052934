"""Judges what no offer can: the words of a move."""

import dataclasses
import re
from functools import lru_cache

from msgspec.structs import replace

from engine.errors import IllegalMove
from engine.law import books, limits
from engine.law import moves as m
from engine.law.code import Code, code_of
from engine.law.language import tree as t
from engine.law.language.checker import Context, check
from engine.law.language.confinement import confine
from engine.law.language.errors import BadClause
from engine.law.language.parser import parse
from engine.law.language.spelling import UNSEEN, key_of
from engine.law.running.counsel import Counsel
from engine.law.state import Board, Meaning, Proposal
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
    context, charter = _context(code, clan, amends)
    check(
        parsed, dataclasses.replace(context, players=board.names, clans=[each.name for each in board.clans])
    )
    if clan:
        own = [each for each in (*parsed, *charter) if isinstance(each, t.Declaration)]
        confine(parsed, own, code.declared, code.moves)


@lru_cache(maxsize=16)
def _context(code: Code, clan: int, amends: int) -> tuple[Context, list[t.Clause]]:
    """All that would stand beside a text, and the part of that which is its own charter's."""
    standing = [
        each
        for same in code.rivalries()
        for each in same
        if each.clan in (LAW, clan) and (each.rule != amends or each.clan != clan)
    ]
    declared, moves = dict[str, t.Declaration](), dict[str, str]()
    for _, _, _, _, clause in reversed(standing):
        if isinstance(clause, t.Permission):
            moves[clause.name.key] = clause.name.text
        else:
            declared[clause.name.key] = clause
    laws, articles = ([rule.number for rule in code.in_force.get(book, ())] for book in (LAW, clan))
    procedure = [rule.number for rule in code.in_force[LAW] if rule.procedure]
    context = Context(declared, moves, laws, articles=articles if clan else None, procedure=procedure)
    return context, [each.clause for each in standing if each.clan == clan] if clan else []


def vet(board: Board, seat: int, move: Move) -> None:
    if isinstance(move, m.Found):
        _vet_name(board, tidy(move.name))
    if isinstance(move, m.Give) and move.to in board.seats:
        _vet_bans(board, "give", seat, recipient=(move.to,), amount=move.amount)
    if not (bill := bill_of(board, seat, move)) or not bill.text:
        return
    clauses = getattr(move, "clauses", "")
    try:
        check_clauses(board, clauses, bill.clan, bill.rule)
    except BadClause as flaw:
        raise flaw.in_text(clauses) from None
    if isinstance(move, m.Propose):
        proposed, author = replace(board, proposal=Proposal(bill)), (seat,)
        _vet_bans(proposed, "propose", seat, proposal=(books.PROPOSAL,), author=author, proposer=author)


def _vet_bans(board: Board, act: str, seat: int, **names: Meaning) -> None:
    if ban := Counsel(board).ban(act, seat, "", **names):
        raise IllegalMove("banned", rule=board.cite(ban.clan, ban.rule))


def _vet_name(board: Board, name: str) -> None:
    if UNSEEN.search(name) or not key_of(name):
        raise IllegalMove("bad_clan_name", most=limits.LONGEST_CLAN_NAME)
    if key_of(name) in map(key_of, (*board.names, *(clan.name for clan in board.clans))):
        raise IllegalMove("clan_name_taken", name=name)
