"""Compiles a name, which its occasion may have brought, a law declared, or the language have built in."""

from functools import lru_cache

from engine.law import books
from engine.law.books import Group
from engine.law.code import Code
from engine.law.interpreter import facts
from engine.law.interpreter.phrases import compiler, values
from engine.law.interpreter.phrases.compiler import Reading
from engine.law.interpreter.phrases.scope import Scope, as_group
from engine.law.language import tree as t
from engine.law.language.spelling import key_of, option_number
from engine.law.language.vocabulary import ANY_TITLE, TALLIES
from engine.law.state import Meaning
from engine.law.statutes import LAW


@compiler.expression.register
def _name(node: t.Name) -> Reading[Meaning]:
    key, built_in = node.key, _built_in(node)
    may_be_brought = bool(compiler.brought_key(node))
    if built_in and not may_be_brought:
        # No rule can declare the name of a kind.
        return built_in

    def read(scope: Scope) -> Meaning:
        if may_be_brought and key in scope.names:
            brought = scope.names[key]
            return (
                option_number(brought) if type(brought) is str and brought in scope.code.options else brought
            )
        if built_in is None or key in scope.code.declared:
            return _declared(scope, key)
        return built_in(scope)

    return read


def _declared(scope: Scope, name: str) -> Meaning:
    if (constant := scope.code.constants.get(name)) is not None and scope.code.revised and not scope.clan:
        return constant
    key, declared = scope.declaration(name)
    if type(declared) is t.Title:
        return scope.board.holders(key)
    if isinstance(declared, t.Definition):
        if player := as_group(scope.names.get("player", ())):
            return values.fact(scope, name, player[0])
        value = values.defined(scope, key, ())
        return () if value is None else value
    if declared:
        return values.fact(scope, name, books.TABLE)
    return _undeclared(scope, name)


def _undeclared(scope: Scope, name: str) -> Meaning:
    """A player or a clan of that name, or else an option, or else the Law as it sees itself."""
    board, code = scope.board, scope.code
    named = _called(name, board.names, *[(clan.id, clan.name) for clan in board.clans])
    if named or not code.revised:
        return named
    if name in code.options:
        return option_number(name)
    if name in ANY_TITLE:
        scope.spend(len(code.titles[name]))
        return tuple(sorted({seat for title in code.titles[name] for seat in board.holders(title)}))
    if name in TALLIES:
        scope.spend(len(code.declared))
        return _tally(code, name.removesuffix(" count"))
    return ()


@lru_cache(maxsize=256)
def _called(name: str, players: tuple[str, ...], *clans: tuple[int, str]) -> Group:
    seats = [seat for seat, each in enumerate(players) if key_of(each) == name]
    return tuple(seats or [books.of_clan(id) for id, each in clans if key_of(each) == name])


def _tally(code: Code, kind: str) -> int:
    if kind == "office":
        return len(code.titles[kind])
    wanted = {"title": t.Title, "value": t.Definition, "counter": t.Counter}[kind]
    return sum(1 for each in code.declared.values() if each.clan == LAW and isinstance(each.clause, wanted))


def _built_in(node: t.Name) -> Reading[Meaning] | None:
    if node.key in ("member", "chief"):
        return lambda scope: _of_the_clan(scope, node)
    return _BUILT_IN.get(node.key)


def _of_the_clan(scope: Scope, node: t.Name) -> Meaning:
    spoken_of = as_group(scope.names.get("they", ()))
    clan = spoken_of if spoken_of and spoken_of[0] < 0 else as_group(scope.names.get("clan", ()))
    everywhere = not clan or (node.key == "chief" and node.generic and not scope.clan)
    return values.fact_of_all(scope, node.key, _clans(scope) if everywhere else clan)


def _pronoun(scope: Scope, meant: tuple[str, ...], is_player: bool) -> Group:
    groups = [group for name in meant if (group := as_group(scope.names.get(name, ())))]
    fitting = (group for group in groups if books.is_seat(group[0]) == is_player)
    return next(fitting, groups[-1] if groups else ())


def _clans(scope: Scope) -> Group:
    return tuple([books.of_clan(clan.id) for clan in scope.board.clans if clan.formed])


def _laws(scope: Scope) -> Group:
    scope.spend(len(laws := scope.board.statutes.book().in_force))
    return tuple([books.of_rule(LAW, rule.number) for rule in laws])


def _suspended(scope: Scope) -> Group:
    return tuple([seat for seat, turns in enumerate(scope.board.suspension) if turns])


_BUILT_IN: dict[str, Reading[Meaning]] = {
    "player": lambda scope: scope.board.subjects,
    "subject": lambda scope: scope.board.subjects,
    "it": lambda scope: _pronoun(scope, ("they", "proposal", "law", "clan", "they"), is_player=False),
    t.SELF: lambda scope: _pronoun(scope, ("they", "player"), is_player=True),
    "clan": _clans,
    "law": _laws,
    "emperor": lambda scope: (scope.board.emperor,),
    "scribe": lambda scope: (scope.board.scribe,),
    "suspended": _suspended,
    "suspended player": _suspended,
    "current player": lambda scope: (scope.board.turn,),
    "treasury": lambda scope: (books.TABLE,),
    "table": lambda scope: (books.TABLE,),
    "this law": lambda scope: (books.of_rule(scope.clan, scope.rule),),
    "author": lambda scope: facts.of(scope.board, "author", books.of_rule(scope.clan, scope.rule)),
    "round": lambda scope: scope.board.round,
}
