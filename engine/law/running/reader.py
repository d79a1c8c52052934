"""Works out what a phrase of a clause means on a board. It changes nothing, and has an answer for anything.

The checker keeps nonsense out of new clauses, but a repeal can take a name from under an old one. So a name
that means nothing is an empty group, a group counts as its size, and dividing by zero gives zero.
"""

import operator
from collections.abc import Callable
from typing import Any

from engine.law import books, limits
from engine.law.books import Group
from engine.law.code import Code, Provision
from engine.law.language import tree as t
from engine.law.language.spelling import has_word, key_of
from engine.law.language.vocabulary import FACT_KEYS, KINDS
from engine.law.running import facts
from engine.law.state import Board, Meaning
from engine.law.statutes import LAW

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "divided_by": lambda a, b: a // b if b else 0,
    "modulo": lambda a, b: a % b if b else 0,
    "percent_of": lambda a, b: a * b // 100,
    "larger": max,
    "smaller": min,
    "difference": lambda a, b: abs(a - b),
}
_BOUNDS: dict[str, Callable[[int, int], bool]] = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "more_than": operator.gt,
    "less_than": operator.lt,
    "exactly": operator.eq,
}
# Where the machine leaves a ballot's result.
CARRIED, ANSWER = "#carried", "#answer {}"


class Overrun(Exception):
    """Raised when a rule runs out of steps, or a value is defined in a circle."""


def chance(node: t.Node) -> str:
    """Where the machine leaves what was rolled or drawn for a node."""
    return f"#chance {node.place.start}"


def uses(move: str) -> str:
    """The name under which the books count a move."""
    return f"#uses {move}"


def as_number(meaning: Meaning) -> int:
    return meaning if isinstance(meaning, int) else len(meaning) if isinstance(meaning, tuple) else 0


def as_group(meaning: Meaning) -> Group:
    return meaning if isinstance(meaning, tuple) else ()


def _bounded(number: int) -> int:
    return max(-limits.LARGEST, min(limits.LARGEST, number))


