"""Reads conditions: whole statements, and the predicates that are said of a subject."""

from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from tui.text.law.reading.groups import Groups
from tui.text.law.reading.lexicon import BLANK
from tui.text.law.reading.phrases import Phrase, Shape, plural
from tui.text.translator import N_

BOUNDS: dict[t.Bound, str] = {
    "at_least": N_("at least {amount}"),
    "at_most": N_("at most {amount}"),
    "more_than": N_("more than {amount}"),
    "less_than": N_("less than {amount}"),
    "exactly": N_("exactly {amount}"),
}
# Each predicate, and its denial.
_PREDICATES = {
    "is": (plural("is {other}", "are {other}"), plural("is not {other}", "are not {other}")),
    "among": (
        plural("is among {other}", "are among {other}"),
        plural("is not among {other}", "are not among {other}"),
    ),
    "in": (plural("is in {other}", "are in {other}"), plural("is not in {other}", "are not in {other}")),
    "compares": (plural("is {bound}", "are {bound}"), plural("is not {bound}", "are not {bound}")),
    "has": (
        plural("has {amount}", "have {amount}"),
        plural("does not have {amount}", "do not have {amount}"),
    ),
    "vacant": (plural("is vacant", "are vacant"), plural("exists", "exist")),
}
_TRAILING_BOUNDS = {"at_least": " or more", "at_most": " or less"}
_MORE = plural("has more {fact} than {other}", "have more {fact} than {other}")
_LESS = plural("has less {fact} than {other}", "have less {fact} than {other}")
_HAS_GOLD = plural("has {bound} in gold", "have {bound} in gold")
_MENTIONS = plural("mentions {words}", "mention {words}")
_STARTS = plural("starts with {words}", "start with {words}")
_AND, _OR = N_("{left} and {right}"), N_("{left} or {right}")
_BOTH = N_("{left} and also {right}")


