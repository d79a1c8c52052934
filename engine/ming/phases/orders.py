"""Phase one: the Emperor issues orders, their tasks are settled, and the dice decide them."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.ming import ballots, cards, moments, prestige
from engine.ming import events as e
from engine.ming.moves import Issue, Name
from engine.ming.office import Tasks
from engine.ming.rules import DIE, EMPEROR, orders_a_round
from engine.ming.stability import Sway
from engine.ming.state import Board, Charge
from engine.offers import OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskChance, AskOpening, AskSeat, AskSeats, Opened, Scene
from engine.values import Move


def responsible(board: Board, order: str) -> tuple[int, ...]:
    return tuple(seat for office in board.rules.order[order].offices for seat in board.holding(office))


def on_duty(board: Board, order: str) -> tuple[int, ...]:
    """The seats that may have an order's task for nothing: any civil officer, if an office is vacant."""
    seats = responsible(board, order)
    if len(seats) == len(board.rules.order[order].offices):
        return seats
    return tuple(dict.fromkeys((*seats, *board.branch("civil"))))


def price(board: Board, order: str, seat: int) -> int:
    return 0 if seat in on_duty(board, order) else board.rate("outside_duties")


def in_hand(board: Board) -> tuple[str, ...]:
    return board.drawn[: board.rules.numbers.orders_drawn]


class Draw(AskChance[Board], frozen=True):
    """Draws the whole round's cards at once, which by mail spares a wait for each order."""

    def _deck(self, board: Board) -> tuple[list[str], int]:
        numbers = board.rules.numbers
        wanted = numbers.orders_drawn * orders_a_round(numbers, len(board.ministers))
        return sorted(board.deck if len(board.deck) >= wanted else board.rules.order), wanted

    def sizes(self, board: Board) -> tuple[int, ...]:
        deck, wanted = self._deck(board)
        return tuple(range(len(deck), len(deck) - wanted, -1))

    def answer(self, scene: Scene[Board], outcomes: tuple[int, ...]) -> Tasks:
        deck, _ = self._deck(scene.board)
        drawn = tuple(deck.pop(lot) for lot in outcomes)
        scene.board = replace(scene.board, deck=tuple(deck), drawn=drawn)
        return (Issuing(),)


class Issuing(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        hand = in_hand(board)
        issues = (offer(Issue, order=OneOf((each,)), seat=OneOf(on_duty(board, each))) for each in hand)
        offers = (*issues, *moments.offers_at(board, EMPEROR, "issuing"))
        return Choice(EMPEROR, offers, Issue(hand[0], on_duty(board, hand[0])[0]))

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        if not isinstance(move, Issue):
            return (*moments.use(scene, EMPEROR, move), self)
        board, hand = scene.board, in_hand(scene.board)
        contenders = tuple(dict.fromkeys((move.seat, *responsible(board, move.order))))
        scene.board = replace(
            board,
            deck=tuple(sorted((*board.deck, *(each for each in hand if each != move.order)))),
            drawn=board.drawn[len(hand) :],
            charges=(*board.charges, Charge(move.order, move.seat, contenders)),
        )
        scene.tell(e.Issued(move.seat, move.order))
        return (self,) if scene.board.drawn else ()


class Disputes(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        return [Dispute(each.order) for each in scene.board.charges if len(each.contenders) > 1]


class Dispute(Act[Board], frozen=True):
    order: str

    def run(self, scene: Scene[Board]) -> Tasks:
        scene.board = replace(scene.board, before_court=self.order)
        return (Backing(self.order),)


class Backing(AskSeats[Board], frozen=True):
    """Asks the uninvolved ministers to vote on a disputed task.

    Meanwhile the Emperor names a contender afresh, if anyone has asked since he chose.
    """

    order: str

    def choices(self, board: Board) -> Sequence[Choice]:
        charge = board.charge(self.order)
        nominees = charge.contenders if charge.asked else (charge.seat,)
        naming = Choice(EMPEROR, (offer(Name, seat=OneOf(nominees)),), Name(charge.seat))
        return naming, *(ballots.for_one_of(s, charge.contenders) for s in board.others(*charge.contenders))

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        named = moves[EMPEROR]
        assert isinstance(named, Name)
        scene.board = scene.board.with_charge(self.order, seat=named.seat)
        return (CountBackers(ballots.tokens(scene, moves), self.order),)


class CountBackers(AskOpening[Board], frozen=True):
    order: str

    def answer(self, scene: Scene[Board], opened: Sequence[Opened]) -> Tasks:
        charge = scene.board.charge(self.order)
        uninvolved = scene.board.others(*charge.contenders)
        backed = ballots.count(scene, opened) if uninvolved else []
        winner = next((seat for seat in charge.contenders if 2 * backed.count(seat) > len(uninvolved)), None)
        scene.board = replace(
            scene.board.with_charge(self.order, seat=winner or charge.seat), before_court=None
        )
        scene.tell(e.Charged(winner or charge.seat, self.order, "majority" if winner else "emperor"))
        return ()


class CarryOut(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        for charge in scene.board.charges:
            if charge.seat in charge.asked:
                prestige.pay(
                    scene, charge.seat, price(scene.board, charge.order, charge.seat), "outside_duties"
                )
        return [Attempt(charge.order) for charge in scene.board.charges]


class Attempt(AskChance[Board], frozen=True):
    order: str

    def sizes(self, board: Board) -> tuple[int, ...]:
        return (DIE,)

    def answer(self, scene: Scene[Board], outcomes: tuple[int, ...]) -> Tasks:
        board, numbers, card = scene.board, scene.board.rules.numbers, scene.board.rules.order[self.order]
        seat, roll, needed = board.charge(self.order).seat, outcomes[0] + 1, board.rate("order_roll")
        scene.board = board.with_charge(self.order, outcome="succeeded" if roll >= needed else "failed")
        scene.tell(e.Attempted(seat, self.order, roll, needed))
        tasks: Tasks
        if roll >= needed:
            reward = board.rate("order_reward")
            prestige.change(scene, (seat,), reward, "order")
            tasks = (
                Sway(numbers.order_stability, "order"),
                *cards.enact(scene, card.id, card.success, seat),
                moments.Announce("success", seat, reward),
            )
        else:
            prestige.change(scene, (seat,), -numbers.order_penalty, "failed_order")
            tasks = (
                Sway(-numbers.order_instability, "failed_order"),
                *cards.enact(scene, card.id, card.failure, seat),
            )
        return (*tasks, moments.Ask("order_done", seat))
