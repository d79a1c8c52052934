"""A move's preview in words. What matters most comes first, since a hint has only two lines."""

from collections.abc import Iterator, Sequence

from engine.law import events as e
from engine.law.interpreter import polls
from engine.law.phases.previews import Preview
from engine.values import Event
from tui.text.law import events
from tui.text.law import names as n
from tui.text.law.stock import term
from tui.text.translator import Translator

# More payments than this are summed up.
_MOST_PAYMENTS = 2
# These only repeat the move, or what a branch rests on.
_UNSAID = (
    *(e.Used, e.Moved, e.Passed, e.Ruled, e.Judged, e.Rewarded, e.BoughtTime, e.Founded),
    *(e.Asked, e.Voted, e.Counted, e.Rolled, e.Sentenced, e.FoundLawful, e.GameEnded, e.OrderSet),
)


def in_words(tr: Translator, names: Sequence[str], seen: Preview) -> str:
    return " ".join((*_certain(tr, names, seen), *_open(tr, names, seen)))


def _certain(tr: Translator, names: Sequence[str], seen: Preview) -> Iterator[str]:
    yield from (tr.stopped(events.word(tr, names, end)) for end in seen.events if type(end) is e.GameEnded)
    told = [each for each in seen.events if not _is_unsaid(seen, each)]
    payments = [each for each in told if _moves_gold(each)]
    if len(payments) > _MOST_PAYMENTS:
        told = [each for each in told if not _moves_gold(each)]
        yield from _balance(tr, names, seen, payments)
    for event in told:
        yield events.word(tr, names, event)
    known = {(each.seat, each.charge) for each in seen.before.offences}
    for new in (each for each in seen.after.offences if (each.seat, each.charge) not in known):
        yield tr("{name} may then be accused of {charge}.", name=names[new.seat], charge=term(tr, new.charge))


def _is_unsaid(seen: Preview, event: Event) -> bool:
    if isinstance(event, e.Titled):
        return n.only_gathers(seen.after, event.title)
    return isinstance(event, _UNSAID)


def _moves_gold(event: Event) -> bool:
    return isinstance(event, e.Fined) or (isinstance(event, e.Changed | e.Paid) and event.unit == "gold")


def _balance(tr: Translator, names: Sequence[str], seen: Preview, payments: Sequence[Event]) -> Iterator[str]:
    changes = [
        f"{names[seat]} {tr.number(now - was, signed=True)}"
        for seat, (was, now) in enumerate(zip(seen.before.gold, seen.after.gold, strict=True))
        if now != was
    ]
    rules = dict.fromkeys(str(cite) for each in payments if (cite := getattr(each, "cite", None)))
    if changes:
        yield tr("Gold in all: {changes}.", changes=tr.remarked(tr.commas(changes), tr.commas(rules)))


def _open(tr: Translator, names: Sequence[str], seen: Preview) -> Iterator[str]:
    if not seen.waits:
        return
    low, high = [in_words(tr, names, each) for each in seen.branches] or ("", "")
    if seen.waits == "vote":
        yield from _vote(tr, names, seen, no=low, yes=high)
    elif not (low or high):
        yield tr("Chance decides the rest.")
    elif isinstance(seen.branches[0].events[0] if seen.branches[0].events else None, e.Drew):
        yield tr("Chance decides the rest, for example: {events}", events=high or low)
    else:
        nothing = tr("Nothing happens.")
        yield tr("On the lowest roll: {events}", events=low or nothing)
        yield tr("On the highest: {events}", events=high or nothing)


def _vote(tr: Translator, names: Sequence[str], seen: Preview, no: str, yes: str) -> Iterator[str]:
    poll = seen.after.poll
    assert poll
    if not (no or yes):
        yield tr("A vote decides the rest.")
    elif poll.matter == "veto":
        yield tr("The Assembly votes first. If it lets it stand: {events}", events=no)
    elif len(voters := polls.yet_to_vote(poll)) == 1:
        name = names[voters[0]]
        yield from [tr("If {name} says yes: {events}", name=name, events=yes)] if yes else []
        yield from [tr("If {name} says no: {events}", name=name, events=no)] if no else []
    else:
        yield from [tr("If all vote yes: {events}", events=yes)] if yes else []
        yield from [tr("If all vote no: {events}", events=no)] if no else []
