"""Reads numbers, groups and amounts."""

from abc import ABC, abstractmethod
from dataclasses import replace

from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from tui.text.law.reading import lexicon
from tui.text.law.reading.nouns import Nouns
from tui.text.law.reading.phrases import Phrase, Shape
from tui.text.translator import N_

OPERATORS = {
    "plus": N_("{left} plus {right}"),
    "minus": N_("{left} minus {right}"),
    "times": N_("{left} times {right}"),
    "divided_by": N_("{left} divided by {right}"),
    "modulo": N_("{left} modulo {right}"),
    "percent_of": N_("{left} percent of {right}"),
    "larger": N_("the larger of {left} and {right}"),
    "smaller": N_("the smaller of {left} and {right}"),
    "difference": N_("the difference between {left} and {right}"),
}
_SHARES = {50: N_("half of {whole}"), 200: N_("twice {whole}"), -100: N_("minus {whole}")}
_GATHERED = {
    "total": N_("the total {fact} of {group}"),
    "average": N_("the average {fact} of {group}"),
    "highest": N_("the highest {fact} of {group}"),
    "lowest": N_("the lowest {fact} of {group}"),
}
_OTHERS = {
    "all": N_("the other players"),
    "every": N_("every other player"),
    "any": N_("any other player"),
    "no": N_("no other player"),
}


