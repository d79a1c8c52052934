"""A game's turn files: making one, and taking one in."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from engine.errors import Problem
from saves import turnfile
from saves.cards import Card
from saves.chain import MOST_ASIDES_A_TURN
from saves.keys import Holder
from saves.notes import Presence, Undelivered
from saves.record import HolderNumber, Record, Seat
from saves.turnfile import TurnFile
from sync.merging.budget import Budget
from sync.table import presence
from sync.table.edit import Edit, now
from sync.table.status import DAY, awaited_holders, away_until, owed_a_file
from sync.table.talk import Said, Talk
from sync.table.view import View
from sync.table.writer import Writer


@dataclass(frozen=True)
class OutgoingFile:
    """A turn file for these holders. Its summary should tell what has happened after step `told`."""

    text: str
    view: View
    to: tuple[Holder, ...]
    owed: tuple[Holder, ...]  # those of them who have not had all that this device made
    told: int


class Notice(NamedTuple):
    """Another player's word that they have a new address, are away or back, or are waiting."""

    kind: Literal["address", "away", "reminder"]
    word: Presence


@dataclass(frozen=True)
class News:
    """What a file brought. The chronicle is new after step `since`."""

    anything: bool
    since: int
    messages: tuple[Said, ...]
    unsigned: tuple[Seat, ...]  # seats in whose name talk was made by another key, and left out
    withdrawn: bool
    declined: bool  # a motion that this device had signed
    had_joined: bool
    recalled: bool  # it offers a seat in a game that had gone on without this device
    refusal: Problem | None  # why this device would not join
    notices: tuple[Notice, ...] = ()
    before: View | None = field(default=None, compare=False, repr=False)  # the game without the file

    def then(self, later: "News") -> "News":
        return News(
            self.anything or later.anything,
            min(self.since, later.since),
            self.messages + later.messages,
            tuple(sorted({*self.unsigned, *later.unsigned})),
            self.withdrawn or later.withdrawn,
            self.declined or later.declined,
            self.had_joined,
            self.recalled or later.recalled,
            later.refusal,
            self.notices + later.notices,
            self.before,
        )


class Exchange:
    def __init__(self, writer: Writer, talk: Talk) -> None:
        self._writer, self._talk = writer, talk

    def pack(self, address: str = "", reminder: bool = False) -> OutgoingFile:
        """Makes a turn file, and marks all in it as sent, on disk. Call `delivered` once it has gone.

        The file tells the others this device's own mail `address`, and whether it is a `reminder`.
        """
        writer = self._writer
        with writer.editing() as edit:
            writer.check_accepted()
            view = edit.view
            edit.owe_file(self.owed())
            edit.note(unsent=())
            presence.state_own(edit, address, reminder)
            notes, to = edit.notes, tuple(dict.fromkeys((*view.others, *edit.notes.outbox)))
            content = TurnFile(
                turnfile.release(),
                notes.title,
                view.ledger.record,
                notes.since,
                presence.to_send(edit),
                writer.chain.header.format,
            )
            text = turnfile.pack(content, (*to, writer.identity.holder))
        # A file that is sent again comes with the same summary.
        earlier, latest = notes.told
        return OutgoingFile(
            text, view, to, notes.outbox, latest if latest < view.step else min(earlier, view.step)
        )

    def owed(self) -> tuple[Holder, ...]:
        return owed_a_file(self._writer.view, self._writer.notes)

    def awaited(self) -> tuple[Holder, ...]:
        return awaited_holders(self._writer.view)

    def to_remind(self) -> tuple[Holder, ...]:
        """Those who are awaited and not away."""
        return tuple(each for each in self.awaited() if away_until(self._writer.notes, each) <= now())

    def announce(self, address: str = "", days_away: int | None = None) -> None:
        """Owes the others a file that gives a new address, or an absence. After 0 days one is back."""
        changes = {} if days_away is None else {"away_until": now() + days_away * DAY}
        with self._writer.editing() as edit:
            presence.state_own(edit, address, False, **changes)
            edit.owe_file(edit.view.others)

    def undelivered(self, holder: Holder, address: str, said: str, bounced: bool = False) -> None:
        """Notes that a file did not reach a holder, who is then owed one again."""
        with self._writer.editing() as edit:
            others = (each for each in edit.notes.undelivered if each.holder != holder)
            failure = Undelivered(holder, address, said, bounced, now(), edit.ledger.record.size)
            edit.note(undelivered=(*others, failure))
            edit.owe_file([holder])

    def send_again(self, holder: Holder, address: str = "") -> None:
        """Owes a holder a file, at this address if one is given, and forgets that the last did not arrive."""
        with self._writer.editing() as edit:
            edit.owe_file([holder])
            edit.note(
                addresses=presence.with_address(edit.notes.addresses, Card(holder, address=address)),
                undelivered=tuple(each for each in edit.notes.undelivered if each.holder != holder),
            )

    def reply_in(self, folder: str) -> None:
        with self._writer.editing() as edit:
            edit.note(reply_folder=folder)

    def delivered(self, packed: OutgoingFile, to: Collection[Holder]) -> None:
        with self._writer.editing() as edit:
            edit.note(
                undelivered=tuple(each for each in edit.notes.undelivered if each.holder not in to),
                last_sent=now() if to else edit.notes.last_sent,
            )
            if edit.ledger.record == packed.view.ledger.record:
                outbox = tuple(holder for holder in edit.notes.outbox if holder not in to)
                edit.note(outbox=outbox, told=edit.notes.told if outbox else (packed.told, packed.view.step))
                if not outbox:
                    edit.note(told_forks=tuple((f.step, f.seats) for f in packed.view.disputes.forks))

    def take(self, given: TurnFile, rejoin: bool = False, budget: Budget | None = None) -> News:
        with self._writer.editing() as edit:
            before = edit.view
            merged = edit.merge(given.record, given.since, rejoin, budget or Budget())
            view = edit.view
            if not view.tip.voices(edit.identity.holder):
                raise Problem("not_invited")
            if not (view.ledger.record.size or view.ledger.chain.header.signature):
                raise Problem("invitation_unsigned")
            messages, unsigned = self._talk.take_in(edit, given.record.talk, before.tip)
            _take_asides(edit, given.record)
            notices = _take_notices(edit, given)
            since, had_joined = _shared_steps(before, view), _has_joined(view, edit.identity.holder)
            told = min(edit.notes.told[1], since) if before.ledger.record.size else view.step
            edit.note(told=(edit.notes.told[0], told))
            if had_joined and not edit.notes.accepted:
                # Nothing more is written in a finished game, so there is nothing to warn of.
                edit.note(restored=not view.ranking, accepted=bool(view.ranking))
            anything = edit.view is not before or bool(notices)
            return News(
                anything,
                since,
                tuple(messages),
                tuple(sorted(unsigned)),
                merged.withdrawn,
                _declined(view) > _declined(before),
                had_joined,
                merged.recalled,
                edit.settle(),
                tuple(notices),
                before,
            )

    def accept(self) -> None:
        with self._writer.editing() as edit:
            edit.note(accepted=True, restored=False)
            if refusal := edit.settle():
                raise refusal

    def accept_unless_restored(self, news: News) -> News:
        """Accepts the invitation that brought this news. Returns the news, with any reason not to join."""
        if self._writer.notes.restored:
            return news
        with self._writer.editing() as edit:
            edit.note(accepted=True)
            return replace(news, refusal=edit.settle())


