"""Talk and whispers: signed, and floating beside the chain."""

import secrets
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from engine.errors import Problem
from saves import names, record
from saves.errors import BadRecord
from saves.hashing import frame
from saves.record import Aside, Entry, Seat, Whisper
from saves.tip import Tip
from sync.table.edit import Edit
from sync.table.writer import Writer

LONGEST_TALK = 1_000
# For each seat, so that no player's flood can crowd out another's words, or the game.
MOST_TALK_BYTES = 512 * 1024

_PADDING = 128
_LONGEST_BODY = 9 * LONGEST_TALK


class Said(NamedTuple):
    """A message sent after this step: to the table, or in a whisper `to` one seat."""

    step: int
    seat: Seat
    to: Seat | None
    text: str


def _weight(entry: Entry) -> int:
    return len(entry.body) + len(entry.signature)


def _step(entry: Entry) -> int:
    note = entry.note
    assert not isinstance(note, Aside)
    return note.step


def _is_by_present_holder(tip: Tip, entry: Entry) -> bool:
    return tip.holder_at(entry.seat, _step(entry)) == tip.holder_at(entry.seat)


def _quota(tip: Tip, entry: Entry) -> tuple[Seat, bool]:
    """Whose allowance a message counts against. A seat's former holders share one, apart from its own."""
    return entry.seat, _is_by_present_holder(tip, entry)


def _weights(tip: Tip, talk: Iterable[Entry]) -> Counter[tuple[Seat, bool]]:
    weights: Counter[tuple[Seat, bool]] = Counter()
    for each in talk:
        weights[_quota(tip, each)] += _weight(each)
    return weights


def _is_backdated(tip: Tip, earlier: Tip, entry: Entry) -> bool:
    """Whether a message that is new here is from a holder whom this device already knew to have left."""
    return not _is_by_present_holder(tip, entry) and not _is_by_present_holder(earlier, entry)


class Talk:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._read: dict[bytes, Said | None] = {}

    def say(self, seat: int, text: str, to: int | None = None) -> None:
        writer, seat = self._writer, Seat(seat)
        text = names.safe(names.tidy(" ".join(text.split())))
        if not text:
            raise Problem("talk_empty")
        if len(text) > LONGEST_TALK:
            raise Problem("talk_too_long", most=LONGEST_TALK)
        with writer.editing() as edit:
            writer.check_person(seat)
            step, nonce, talk = edit.view.step, secrets.token_bytes(16), edit.ledger.record.talk
            note = (
                record.Talk(step, nonce, text) if to is None else self._whisper(seat, Seat(to), nonce, text)
            )
            entry = writer.chain.sign_note(writer.identity, seat, note)
            if _weights(edit.view.tip, (*talk, entry))[_quota(edit.view.tip, entry)] > MOST_TALK_BYTES:
                raise Problem("talk_full", name=writer.names[seat], most=MOST_TALK_BYTES)
            edit.replace_floating(talk=(*talk, entry))
            edit.owe_file(edit.view.others if to not in edit.view.held else ())

    def heard(self, seat: int | None = None, unheard: int = 0, latest: int | None = None) -> list[Said]:
        """The table's talk and, for a seat that sits here, its whispers after the first `unheard` entries.

        With `latest`, it looks at only so many entries from the end.
        """
        view = self._writer.view
        talk = view.ledger.record.talk
        start = 0 if latest is None else max(0, len(talk) - latest)
        heard = (
            each
            for number, each in enumerate(map(self._open, talk[start:]), start)
            if each and (each.to is None or (seat in (each.seat, each.to) and number >= unheard))
        )
        return sorted((each._replace(step=min(each.step, view.step)) for each in heard), key=lambda e: e.step)

    def mark_read(self) -> None:
        if self._writer.notes.unread:
            with self._writer.editing() as edit:
                edit.note(unread=0)

    def take_in(self, edit: Edit, theirs: Iterable[Entry], earlier: Tip) -> tuple[list[Said], set[Seat]]:
        """Merges their talk. Returns the new readable messages, and the seats whose talk was forged.

        `earlier` is the tip that this device had before their file.
        """
        before, tip = edit.ledger.record.talk, edit.view.tip
        # A change of seats can leave a message outside its author's time at the table.
        reseated = tip.seatings != earlier.seatings
        talk = {each: None for each in before if not reseated or self._is_signed(tip, each)}
        weights = _weights(tip, talk)
        known, unsigned, readable = {(each.seat, each.body) for each in before}, set(), []
        for entry in theirs:
            if (entry.seat, entry.body) in known:
                continue
            known.add((entry.seat, entry.body))
            self._check_form(entry)
            quota = _quota(tip, entry)
            if _is_backdated(tip, earlier, entry) or weights[quota] + _weight(entry) > MOST_TALK_BYTES:
                continue
            weights[quota] += _weight(entry)
            if self._is_signed(tip, entry):
                talk[entry] = None
                if entry.seat not in edit.view.held and (said := self._open(entry)):
                    readable.append(said)
            else:
                unsigned.add(entry.seat)
        if tuple(talk) != before:
            edit.replace_floating(talk=tuple(talk))
            edit.note(unread=edit.notes.unread + len(readable))
        return readable, unsigned

    def verify(self) -> None:
        view = self._writer.view
        for entry in view.ledger.record.talk:
            self._check_form(entry)
            if not self._is_signed(view.tip, entry):
                raise BadRecord("bad_signature")

    def _check_form(self, entry: Entry) -> None:
        if len(entry.body) > _LONGEST_BODY or len(getattr(entry.note, "text", "")) > LONGEST_TALK:
            raise BadRecord("talk_too_long", most=LONGEST_TALK)
        if isinstance(entry.note, Aside) or entry.seat >= len(self._writer.names):
            raise BadRecord("entry_unreadable")

    def _is_signed(self, tip: Tip, entry: Entry) -> bool:
        return self._writer.chain.signed_note(tip, entry, _step(entry))

    def _whisper(self, seat: Seat, to: Seat, nonce: bytes, text: str) -> Whisper:
        view = self._writer.view
        if to == seat or view.tip.place(to).bot:
            raise Problem("whisper_to_nobody")
        words = msgspec.json.encode((to, text))
        padded, context = words.ljust(-(-len(words) // _PADDING) * _PADDING), self._context(seat, nonce)
        theirs, ours = (view.tip.holder_at(each).encrypt(padded, context) for each in (to, seat))
        return Whisper(view.step, nonce, (theirs, ours))

    def _context(self, seat: Seat, nonce: bytes) -> bytes:
        """A whisper's encryption context. It names the author, so nobody can pass it off as their own."""
        return frame("whisper", self._writer.chain.id, seat, nonce)

    def _open(self, entry: Entry) -> Said | None:
        if entry.signature not in self._read:
            self._read[entry.signature] = self._decipher(entry)
        return self._read[entry.signature]

    def _decipher(self, entry: Entry) -> Said | None:
        note, writer = entry.note, self._writer
        if isinstance(note, record.Talk):
            return Said(note.step, entry.seat, None, note.text)
        assert isinstance(note, Whisper)
        boxes = (writer.identity.decrypt(box, self._context(entry.seat, note.nonce)) for box in note.boxes)
        try:
            to, text = msgspec.json.decode(next(filter(None, boxes), b""), type=tuple[Seat, str])
        except ValueError:
            return None
        return (
            Said(note.step, entry.seat, to, text[:LONGEST_TALK]) if to in range(len(writer.names)) else None
        )
