"""The ladder of rank, as the Law in force has built it: its rungs, and the way up to each."""

from functools import lru_cache
from typing import Literal, NamedTuple

from engine.law.code import Code, Provision, code_of
from engine.law.code.provisions import contents_of
from engine.law.language import tree as t
from engine.law.language.spelling import key_of
from engine.law.state import Board
from engine.law.statutes import LAW

CHANCELLOR, BEGGAR = key_of("Grand Chancellor"), key_of("Beggar")


class Way(NamedTuple):
    """How a rule gives a title: for a `move`, for a `clan` that forms, for `poverty`, or in some `other` way.

    A move needs a `fortune` and costs a `price`, and poverty is less than that fortune. A rule whose figures
    differ by player, or follow a formula, counts as another way.
    """

    rule: int
    kind: Literal["move", "clan", "poverty", "other"]
    fortune: int = 0
    price: int = 0
    move: str = ""


class Rung(NamedTuple):
    """A title, by its key and its name. The rung of those with no title has neither."""

    key: str = ""
    name: str = ""
    ways: tuple[Way, ...] = ()


class Ladder(NamedTuple):
    """The `rungs` from the top down, and the rules of `victory` other than the Chancellorship."""

    rungs: tuple[Rung, ...]
    victory: tuple[int, ...]

    @property
    def ground(self) -> int:
        """The place of the rung with no title."""
        return self.rungs.index(Rung())

    def place_of(self, board: Board, seat: int) -> int:
        held = (place for place, rung in enumerate(self.rungs) if seat in board.holders(rung.key))
        return next(held, self.ground)

    def next_for(self, board: Board, seat: int) -> Rung | None:
        place = self.place_of(board, seat)
        return self.rungs[place - 1] if place else None


def ladder_of(board: Board) -> Ladder:
    return _ladder(code_of(board.statutes))


@lru_cache(maxsize=32)
def _ladder(code: Code) -> Ladder:
    ranks = {
        clause.whom.key: clause.value.value
        for each in reversed(code.declarations.get("rank", ()))
        if isinstance(clause := each.clause, t.Definition)
        and isinstance(clause.whom, t.Name)
        and isinstance(clause.value, t.Number)
    }
    ranked = sorted((key for key in ranks if ranks[key] > 0), key=lambda key: -ranks[key])
    acting: list[Provision[t.Clause]] = [
        each
        for rule, clauses, _ in dict(code.sources).get(LAW, ())
        for each in contents_of(LAW, rule, clauses, code.revision).promotions
        if not isinstance(each.clause, t.Permission) or code.moves[each.clause.name.key] == each
    ]

    def rungs(*keys: str) -> list[Rung]:
        titles = [
            key for key in keys if key in code.declared and isinstance(code.declared[key].clause, t.Title)
        ]
        return [Rung(key, code.name_of(key), _ways(code, acting, key)) for key in dict.fromkeys(titles)]

    victory = {each.rule for each, _ in code.watchers if isinstance(each.clause, t.Victory)}
    victory |= {each.rule for each in acting if "wins" in _deeds(each.clause) and not _crowns(each.clause)}
    below = () if BEGGAR in ranked else (BEGGAR,)
    return Ladder((*rungs(CHANCELLOR, *ranked), Rung(), *rungs(*below)), tuple(sorted(victory)))


@lru_cache(maxsize=16_384)
def _deeds(clause: t.Clause) -> frozenset[str]:
    """The verbs of a clause's deeds, with "becomes" followed by the key of its title."""
    deeds = (node for node in clause.walk() if isinstance(node, t.Deed))
    return frozenset(f"becomes {d.names[0].key}" if d.verb == "becomes" else d.verb for d in deeds)


def _crowns(clause: t.Clause) -> bool:
    return isinstance(clause, t.When) and clause.about is not None and clause.about.key == CHANCELLOR


def _ways(code: Code, acting: list[Provision[t.Clause]], key: str) -> tuple[Way, ...]:
    declared = code.declared[key]
    if isinstance(declared.clause, t.Title) and declared.clause.holders:
        line = _threshold(code, declared.clause.holders, "less_than")
        return (Way(declared.rule, "poverty", line) if line else Way(declared.rule, "other"),)
    ways = []
    for each in (each for each in acting if f"becomes {key}" in _deeds(each.clause)):
        if isinstance(each.clause, t.Permission):
            ways.append(_move(code, each.rule, each.clause))
        elif isinstance(each.clause, t.When) and each.clause.occasion != "enacted":
            ways.append(Way(each.rule, "clan" if each.clause.occasion == "formed" else "other"))
    return tuple(ways)


def _move(code: Code, rule: int, clause: t.Permission) -> Way:
    fortune = _threshold(code, clause.who, "at_least")
    prices = [_gold(code, each) for each in clause.costs]
    if fortune is None or None in prices or clause.conditions or not (fortune or any(prices)):
        return Way(rule, "other")
    price = sum(each or 0 for each in prices)
    return Way(rule, "move", max(fortune, price), price, clause.name.text)


def _threshold(code: Code, group: t.Expression, bound: str) -> int | None:
    """The gold by which a group is narrowed. It is 0 for a plain name, and None for anything else."""
    if isinstance(group, t.Name):
        return 0
    if isinstance(group, t.Filter) and isinstance(group.group, t.Name) and isinstance(group.condition, t.Has):
        return _gold(code, group.condition.amount) if group.condition.bound == bound else None
    return None


def _gold(code: Code, amount: t.Amount) -> int | None:
    """An amount of gold, if it is the same for everyone at all times."""
    size = amount.size
    if (
        isinstance(size, t.Name)
        and size.key not in code.adjustments
        and (rivals := code.declarations.get(size.key))
    ):
        best = code.prevailing(rivals).clause
        if isinstance(best, t.Definition) and not any(getattr(each.clause, "whom", None) for each in rivals):
            size = best.value
    is_gold = amount.unit is None or amount.unit.key == "gold"
    return size.value if is_gold and isinstance(size, t.Number) else None
