"""Finds the parts of a text that can never act, as the Law stands."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.law.code import code_of
from engine.law.forecast.possibility import Possibility, Range
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.conflicts import narrower
from engine.law.language.parser import parse
from engine.law.state import Board
from engine.law.statutes import LAW

Cause = Literal[
    "impossible",  # A condition cannot hold.
    "past",  # It could have held only in an earlier round.
    "occasion",  # Nothing brings the occasion about.
    "title",  # No clause gives the title, and nobody holds it.
    "counter",  # No clause changes the counter.
    "unread",  # Nothing reads the value.
    "shadowed",  # An earlier clause of the text gives the value to everyone that this one does.
    "override",  # In an earlier game, the rule overridden declares none of this text's names.
    "stopped",  # An effect follows "stop".
    "unusable",  # A move can be made no times, or has nothing to choose from.
]

_SETTINGS = v.keyed(v.SETTINGS | v.CLAN_SETTINGS)
_REVISED_SETTINGS = v.keyed(v.REVISED_SETTINGS)


class Dormant(NamedTuple):
    """Why a part of the `clause`th clause never acts, counting from 1, and the `name` at fault."""

    cause: Cause
    clause: int
    name: t.Name | None = None


def dormant(
    board: Board, source: str, clan: int = LAW, rule: int = 0, is_draft: bool = True
) -> list[Dormant]:
    """What can never act in a text that is the `rule`'s, or would be. A name is blamed only once."""
    clauses = parse(source, board.statutes.revision)
    survey, found = _Survey(board, source, clan, rule, is_draft), dict[object, Dormant]()
    for number, clause in enumerate(clauses, 1):
        for cause, name in survey.faults(clause, clauses[: number - 1]):
            found.setdefault((cause, name.key if name else number), Dormant(cause, number, name))
    return list(found.values())


class _Uses(NamedTuple):
    """What a text does with names, and the verbs of its deeds."""

    declared: dict[str, t.Declaration]
    moves: set[str]
    given: set[str]
    changed: set[str]
    read: set[str]
    verbs: set[str]


@lru_cache(maxsize=1024)
def _uses_in(source: str, revision: int) -> _Uses:
    uses = _Uses({}, set(), set(), set(), set(), set())
    nodes = [node for clause in parse(source, revision) for node in clause.walk()]
    defining = {node.name for node in nodes if isinstance(node, t.Definition | t.Adjustment)}
    for node in nodes:
        match node:
            case t.Declaration(name=name):
                uses.declared.setdefault(name.key, node)
            case t.Permission(name=name):
                uses.moves.add(name.key)
            case t.Deed(verb=verb, amount=amount, names=names):
                uses.verbs.add(verb)
                uses.given.update(t.keys_in(*names) if verb == "becomes" else ())
                uses.changed.update(t.keys_in(amount))
            case t.Assign(target=target) | t.Listing(target=target):
                uses.changed.update(t.keys_in(target))
            case t.Pick(items=items):
                uses.changed.update(t.keys_in(*items))
            case t.Name(key=key) if node not in defining:
                uses.read.add(key)
    return uses


