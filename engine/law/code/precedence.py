"""Which of two clauses gives way, where both speak of the same thing."""

from collections.abc import Iterable, Sequence

from engine.law.code.provisions import C, Provision
from engine.law.language import conflicts
from engine.law.language import tree as t
from engine.law.statutes import LAW

# The declaration by which the Law says whether the lower number prevails, or the higher.
PRECEDENCE = "precedence"


class Precedence:
    """The overrides that rules state, and the order that holds where they state none.

    In a game that is not `revised`, the lower number always prevails and an override touches only names.
    """

    def __init__(self, priorities: Iterable[Provision[t.Priority]], revised: bool) -> None:
        self._stated = {
            (each.clan, each.rule, over.number) for each in priorities for over in each.clause.over
        }
        self._overriding = {stated[:2] for stated in self._stated}
        # The rules of the Law that another overrides.
        self.overridden = {over for clan, _, over in self._stated if clan == LAW}
        self._revised = revised
        self.higher_prevails = False
        # What each name is declared as, by which one group is known to be narrower than another.
        self.meanings: dict[str, t.Declaration] = {}

    def is_overriding(self, one: Provision[t.Clause]) -> bool:
        return one[:2] in self._overriding

    def overrides(self, one: Provision[t.Clause], other: Provision[t.Clause]) -> bool:
        return one.clan == other.clan and (one.clan, one.rule, other.rule) in self._stated

    def prevailing(self, rivals: Sequence[Provision[C]]) -> Provision[C]:
        """The clause that prevails among rivals for one name, which come in order of number.

        An override that is not answered in kind comes first, then a value for a narrower group, and then
        the order of numbers.
        """
        if len(rivals) == 1:
            return rivals[0]
        best, *others = sorted(rivals, key=lambda each: -each.rule) if self.higher_prevails else rivals
        for rival in others:
            if not self.overrides(best, rival) and (
                self.overrides(rival, best) or self._narrows(rival, best)
            ):
                best = rival
        return best

    def replaces(self, one: Provision[t.When], other: Provision[t.When]) -> bool:
        """Whether a clause takes another's place on an occasion that both answer."""
        return self._beats(one, other) and conflicts.replaces(one.clause, other.clause)

    def standing(self, rivals: list[Provision[C]]) -> list[Provision[C]]:
        """The bans on one act, or the ways to win, without those whose law another's overrides."""
        if not (overriding := [each for each in rivals if self._revised and self.is_overriding(each)]):
            return rivals
        return [each for each in rivals if not any(self._beats(one, each) for one in overriding)]

    def contest(self, listeners: Sequence[Provision[t.When]]) -> list[Provision[t.When]] | None:
        """The listeners in order, with each before any that it replaces. None if none replaces another."""
        if not (rivals := [each for each in listeners if self.is_overriding(each)]):
            return None
        ahead = {each: [rival for rival in rivals if self.replaces(rival, each)] for each in listeners}
        if not any(ahead.values()):
            return None
        placed: dict[Provision[t.When], None] = {}
        waiting = list(reversed(listeners))
        while waiting:
            if before := ahead.pop(waiting[-1], None):
                waiting += [each for each in reversed(before) if each in ahead]
            else:
                placed[waiting.pop()] = None
        return list(placed)

    def _beats(self, one: Provision[t.Clause], other: Provision[t.Clause]) -> bool:
        """Whether one rule overrides another. If each overrides the other, their numbers decide."""
        if one.rule == other.rule or not self.overrides(one, other):
            return False
        return not self.overrides(other, one) or (one.rule > other.rule) == self.higher_prevails

    def _narrows(self, one: Provision[t.Clause], other: Provision[t.Clause]) -> bool:
        if self._revised and isinstance(one.clause, t.Definition) and isinstance(other.clause, t.Definition):
            return conflicts.narrower(one.clause.whom, other.clause.whom, self.meanings)
        return False
