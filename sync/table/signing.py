"""Turns a person's or a bot's move into a signed entry, with any secret part sealed."""

from random import Random
from typing import Any

from engine import bots
from engine.agenda import State
from engine.requests import Choice, choices_of
from engine.values import Decision, Move
from saves.hashing import digest
from saves.keys import Identity
from saves.ledger import Ledger
from saves.record import Entry, Play, Seat
from saves.seals import Spot
from sync.table import seals


def sign_move(identity: Identity, ledger: Ledger, seat: Seat, decision: Decision) -> Entry:
    chain, position = ledger.chain, ledger.position
    chain.game.check(position.state, seat, decision)
    sealed = None
    if decision.secret is not None:
        offers = chain.game.offer_for(position.state, seat, decision.move).sealed
        secret = chain.game.codec.encode_move(decision.secret)
        sealed = Spot(chain.id, position.tip.head, seat).seal(identity, secret, offers)
    return chain.sign(identity, position, seat, Play(chain.game.codec.encode_move(decision.move), sealed))


def bot_seed(identity: Identity, ledger: Ledger, seat: Seat) -> bytes:
    chain, step = ledger.chain, ledger.tip.step
    if chain.header.seed is not None:
        return digest("seeded bot", chain.header.seed, step, seat)
    # By number, not by head: the head covers the seals, and no secret may sway a bot.
    return identity.derive("bot", chain.id, step, seat)


def bot_inputs(
    identity: Identity, ledger: Ledger, seat: Seat
) -> tuple[State[Any], Choice, dict[int, Move], Random]:
    """All that a bot in that seat is given."""
    state = ledger.position.state
    choice = next(choice for choice in choices_of(state.request) if choice.seat == seat)
    return state, choice, seals.secrets(identity, ledger, seat), Random(bot_seed(identity, ledger, seat))


def sign_bot_move(identity: Identity, ledger: Ledger, seat: Seat, level: str) -> Entry:
    decision = bots.bot(ledger.chain.game, level)(*bot_inputs(identity, ledger, seat))
    return sign_move(identity, ledger, seat, decision)