class Reader:
    """Reads the clauses of one rule, with the `names` that its occasion brought."""

    __slots__ = ("board", "clan", "code", "depth", "fuel", "names", "rule")

    def __init__(
        self, board: Board, code: Code, clan: int, rule: int, names: dict[str, Meaning], fuel: int
    ) -> None:
        self.board, self.code, self.clan, self.rule, self.names, self.fuel = (
            board,
            code,
            clan,
            rule,
            names,
            fuel,
        )
        self.depth = 0

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise Overrun

    def meaning(self, node: t.Expression) -> Meaning:
        self.fuel -= 1
        if self.fuel < 0:
            raise Overrun
        found: Meaning = _READINGS[type(node)](self, node)
        return found

    def number(self, node: t.Expression) -> int:
        return node.value if type(node) is t.Number else as_number(self.meaning(node))

    def group(self, node: t.Expression) -> Group:
        group = as_group(self.meaning(node))
        self.fuel -= len(group)
        return group

    def includes(self, node: t.Expression, thing: int) -> bool:
        """Whether a thing is in a group, found without asking a filter about everyone else."""
        if type(node) is not t.Filter:
            return thing in self.group(node)
        return self.includes(node.group, thing) and bool(self._sifted((thing,), node.condition))

    def holds(self, node: t.Condition) -> bool:
        self.fuel -= 1
        if self.fuel < 0:
            raise Overrun
        found: bool = _READINGS[type(node)](self, node)
        return found

    def declaration(self, key: str) -> tuple[str, t.Declaration | None]:
        """A name's key in the books, and whatever declares it. A chosen item stands for its counter."""
        chosen = self.names.get(key)
        key = chosen if isinstance(chosen, str) else self.code.scoped(key, self.clan) if self.clan else key
        found = self.code.declared.get(key)
        return key, found.clause if found else None

    def fact(self, name: str, thing: int) -> Meaning:
        self.spend(1)
        if name == "gold":
            return self.board.gold_of(thing)
        key, declared = self.declaration(name)
        if isinstance(declared, t.Counter):
            return books.look(self.board.counters, key, thing, declared.start) if owns(declared, thing) else 0
        if isinstance(declared, t.Roster):
            return books.entries(self.board.lists, key, thing)
        if isinstance(declared, t.Definition):
            defined = self.defined(key, (thing,))
            return () if defined is None else defined
        if isinstance(declared, t.Title):
            return int(thing in self.board.holders(key))
        if key == "answer":
            return self.names.get(ANSWER.format(thing), 0)
        self.fuel -= (
            len(self.board.statutes.book().in_force) // 4
            if key == "law"
            else 20
            if key in ("word", "letter")
            else 0
        )
        return facts.of(self.board, key, thing)

    def amount(self, node: t.Amount) -> tuple[str, int | None]:
        """What is counted, and how many. None is all that there is."""
        size = node.size
        if node.unit or type(size) is t.Number:
            return node.unit.key if node.unit else "gold", self.number(size)
        if isinstance(size, t.Name) and self._is_holding(size):
            return size.key, None if size.article == "all" else 1
        fact = node.share_of
        counter = self.declaration(fact.key)[1] if fact else None
        counted = fact and isinstance(counter, t.Counter) and counter.owner != "table"
        return fact.key if fact and counted else "gold", self.number(size)

    def defined(self, key: str, player: Group) -> Meaning | None:
        """A named value as it stands for a player. None if no rule that applies to them gives one."""
        if self.depth >= limits.DEEPEST_DEFINITION:
            raise Overrun
        if key in self.code.constants:
            self.spend(2)
            return self.code.constants[key]
        outer = self.names, self.clan, self.rule
        self.depth += 1
        try:
            rivals = [
                each for each in self.code.declarations.get(key, ()) if self._applies(each, player, outer[0])
            ]
            if not rivals:
                return None
            best = self.code.prevailing(rivals)
            assert isinstance(best.clause, t.Definition)
            self.clan, self.rule = best.clan, best.rule
            return self.meaning(best.clause.value)
        finally:
            self.names, self.clan, self.rule = outer
            self.depth -= 1

    def _applies(self, provision: Provision[t.Declaration], player: Group, outer: dict[str, Meaning]) -> bool:
        self.spend(1)
        self.clan, self.rule, _, _, clause = provision
        clan = (books.of_clan(self.clan),) if self.clan else outer.get("clan", ())
        self.names = {"player": player, "they": player, "clan": clan}
        return isinstance(clause, t.Definition) and (
            not clause.whom or any(self.includes(clause.whom, each) for each in player)
        )

    def _is_holding(self, name: t.Name) -> bool:
        """Whether a name used as an amount is something held.

        "A black mark" is one of them, whereas "the stipend" is that much gold.
        """
        is_item = isinstance(self.names.get(name.key), str)
        if is_item or (name.key in self.names and not name.generic):
            return is_item
        declared = self.declaration(name.key)[1]
        if isinstance(declared, t.Counter | t.Roster):
            return declared.owner != "table"
        return isinstance(declared, t.Title) if declared else name.key in FACT_KEYS

    # Numbers and groups

    def _name(self, node: t.Name) -> Meaning:
        key, board = node.key, self.board
        if key in self.names and not (node.generic and key in KINDS):
            return self.names[key]
        if key in self.code.declared:
            return self._declared(key)
        match key:
            case "player" | "subject":
                return board.subjects
            case "member" | "chief":
                spoken_of = as_group(self.names.get("they", ()))
                clan = spoken_of if spoken_of and spoken_of[0] < 0 else as_group(self.names.get("clan", ()))
                everywhere = not clan or (key == "chief" and node.generic and not self.clan)
                return self._of_all(key, self._clans() if everywhere else clan)
            case "it" | t.SELF:
                meant = ("they", "proposal", "law", "clan", "they") if key == "it" else ("they", "player")
                groups = [group for name in meant if (group := as_group(self.names.get(name, ())))]
                return next(
                    (g for g in groups if books.is_seat(g[0]) == (key == t.SELF)),
                    groups[-1] if groups else (),
                )
            case "clan":
                return self._clans()
            case "law":
                self.spend(len(laws := board.statutes.book().in_force))
                return tuple([books.of_rule(LAW, rule.number) for rule in laws])
            case "emperor":
                return (board.emperor,)
            case "scribe":
                return (board.scribe,)
            case "suspended" | "suspended player":
                return tuple([seat for seat, turns in enumerate(board.suspension) if turns])
            case "current player":
                return (board.turn,)
            case "treasury" | "table":
                return (books.TABLE,)
            case "this law":
                return (books.of_rule(self.clan, self.rule),)
            case "author":
                return facts.of(board, key, books.of_rule(self.clan, self.rule))
            case "round":
                return board.round
        return self._declared(key)

    def _declared(self, name: str) -> Meaning:
        key, declared = self.declaration(name)
        if isinstance(declared, t.Title):
            return self.board.holders(key)
        if isinstance(declared, t.Definition):
            return (
                self.fact(name, player[0])
                if (player := as_group(self.names.get("player", ())))
                else self._plain(key)
            )
        if declared:
            return self.fact(name, books.TABLE)
        seats = [seat for seat, each in enumerate(self.board.names) if key_of(each) == name]
        return tuple(
            seats or [books.of_clan(clan.id) for clan in self.board.clans if key_of(clan.name) == name]
        )

    def _plain(self, key: str) -> Meaning:
        defined = self.defined(key, ())
        return () if defined is None else defined

    def _clans(self) -> Group:
        return tuple([books.of_clan(clan.id) for clan in self.board.clans if clan.formed])

    def _of_all(self, name: str, owners: Group) -> Meaning:
        """A fact of several owners together. Numbers add up, and groups join."""
        if len(owners) == 1:
            return self.fact(name, owners[0])
        found = [self.fact(name, owner) for owner in owners]
        if any(isinstance(each, int) for each in found):
            return _bounded(sum(map(as_number, found)))
        return self._joined(found)

    def _joined(self, groups: list[Meaning]) -> Group:
        things = [thing for group in groups for thing in as_group(group)]
        self.spend(len(things))
        return tuple(dict.fromkeys(things))

    def _of(self, node: t.Of) -> Meaning:
        """Reads a fact of a group. Those who tie as the richest are each as rich, and are not added up."""
        owners = self.group(node.owner)
        tied = type(node.owner) is t.Most and node.owner.count == 1
        return self._of_all(node.fact.key, owners[:1] if tied else owners)

    def _rival(self, node: t.Rival) -> Meaning:
        other = self.meaning(node.other)
        if not isinstance(other, tuple):
            return other
        return (min if node.least else max)(
            (as_number(self.fact(node.fact.key, each)) for each in other), default=0
        )

    def _gathered(self, node: t.Gathered) -> Meaning:
        found = [as_number(self.fact(node.of.fact.key, owner)) for owner in self.group(node.of.owner)] or [0]
        if node.how in ("highest", "lowest"):
            return max(found) if node.how == "highest" else min(found)
        return _bounded(sum(found) // (len(found) if node.how == "average" else 1))

    def _uses(self, node: t.Uses) -> Meaning:
        name = uses(self.code.move_key(node.move.key, self.clan))
        return sum(books.look(self.board.record, name, seat) for seat in self.group(node.by))

    def _citation(self, node: t.Citation) -> Meaning:
        clan = self.clan if node.article else LAW
        rule = self.board.statutes.rule(node.number, clan)
        return (books.of_rule(clan, node.number),) if rule and rule.text else ()

    def _arithmetic(self, node: t.Arithmetic) -> Meaning:
        return _bounded(_OPERATORS[node.operator](self.number(node.left), self.number(node.right)))

    def _without(self, node: t.Without) -> Meaning:
        others = set(self.group(node.others))
        return tuple([thing for thing in self.group(node.group) if thing not in others])

    def _sifted(self, group: Group, condition: t.Condition) -> Group:
        outer, kept = self.names, []
        self.names = names = dict(outer)
        try:
            for thing in group:
                names["they"] = names[t.SUBJECT] = (thing,)
                if self.holds(condition):
                    kept.append(thing)
        finally:
            self.names = outer
        return tuple(kept)

    def _most(self, node: t.Most) -> Meaning:
        sign = -1 if node.least else 1
        scores = {each: sign * as_number(self.fact(node.fact.key, each)) for each in self.group(node.group)}
        ranked = sorted(scores, key=lambda each: -scores[each])
        leaders = ranked[: node.count]
        return tuple([each for each in ranked if leaders and scores[each] >= scores[leaders[-1]]])

    def _first(self, node: t.First) -> Meaning:
        group = self.group(node.group)
        return group[: node.count] if node.count >= 0 else group[node.count :]

    # Conditions

    def _about(self, node: t.About) -> bool:
        subject, names = self.meaning(node.subject), self.names
        outer = names.get(t.SUBJECT, ())
        try:
            if not node.quantifier or not isinstance(subject, tuple):
                names[t.SUBJECT] = subject
                return self.holds(node.condition)
            for thing in subject:
                names[t.SUBJECT] = (thing,)
                if self.holds(node.condition) != (node.quantifier == "every"):
                    return node.quantifier != "every"
            return node.quantifier == "every"
        finally:
            names[t.SUBJECT] = outer

    def _is(self, node: t.Is) -> bool:
        subject = self.meaning(node.subject)
        if type(node.other) is t.Filter and not node.inside and isinstance(subject, tuple):
            return bool(subject) and all(self.includes(node.other, each) for each in subject)
        other = self.meaning(node.other)
        if not (isinstance(subject, tuple) and isinstance(other, tuple)):
            return as_number(subject) == as_number(other)
        if node.inside:
            other += as_group(self._of_all("member", other))
        self.fuel -= len(subject) * len(other) // 16
        return _among(subject, other)

    def _compare(self, node: t.Compare) -> bool:
        return _BOUNDS[node.bound](self.number(node.subject), self.number(node.other))

    def _has(self, node: t.Has) -> bool:
        unit, size = self.amount(node.amount)
        held = as_number(self._of_all(unit, as_group(self.names[t.SUBJECT])))
        return _BOUNDS[node.bound](held, 1 if size is None else size)

    def _says(self, node: t.Says) -> bool:
        said = [facts.wording(self.board, thing) for thing in self.group(node.subject)]
        self.spend(sum(map(len, said)) // 16)
        return any(
            each.startswith(node.text) if node.at_start else has_word(each, node.text) for each in said
        )


def owns(declared: t.Counter | t.Roster, thing: int) -> bool:
    return {"player": books.is_seat(thing), "clan": thing < 0, "table": thing == books.TABLE}[declared.owner]


def _among(some: Group, others: Group) -> bool:
    return some[0] in others if len(some) == 1 else bool(some) and set(some) <= set(others)


_READINGS: dict[type[t.Node], Callable[[Reader, Any], Any]] = {
    t.Number: lambda reader, node: node.value,
    t.Dice: lambda reader, node: reader.names.get(chance(node), 0),
    t.Draw: lambda reader, node: reader.names.get(chance(node), ()),
    t.Name: Reader._name,
    t.Citation: Reader._citation,
    t.Of: Reader._of,
    t.Gathered: Reader._gathered,
    t.Count: lambda reader, node: reader.number(node.group),
    t.Uses: Reader._uses,
    t.Arithmetic: Reader._arithmetic,
    t.Union: lambda reader, node: reader._joined([reader.meaning(part) for part in node.parts]),
    t.Without: Reader._without,
    t.Filter: lambda reader, node: reader._sifted(reader.group(node.group), node.condition),
    t.Rival: Reader._rival,
    t.Most: Reader._most,
    t.First: Reader._first,
    t.About: Reader._about,
    t.Is: Reader._is,
    t.Compare: Reader._compare,
    t.Has: Reader._has,
    t.Vacant: lambda reader, node: not reader.meaning(node.subject),
    t.Says: Reader._says,
    t.Carried: lambda reader, node: bool(reader.names.get(CARRIED)),
    t.Not: lambda reader, node: not reader.holds(node.condition),
    t.AllOf: lambda reader, node: all(map(reader.holds, node.parts)),
    t.AnyOf: lambda reader, node: any(map(reader.holds, node.parts)),
}
