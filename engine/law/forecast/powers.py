"""What clauses could ever do, however long they might lie in wait. No rehearsal can show that."""

from collections.abc import Iterator
from typing import Literal

from engine.law.code import code_of, keys_read
from engine.law.interpreter import facts
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.parser import parse
from engine.law.language.spelling import key_of
from engine.law.state import Board

Power = Literal[
    "wins",
    "ends",
    "throne",
    "repeals",
    "levies",
    "author",
    "names",
    "overrules",
    "recasts",
    "waits",
    "eliminates",
    "turns",
]

_SETTINGS = v.keyed(v.SETTINGS)
_CHANCELLOR = key_of("Grand Chancellor")


def powers(board: Board, source: str) -> list[Power]:
    found: list[Power] = ["levies"] if facts.levies(source, board.statutes.revision) else []
    for clause in parse(source, board.statutes.revision):
        found += (*_of_clause(board, clause), *_of_names(board, clause))
    return list(dict.fromkeys(found))


def _of_clause(board: Board, clause: t.Clause) -> Iterator[Power]:
    if isinstance(clause, t.Definition | t.Title):
        formula = clause.holders if isinstance(clause, t.Title) else clause.value
        is_known = clause.name.key in _SETTINGS or clause.name.key in code_of(board.statutes).declared
        if formula and is_known and not isinstance(formula, t.Number):
            yield "wins" if clause.name.key == _CHANCELLOR else "recasts"
    for node in clause.walk():
        match node:
            case t.Victory() | t.Deed(verb="wins"):
                yield "wins"
            case t.Deed(verb="becomes", names=(name,)) if name.key in ("emperor", _CHANCELLOR):
                yield "throne" if name.key == "emperor" else "wins"
            case t.Deed(verb="is_eliminated"):
                yield "eliminates"
            case t.Deed(verb="extra_turn" | "misses"):
                yield "turns"
            case t.Deeds(who=who, deeds=deeds) if any(each.verb == "is_repealed" for each in deeds):
                if keys_read(who) != {"this law"}:
                    yield "repeals"
            case t.Command(verb="game_ends" | "accept" | "refuse" as verb):
                yield "ends" if verb == "game_ends" else "overrules"
            case t.Says(at_start=True) | t.First(group=t.Name(key="player" | "subject")):
                yield "names"


def _of_names(board: Board, clause: t.Clause) -> Iterator[Power]:
    """The powers that a clause has by singling out a player or a round.

    The author of a Proposal, or of each law, is whoever that happens to be. Only this rule's is a favourite.
    """
    names = (*board.names, *(clan.name for clan in board.clans))
    nodes, players = clause.walk(), set(map(key_of, names)) - {*v.KINDS, *code_of(board.statutes).declared}
    brought = isinstance(clause, t.Ban) or (
        isinstance(clause, t.When) and "author" in v.OCCASIONS[clause.occasion].brings
    )
    facts_of = {node.fact: "this law" in keys_read(node.owner) for node in nodes if isinstance(node, t.Of)}
    periodic = any(isinstance(node, t.Arithmetic) and node.operator == "modulo" for node in nodes)
    for name in (node for node in nodes if isinstance(node, t.Name)):
        if name.key == "author" and facts_of.get(name, not brought):
            yield "author"
        elif name.key in players or name.key in ("seat", "initial", "letter"):
            yield "names"
        elif name.key in ("round", "age") and not periodic:
            yield "waits"
