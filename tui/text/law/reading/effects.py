"""Reads effects, each on a line of its own, and indented under whatever governs it."""

from collections.abc import Sequence

from engine.law.language import tree as t
from tui.text.law.reading.conditions import Conditions
from tui.text.law.reading.lexicon import BLANK
from tui.text.law.reading.phrases import Row, plural
from tui.text.translator import N_

VERBS = {
    "gains": plural("gains {amount}", "gain {amount}"),
    "loses": plural("loses {amount}", "lose {amount}"),
    "pays": plural("pays {amount} to {other}", "pay {amount} to {other}"),
    "takes": plural("takes {amount} from {other}", "take {amount} from {other}"),
    "splits": plural("splits {amount} among {other}", "split {amount} among {other}"),
    "is_fined": plural("is fined {amount}", "are fined {amount}"),
    "is_suspended": plural("is suspended for {turns}", "are suspended for {turns}"),
    "is_sentenced": plural("is sentenced to {turns}", "are sentenced to {turns}"),
    "is_pardoned": plural("is pardoned", "are pardoned"),
    "is_liable": plural("is liable for {charge}", "are liable for {charge}"),
    "is_tried": plural("is tried for {charge}", "are tried for {charge}"),
    "becomes": plural("becomes {titles}", "become {titles}"),
    "ceases": plural("ceases to be {titles}", "cease to be {titles}"),
    "joins": plural("joins {other}", "join {other}"),
    "leaves": plural("leaves {other}", "leave {other}"),
    "is_dissolved": plural("is dissolved", "are dissolved"),
    "is_repealed": plural("is repealed", "are repealed"),
    "wins": plural("wins the game", "win the game"),
    "extra_turn": plural("takes {turns}", "take {turns}"),
    "misses": plural("misses {turns}", "miss {turns}"),
    "is_eliminated": plural("is eliminated", "are eliminated"),
}
COMMANDS = {
    "accept": N_("accept the proposal"),
    "refuse": N_("refuse the proposal"),
    "turn_away": N_("refuse the application"),
    "stop": N_("stop"),
    "game_ends": N_("the game ends"),
    "reverse": N_("reverse the turn order"),
    "shuffle": N_("shuffle the turn order"),
    "acquit": N_("acquit the accused"),
}
_PAYS_NOBODY = plural("pays {amount}", "pay {amount}")
_TURNS = plural("{size} turn", "{size} turns")
_EXTRA_TURNS = plural("{size} extra turn", "{size} extra turns")
_IN_TURNS = ("is_suspended", "is_sentenced", "extra_turn", "misses")


