"""The entries that a device writes for the seats it holds: moves, and those that need no person."""

from collections.abc import Iterator
from random import Random

from engine import bots
from engine.requests import choices_of
from engine.values import Decision, Move
from saves import dice
from saves.hashing import digest
from saves.keys import Identity
from saves.ledger import Ledger
from saves.record import Content, Entry, Join, Open, Play, Roll, Sealed
from saves.seals import Spot


def holds(identity: Identity, ledger: Ledger, kind: type[Content], author: int) -> bool:
    return ledger.chain.header.holders[ledger.chain.holder_of(kind, author)] == identity.holder


def owed(identity: Identity, ledger: Ledger) -> Iterator[int]:
    """The authors that are due and that this device holds."""
    return (author for author in ledger.due.authors if holds(identity, ledger, ledger.due.kind, author))


def play(identity: Identity, ledger: Ledger, seat: int, decision: Decision) -> Entry:
    chain, position = ledger.chain, ledger.position
    chain.game.check(position.state, seat, decision)
    sealed = None
    if decision.secret is not None:
        offers = chain.game.offer_for(position.state, seat, decision.move).sealed
        secret = chain.game.codec.encode_move(decision.secret)
        sealed = Spot(chain.id, position.tip.head, seat).seal(identity, secret, offers)
    return chain.sign(identity, position, seat, Play(chain.game.codec.encode_move(decision.move), sealed))


def secrets(identity: Identity, ledger: Ledger, seat: int) -> dict[int, Move]:
    """A seat's unopened secrets, by token."""
    tokens = (deposit.token for deposit in ledger.position.tip.deposits if deposit.seat == seat)
    return {token: _read(identity, ledger, *ledger.chain.deposit(ledger.position, token)) for token in tokens}


def pending_secrets(identity: Identity, ledger: Ledger, seat: int) -> list[Move]:
    """What a seat has sealed in a step that still waits for others, and so has no token yet."""
    spot = Spot(ledger.chain.id, ledger.position.tip.head, seat)
    contents = (entry.content for entry in ledger.record.pending if entry.author == seat)
    return [_read(identity, ledger, spot, c.sealed) for c in contents if isinstance(c, Play) and c.sealed]


def _read(identity: Identity, ledger: Ledger, spot: Spot, sealed: Sealed) -> Move:
    return ledger.chain.game.codec.decode_move(spot.open(identity, sealed).secret)


def bot_play(identity: Identity, ledger: Ledger, seat: int, level: str) -> Entry:
    chain, tip, state = ledger.chain, ledger.position.tip, ledger.position.state
    if chain.header.seed is None:
        # By number, not by head: the head covers the seals, and no secret may sway a bot.
        seed = identity.derive("bot", chain.id, tip.step, seat)
    else:
        seed = digest("seeded bot", chain.header.seed, tip.step, seat)
    choice = next(choice for choice in choices_of(state.request) if choice.seat == seat)
    decision = bots.bot(chain.game, level)(state.board, choice, secrets(identity, ledger, seat), Random(seed))
    return play(identity, ledger, seat, decision)


def next_duty(identity: Identity, ledger: Ledger, *, with_bots: bool) -> Entry | None:
    """A join, opening, roll or bot's move that this device owes now. Made twice, it is identical."""
    chain, position, kind = ledger.chain, ledger.position, ledger.due.kind
    for author in owed(identity, ledger):
        content: Content
        if kind is Play:
            if with_bots and (level := chain.header.seats[author].bot):
                return bot_play(identity, ledger, author, level)
            continue
        if kind is Open:
            deposits = (chain.deposit(position, seal.token) for seal in chain.asked_of(position, author))
            content = Open(tuple(spot.open(identity, sealed) for spot, sealed in deposits))
        else:
            fresh = dice.commitment(chain.id, author, dice.value(identity, chain.id, position.tip.head))
            if kind is Join:
                content = Join(fresh)
            else:
                content = Roll(dice.value(identity, chain.id, position.tip.pledges[author].head), fresh)
        return chain.sign(identity, position, author, content)
    return None
