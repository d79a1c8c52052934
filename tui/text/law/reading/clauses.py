"""Reads whole clauses."""

from functools import lru_cache

from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.errors import BadClause
from engine.law.language.parser import parse
from engine.law.language.spelling import option_number
from tui.text.law.reading.effects import VERBS, Effects, flattened
from tui.text.law.reading.lexicon import BLANK, Lexicon
from tui.text.law.reading.phrases import Row, capitalised, plural, polished
from tui.text.translator import N_, Translator

OWNERS: dict[t.Owner, str] = {
    "player": N_("every player"),
    "clan": N_("every clan"),
    "table": N_("the table"),
    "law": N_("every law"),
    "pair": N_("every pair of players"),
}
_ADJUSTED = {
    "plus": N_("{name} is increased by {size}"),
    "minus": N_("{name} is decreased by {size}"),
    "times": N_("{name} is multiplied by {size}"),
    "divided_by": N_("{name} is divided by {size}"),
}
_LIMITS = {
    "turn": plural("once a turn", "{n} times a turn"),
    "round": plural("once a round", "{n} times a round"),
    "game": plural("once a game", "{n} times a game"),
}
_EXEMPT = plural("{who} is exempt from {laws}", "{who} are exempt from {laws}")
_MAY = plural("{who} may {action}", "{who} may {action}")
_DEFINED = plural("{name} is {value}", "{name} are {value}")


@lru_cache(maxsize=1024)
def read(tr: Translator, known: Lexicon, source: str, has_blanks: bool = False) -> tuple[Row, ...]:
    """Reads back a text that parses. Each clause starts a row, and ends with a full stop."""
    clauses = parse(source, known.revision)
    reader = Reader(tr, known, clauses, has_blanks)
    return tuple(row for clause in clauses for row in reader.sentence(clause))


def is_readable(source: str, revision: int) -> bool:
    """Whether a text parses, as a draft may not."""
    try:
        parse(source, revision)
    except BadClause:
        return False
    return True


def read_lines(tr: Translator, known: Lexicon, source: str) -> list[str]:
    return ["  " * depth + text for depth, text in read(tr, known, source)]


