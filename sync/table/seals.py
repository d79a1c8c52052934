"""Reading back the secret choices that this device has sealed."""

from engine.values import Decision, Move
from saves.keys import Identity
from saves.ledger import Ledger
from saves.record import Entry, Play, Seat, Shown
from saves.seals import Spot
from saves.tip import Deposit


def opening(identity: Identity, ledger: Ledger, deposit: Deposit) -> Shown:
    spot = ledger.chain.spot(deposit)
    if deposit.carried is None:
        return spot.open(identity, deposit.sealed)
    return spot.open_carried(identity, deposit.sealed, deposit.carried)


def secrets(identity: Identity, ledger: Ledger, seat: Seat) -> dict[int, Move]:
    """A seat's unopened secrets, by token. One that was handed over may hold nonsense, and is left out."""
    shown = {d.token: opening(identity, ledger, d) for d in ledger.tip.deposits if d.seat == seat}
    return {token: move for token, each in shown.items() if (move := ledger.chain.readable(each.secret))}


def decision_in(identity: Identity, ledger: Ledger, head: bytes, entry: Entry) -> Decision | None:
    """What a move that this device made at that head held, secret included."""
    if not isinstance(play := entry.content, Play):
        return None
    codec, spot = ledger.chain.game.codec, Spot(ledger.chain.id, head, entry.seat)
    secret = codec.decode_move(spot.open(identity, play.sealed).secret) if play.sealed else None
    return Decision(codec.decode_move(play.move), secret)


def pending_secrets(identity: Identity, ledger: Ledger, seat: Seat) -> list[Move]:
    """What a seat has sealed in a step that still waits for others, and so has no token yet."""
    own = (entry for entry in ledger.record.pending if entry.author == seat)
    decisions = (decision_in(identity, ledger, ledger.tip.head, entry) for entry in own)
    return [decision.secret for decision in decisions if decision and decision.secret]
