"""Which decisions the mails of a game wait for, and how many of them standing orders would answer."""

from collections import Counter

from benchmarks.players import KEYS, new_game
from engine import bots, registry
from engine.doges import orders as doges
from engine.imperial import orders as imperial
from engine.imperial.moves import Advance
from engine.imperial.rules import NATIONS
from engine.law.phases import orders as law
from engine.ming import standing as ming
from engine.values import Decision, Order
from saves.keys import Identity
from saves.ledger import Ledger
from saves.record import Play, Seat
from sync.merging.merge import merge
from sync.table import automatic, signing

GAMES = 10
# Orders that a player could leave once, for the whole game.
ORDERS: dict[str, list[Order]] = {
    "doges": [
        doges.Outbid(1, lead=10, most=60),
        doges.NeverBack(1),
        doges.CorruptToLead(1, lead=10, price=30_000),
        doges.DefameWithin(1, 20),
        doges.RefuseFrom(1, 40_000),
    ],
    "imperial": [
        *(imperial.Defend(1, nation, "invaders") for nation in NATIONS),
        *(imperial.ProduceInFull(1, nation) for nation in NATIONS),
    ],
    "law": [law.VoteOnBills(1, "assembly", aye=True), law.SentenceTo(1, turns=0)],
    "ming": [
        ming.Support(1, "task", otherwise="abstain"),
        ming.Support(1, "sides", otherwise="abstain"),
        ming.AlwaysRemonstrate(1, prestige=20),
        *(ming.Whenever(1, asked, "wake") for asked in ("close_garden", "forbid", "intercede", "overrule")),
    ],
}


def _decide(key: Identity, ledger: Ledger, seat: Seat) -> tuple[Decision, bool]:
    """The bot's decision, and whether an order would have made one in its place."""
    game = ledger.chain.game
    state, choice, secrets, random = signing.bot_inputs(key, ledger, seat)
    decision = bots.bot(game, bots.DEFAULT_LEVEL)(state, choice, secrets, random)
    ballots = (each for each in game.order_offers(state.board, seat) if each.move is law.AnswerBallot)
    orders = [*ORDERS[game.id], *(next(each.examples()).move for each in ballots)]
    # A move on the rondel is taken to have been foreseen.
    is_ordered = isinstance(decision.move, Advance) or any(
        isinstance(order, Order) and isinstance(game.ordered(state, choice, order), Decision)
        for order in orders
    )
    return decision, is_ordered


def play(game: str, seed: int) -> list[list[tuple[str, bool]]]:
    """For each mail of a game, the phase of each decision in it and whether an order answers that."""
    known, mails, awake = new_game(game, seed, {}), [], KEYS[:1]
    while known.due.authors:
        start = known
        for key in awake:
            own, decisions = start, []
            while True:
                entry = automatic.next_entry(key, own, with_bots=False)
                seat = next(automatic.owed(key, own), None)
                if not entry and seat is not None and own.due.kind is Play:
                    decision, is_ordered = _decide(key, own, Seat(seat))
                    decisions.append((own.position.state.board.phase, is_ordered))
                    entry = signing.sign_move(key, own, Seat(seat), decision)
                if not entry:
                    break
                own, _ = own.add(entry)
            if own is not start:
                mails.append(decisions)
                known = merge(known, own.record, key.holder).ledger
        awake = KEYS
    return mails


def main() -> None:
    print(f"Mails a game that wait for a person: four easy bots, the mean of {GAMES} games")
    print(f"  {'':10}{'all':>6}{'no orders':>11}{'orders':>8}  by the phase of their first decision")
    for game in (each for each in registry.GAMES if each in ORDERS):
        mails = [mail for seed in range(GAMES) for mail in play(game, seed)]
        first = Counter(mail[0][0] for mail in mails if mail)
        by_hand = sum(not all(is_ordered for _, is_ordered in mail) for mail in mails)
        phases = ", ".join(f"{phase} {count / GAMES:.0f}" for phase, count in first.most_common(5))
        counts = f"{len(mails) / GAMES:6.0f}{first.total() / GAMES:11.0f}{by_hand / GAMES:8.0f}"
        print(f"  {game:10}{counts}  {phases}")
