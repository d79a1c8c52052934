"""What the Emperor's mind and a minister's have in common."""

from collections.abc import Sequence

from engine.ming import cards
from engine.ming.minds import memory
from engine.ming.phases import troubles
from engine.ming.phases.orders import needed
from engine.ming.rules import DIE, Term
from engine.ming.state import Board
from engine.values import Move

WHIM = 3.0
# What a minister can be expected to gain in a good round.
PACE = 25
# For how many rounds a trouble can be expected to last.
_LASTING = 2


class Mind:
    """How a seat values its moves. Passing is worth nothing, and a point of a minister's own prestige one."""

    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.seat, self.numbers = board, seat, board.rules.numbers
        self.top = max([each.prestige for each in board.seats])
        self.regard = memory.regards(board, seat)

    def held(self, seat: int) -> int:
        return self.board.seats[seat].prestige

    def menace(self, seat: int) -> float:
        """How great a threat a seat is, from 0 for the obscure to 1 for the leader."""
        return (self.held(seat) / max(1, self.top)) ** 2

    def liking(self, seat: int) -> float:
        """What a point for that seat is worth."""
        raise NotImplementedError

    def calm(self, points: int) -> float:
        raise NotImplementedError

    def worth(self, move: Move) -> float:
        raise NotImplementedError

    def terms(self, terms: Sequence[Term], doer: int) -> float:
        worth = 0.0
        for term in terms:
            if term.who:
                seats = cards.named(self.board, term.who, doer)
                worth += sum(map(self.liking, seats)) * term.by * (3 if term.what == "visits" else 1)
            elif term.what == "stability":
                worth += self.calm(term.by)
            elif term.what == "decay":
                worth += self.calm(-term.by * term.rounds)
        return worth

    def relief(self, card: str) -> float:
        """What it is worth that a card's success ends troubles, or keeps one from breaking out."""
        rules = self.board.rules
        spared = {*troubles.ended_by(self.board, card)}
        if card in rules.trouble_of:
            spared.add(rules.trouble_of[card].id)
        return -_LASTING * sum(self.terms(rules.trouble[each].harm, self.seat) for each in sorted(spared))

    def odds(self, order: str, seat: int) -> float:
        return (DIE + 1 - needed(self.board, order, seat)) / DIE

    def task(self, order: str, seat: int) -> float:
        """The prestige that a seat can expect from an order's common reward and penalty."""
        odds = self.odds(order, seat)
        return odds * self.board.rate("order_reward") - (1 - odds) * self.numbers.order_penalty
