"""A forecast in words: its warnings first, so that a short space loses only the detail."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from typing import Literal, NamedTuple

from engine.law import events as e
from engine.law import gallery
from engine.law.forecast.forecast import EVERY_ROUND, Forecast, Trial
from engine.law.forecast.overrides import stopped_by
from engine.law.forecast.powers import Power
from engine.law.forecast.samples import awaits_a_legislature
from engine.law.forecast.scrutiny import findings
from engine.law.language import tree as t
from engine.law.language.vocabulary import ACTS, OCCASIONS
from engine.law.state import Cite
from engine.values import Event
from tui.text.law import events
from tui.text.law import names as n
from tui.text.law.outcomes.grounds import warnings
from tui.text.law.stock import term
from tui.text.translator import N_, Translator

MOST_EVENTS = 6

_POWERS: dict[Power, str] = {
    "wins": N_("make a winner"),
    "ends": N_("end the game"),
    "throne": N_("change the Emperor"),
    "repeals": N_("repeal other rules"),
    "levies": N_("take gold unasked"),
    "author": N_("single out their author"),
    "names": N_("single out a player by name or seat"),
    "recasts": N_("replace a value or a title of the Law by a formula"),
    "waits": N_("lie in wait for a later round"),
    "overrules": N_("settle Proposals without the Emperor"),
    "eliminates": N_("put a player out of the game"),
    "turns": N_("give or take away turns"),
}


class ForecastLine(NamedTuple):
    tone: Literal["bad", "gold", ""]
    text: str


def notes(tr: Translator, names: Sequence[str], seen: Forecast) -> list[ForecastLine]:
    if seen.bill.text and not seen.clauses and not seen.replaced:
        return [
            ForecastLine(
                "", tr("It is prose alone, so the program will not enforce it. The Emperor's judgments may.")
            )
        ]
    said = _Forecaster(tr, names, seen)
    found = [
        *(ForecastLine("bad", each) for each in said.alarms()),
        *(ForecastLine("gold", each) for each in said.cautions()),
        *(ForecastLine("", each) for each in said.effects()),
    ]
    return found or [ForecastLine("", tr("As things stand, it would change nothing this round."))]


def in_words(tr: Translator, names: Sequence[str], told: Iterable[Event]) -> str:
    kept = [each for each in told if not isinstance(each, e.Used | e.Moved | e.Voted | e.Counted)]
    said = " ".join(events.word(tr, names, each) for each in kept[:MOST_EVENTS])
    return f"{said} …" if len(kept) > MOST_EVENTS else said


class _Forecaster:
    def __init__(self, tr: Translator, names: Sequence[str], seen: Forecast) -> None:
        self._tr, self._names, self._seen = tr, names, seen

    def _seats(self, seats: Sequence[int]) -> str:
        everyone = len(seats) > 2 and set(seats) == set(self._seen.board.subjects)
        return self._tr("every subject") if everyone else n.seats(self._tr, self._names, seats)

    def _rule(self, number: int) -> Cite:
        return self._seen.before.cite(self._seen.bill.clan, number)

    def alarms(self) -> Iterator[str]:
        tr, seen = self._tr, self._seen
        if (end := seen.ending) and end.winners:
            soon = (
                N_("{who} would WIN at once.") if seen.after.over else N_("{who} could WIN within a round.")
            )
            yield tr(soon, who=n.seats(tr, self._names, end.winners))
        elif end:
            yield tr("The game would END within a round.")
        found = [each for each in findings(seen) if not (seen.ending and each.grounds in ("wins", "ends"))]
        if seen.overruns or any(each.grounds == "broken" for each in found):
            yield tr("It loops or runs out of steps, and would be rolled back.")
        yield from warnings(tr, self._names, [each for each in found if each.grounds != "broken"])
        for name, rule, _ in (each for each in seen.conflicts if each.loses):
            priority = f"This law overrides {'article' if seen.bill.clan else 'law'} {rule}."
            message = N_("{rule} would override it on “{name}”. Amend that rule, or add: {priority}")
            yield tr(message, rule=self._rule(rule), name=term(tr, name), priority=priority)
        for unread in seen.unread:
            near = get_close_matches(
                unread.text.lower(), [each.name for each in gallery.figures(seen.board)], 1
            )
            advice = tr(" Is “{name}” meant?", name=near[0]) if near and near[0] != unread.text else ""
            yield tr("No rule uses “{name}”.", name=unread.text) + advice

    def cautions(self) -> Iterator[str]:
        tr, seen = self._tr, self._seen
        if seen.powers:
            yield tr("Its clauses can {powers}.", powers=tr.series(tr(_POWERS[each]) for each in seen.powers))
        if seen.orphans:
            rules = tr.series(str(self._rule(each)) for each in seen.orphans)
            yield tr("It takes away a name that is used by {rules}.", rules=rules)
        for name, rule, _ in (each for each in seen.conflicts if not each.loses):
            yield tr("It would override {rule} on “{name}”.", rule=self._rule(rule), name=term(tr, name))
        for rule, clause, always in stopped_by(seen):
            message = (
                N_("When {occasion}, {rule} would no longer act.")
                if always
                else N_("When {occasion}, {rule} would not act while this rule's condition holds.")
            )
            yield tr(message, occasion=_heading(tr, clause), rule=self._rule(rule))
        author = seen.board.emperor if seen.bill.seat is None else seen.bill.seat
        if any(awaits_a_legislature(seen.after, each, author) for each in seen.clauses):
            yield tr("Under the present Law, one player rules on a Proposal, and nobody votes on it.")

    def effects(self) -> Iterator[str]:
        tr, seen = self._tr, self._seen
        for name, before, after, seats in seen.revaluations:
            old, new = (tr("none") if each is None else tr.number(each) for each in (before, after))
            whom = "" if len(seats) == len(seen.board.subjects) else tr(", for {who}", who=self._seats(seats))
            yield tr("The {name}: {old} → {new}{whom}.", name=term(tr, name), old=old, new=new, whom=whom)
        unlucky, lucky = (in_words(tr, self._names, each.events[1:]) for each in seen.at_once)
        if unlucky == lucky != "":
            yield tr("At once: {events}", events=unlucky)
        elif unlucky != lucky:
            yield tr("At once, on the lowest roll: {events}", events=unlucky)
            yield tr("On the highest: {events}", events=lucky)
        yield from () if seen.ending else self._income()
        for act, seats in seen.bans:
            message = (
                N_("Barred now from “{act}”: {who}.")
                if seats
                else N_("As things stand, it bars nobody from “{act}”.")
            )
            yield tr(message, act=_act(tr, act), who=self._seats(seats))
        yield from map(self._trial, seen.trials)
        kept = {_heading(tr, each) for each in seen.clauses}
        if gone := [
            heading
            for heading in dict.fromkeys(map(partial(_heading, tr), seen.replaced))
            if heading and heading not in kept
        ]:
            yield tr("It ends the clauses on: {clauses}.", clauses=tr("; ").join(gone))

    def _income(self) -> Iterator[str]:
        tr, seen, by_gain = self._tr, self._seen, dict[tuple[int, int], list[int]]()
        for seat, gain in seen.income.items():
            by_gain.setdefault(gain, []).append(seat)
        by_gain.pop((0, 0), None)

        def span(low: int, high: int) -> str:
            least, most = (tr.number(each, signed=bool(each)) for each in (low, high))
            return least if low == high else tr("{low} to {high}", low=least, high=most)

        told = seen.next_round[1].events
        if by_gain and any(isinstance(each, e.Drew | e.Rolled) and each.cite == seen.cite for each in told):
            # Two trials show how much chance can do, but not to whom.
            gains = [gain for pair in seen.income.values() for gain in pair]
            yield tr("Gold in the next round, by chance: {gains} each.", gains=span(min(gains), max(gains)))
        elif by_gain:
            said = (
                tr("{who} {gain}", who=self._seats(seats), gain=span(*gain))
                for gain, seats in by_gain.items()
            )
            yield tr("Gold in the next round: {gains}.", gains=tr("; ").join(said))
        others = [each for each in told if getattr(each, "cite", None) == seen.cite and not _moves_gold(each)]
        if not (by_gain or others) and any(
            isinstance(c, t.When) and c.occasion in EVERY_ROUND for c in seen.clauses
        ):
            yield tr("In the next round, as things stand, it would change nobody's lot.")
        if others:
            yield tr("In the next round, for example: {events}", events=in_words(tr, self._names, others))

    def _trial(self, trial: Trial) -> str:
        tr, clause = self._tr, trial.clause
        told = in_words(tr, self._names, trial.outcome.events)
        if isinstance(clause, t.When):
            message = (
                N_("When {occasion}, for example: {events}")
                if told
                else N_("When {occasion}: nothing, as things stand.")
            )
            return tr(message, occasion=_heading(tr, clause), events=told)
        if trial.seat is None:
            return tr("The move “{move}” is open to nobody yet.", move=term(tr, clause.name.text))
        message = (
            N_("If {name} chose to {move}, for example: {events}")
            if told
            else N_("It gives the move “{move}”.")
        )
        return tr(message, move=term(tr, clause.name.text), name=self._names[trial.seat], events=told)


def _moves_gold(event: Event) -> bool:
    """Whether the event is a change in gold, which the forecast's line on gold already covers."""
    if isinstance(event, e.Changed):
        return event.unit == "gold" and event.seat is not None
    return isinstance(event, e.Paid) and event.unit == "gold"


def _act(tr: Translator, act: t.Barred) -> str:
    verb = ACTS[act.act].phrases.partition("|")[0] if act.act in ACTS else ""
    return " ".join(term(tr, each) for each in (verb, act.name.text if act.name else "") if each)


def _heading(tr: Translator, clause: t.Clause) -> str:
    match clause:
        case t.When(occasion=occasion, about=about) if occasion != "enacted":
            parts = (OCCASIONS[occasion].phrases.partition("|")[0], about.text if about else "")
            if occasion == "changes" and tr.is_english:
                return f"{' '.join(parts)} changes"
            return " ".join(term(tr, each) for each in parts if each)
        case t.Permission(name=name) | t.Title(name=name) | t.Counter(name=name) | t.Roster(name=name):
            return term(tr, name.text)
        case t.Ban(acts=acts):
            return tr("may not {acts}", acts=tr.commas(_act(tr, each) for each in acts))
        case t.Victory():
            return tr("wins")
    return ""
