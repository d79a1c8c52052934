"""Investor: interest, then buying bonds, then the flags follow the credit."""

from functools import lru_cache

from msgspec.structs import replace

from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial.phases import Scene, Tasks
from engine.imperial.state import Board, Bond, Nation
from engine.offers import PASS, Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat
from engine.values import Move, Pass


def interest_owed(board: Board) -> list[int]:
    """The interest that the active nation owes to each seat."""
    owed = [0] * len(board.cash)
    for bond in board.active.bonds:
        owed[bond.seat] += board.rules.interest[bond.price]
    return owed


def can_pay_interest(board: Board, cash: int) -> bool:
    owed = interest_owed(board)
    return board.active.treasury + cash >= sum(owed) - owed[board.government()]


def interest_paid(board: Board) -> e.InterestPaid:
    """Works out the interest that the active nation pays.

    The others are paid first, from the government's cash if need be. It takes its own from what is left.
    """
    seat, paid, treasury = board.government(), interest_owed(board), board.active.treasury
    to_others = sum(paid) - paid[seat]
    paid[seat] = max(0, min(paid[seat], treasury - to_others))
    receipts = tuple((each, amount) for each, amount in enumerate(paid) if amount)
    return e.InterestPaid(board.turn, receipts, max(0, to_others - treasury))


class Interest(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board, payment = scene.board, interest_paid(scene.board)
        for seat, amount in payment.paid:
            board = board.gain(seat, amount)
        from_treasury = sum(amount for _, amount in payment.paid) - payment.from_government
        scene.board = board.gain(board.government(), -payment.from_government).fund(
            board.turn, -from_treasury
        )
        scene.tell(payment)
        return ()


def investors(board: Board, card: int) -> list[int]:
    """Who invests in an Investor turn: the holder of the card, and then each seat with no flag."""
    return [seat for seat in board.clockwise(card) if seat == card or not board.has_flag(seat)]


class InvestorTurn(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board, card, income = scene.board, scene.board.card, scene.board.rules.numbers.card_income
        assert card is not None
        scene.board = replace(board.gain(card, income), phase="investor")
        scene.tell(e.CardPaid(card, income))
        return *map(Investment, investors(board, card)), Governments(card)


class OpenInvesting(Act[Board], frozen=True):
    """Lets every seat invest, in a game without the Investor card.

    It follows every nation's place in the order, governed or not.
    """

    def run(self, scene: Scene) -> Tasks:
        board = scene.board = replace(scene.board, phase="investor")
        first = board.active.government or 0
        turns = (
            Investment(seat, board.turn if board.has_flag(seat) else None) for seat in board.clockwise(first)
        )
        return *turns, Governments(first)


def buy(board: Board, seat: int, move: m.Invest) -> Board:
    nation, cost = board.nation(move.nation), move.price - move.trade
    bonds = [bond for bond in nation.bonds if bond.price != move.trade] + [Bond(move.price, seat)]
    bonds.sort(key=lambda bond: bond.price)
    return board.gain(seat, -cost).with_nation(nation.id, bonds=tuple(bonds), treasury=nation.treasury + cost)


@lru_cache(maxsize=1024)
def _bonds_on_offer(
    prices: tuple[int, ...], nation: str, bonds: tuple[Bond, ...], seat: int, cash: int
) -> tuple[Offer, ...]:
    sold, offers = [bond.price for bond in bonds], []
    for trade in (0, *[bond.price for bond in bonds if bond.seat == seat]):
        if within := tuple([price for price in prices if 0 < price - trade <= cash and price not in sold]):
            offers.append(
                offer(m.Invest, nation=OneOf((nation,)), price=OneOf(within), trade=OneOf((trade,)))
            )
    return tuple(offers)


class Investment(AskSeat[Board], frozen=True):
    seat: int
    only: str | None = None

    def choice(self, board: Board) -> Choice:
        cash, offers = board.cash[self.seat], list[Offer]()
        for nation in [board.nation(self.only)] if self.only else board.nations:
            offers += _bonds_on_offer(board.rules.prices, nation.id, nation.bonds, self.seat, cash)
        return Choice(self.seat, (*offers, PASS), Pass())

    def answer(self, scene: Scene, move: Move) -> Tasks:
        if isinstance(move, m.Invest):
            scene.board = buy(scene.board, self.seat, move)
            scene.tell(e.Invested(self.seat, move.nation, move.price, move.trade))
        else:
            scene.tell(e.Abstained(self.seat))
        return ()


def rightful_government(board: Board, nation: Nation, first: int) -> int | None:
    """The seat that should govern a nation.

    A challenger needs more credit than the sitting government. Among equals, the first clockwise.
    """
    credits = [0] * len(board.cash)
    for bond in nation.bonds:
        credits[bond.seat] += bond.price
    best = max(board.clockwise(first), key=credits.__getitem__)
    sitting = 0 if nation.government is None else credits[nation.government]
    return best if credits[best] > sitting else nation.government


def check_governments(scene: Scene, first: int) -> None:
    for nation in scene.board.nations:
        if (
            seat := rightful_government(scene.board, nation, first)
        ) != nation.government and seat is not None:
            scene.board = scene.board.with_nation(nation.id, government=seat)
            scene.tell(e.FlagTaken(seat, nation.id))


class Governments(Act[Board], frozen=True):
    first: int

    def run(self, scene: Scene) -> Tasks:
        check_governments(scene, self.first)
        if scene.board.card is not None:
            scene.board = replace(scene.board, card=(card := (self.first + 1) % len(scene.board.cash)))
            scene.tell(e.CardPassed(card))
        return ()
