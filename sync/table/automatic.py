"""The entries that a device writes unasked: joins, rolls, openings, asides and bots' moves."""

from collections.abc import Iterator

from engine import bots
from engine.requests import Turn
from saves import dice
from saves.keys import Identity
from saves.ledger import Ledger
from saves.record import Adopt, Entry, HolderNumber, Join, Open, Play, Roll, Seat
from sync.table import seals, signing


def owed(identity: Identity, ledger: Ledger) -> Iterator[int]:
    """The authors that are due and that this device holds."""
    due = ledger.due
    return (author for author in due.authors if due.holder(ledger.tip, author) == identity.holder)


def next_entry(identity: Identity, ledger: Ledger, *, with_bots: bool) -> Entry | None:
    """An entry that this device owes now, and that needs no person. Made twice, it is identical.

    The move of a bot that searches is none of them: no write waits for it to think.
    """
    chain, position, tip, kind = ledger.chain, ledger.position, ledger.tip, ledger.due.kind
    for author in owed(identity, ledger):
        if kind in (Join, Roll):
            return _join_or_roll(identity, ledger, HolderNumber(author))
        seat = Seat(author)
        if kind is Open:
            shown = tuple(seals.opening(identity, ledger, d) for d in chain.asked_of(position, seat))
            return chain.sign(identity, position, seat, Open(shown))
        if entry := _adoption(identity, ledger, seat) or _recast(identity, ledger, seat):
            return entry
        if with_bots and (level := tip.place(seat).bot) and not bots.searches(chain.game, level):
            return signing.sign_bot_move(identity, ledger, seat, level)
    return None


def _join_or_roll(identity: Identity, ledger: Ledger, number: HolderNumber) -> Entry:
    chain, position, tip = ledger.chain, ledger.position, ledger.tip
    fresh = dice.commitment(chain.id, number, dice.value(identity, chain.id, tip.head))
    if ledger.due.kind is Join:
        # Raises rather than accept a seat whose seals it could never open.
        for seat in tip.seats_of(identity.holder):
            seals.secrets(identity, ledger, seat)
        return chain.sign(identity, position, number, Join(fresh))
    pledge = tip.member(number).pledge
    assert pledge
    return chain.sign(identity, position, number, Roll(chain.pledged_value(identity, pledge), fresh))


def _adoption(identity: Identity, ledger: Ledger, seat: Seat) -> Entry | None:
    for aside in ledger.record.asides if isinstance(ledger.position.state.request, Turn) else ():
        if ledger.chain.may_adopt(ledger.tip, aside):
            return ledger.chain.sign(identity, ledger.position, seat, Adopt(aside))
    return None


def _recast(identity: Identity, ledger: Ledger, seat: Seat) -> Entry | None:
    """Signs again, unasked, a choice that a motion cut short, as in the middle of a sealed vote."""
    record, seating = ledger.record, ledger.tip.seatings[-1]
    base = seating.step - 1
    if seating.cause != "motion" or ledger.tip.step != seating.step + 1:
        return None
    vote = record.steps[base][0]
    # Had the old step been completed, its secrets might be out.
    if getattr(vote.content, "resume", None) != base or any(stray.step > base for stray in record.strays):
        return None
    head = next(stray.head for stray in record.strays if vote in stray.entries)
    there = (entry for stray in record.strays if stray.head == head for entry in stray.entries)
    made = {entry for entry in there if isinstance(entry.content, Play) and entry.seat == seat}
    if len(made) != 1 or ledger.tip.holder_at(seat, base) != identity.holder:
        return None
    decision = seals.decision_in(identity, ledger, head, made.pop())
    return signing.sign_move(identity, ledger, seat, decision) if decision else None
