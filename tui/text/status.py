"""How a game stands, in words. The list, the board and the mails all say it from here."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise

from sync.merging.disputes import Fork
from sync.table import Table
from sync.table.status import DAY, Status
from sync.table.view import View, Wait
from tui.text.translator import N_, Translator

_WAITS: dict[Wait, str] = {
    "move": N_("Waiting for {names}"),
    "join": N_("Waiting for {names} to join"),
    "resume": N_("Waiting for a turn file from {names}, to confirm the change"),
    "withdrawal": N_("Waiting for {names} to hear that a motion was declined"),
    "others": N_("The game goes on without you"),
    "roll": N_("Waiting for dice from {names}"),
    "opening": N_("Waiting for {names} to reveal a choice"),
    "motion": N_("Waiting for {names} to answer a motion"),
    "fork": N_("Stopped at a fork, which a motion must settle"),
}
_YOURS: dict[Wait, str] = {
    "move": N_("Your move"),
    "motion": N_("A motion needs your answer"),
    "fork": N_("A fork needs a motion"),
}


def verdict(tr: Translator, winners: Sequence[str]) -> str:
    return tr.plural("{names} wins", "{names} share the win", len(winners), names=tr.series(winners))


def standing(tr: Translator, status: Status) -> str:
    if status.wait == "over":
        return verdict(tr, status.winners)
    return tr(_WAITS[status.wait], names=tr.series(status.waiting_for))


def waited(tr: Translator, status: Status, now: int) -> str:
    """How long a game by mail has waited. Empty for the first hour, and for a game on one device."""
    hours = int(status.days(now) * 24)
    if status.away_until > now and status.wait != "over":
        return tr.plural(
            "away for {n} more day", "away for {n} more days", days_until(status.away_until, now)
        )
    if not status.by_mail or status.wait == "over" or not hours:
        return ""
    span = (
        tr.plural("{n} hour", "{n} hours", hours)
        if hours < 48
        else tr.plural("{n} day", "{n} days", hours // 24)
    )
    return tr("{span}, overdue", span=span) if status.is_late(now) else span


def days_until(time: int, now: int) -> int:
    return math.ceil((time - now) / DAY)


def known_steps(tr: Translator, status: Status, step: int) -> str:
    """How far each other player is known to have got, by their own word."""
    if not status.known:
        return ""
    theirs = tr.series(tr("{name} had {step}", name=name, step=known) for name, known in status.known)
    return tr("You have step {step}. When last heard from, {steps}.", step=step, steps=theirs)


def to_do(tr: Translator, status: Status) -> str:
    """What this device must do next in a game by mail. Empty if it can only wait."""
    if status.restored:
        return tr("Restored: confirm it to play on")
    if status.invited:
        return tr("An invitation")
    if status.yours and status.by_mail:
        return tr(_YOURS.get(status.wait, _YOURS["motion"]))
    if status.undelivered:
        return tr("Your mail did not reach {names}", names=tr.series(status.undelivered))
    if status.file_for:
        return tr("Send your turn file to {names}", names=tr.series(status.file_for))
    return ""


def inbox_line(tr: Translator, status: Status, now: int) -> str:
    lead = to_do(tr, status) or (tr("Goes on without you") if status.left_out else standing(tr, status))
    return " · ".join(filter(None, [lead, waited(tr, status, now), unread(tr, status)]))


def unread(tr: Translator, status: Status) -> str:
    return tr.plural("{n} new message", "{n} new messages", status.unread) if status.unread else ""


def irregularities(tr: Translator, view: View, since: int = -1, known: Collection[Fork] = ()) -> list[str]:
    """What a result must not leave out: who forked the record, and who was replaced.

    While the game goes on, it omits replacements up to step `since`, and the `known` forks that are settled.
    """
    if view.ranking:
        since, known = -1, ()
    names, seatings = view.ledger.chain.names, view.tip.seatings
    found = [
        tr(
            "{names} signed two different entries for step {step}.",
            names=tr.series(names[seat] for seat in fork.seats),
            step=fork.step + 1,
        )
        for fork in view.disputes.forks
        if fork not in known or (view.disputes.halted and fork.step == view.step)
    ]
    for before, after in pairwise(seatings):
        replaced = [
            n for n, a, b in zip(names, before.places, after.places, strict=True) if a.holder != b.holder
        ]
        if replaced and after.cause == "motion" and after.step > since:
            one, many = "{names} was replaced at step {step}.", "{names} were replaced at step {step}."
            found.append(tr.plural(one, many, len(replaced), names=tr.series(replaced), step=after.step))
    if view.is_ousted and (votes := view.disputes.against_me):
        who = tr.series(names[seat] for seat in view.voices(votes.motion.stay))
        found.append(tr("By a motion of {names}, the game goes on without you.", names=who))
    return found


def verified(tr: Translator, table: Table) -> str:
    sound = tr(
        "“{name}” is sound: every signature, secret choice, roll and move in its {steps} steps has been "
        "checked and is valid.",
        name=table.name,
        steps=table.view.step,
    )
    return " ".join([sound, *irregularities(tr, table.view)])