def _take_notices(edit: Edit, given: TurnFile) -> list[Notice]:
    earlier, notices = edit.notes, []
    for word in presence.take_in(edit, given.addresses):
        if word.holder not in edit.view.others:
            continue
        if word.address and dict(earlier.addresses).get(word.holder, word.address) != word.address:
            notices.append(Notice("address", word))
        was_away = away_until(earlier, word.holder)
        if word.away_until != was_away and max(word.away_until, was_away) > now():
            notices.append(Notice("away", word))
        if word.reminds and earlier.accepted:
            is_behind = given.record.size < edit.ledger.record.size
            if is_behind and not earlier.unsent:
                # They wait for something that has been sent, so that file went astray.
                edit.owe_file([word.holder])
            if not set(edit.view.people).isdisjoint(edit.view.awaited[1]):
                notices.append(Notice("reminder", word))
    return notices


def _declined(view: View) -> int:
    return sum(view.me in votes.ayes and bool(votes.nays) for votes in view.disputes.motions)


def _has_joined(view: View, me: Holder) -> bool:
    number = HolderNumber([member.holder for member in view.tip.members].index(me))
    in_pending = bool(view.tip.joining) and any(
        entry.holder_number == number for entry in view.ledger.record.pending
    )
    return in_pending or view.tip.member(number).pledge is not None


def _shared_steps(one: View, other: View) -> int:
    pairs = zip(one.ledger.record.steps, other.ledger.record.steps, strict=False)
    return next((number for number, (a, b) in enumerate(pairs) if a != b), min(one.step, other.step))


def _take_asides(edit: Edit, theirs: Record) -> None:
    """Adds their asides to ours, passing over any that have expired or were adopted already."""
    offered: Counter[Seat] = Counter()
    for aside in theirs.asides:
        known = edit.ledger.record.asides
        offered[aside.seat] += 1
        # An honest file has no more than this, and each costs a signature check.
        if offered[aside.seat] > MOST_ASIDES_A_TURN:
            continue
        fits = sum(each.seat == aside.seat for each in known) < MOST_ASIDES_A_TURN
        if fits and aside not in known and edit.ledger.chain.may_adopt(edit.view.tip, aside):
            edit.replace_floating(asides=(*known, aside))