class Conditions(Groups):
    def proviso(self, condition: t.Condition) -> str:
        if isinstance(condition, t.Not) and not _has_own_denial(condition.condition):
            return self.tr("unless {condition}", condition=self.statement(condition.condition))
        return self.tr("if {condition}", condition=self.statement(condition))

    def statement(self, node: t.Condition) -> str:
        tr = self.tr
        match node:
            case t.About(subject=subject) if self.is_blank(subject) and isinstance(node.condition, t.Not):
                return BLANK
            case t.About():
                return self._about(node, node.quantifier)
            case t.Not(condition=t.About(quantifier="any") as denied):
                return self._about(denied, "no")
            case t.Carried():
                return tr("the ballot passes")
            case t.Not(condition=t.Carried()):
                return tr("the ballot fails")
            case t.Not(condition=denied):
                return tr("not ({condition})", condition=self.statement(denied))
            case t.AllOf(parts=parts) | t.AnyOf(parts=parts):
                said = [tr("({phrase})", phrase=self.statement(part)) for part in parts]
                return self._all(said) if isinstance(node, t.AllOf) else self.joined(_OR, said)
        raise TypeError(node)

    def _all(self, parts: list[str]) -> str:
        # Chinese joins statements with another word than it joins nouns with.
        return self.joined(_AND if self.tr.is_english else _BOTH, parts)

    def _about(self, node: t.About, quantifier: str) -> str:
        subject = self._subject(node, quantifier)
        if isinstance(node.subject, t.Name) and node.subject.key == "they" and subject.text == "them":
            subject = subject._replace(text="they")
        predicate = self.predicate(node.condition, subject.is_plural).text
        if quantifier == "no" and not self.tr.is_english:
            return self.tr("{nobody} ever {predicate}", nobody=subject.text, predicate=predicate)
        return self.tr("{subject} {predicate}", subject=self.bracketed(subject), predicate=predicate)

    def _subject(self, node: t.About, quantifier: str) -> Phrase:
        tr, subject = self.tr, node.subject
        if quantifier and self.is_common(subject):
            said = self.phrase(subject, quantifier)
            return said._replace(shape=Shape.CHAIN) if quantifier == "no" else said
        if quantifier == "any" and isinstance(subject, t.Most):
            return self.phrase(subject)
        if quantifier:
            messages = {
                "every": N_("each of {group}"),
                "any": N_("any of {group}"),
                "no": N_("none of {group}"),
            }
            return Phrase(tr(messages[quantifier], group=self.operand(subject)))
        said = self.phrase(subject)
        # An earlier game reads a vacant office as holding nothing, just as it adds up several holders.
        is_office = isinstance(subject, t.Name) and isinstance(self.declared.get(subject.key), t.Title)
        may_be_several = said.is_plural and said.text != "them"
        if (may_be_several or (is_office and self.revision < v.REVISED)) and _counts(node.condition):
            group = self.title(subject, "all") if is_office and isinstance(subject, t.Name) else None
            return Phrase(tr("{group} together", group=group or self.bracketed(said)), is_plural=True)
        return said

    def narrowed(self, group: Phrase, condition: t.Condition, is_one: bool) -> str:
        # Without brackets, "the player who" would be every such player.
        tr, among = self.tr, self.bracketed(group, Shape.WORD if is_one else Shape.CHAIN)
        if _is_predicate(condition):
            predicate = self.bracketed(self.predicate(condition, group.is_plural))
            return tr("{group} who {predicate}", group=among, predicate=predicate)
        match condition:
            case t.About(subject=t.Of(owner=t.Name(key="they"), toward=None) as theirs, quantifier=""):
                said = self.bracketed(self.predicate(condition.condition, False))
                return tr("{group} whose {fact} {said}", group=among, fact=self.fact(theirs.fact), said=said)
        return tr("{group} where ({condition})", group=among, condition=self.statement(condition))

    def predicate(self, node: t.Condition, is_plural: bool) -> Phrase:
        """Reads what is said of a subject, with its verbs in the subject's number."""
        if isinstance(node, t.AllOf | t.AnyOf):
            said = [self.bracketed(self.predicate(part, is_plural)) for part in node.parts]
            return Phrase(
                self._all(said) if isinstance(node, t.AllOf) else self.joined(_OR, said), Shape.COMPOUND
            )
        if isinstance(node, t.Not):
            return Phrase(self._simple(node.condition, is_plural, is_denied=True))
        return Phrase(self._simple(node, is_plural, is_denied=False))

    def _simple(self, node: t.Condition, is_plural: bool, is_denied: bool) -> str:
        tr = self.tr

        def verb(kind: str, **parts: str) -> str:
            affirmed, denied = _PREDICATES[kind]
            return self.agreeing(denied if is_denied else affirmed, is_plural, **parts)

        match node:
            case t.Is(other=other, inside=inside):
                said = self.phrase(other, "all" if is_plural else "a")
                is_among = said.is_plural and said.text != "them" and not is_plural
                return verb(
                    "in" if inside else "among" if is_among else "is", other=self._object(other, said)
                )
            case t.AnyOf(parts=parts):
                others = [self.operand(part.other, "a") for part in parts if isinstance(part, t.Is)]
                return verb(
                    "in" if getattr(parts[0], "inside", False) else "is", other=self.joined(_OR, others)
                )
            case t.Compare(subject=t.Arithmetic(right=divisor)):
                if is_denied:
                    return tr("is odd")
                is_two = isinstance(divisor, t.Number) and divisor.value == 2
                return tr("is even") if is_two else tr("is a multiple of {size}", size=self.operand(divisor))
            case t.Compare(bound=bound, other=other):
                return verb("compares", bound=tr(BOUNDS[bound], amount=self.operand(other)))
            case t.Has(amount=t.Amount(size=t.Rival() as rival)):
                other_one = self._object(rival.other, self.phrase(rival.other, "every"))
                forms = _LESS if rival.least else _MORE
                return self.agreeing(forms, is_plural, fact=self.fact(rival.fact), other=other_one)
            case t.Has(bound=bound, amount=t.Amount(size=t.Name() as size, unit=None)) if not is_denied and (
                isinstance(self.declared.get(size.key), t.Definition)
            ):
                return self.agreeing(_HAS_GOLD, is_plural, bound=tr(BOUNDS[bound], amount=self.operand(size)))
            case t.Has():
                return verb("has", amount=self._quantity(node))
            case t.AllOf(parts=parts):
                return verb(
                    "has", amount=self._all_at_once([each for each in parts if isinstance(each, t.Has)])
                )
            case t.Vacant() if is_denied and self.has_blanks:
                return BLANK
            case t.Vacant():
                return verb("vacant")
            case t.Says(text=text, at_start=at_start):
                words = tr('"{words}"', words=text)
                return self.agreeing(_STARTS if at_start else _MENTIONS, is_plural, words=words)
        raise TypeError(node)

    def _object(self, node: t.Expression, said: Phrase) -> str:
        """The object of a comparison. Unlike the one first spoken of, "they" are the subject over again."""
        if isinstance(node, t.Name) and node.key == "they":
            return self.tr("themselves")
        return self.bracketed(said)

    def _all_at_once(self, parts: list[t.Has]) -> str:
        if not self.tr.is_english:
            return self.tr(
                "{amounts} at once", amounts=self.joined(_AND, [self._quantity(each) for each in parts])
            )
        # After "and", English must go straight to the number, so the bound follows it.
        later = (self.amount(each.amount) + _TRAILING_BOUNDS.get(each.bound, "") for each in parts[1:])
        return self.joined(_AND, [self._quantity(parts[0]), *later])

    def _quantity(self, node: t.Has) -> str:
        return self.tr(BOUNDS[node.bound], amount=self.amount(node.amount))


def _has_own_denial(node: t.Condition) -> bool:
    return isinstance(node, t.Carried) or (isinstance(node, t.About) and node.quantifier == "any")


def _leaves(node: t.Condition) -> list[t.Condition]:
    if isinstance(node, t.AllOf | t.AnyOf):
        return [leaf for part in node.parts for leaf in _leaves(part)]
    return _leaves(node.condition) if isinstance(node, t.Not) else [node]


def _is_predicate(node: t.Condition) -> bool:
    return not any(isinstance(each, t.About | t.Carried) for each in _leaves(node))


def _counts(node: t.Condition) -> bool:
    return any(isinstance(each, t.Has) for each in _leaves(node))
