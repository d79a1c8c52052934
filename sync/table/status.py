"""How a game stands for this device: a line of the inbox."""

from engine.values import Value
from saves.keys import Holder
from saves.notes import Notes
from sync.table.view import View, Wait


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

    def days(self, now: int) -> float:
        return max(0, now - self.since) / 86_400

    def is_late(self, now: int) -> bool:
        return self.pace is not None and self.wait != "over" and self.days(now) > self.pace


def owed_a_file(view: View, notes: Notes) -> tuple[Holder, ...]:
    return tuple(dict.fromkeys((*notes.outbox, *(view.others if notes.unsent else ()))))


def status_of(view: View, notes: Notes) -> Status:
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
    return Status(
        wait=wait,
        waiting_for=tuple(names[seat] for seat in seats),
        winners=tuple(names[seat] for seat in view.winners),
        by_mail=len(view.tip.members) > 1 and bool(view.others or file_for),
        yours=yours,
        invited=not notes.accepted,
        left_out=left_out,
        file_for=tuple(names[seat] for seat in file_for),
        ready=bool(owed) and (bool(notes.outbox) or not (yours or due_here)),
        since=notes.since,
        pace=view.ledger.chain.header.terms.pace,
        unread=notes.unread,
        restored=notes.restored,
    )