class _Survey:
    def __init__(self, board: Board, source: str, clan: int, rule: int, is_draft: bool) -> None:
        self._board, self._clan, self._is_draft = board, clan, is_draft
        books, revision = board.statutes.books, board.statutes.revision
        others = (
            each.clauses for book in books for each in book.sources if (book.clan, each.rule) != (clan, rule)
        )
        self._own = parse(source, revision)
        self._texts = [_uses_in(each, revision) for each in (*others, source)]
        self._declared = {key: each for text in reversed(self._texts) for key, each in text.declared.items()}

    def faults(self, clause: t.Clause, earlier: Sequence[t.Clause]) -> Iterator[tuple[Cause, t.Name | None]]:
        if isinstance(clause, t.When) and clause.occasion == "enacted" and not self._is_draft:
            return
        if not self._conditions_can_hold(clause, Range(1)):
            yield "impossible", None
        elif not self._conditions_can_hold(clause, self._rounds_left(clause)):
            yield "past", None
        for node in clause.walk():
            if isinstance(node, t.Name) and (cause := self._idle_name(node.key)):
                yield cause, node
            elif isinstance(node, t.Block) and any(map(_is_stop, node.effects[:-1])):
                yield "stopped", None
        match clause:
            case t.When() if not self._can_arise(clause):
                yield "occasion", None
            case t.Permission() if _is_unusable(clause):
                yield "unusable", None
            case t.Priority(over=laws) if not all(map(self._can_override, laws)):
                yield "override", None
            case t.Definition() if not self._is_read(clause):
                yield "unread", clause.name
            case t.Definition() if any(self._shadows(each, clause) for each in earlier):
                yield "shadowed", None

    # Conditions

    def _rounds_left(self, clause: t.Clause) -> Range:
        now = self._board.round
        if isinstance(clause, t.When) and clause.occasion == "round_starts" and self._is_draft:
            return Range(now + 1)
        return Range(now)

    def _conditions_can_hold(self, clause: t.Clause, rounds: Range) -> bool:
        nodes, ranges = clause.walk(), {"round": rounds}
        given = [node for node in nodes if isinstance(node, t.Let | t.Pick)]
        for node in given:
            if sum(each.name.key == node.name.key for each in given) > 1:
                continue
            match node:
                case t.Let(value=t.Dice(count=count, sides=sides)):
                    ranges[node.name.key] = Range(count, count * sides)
                case t.Pick(source=t.Number(value=low), high=t.Number(value=high)) if low <= high:
                    ranges[node.name.key] = Range(low, high)
        judge = Possibility(ranges, self._declared)
        if isinstance(clause, t.Permission) and not judge.can_hold(*clause.conditions):
            return False
        return all(
            judge.can_hold(node.condition) for node in nodes if isinstance(node, t.Branch | t.Filter | t.Ban)
        )

    # Names

    def _idle_name(self, key: str) -> Cause | None:
        declared, stored = self._declared.get(key), code_of(self._board.statutes).scoped(key, self._clan)
        if isinstance(declared, t.Title) and not declared.holders and not self._board.holders(stored):
            return None if self._is_given(key) else "title"
        if isinstance(declared, t.Counter) and not declared.start and not self._is_changed(key):
            return None if any(entry[0] == stored for entry in self._board.counters) else "counter"
        return None

    def _is_changed(self, key: str) -> bool:
        return any(key in text.changed for text in self._texts)

    def _is_given(self, key: str) -> bool:
        return any(key in text.given for text in self._texts)

    def _is_read(self, clause: t.Definition) -> bool:
        key, is_revised = clause.name.key, self._board.statutes.revision >= v.REVISED
        is_setting = key in _SETTINGS or (is_revised and key in _REVISED_SETTINGS)
        return is_setting or any(key in text.read for text in self._texts)

    def _shadows(self, first: t.Clause, later: t.Definition) -> bool:
        if not (isinstance(first, t.Definition) and first.name.key == later.name.key):
            return False
        if first.whom is None or later.whom is None:
            return first.whom is later.whom
        # An earlier game takes the first value that applies, even if a later one is for a narrower group.
        return self._board.statutes.revision < v.REVISED and narrower(later.whom, first.whom, self._declared)

    def _can_override(self, cited: t.Citation) -> bool:
        """In an earlier game, priority settles who declares a name, and leaves both rules' effects to run."""
        statutes = self._board.statutes
        rule = statutes.rule(cited.number, self._clan if cited.article else LAW)
        if statutes.revision >= v.REVISED or not (rule and rule.text):
            return True
        return not _names_in(self._own).isdisjoint(_names_in(parse(rule.text.clauses, statutes.revision)))

    def _can_arise(self, clause: t.When) -> bool:
        match clause.occasion:
            case "uses":
                return any(not text.moves.isdisjoint(t.keys_in(clause.about)) for text in self._texts)
            case "arrives":
                # Once the game has begun, only an Emperor arrives: when he is deposed, or allowed to play.
                may_free_him = any(isinstance(each, t.Exemption) for each in self._own)
                return not self._is_draft or may_free_him or self._is_given("emperor")
            case "eliminated":
                return any("is_eliminated" in text.verbs for text in self._texts)
            case "vetoed":
                return "veto threshold" in self._declared
        return True


def _names_in(clauses: Sequence[t.Clause]) -> set[str]:
    """The names and the moves that some clauses declare or forbid."""
    declared = {each.name.key for each in clauses if isinstance(each, t.Declaration | t.Permission)}
    acts = (act for each in clauses if isinstance(each, t.Ban) for act in each.acts)
    return declared | {act.name.key for act in acts if act.name}


def _is_stop(effect: t.Effect) -> bool:
    return isinstance(effect, t.Command) and effect.verb == "stop"


def _is_unusable(move: t.Permission) -> bool:
    ranges = [(pick.source, pick.high) for pick in move.picks]
    return any(times == 0 for times, _ in move.limits) or any(
        isinstance(low, t.Number) and isinstance(high, t.Number) and low.value > high.value
        for low, high in ranges
    )
