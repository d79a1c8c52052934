"""Building a move from offers, one answer at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from engine.offers import Answer, Domain, Offer, OneOf, Range
from engine.values import Move


@dataclass(frozen=True)
class Draft:
    """A kind of move with some of its fields answered, and the offers that still fit."""

    offers: tuple[Offer, ...]
    answers: dict[str, Answer] = field(default_factory=dict)

    @classmethod
    def each_kind(cls, offers: Sequence[Offer]) -> list[Self]:
        kinds = dict.fromkeys(each.move for each in offers)
        return [cls(tuple(each for each in offers if each.move is kind)) for kind in kinds]

    @property
    def kind(self) -> type[Move]:
        return self.offers[0].move

    @property
    def asking(self) -> str | None:
        """The next field to answer, or None once the move is whole."""
        return next((name for name, _ in self.offers[0].fields if name not in self.answers), None)

    @property
    def domain(self) -> Domain:
        """What the next field may be. Offers may differ in a `OneOf`; other domains must follow from it."""
        domains = [each.fields[len(self.answers)][1] for each in self.offers]
        lists = [domain.items for domain in domains if isinstance(domain, OneOf)]
        return OneOf(tuple(dict.fromkeys(item for items in lists for item in items))) if lists else domains[0]

    def answer(self, value: Answer) -> Self:
        place = len(self.answers)
        fitting = tuple(each for each in self.offers if each.fields[place][1].admits(value))
        return replace(self, offers=fitting, answers={**self.answers, fitting[0].fields[place][0]: value})

    def answer_first(self) -> Self:
        return self.answer(next(iter(self.domain.examples())))

    def settled(self) -> Self:
        """The draft with each next field answered, for as long as there is no choice.

        An amount is a cost, so it is always confirmed.
        """
        draft = self
        while draft.asking and draft.domain.is_fixed() and not isinstance(draft.domain, Range):
            draft = draft.answer_first()
        return draft

    @property
    def move(self) -> Move:
        """The move so far, with the first possible answer for each field that is still open."""
        draft = self
        while draft.asking:
            draft = draft.answer_first()
        return draft.kind(**draft.answers)
