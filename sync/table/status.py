"""How a game stands for this device: a line of the inbox."""

from engine.values import Value
from saves.keys import Holder
from saves.notes import Notes
from sync.table.view import View, Wait

DAY = 86_400
# For one wait. After that it is for a person to write, or to replace whoever is silent.
MOST_REMINDERS = 3


class Status(Value, frozen=True):
    wait: Wait
    waiting_for: tuple[str, ...]
    winners: tuple[str, ...]
    by_mail: bool
    yours: bool  # a person here must act
    invited: bool
    left_out: bool  # the game goes on without this device
    file_for: tuple[str, ...]  # who still needs a file from here
    ready: bool  # and nothing more will be added to it first
    since: int
    pace: int | None
    unread: int
    restored: bool  # it is an invitation to go on with a game that this key has played elsewhere
    undoable: bool
    undelivered: tuple[str, ...]  # those of `file_for` whose mail was refused or came back
    known: tuple[tuple[str, int], ...]  # the step that each other player has said that they have
    away_until: int  # when the first of those awaited is back, if all have said that they are away
    remind_at: int | None

    def days(self, now: int) -> float:
        return max(0, now - self.since) / DAY

    def is_late(self, now: int) -> bool:
        is_past_pace = self.pace is not None and now > max(self.since, self.away_until) + self.pace * DAY
        return is_past_pace and self.wait != "over"

    def is_reminder_due(self, now: int) -> bool:
        return self.remind_at is not None and now > self.remind_at


def owed_a_file(view: View, notes: Notes) -> tuple[Holder, ...]:
    return tuple(dict.fromkeys((*notes.outbox, *(view.others if notes.unsent else ()))))


def awaited_holders(view: View) -> tuple[Holder, ...]:
    return tuple(each for each in view.others if set(view.tip.voices(each)) & set(view.awaited[1]))


def away_until(notes: Notes, holder: Holder) -> int:
    return next((each.away_until for each in notes.presences if each.holder == holder), 0)


def _remind_at(view: View, notes: Notes, back: int) -> int | None:
    """When this device sends a reminder. Whoever moved last goes first, so that not everyone sends one."""
    pace, awaited, tip = view.ledger.chain.header.terms.pace, awaited_holders(view), view.tip
    if pace is None or not awaited or view.me not in tip.holders:
        return None
    waiting = sorted(
        (h for h in tip.holders if h not in awaited), key=lambda h: h != tip.holder_at(tip.roller)
    )
    start, gap = max(notes.since, back), (waiting.index(view.me) + 1) * pace * DAY
    return max(start, notes.last_sent) + gap if notes.last_sent < start + MOST_REMINDERS * gap else None


def status_of(view: View, notes: Notes, undoable: bool = False) -> Status:
    names, (wait, seats) = view.ledger.chain.names, view.awaited
    left_out, motion = wait == "others" or not (view.held or view.disputes.open), view.disputes.open
    owed = () if left_out and view.held else owed_a_file(view, notes)
    if motion:
        asked = view.me in motion.lacking
    else:
        asked = wait == "fork" or (wait == "move" and not set(view.people).isdisjoint(seats))
    yours = not notes.accepted or (asked and not left_out)
    due_here = wait == "move" and not set(view.held).isdisjoint(seats)
    # Those who are awaited come first. Whoever handed a seat to this device would go by its name.
    file_for = sorted(set(view.voices(owed)) - set(view.held), key=lambda seat: seat not in seats)
    back = min((away_until(notes, each) for each in awaited_holders(view)), default=0)
    heard = [each for each in notes.presences if each.holder in view.others]
    failed = view.voices(each.holder for each in notes.undelivered if each.holder in owed)
    return Status(
        wait=wait,
        waiting_for=tuple(names[seat] for seat in seats),
        winners=tuple(names[seat] for seat in view.winners),
        by_mail=len(view.tip.members) > 1 and bool(view.others or file_for),
        yours=yours,
        invited=not notes.accepted,
        left_out=left_out,
        file_for=tuple(names[seat] for seat in file_for),
        ready=notes.accepted and bool(owed) and (bool(notes.outbox) or not (yours or due_here)),
        since=notes.since,
        pace=view.ledger.chain.header.terms.pace,
        unread=notes.unread,
        restored=notes.restored,
        undoable=undoable,
        undelivered=tuple(names[seat] for seat in failed),
        known=tuple(
            (names[seat], step)
            for seat, step in sorted((view.tip.voices(h.holder)[0], h.step) for h in heard)
        ),
        away_until=back,
        remind_at=None if yours or owed or left_out else _remind_at(view, notes, back),
    )