class Groups(Nouns, ABC):
    @abstractmethod
    def narrowed(self, group: Phrase, condition: t.Condition, is_one: bool) -> str:
        """Reads those of a group who meet a condition. The group `is_one` if it is "the player", say."""

    def operand(self, node: t.Expression, form: str = "all") -> str:
        return self.bracketed(self.phrase(node, form))

    def is_common(self, node: t.Expression) -> bool:
        """Whether a group opens with a common noun, and so can be read with any determiner."""
        while isinstance(node, t.Filter | t.Without):
            if _is_others(node):
                return _is_everyone(node.group)
            node = node.group
        return isinstance(node, t.Name) and self.takes_determiners(node)

    def each(self, group: t.Expression) -> str:
        if self.is_common(group):
            return self.phrase(group, "every").text
        return self.tr("each of {group}", group=self.operand(group))

    def phrase(self, node: t.Expression, form: str = "all") -> Phrase:
        """Reads an expression. A common noun takes the determiner `form`, one of `lexicon.DETERMINED`."""
        tr = self.tr
        match node:
            case t.Number(value=value):
                return Phrase(str(value) if tr.is_english else tr.number(value))
            case t.Dice(count=count, sides=sides):
                return Phrase(tr("{count}d{sides}", count=str(count), sides=str(sides)))
            case t.Name():
                return self.name(node, form)
            case t.Citation(number=number, article=article):
                return Phrase(tr("article {number}" if article else "law {number}", number=str(number)))
            case t.Of():
                return self._of(node)
            case t.Gathered(how=how, of=of):
                said = tr(_GATHERED[how], fact=self.fact(of.fact), group=self.operand(of.owner))
                return Phrase(said, Shape.COMPOUND)
            case t.Count(group=group):
                return Phrase(tr("the number of {group}", group=self.operand(group)), Shape.CHAIN)
            case t.Uses(move=move, by=by):
                said = tr("the uses of {move} by {group}", move=self.move(move), group=self.operand(by))
                return Phrase(said, Shape.COMPOUND)
            case t.Arithmetic():
                return Phrase(self._arithmetic(node), Shape.COMPOUND)
            case t.Union(parts=parts):
                said = self.joined(N_("{left} and {right}"), [self.operand(part) for part in parts])
                return Phrase(said, Shape.COMPOUND, is_plural=True)
            case t.Without():
                return self._without(node, form)
            case t.Filter(group=group, condition=condition):
                inner = self.phrase(group, form)
                return Phrase(
                    self.narrowed(inner, condition, _is_one(group)), Shape.COMPOUND, inner.is_plural
                )
            case t.Most():
                return self._most(node)
            case t.First():
                return self._first(node)
            case t.Draw():
                return self._draw(node)
        raise TypeError(node)

    def move(self, name: t.Name) -> str:
        return self.own(name) if self.is_blank(name) else self.quoted(name.text)

    def _of(self, node: t.Of) -> Phrase:
        tr, fact, owner = self.tr, self.fact(node.fact), node.owner
        is_group = not self.is_own(node.fact.key) and node.fact.key in ("member", "clan", "law")
        if node.toward:
            whose, other = self.bracketed(self.phrase(owner), Shape.CHAIN), self.operand(node.toward)
            said = tr("{owner}'s {fact} toward {other}", owner=whose, fact=fact, other=other)
            return Phrase(said.replace("them's ", "their ", 1) if whose == "them" else said, Shape.COMPOUND)
        if isinstance(owner, t.Name) and owner.key == "they":
            said = tr("their gold") if node.fact.key == "gold" else tr("their {fact}", fact=fact)
            return Phrase(said, is_plural=is_group)
        return Phrase(
            tr("the {fact} of {owner}", fact=fact, owner=self.operand(owner)), Shape.CHAIN, is_group
        )

    def _arithmetic(self, node: t.Arithmetic) -> str:
        left, right = self.operand(node.left), self.operand(node.right)
        if node.operator == "percent_of" and isinstance(node.left, t.Number) and node.left.value in _SHARES:
            return self.tr(_SHARES[node.left.value], whole=right)
        return self.tr(OPERATORS[node.operator], left=left, right=right)

    def _without(self, node: t.Without, form: str) -> Phrase:
        tr = self.tr
        if not _is_others(node):
            group = self.phrase(node.group, form)
            left, right = self.bracketed(group, Shape.CHAIN), self.operand(node.others)
            return Phrase(
                tr("{left} except {right}", left=left, right=right), Shape.COMPOUND, group.is_plural
            )
        others = Phrase(tr(_OTHERS["any" if form == "a" else form]), is_plural=form == "all")
        if _is_everyone(node.group):
            return others._replace(shape=Shape.CHAIN)
        if isinstance(node.group, t.Filter) and _is_everyone(node.group.group):
            said = self.narrowed(others, node.group.condition, is_one=False)
            return Phrase(said, Shape.COMPOUND, others.is_plural)
        return Phrase(tr("the other {group}", group=self._bare(node.group)), Shape.COMPOUND, is_plural=True)

    def _bare(self, group: t.Expression) -> str:
        """A group to follow an English adjective, which takes the place of its article."""
        phrase = self.phrase(group)
        text = phrase.text.removeprefix("the ") if self.tr.is_english else phrase.text
        return self.bracketed(phrase._replace(text=text), Shape.CHAIN)

    def _most(self, node: t.Most) -> Phrase:
        tr, group = self.tr, self.operand(node.group)
        if node.fact.key != "gold":
            said = tr(
                "{group} with the least {fact}" if node.least else "{group} with the most {fact}",
                group=self.bracketed(self.phrase(node.group), Shape.CHAIN),
                fact=self.fact(node.fact),
            )
            return Phrase(said, Shape.COMPOUND, is_plural=True)
        if node.count > 1:
            message = N_("the {count} poorest of {group}" if node.least else "the {count} richest of {group}")
            return Phrase(tr(message, count=str(node.count), group=group), Shape.COMPOUND, is_plural=True)
        if _is_everyone(node.group):
            return Phrase(tr("the poorest player" if node.least else "the richest player"), Shape.CHAIN)
        said = tr("the poorest of {group}" if node.least else "the richest of {group}", group=group)
        return Phrase(said, Shape.COMPOUND)

    def _first(self, node: t.First) -> Phrase:
        tr, group, count = self.tr, node.group, abs(node.count)
        if isinstance(group, t.Most) and group.count == node.count:
            # Taking the first few of the richest already looks that far down the ranking.
            group = replace(group, count=1) if tr.is_english else group
        among = self.operand(group)
        if count == 1:
            said = tr("the first of {group}" if node.count > 0 else "the last of {group}", group=among)
        elif node.count < 0:
            said = tr("the last {count} of {group}", count=str(count), group=among)
        else:
            said = tr("the first {count} of {group}", count=str(count), group=among)
        return Phrase(said, Shape.COMPOUND, is_plural=count != 1)

    def _draw(self, node: t.Draw) -> Phrase:
        tr, is_plural = self.tr, node.count != 1
        if is_plural:
            said = tr("{count} random {group}", count=str(node.count), group=self._bare(node.group))
        elif _is_everyone(node.group):
            said = tr("a random player")
        else:
            said = tr("a random one of {group}", group=self.operand(node.group))
        if node.weight:
            said = tr("{draw} weighted by {fact}", draw=said, fact=self.fact(node.weight))
        is_short = _is_everyone(node.group) and not node.weight
        return Phrase(said, Shape.CHAIN if is_short else Shape.COMPOUND, is_plural)

    # Amounts

    def amount(self, node: t.Amount) -> str:
        """Reads so much of something, and names the unit even where the clause left it out."""
        tr, size, unit = self.tr, node.size, node.unit
        if unit:
            return self.so_many(size, unit)
        if self.is_blank(size):
            return lexicon.BLANK
        if isinstance(size, t.Name) and self._is_holding(size):
            if size.article != "all":
                return self.so_many(t.Number(size.place, 1), size)
            return tr("all gold") if size.key == "gold" else tr("all {unit}", unit=self.own(size))
        counter = self.declared.get(node.share_of.key) if node.share_of else None
        is_counted = isinstance(counter, t.Counter) and counter.owner != "table"
        if is_counted or (node.share_of and node.share_of.key == "gold"):
            return self.phrase(size).text
        return self.so_many(size, t.Name(size.place, "gold", "gold"))

    def so_many(self, size: t.Expression, unit: t.Name) -> str:
        tr, fact = self.tr, None if self.is_own(unit.key) else lexicon.facts().get(unit.key)
        if not (isinstance(size, t.Number | t.Dice) or self.is_blank(size)):
            if unit.key == "gold":
                return tr("{size} in gold", size=self.operand(size))
            return tr("{size} in {fact}", size=self.operand(size), fact=self.fact(unit))
        if not (tr.is_english or self.is_own(unit.key)) and (whole := v.THIS_ROUND.get(unit.key)):
            return tr("{count} in this round", count=self.so_many(size, replace(unit, key=whole)))
        if fact:
            is_one = isinstance(size, t.Number) and size.value == 1
            return self.agreeing(lexicon.counted(fact), not is_one, size=self.operand(size))
        return tr("{size} {counter}", size=self.operand(size), counter=self.own(unit))

    def _is_holding(self, name: t.Name) -> bool:
        """Whether a name used as an amount is one of something held, and not so much gold."""
        if name.key in self.items or (name.key in (*self.chosen, *self.brought) and not name.generic):
            return name.key in self.items
        if declared := self.declared.get(name.key):
            return isinstance(declared, t.Title) or getattr(declared, "owner", "table") != "table"
        return name.key in (v.FACT_KEYS if self.revision >= v.REVISED else v.FIRST_FACT_KEYS)


def _is_everyone(group: t.Expression) -> bool:
    return isinstance(group, t.Name) and group.key == "player" and group.generic


def _is_one(group: t.Expression) -> bool:
    return isinstance(group, t.Name) and group.key in v.KINDS and not group.generic


def _is_others(group: t.Expression) -> bool:
    others = group.others if isinstance(group, t.Without) else None
    return isinstance(others, t.Name) and others.key in (t.SELF, t.SUBJECT)