class Effects(Conditions):
    def governed(self, opening: str, body: t.Block) -> list[Row]:
        """Reads a body after the words that open its clause: on their line if it is one effect."""
        rows = self.effects(body)
        if len(rows) == 1:
            return [Row(0, self.tr("{opening}: {effect}", opening=opening, effect=rows[0].text))]
        return [Row(0, self.tr("{opening}:", opening=opening)), *_indented(rows)]

    def effects(self, body: t.Block) -> list[Row]:
        *firsts, last = [self._effect(each) for each in flattened(body)]
        return [*(row for rows in firsts for row in self.ended(rows, N_("{effect};"))), *last]

    def ended(self, rows: Sequence[Row], message: str) -> list[Row]:
        return [*rows[:-1], Row(rows[-1].depth, self.tr(message, effect=rows[-1].text))]

    def _effect(self, node: t.Effect) -> list[Row]:
        tr = self.tr
        match node:
            case t.Branch(condition=condition, then=then, otherwise=otherwise):
                rows = self._under(tr("{proviso}, then", proviso=self.proviso(condition)), then)
                if not otherwise:
                    return rows
                return [*self.ended(rows, N_("{effect},")), *self._under(tr("otherwise"), otherwise)]
            case t.Loop(body=body):
                return self._under(self._loop(node), body)
            case t.Later(rounds=rounds, body=body):
                forms = plural("in {size} round,", "in {size} rounds,")
                return self._under(self.agreeing(forms, not _is_one(rounds), size=self.operand(rounds)), body)
        return [Row(0, self._plain(node))]

    def _under(self, opening: str, body: t.Block) -> list[Row]:
        """Reads a body after the words that govern it, in brackets unless it is one plain effect."""
        rows, (first, *others) = self.effects(body), flattened(body)
        if not others and not isinstance(first, t.Branch | t.Loop | t.Later):
            return [Row(0, self.tr("{opening} {effect}", opening=opening, effect=rows[0].text))]
        closed = self.ended(_indented(rows), N_("{effect})"))
        return [Row(0, self.tr("{opening} (", opening=opening)), *closed]

    def _loop(self, node: t.Loop) -> str:
        tr, group, noun = self.tr, self.each(node.group), t.head(node.group)
        called = [key for key in node.names if key != "they"]
        # "For every player" makes each of them "the player", and "for each of the players" does not.
        inner = (node.group, getattr(node.group, "group", None))
        is_named = self.is_common(node.group) and not any(isinstance(each, t.Without) for each in inner)
        implied = [noun.key] if is_named and noun and noun.key in ("player", "member", "clan", "law") else []
        if called == implied:
            return tr("for {group},", group=group)
        if not called:
            return tr("for {group},", group=tr("each of {group}", group=self.operand(node.group)))
        name = self.chosen[called[0]] = t.Name(node.place, called[0], called[0])
        return tr("for {group} called {name},", group=group, name=self.own(name))

    def _plain(self, node: t.Effect) -> str:
        tr = self.tr
        match node:
            case t.Deeds(who=who, deeds=deeds):
                subject = self.phrase(who, "every")
                said = [self.deed(each, subject.is_plural) for each in deeds]
                done = self.joined(
                    N_("{left} and {right}") if tr.is_english else N_("{left} and then {right}"), said
                )
                text = "they" if subject.text == "them" else subject.text
                return tr("{subject} {predicate}", subject=text, predicate=done)
            case t.Assign(target=target, value=value):
                return tr(
                    "set {target} to {value}", target=self.phrase(target).text, value=self.operand(value)
                )
            case t.Let(name=t.Name(key="roll"), value=t.Dice() as dice):
                return tr("roll {dice}", dice=self.operand(dice))
            case t.Let(name=name, value=value):
                meaning = self.phrase(value).text
                self.chosen[name.key] = name
                return tr("let {name} be {value}", name=self.name(name, "the").text, value=meaning)
            case t.Listing(adds=False, entries=entries, target=target) if _is_same_list(entries, target):
                return tr("clear {target}", target=self.phrase(target).text)
            case t.Listing(adds=adds, entries=entries, target=target):
                message = N_("add {entries} to {target}" if adds else "remove {entries} from {target}")
                return tr(message, entries=self.operand(entries), target=self.phrase(target).text)
            case t.Ballot():
                return self._ballot(node)
            case t.Announce(text=text):
                is_blank = self.has_blanks and text == BLANK
                return BLANK if is_blank else tr("announce {words}", words=self.quoted(text))
            case t.Command(verb=verb):
                return tr(COMMANDS[verb])
        raise TypeError(node)

    def deed(self, deed: t.Deed, is_plural: bool) -> str:
        if deed.verb == "joins" and self.is_blank(deed.other):
            return BLANK
        parts: dict[str, str] = {}
        if deed.verb in _IN_TURNS:
            parts["turns"] = self._turns(deed)
        elif deed.amount:
            parts["amount"] = self.price(deed.amount)
        if deed.other:
            parts["other"] = self.operand(deed.other, "all" if deed.verb == "splits" else "every")
        if deed.verb in ("becomes", "ceases"):
            parts["titles"] = self.joined(N_("{left} or {right}"), [self.title(each) for each in deed.names])
        elif deed.names:
            parts["charge"] = self.own(deed.names[0])
        forms = _PAYS_NOBODY if deed.verb == "pays" and not deed.other else VERBS[deed.verb]
        return self.agreeing(forms, is_plural, **parts)

    def _turns(self, deed: t.Deed) -> str:
        size = deed.amount.size if deed.amount else t.Number(deed.place, 1)
        said = self.operand(size)
        if not isinstance(size, t.Number | t.Dice) and not self.is_blank(size):
            said = self.tr("({phrase})", phrase=self.phrase(size).text)
        forms = _EXTRA_TURNS if deed.verb == "extra_turn" else _TURNS
        return self.agreeing(forms, not _is_one(size), size=said)

    def price(self, amount: t.Amount) -> str:
        """Reads an amount that is paid, which may be so much for each of a group."""
        match amount.size:
            case t.Arithmetic(operator="times", left=t.Number() as size, right=t.Count(group=group)):
                if self.is_common(group):
                    unit = amount.unit or t.Name(amount.place, "gold", "gold")
                    each = self.operand(group, "every") if not self.tr.is_english else self.each(group)
                    return self.tr("{amount} for {group}", amount=self.so_many(size, unit), group=each)
        return self.amount(amount)

    def _ballot(self, node: t.Ballot) -> str:
        tr = self.tr
        asked = tr(
            "ask {voters} {question}", voters=self.operand(node.voters), question=self.quoted(node.question)
        )
        if node.bounds:
            low, high = map(self.operand, node.bounds)
            return tr("{asked} for a number from {low} to {high}", asked=asked, low=low, high=high)
        if node.among:
            choices = node.among.parts if isinstance(node.among, t.Union) else (node.among,)
            among = self.alternatives([self.operand(each) for each in choices])
            return tr("{asked} among {choices}", asked=asked, choices=among)
        if not node.threshold:
            return asked
        share, is_number = self.operand(node.threshold), isinstance(node.threshold, t.Number)
        if is_number or not tr.is_english:
            share = tr("{size} percent", size=share)
        # No share can exceed all the votes, so a threshold of 100 is met by reaching it.
        if node.inclusive or (isinstance(node.threshold, t.Number) and node.threshold.value == 100):
            return tr("{asked} needing at least {share}", asked=asked, share=share)
        return tr("{asked} needing more than {share}", asked=asked, share=share)

    def alternatives(self, parts: list[str]) -> str:
        return self.joined(N_("{left} or {right}"), parts)


def flattened(body: t.Block) -> list[t.Effect]:
    return [
        effect
        for each in body.effects
        for effect in (flattened(each) if isinstance(each, t.Block) else [each])
    ]


def _is_same_list(one: t.Expression, other: t.Expression) -> bool:
    """Whether two phrases are the same list of the table's, or of the player's."""
    match one, other:
        case t.Name(), t.Name():
            return one.key == other.key
        case t.Of(owner=t.Name(key="player", generic=False)), t.Of(owner=t.Name(key="player", generic=False)):
            return one.fact.key == other.fact.key and not (one.toward or other.toward)
    return False


def _indented(rows: Sequence[Row]) -> list[Row]:
    return [Row(depth + 1, text) for depth, text in rows]


def _is_one(size: t.Expression) -> bool:
    return isinstance(size, t.Number) and size.value == 1
