"""Judges what no offer can: the words of a move."""

import re
from functools import lru_cache

from msgspec.structs import replace

from engine.errors import IllegalMove
from engine.law import books, limits
from engine.law import moves as m
from engine.law.code import Code, code_of
from engine.law.code.fitting import fits_the_law
from engine.law.code.provisions import options_in
from engine.law.interpreter.counsel import Counsel
from engine.law.language import tree as t
from engine.law.language.checker import Context, check
from engine.law.language.confinement import confine, keep_from_procedure
from engine.law.language.errors import BadClause
from engine.law.language.mending import explained
from engine.law.language.parser import parse
from engine.law.language.spelling import UNSEEN, key_of
from engine.law.language.vocabulary import REVISED
from engine.law.state import Board, Meaning, Proposal
from engine.law.statutes import LAW, Authority, Bill, Statutes, Text
from engine.offers import OneOf
from engine.values import Move

_GAPS = re.compile("[ \t\r\n]{2,}|[\t\r\n]")
# The kinds of move that `vet` may have something against.
VETTED = frozenset({m.Propose, m.Opine, m.Found, m.Proclaim, m.Reword, m.Give, m.Refuse})


def bill_of(board: Board, seat: int, move: Move) -> Bill | None:
    """The change to a text that a move asks for. A clan yet to be founded has the next number."""
    if type(move) is m.Propose:
        return Bill("proposal", seat, _text(move.prose, move.clauses), move.amends)
    if type(move) is m.Repeal:
        return Bill("proposal", seat, None, move.rule)
    if type(move) is m.Opine:
        return Bill("opinion", seat, _text(move.prose, move.clauses), move.amends, move.clan)
    if type(move) is m.Strike:
        return Bill("opinion", seat, None, move.rule, move.clan)
    if type(move) is m.Found:
        return Bill("founding", seat, _text(move.prose, move.clauses), clan=board.clans_founded + 1)
    authority: Authority = "proclamation" if seat == board.emperor else "assembly"
    if type(move) is m.Proclaim:
        return Bill(authority, seat, _text(move.prose, move.clauses), move.amends)
    if type(move) is m.Annul:
        return Bill(authority, seat, None, move.rule)
    if type(move) is m.Reword and board.proposal:
        offered = board.proposal.bill
        return replace(offered, text=_text(move.prose, move.clauses), offered=offered.text)
    return None


def tidy(words: str) -> str:
    is_spaced = words.isprintable() and "  " not in words
    return (words if is_spaced else _GAPS.sub(" ", words)).strip(" ")


def _text(prose: str, clauses: str) -> Text:
    return Text(tidy(prose), clauses.replace("\r\n", "\n").strip(" \t\r\n"))


def check_clauses(board: Board, clauses: str, clan: int = LAW, amends: int = 0, explain: bool = True) -> None:
    """Raises `BadClause` unless the clauses could stand in the Law, or in that clan's charter.

    To `explain` a flaw is to look for its cause and a fix, which takes many tries.
    """
    clans = tuple([each.name for each in board.clans])

    def vet_text(text: str) -> None:
        parsed = parse(text, board.revision)
        if parsed and (clan or not fits_the_law(parsed, board.statutes, amends, board.names, clans)):
            _check(text, board.statutes, clan, amends, board.names, clans)

    try:
        vet_text(clauses)
    except BadClause as flaw:
        if not explain:
            raise
        raise explained(clauses, flaw, vet_text, board.revision) from None


@lru_cache(maxsize=16)
def _check(
    clauses: str, statutes: Statutes, clan: int, amends: int, players: tuple[str, ...], clans: tuple[str, ...]
) -> None:
    """Checks the clauses. It is cached, since a move is judged when it is made and again when played."""
    parsed, code = parse(clauses, statutes.revision), code_of(statutes)
    check(parsed, _context(statutes, clan, amends, players, clans))
    if clan:
        charter = _standing(code, clan, amends)[2]
        own = [each for each in (*parsed, *charter) if isinstance(each, t.Declaration)]
        confine(parsed, own, code.declared, code.moves)
        if statutes.revision >= REVISED:
            keep_from_procedure(parsed)


def context_of(board: Board, clan: int = LAW, amends: int = 0) -> Context:
    """What a new text may refer to, in the Law or in that clan's charter."""
    return _context(board.statutes, clan, amends, board.names, tuple([each.name for each in board.clans]))


def _context(
    statutes: Statutes, clan: int, amends: int, players: tuple[str, ...], clans: tuple[str, ...]
) -> Context:
    declared, moves, _ = _standing(code_of(statutes), clan, amends)
    law = statutes.book().in_force
    laws, procedure = [rule.number for rule in law], [rule.number for rule in law if rule.procedure]
    articles = statutes.book(clan).changeable if clan else None
    texts = {each.rule: parse(each.clauses, statutes.revision) for each in statutes.book().sources}
    charter = [parse(each.clauses, statutes.revision) for each in statutes.book(clan).sources if clan]
    options = {name.key for text in (*texts.values(), *charter) for each in text for name in options_in(each)}
    return Context(
        declared, moves, laws, players, clans, articles, procedure, statutes.revision, texts, options
    )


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


def _is_sound(grounds: m.Grounds | None, detail: m.Detail) -> bool:
    """Whether a refusal's detail goes with some grounds, and holds only plain numbers and a short name."""
    numbers = (detail.rule, detail.clause, detail.round, detail.size)
    is_a_name = len(detail.name) <= limits.LONGEST_NAME and detail.name.isprintable()
    return bool(grounds) and is_a_name and all(abs(each) <= limits.LARGEST for each in numbers)


def _vet_refusal(board: Board, move: m.Refuse) -> None:
    if move.grounds and board.revision < REVISED:
        raise IllegalMove("value_not_offered", move=move.kind(), field="grounds", offered=(OneOf((None,)),))
    if move.detail and not _is_sound(move.grounds, move.detail):
        raise IllegalMove("value_not_offered", move=move.kind(), field="detail", offered=(OneOf((None,)),))


def vet(board: Board, seat: int, move: Move, explain: bool = True) -> None:
    if type(move) is m.Refuse:
        _vet_refusal(board, move)
    elif type(move) is m.Found:
        _vet_name(board, tidy(move.name))
    elif type(move) is m.Give and move.to in board.seats:
        _vet_bans(board, "give", seat, recipient=(move.to,), amount=move.amount)
    if (clauses := getattr(move, "clauses", "")) and (bill := bill_of(board, seat, move)):
        try:
            check_clauses(board, clauses, bill.clan, bill.rule, explain)
        except BadClause as flaw:
            raise flaw.in_text(clauses) from None
    if type(move) is m.Propose:
        if ("propose", "") in code_of(board.statutes).particular and (bill := bill_of(board, seat, move)):
            board = replace(board, proposal=Proposal(bill))
        _vet_bans(board, "propose", seat, proposal=(books.PROPOSAL,), author=(seat,), proposer=(seat,))


def passes(board: Board, seat: int, move: Move) -> bool:
    try:
        vet(board, seat, move, explain=False)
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
