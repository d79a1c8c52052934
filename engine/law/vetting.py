"""Judges what no offer can: the words of a move."""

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
from engine.law.statutes import LAW, Bill, Statutes, Text
from engine.values import Move

_GAPS = re.compile("[ \t\r\n]{2,}|[\t\r\n]")
_WORDED = {m.Propose, m.Opine, m.Found, m.Proclaim, m.Reword, m.Give}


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
    return _GAPS.sub(" ", words).strip(" ")


def _text(prose: str, clauses: str) -> Text:
    return Text(tidy(prose), clauses.replace("\r\n", "\n").strip(" \t\r\n"))


def check_clauses(board: Board, clauses: str, clan: int = LAW, amends: int = 0) -> None:
    """Raises `BadClause` unless the clauses could stand in the Law, or in that clan's charter."""
    if parse(clauses):
        _check(clauses, board.statutes, clan, amends, board.names, tuple([each.name for each in board.clans]))


@lru_cache(maxsize=16)
def _check(
    clauses: str, statutes: Statutes, clan: int, amends: int, players: tuple[str, ...], clans: tuple[str, ...]
) -> None:
    """Checks the clauses. It is cached, since a move is judged when it is made and again when played."""
    parsed, code, law = parse(clauses), code_of(statutes), statutes.book().in_force
    declared, moves, charter = _standing(code, clan, amends)
    laws, procedure = [rule.number for rule in law], [rule.number for rule in law if rule.procedure]
    articles = statutes.book(clan).changeable if clan else None
    check(parsed, Context(declared, moves, laws, players, clans, articles, procedure))
    if clan:
        own = [each for each in (*parsed, *charter) if isinstance(each, t.Declaration)]
        confine(parsed, own, code.declared, code.moves)


@lru_cache(maxsize=16)
def _standing(
    code: Code, clan: int, amends: int
) -> tuple[dict[str, t.Declaration], dict[str, str], list[t.Clause]]:
    """The names and the moves that would stand beside a text, and those that are its own charter's."""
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
    return declared, moves, [each.clause for each in standing if each.clan == clan] if clan else []


def vet(board: Board, seat: int, move: Move) -> None:
    if type(move) not in _WORDED:
        return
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
    if isinstance(move, m.Propose) and ("propose", "") in code_of(board.statutes).bans:
        proposed, author = replace(board, proposal=Proposal(bill)), (seat,)
        _vet_bans(proposed, "propose", seat, proposal=(books.PROPOSAL,), author=author, proposer=author)


def passes(board: Board, seat: int, move: Move) -> bool:
    try:
        vet(board, seat, move)
    except IllegalMove:
        return False
    return True


def _vet_bans(board: Board, act: str, seat: int, **names: Meaning) -> None:
    if ban := Counsel(board).ban(act, seat, "", **names):
        raise IllegalMove("banned", rule=board.cite(ban.clan, ban.rule))


def _vet_name(board: Board, name: str) -> None:
    if UNSEEN.search(name) or not key_of(name):
        raise IllegalMove("bad_clan_name", most=limits.LONGEST_CLAN_NAME)
    if key_of(name) in map(key_of, (*board.names, *(clan.name for clan in board.clans))):
        raise IllegalMove("clan_name_taken", name=name)