class Reader(Effects):
    def sentence(self, clause: t.Clause) -> list[Row]:
        self.brought, self.chosen, self.items = set(), {}, set()
        rows = self._clause(clause)
        if not (self.has_blanks and rows[-1].text.endswith(BLANK)):
            rows = self.ended(rows, N_("{effect}."))
        first, *others = (Row(depth, polished(self.tr, text)) for depth, text in rows)
        return [Row(0, capitalised(first.text, self.players.values())), *others]

    def _clause(self, node: t.Clause) -> list[Row]:
        match node:
            case t.When(occasion=occasion, about=about, body=body):
                self.brought = set(v.keyed(v.OCCASIONS[occasion].brings))
                opening = self.tr("when {occasion}", occasion=self.occasion(occasion, about))
                match flattened(body):
                    case [t.Branch(otherwise=None) as only]:
                        return self.governed(
                            self._in_turn([opening, self.proviso(only.condition)]), only.then
                        )
                return self.governed(opening, body)
            case t.Permission():
                return self.governed(self._permission(node), node.body)
        return [Row(0, self._standing(node))]

    def _standing(self, node: t.Clause) -> str:
        tr = self.tr
        match node:
            case t.Definition(name=t.Name(key="precedence"), value=t.Number(value=later)) if (
                self.revision >= v.REVISED
            ):
                return tr("the higher number prevails" if later else "the lower number prevails")
            case t.Definition(
                name=t.Name(key="abstaining"), value=t.Number(value=0 | 1 as may), whom=None
            ) if self.revision >= v.REVISED:
                return tr("players may abstain" if may else "players may not abstain")
            case t.Definition(name=name, value=value, whom=whom):
                subject, meaning = self.name(name, "the"), self.phrase(value).text
                meaning = tr("{size} percent", size=meaning) if node.percent else meaning
                said = self.agreeing(_DEFINED, subject.is_plural, name=subject.text, value=meaning)
                return self._for_whom(said, whom)
            case t.Adjustment(name=name, operator=operator, by=by, whom=whom):
                return self._for_whom(
                    tr(_ADJUSTED[operator], name=self._values(name), size=self.operand(by)), whom
                )
            case t.Title(name=name, unique=unique, holders=holders):
                said = tr("{name} is an office" if unique else "{name} is a title", name=self.own(name))
                if holders:
                    return tr("{title} held by {who}", title=said, who=self.phrase(holders, "every").text)
                return said
            case t.Counter():
                return self._counter(node)
            case t.Roster(name=name, owner=owner):
                return tr("{owner} has a list called {name}", owner=tr(OWNERS[owner]), name=self.own(name))
            case t.Priority(over=laws):
                return tr("this law overrides {laws}", laws=tr.series(map(self.operand, laws)))
            case t.Exemption(who=who, laws=laws):
                subject, cited = self.phrase(who, "every"), tr.series(map(self.operand, laws))
                return self.agreeing(_EXEMPT, subject.is_plural, who=subject.text, laws=cited)
            case t.Victory(who=who):
                subject = self.phrase(who, "every")
                wins = self.agreeing(VERBS["wins"], subject.is_plural)
                return tr("{subject} {predicate}", subject=subject.text, predicate=wins)
            case t.Ban():
                return self._ban(node)
        raise TypeError(node)

    def _in_turn(self, parts: list[str]) -> str:
        """Joins the parts of a sentence. Chinese has another comma for these than for a list."""
        return self.joined(N_("{left}, {right}"), parts)

    def _for_whom(self, said: str, whom: t.Expression | None) -> str:
        return self.tr("{said} for {whom}", said=said, whom=self.phrase(whom).text) if whom else said

    def _values(self, name: t.Name) -> str:
        if name.key in self.declared or not name.generic:
            return self.name(name, "the").text
        return self.tr("every value") if name.key == "value" else self.tr("every {name}", name=self.own(name))

    def _counter(self, node: t.Counter) -> str:
        tr, name, is_one_way = self.tr, self.own(node.name), node.owner == "pair" and not node.mutual
        owner = tr(OWNERS["player" if is_one_way else node.owner])
        if node.options:
            options = self.alternatives([self.own(each) for each in node.options])
            said = tr(
                "{owner} has a choice called {name} among {options}", owner=owner, name=name, options=options
            )
        else:
            said = tr("{owner} has a counter called {name}", owner=owner, name=name)
        parts = [tr("{counter} toward each other player", counter=said) if is_one_way else said]
        if node.start:
            options_at = (self.own(each) for each in node.options if option_number(each.key) == node.start)
            parts.append(tr("starting at {start}", start=next(options_at, str(node.start))))
        return self._in_turn([*parts, *([tr("which may go negative")] if node.signed else [])])

    def occasion(self, id: str, about: t.Name | None) -> str:
        phrase = self._about_a_name(v.OCCASIONS[id], about)
        return f"{phrase} changes" if id == "changes" and self.tr.is_english else phrase

    def act(self, barred: t.Barred) -> str:
        if barred.act == "move" and barred.name:
            return self.move(barred.name)
        return self._about_a_name(v.ACTS[barred.act], barred.name)

    def _about_a_name(self, occasion: v.Occasion, name: t.Name | None) -> str:
        tr = self.tr
        phrase = tr(occasion.phrases.partition("|")[0])
        if not name:
            return phrase
        if occasion.about == "title":
            about = self.title(name)
        elif occasion.about == "move":
            about = self.move(name)
        else:
            about = self.unit(name)
        return tr("{subject} {predicate}", subject=phrase, predicate=about)

    def _permission(self, node: t.Permission) -> str:
        tr, self.brought = self.tr, {"player"}
        who = self.phrase(node.who, "every")
        terms = [self.agreeing(_MAY, who.is_plural, who=who.text, action=self.move(node.name))]
        terms += [tr("at any time")] if node.any_time else []
        terms += [self._limit(times, span) for times, span in node.limits]
        terms += map(self._pick, node.picks)
        terms += [tr("for {price}", price=self.price(each)) for each in node.costs]
        return self._in_turn([*terms, *map(self.proviso, node.conditions)])

    def _limit(self, times: int, span: str) -> str:
        return self.tr.plural(*_LIMITS[span], times).replace(",", "")

    def _pick(self, node: t.Pick) -> str:
        tr = self.tr
        source, high = (self.operand(each) if each else "" for each in (node.source, node.high))
        items = [self.unit(each) for each in node.items]
        self.chosen[node.name.key] = node.name
        name = self.name(node.name, "the").text
        if items:
            self.items |= {node.name.key}
            return tr("choosing {name} among {choices}", name=name, choices=self.alternatives(items))
        if high:
            return tr("choosing {name} from {low} to {high}", name=name, low=source, high=high)
        return tr("choosing {name} from {group}", name=name, group=source)

    def _ban(self, node: t.Ban) -> str:
        tr, acts = self.tr, self.alternatives([self.act(each) for each in node.acts])
        self.brought = {
            key for each in node.acts if each.act in v.ACTS for key in v.keyed(v.ACTS[each.act].brings)
        }
        match node.condition:
            case t.Not(condition=t.AllOf(parts=(t.Is(other=who),))):
                return tr("only {who} may {acts}", who=self.phrase(who, "a").text, acts=acts)
            case t.AllOf(parts=(t.Is(other=who), *provisos)):
                said = tr("{who} may not {acts}", who=self.phrase(who, "a").text, acts=acts)
            case t.AllOf(parts=parts):
                said, provisos = tr("nobody may {acts}", acts=acts), list(parts)
            case _:
                raise TypeError(node)
        return self._in_turn([said, *map(self.proviso, provisos)])
