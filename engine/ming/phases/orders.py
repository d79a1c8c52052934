"""Phase one: the Emperor issues orders, their tasks are settled, and the dice decide them."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from engine.ming import ballots, cards, moments, prestige
from engine.ming import events as e
from engine.ming.moves import ISSUE_FIELDS, Issue, MarkPaper, Name, Proclaim
from engine.ming.office import Tasks, takes_orders
from engine.ming.phases import deck, troubles
from engine.ming.rules import DIE, EMPEROR
from engine.ming.stability import Sway
from engine.ming.state import Board, Charge, Matter
from engine.offers import OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskChance, AskOpening, AskSeat, AskSeats, Opened, Scene
from engine.values import Move


def responsible(board: Board, order: str) -> tuple[int, ...]:
    return tuple(seat for office in board.rules.order[order].offices for seat in board.holding(office))


def on_duty(board: Board, order: str) -> tuple[int, ...]:
    """The seats whose duty an order is: every civil officer's, if one of its offices is vacant."""
    seats = responsible(board, order)
    if len(seats) == len(board.rules.order[order].offices):
        return seats
    return tuple(dict.fromkeys((*seats, *board.branch("civil"))))


def nominees(board: Board, order: str) -> tuple[int, ...]:
    """The seats that the Emperor may name for an order, the proper office first."""
    return tuple(dict.fromkeys((*on_duty(board, order), *(takers(board) if board.rules.is_revised else ()))))


def takers(board: Board) -> tuple[int, ...]:
    return tuple([seat for seat in board.ministers if takes_orders(board, seat)])


def is_proper(board: Board, order: str, seat: int) -> bool:
    return board.seats[seat].office in board.rules.order[order].offices


def price(board: Board, order: str, seat: int) -> int:
    """What a seat pays for a task that it asked for."""
    if is_proper(board, order, seat):
        return 0
    usual = board.rate("outside_duties")
    return min(usual, board.rules.numbers.vacant_task) if seat in on_duty(board, order) else usual


def needed(board: Board, order: str, seat: int) -> int:
    """The least roll with which a seat succeeds."""
    harder = 0 if is_proper(board, order, seat) else board.rules.numbers.improper_roll
    return min(DIE, board.rate("order_roll") + harder)


def in_hand(board: Board) -> tuple[str, ...]:
    return board.hands[0] if board.hands else ()


class Draw(AskChance[Board], frozen=True):
    """Draws the whole round's cards at once, unless a postal game has drawn them already."""

    def sizes(self, board: Board) -> tuple[int, ...]:
        return () if board.coming else deck.sizes(board)

    def answer(self, scene: Scene[Board], outcomes: tuple[int, ...]) -> Tasks:
        board = scene.board
        board, drawn = (board, board.coming) if board.coming else deck.draw(board, outcomes)
        scene.board = deck.with_hands(board, drawn)
        return (Issuing(),)


