"""The entries that a device writes for the seats it holds: moves, and those that need no person."""

from collections.abc import Iterator
from random import Random
from typing import Any

from engine import bots
from engine.agenda import State
from engine.requests import Choice, Turn, choices_of
from engine.values import Decision, Move
from saves import dice
from saves.hashing import digest
from saves.keys import Identity
from saves.ledger import Ledger
from saves.record import Adopt, Content, Entry, Join, Open, Play, Roll, Shown
from saves.seals import Spot
from saves.tip import Deposit


def owed(identity: Identity, ledger: Ledger) -> Iterator[int]:
    """The authors that are due and that this device holds."""
    due = ledger.due
    return (author for author in due.authors if due.holder(ledger.tip, author) == identity.holder)


def play(identity: Identity, ledger: Ledger, seat: int, decision: Decision) -> Entry:
    chain, position = ledger.chain, ledger.position
    chain.game.check(position.state, seat, decision)
    sealed = None
    if decision.secret is not None:
        offers = chain.game.offer_for(position.state, seat, decision.move).sealed
        secret = chain.game.codec.encode_move(decision.secret)
        sealed = Spot(chain.id, position.tip.head, seat).seal(identity, secret, offers)
    return chain.sign(identity, position, seat, Play(chain.game.codec.encode_move(decision.move), sealed))


def opening(identity: Identity, ledger: Ledger, deposit: Deposit) -> Shown:
    spot = ledger.chain.spot(deposit)
    if deposit.carried is None:
        return spot.open(identity, deposit.sealed)
    return spot.open_carried(identity, deposit.sealed, deposit.carried)


def secrets(identity: Identity, ledger: Ledger, seat: int) -> dict[int, Move]:
    """A seat's unopened secrets, by token. One that was handed over may hold nonsense, and is left out."""
    shown = {d.token: opening(identity, ledger, d) for d in ledger.tip.deposits if d.seat == seat}
    return {token: move for token, each in shown.items() if (move := ledger.chain.readable(each.secret))}


def decision_in(identity: Identity, ledger: Ledger, head: bytes, entry: Entry) -> Decision | None:
    """What a move that this device made at that head held, secret included."""
    if not isinstance(play := entry.content, Play):
        return None
    codec, spot = ledger.chain.game.codec, Spot(ledger.chain.id, head, entry.author)
    secret = codec.decode_move(spot.open(identity, play.sealed).secret) if play.sealed else None
    return Decision(codec.decode_move(play.move), secret)


def pending_secrets(identity: Identity, ledger: Ledger, seat: int) -> list[Move]:
    """What a seat has sealed in a step that still waits for others, and so has no token yet."""
    own = (entry for entry in ledger.record.pending if entry.author == seat)
    decisions = (decision_in(identity, ledger, ledger.tip.head, entry) for entry in own)
    return [decision.secret for decision in decisions if decision and decision.secret]


def bot_seed(identity: Identity, ledger: Ledger, seat: int) -> bytes:
    chain, step = ledger.chain, ledger.tip.step
    if chain.header.seed is not None:
        return digest("seeded bot", chain.header.seed, step, seat)
    # By number, not by head: the head covers the seals, and no secret may sway a bot.
    return identity.derive("bot", chain.id, step, seat)


def outlook(
    identity: Identity, ledger: Ledger, seat: int
) -> tuple[State[Any], Choice, dict[int, Move], Random]:
    """All that a bot in that seat is given."""
    state = ledger.position.state
    choice = next(choice for choice in choices_of(state.request) if choice.seat == seat)
    return state, choice, secrets(identity, ledger, seat), Random(bot_seed(identity, ledger, seat))


def bot_play(identity: Identity, ledger: Ledger, seat: int, level: str) -> Entry:
    decision = bots.bot(ledger.chain.game, level)(*outlook(identity, ledger, seat))
    return play(identity, ledger, seat, decision)


def next_duty(identity: Identity, ledger: Ledger, *, with_bots: bool) -> Entry | None:
    """An entry that this device owes now, and that needs no person. Made twice, it is identical.

    A strong bot's move is none of them: no write waits for it to think.
    """
    chain, position, tip, kind = ledger.chain, ledger.position, ledger.tip, ledger.due.kind
    for author in owed(identity, ledger):
        content: Content
        if kind is Play:
            if entry := _adoption(identity, ledger, author) or _recast(identity, ledger, author):
                return entry
            if with_bots and (level := tip.places[author].bot) and level != bots.STRONG:
                return bot_play(identity, ledger, author, level)
            continue
        if kind is Open:
            content = Open(tuple(opening(identity, ledger, d) for d in chain.asked_of(position, author)))
        else:
            fresh = dice.commitment(chain.id, author, dice.value(identity, chain.id, tip.head))
            if kind is Join:
                # Raises rather than accept a seat whose seals it could never open.
                for seat in tip.seats_of(identity.holder):
                    secrets(identity, ledger, seat)
                content = Join(fresh)
            else:
                pledge = tip.members[author].pledge
                assert pledge
                content = Roll(dice.value(identity, chain.id, pledge.head), fresh)
        return chain.sign(identity, position, author, content)
    return None


def _adoption(identity: Identity, ledger: Ledger, seat: int) -> Entry | None:
    for aside in ledger.record.asides if isinstance(ledger.position.state.request, Turn) else ():
        if ledger.chain.may_adopt(ledger.tip, aside):
            return ledger.chain.sign(identity, ledger.position, seat, Adopt(aside))
    return None


def _recast(identity: Identity, ledger: Ledger, seat: int) -> Entry | None:
    """A choice that a motion cut short, as in the middle of a sealed vote, is made again unasked."""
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
    made = {entry for entry in there if entry.author == seat and isinstance(entry.content, Play)}
    if len(made) != 1 or ledger.tip.holder_at(seat, base) != identity.holder:
        return None
    decision = decision_in(identity, ledger, head, made.pop())
    return play(identity, ledger, seat, decision) if decision else None