class Issuing(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        powers = moments.offers_at(board, EMPEROR, "issuing")
        if len(board.hands) == 1 or not board.rules.asks_together:
            hand = in_hand(board)
            issues = (offer(Issue, order=OneOf((each,)), seat=OneOf(nominees(board, each))) for each in hand)
            return Choice(EMPEROR, (*issues, *powers), Issue(hand[0], on_duty(board, hand[0])[0]))
        fields: dict[str, OneOf] = {}
        default: dict[str, Any] = {}
        for (order, seat), hand in zip(ISSUE_FIELDS, board.hands, strict=False):
            fields |= {order: OneOf(hand), seat: OneOf(takers(board))}
            default |= {order: hand[0], seat: on_duty(board, hand[0])[0]}
        return Choice(EMPEROR, (offer(Proclaim, **fields), *powers), Proclaim(**default))

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        if not isinstance(move, Issue | Proclaim):
            return (*moments.use(scene, EMPEROR, move), self)
        for each in move.issues if isinstance(move, Proclaim) else (move,):
            issue(scene, each)
        return (self,) if scene.board.hands else ()


def issue(scene: Scene[Board], move: Issue) -> None:
    """Issues an order from the first hand. A proper office that is passed over must ask to contend."""
    board = scene.board
    passed_over = [each for each in in_hand(board) if each != move.order]
    returned = (each for each in passed_over if each not in board.rules.trouble_of)
    is_contested = is_proper(board, move.order, move.seat) or not board.rules.is_revised
    contenders = tuple(dict.fromkeys((move.seat, *(responsible(board, move.order) if is_contested else ()))))
    scene.board = replace(
        board,
        deck=tuple(sorted((*board.deck, *returned))),
        drawn=board.drawn[board.rules.numbers.orders_drawn :],
        hands=board.hands[1:],
        charges=(*board.charges, Charge(move.order, move.seat, contenders)),
    )
    scene.tell(e.Issued(move.seat, move.order))
    for order in passed_over:
        troubles.break_out(scene, order, passed_over=True)


class Disputes(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        disputed = [each.order for each in scene.board.charges if len(each.contenders) > 1]
        return [Dispute(str(first), tuple(more)) for first, *more in ballots.papers(scene.board, disputed)]


class Dispute(Act[Board], frozen=True):
    """Puts a task on the paper, with any `more` that are voted on together with it."""

    order: str
    more: tuple[Matter, ...] = ()

    def run(self, scene: Scene[Board]) -> Tasks:
        scene.board = ballots.with_paper(scene.board, (self.order, *self.more))
        return (Backing(self.order),)


class Backing(AskSeats[Board], frozen=True):
    """Asks the uninvolved ministers to vote on the disputed tasks.

    Meanwhile the Emperor names a contender afresh, wherever anyone has asked since he chose.
    """

    order: str

    def choices(self, board: Board) -> Sequence[Choice]:
        reopened = [board.charge(str(each)) for each in ballots.matters(board, EMPEROR)]
        if len(reopened) > 1:
            paper = ballots.paper_offer([each.contenders for each in reopened])
            naming = Choice(EMPEROR, (paper,), MarkPaper(*(each.seat for each in reopened)))
        else:
            charge = reopened[0] if reopened else board.charge(self.order)
            seats = charge.contenders if reopened else (charge.seat,)
            naming = Choice(EMPEROR, (offer(Name, seat=OneOf(seats)),), Name(charge.seat))
        return naming, *ballots.choices(board)

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        for order, seat in ballots.marks(scene.board, EMPEROR, moves[EMPEROR]).items():
            scene.board = scene.board.with_charge(str(order), seat=seat)
        if scene.board.rules.show_of_hands:
            return _settle(scene, ballots.hands(moves))
        return (CountBackers(ballots.tokens(scene, moves), self.order),)


class CountBackers(AskOpening[Board], frozen=True):
    order: str

    def answer(self, scene: Scene[Board], opened: Sequence[Opened]) -> Tasks:
        return _settle(scene, opened)


def _settle(scene: Scene[Board], opened: Sequence[Opened]) -> Tasks:
    for matter, votes in ballots.results(scene.board, opened).items():
        charge, voters = scene.board.charge(str(matter)), ballots.voters(scene.board, matter)
        backed = ballots.publish(scene, votes) if voters else []
        winner = next((seat for seat in charge.contenders if 2 * backed.count(seat) > len(voters)), None)
        board = scene.board.with_charge(charge.order, seat=winner or charge.seat)
        scene.board = ballots.with_paper(board, board.paper[1:])
        scene.tell(e.Charged(winner or charge.seat, charge.order, "majority" if winner else "emperor"))
    return ()


class CarryOut(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        for charge in scene.board.charges:
            if charge.seat in charge.asked:
                prestige.pay(
                    scene, charge.seat, price(scene.board, charge.order, charge.seat), "outside_duties"
                )
        *first, last = (charge.order for charge in scene.board.charges)
        return [*map(Attempt, first), Attempt(last, draws=scene.board.rules.postal)]


class Attempt(AskChance[Board], frozen=True):
    """Rolls for an order. If it also `draws` the next round's orders, a game by mail is spared a wait."""

    order: str
    draws: bool = False

    def sizes(self, board: Board) -> tuple[int, ...]:
        return (DIE, *deck.sizes(board)) if self.draws else (DIE,)

    def answer(self, scene: Scene[Board], outcomes: tuple[int, ...]) -> Tasks:
        if self.draws:
            board, drawn = deck.draw(scene.board, outcomes[1:])
            scene.board = replace(board, coming=drawn)
        board, numbers, card = scene.board, scene.board.rules.numbers, scene.board.rules.order[self.order]
        seat, roll = board.charge(self.order).seat, outcomes[0] + 1
        least = needed(board, self.order, seat)
        scene.board = board.with_charge(self.order, outcome="succeeded" if roll >= least else "failed")
        scene.tell(e.Attempted(seat, self.order, roll, least))
        tasks: Tasks
        if roll >= least:
            reward = board.rate("order_reward")
            prestige.change(scene, (seat,), reward, "order")
            tasks = (
                Sway(numbers.order_stability, "order"),
                *cards.enact(scene, card.id, card.success, seat),
                moments.Announce("success", seat, reward),
            )
            troubles.quell(scene, card.id, seat)
        else:
            prestige.change(scene, (seat,), -numbers.order_penalty, "failed_order")
            tasks = (
                Sway(-numbers.order_instability, "failed_order"),
                *cards.enact(scene, card.id, card.failure, seat),
            )
            troubles.break_out(scene, card.id, passed_over=False)
        return (*tasks, moments.Ask("order_done", seat))
