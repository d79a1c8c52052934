"""Phase two: each memorial succeeds or fails."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.ming import ballots, cards, prestige
from engine.ming import events as e
from engine.ming.moments import Announce
from engine.ming.moves import Approve
from engine.ming.office import Tasks
from engine.ming.phases.memorials import peers
from engine.ming.rules import EMPEROR
from engine.ming.stability import Sway
from engine.ming.state import Board, Memorial, Shares
from engine.offers import SomeOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskOpening, AskSeat, AskSeats, Opened, Scene
from engine.values import Move


def wins_on_prestige(board: Board, memorial: Memorial) -> bool:
    """Whether a memorial on the Emperor or against a peer wins on prestige. The defender wins a tie."""
    bar = board.rules.numbers.heeded_above if memorial.target is None else board.standing[memorial.target]
    return board.standing[memorial.seat] > bar


class Approval(AskSeat[Board], frozen=True):
    """The Emperor agrees to at most half of the advice, and then every memorial is judged in turn."""

    def choice(self, board: Board) -> Choice:
        advice = tuple(
            n for n, each in enumerate(board.memorials) if each.subject and each.outcome == "pending"
        )
        return Choice(
            EMPEROR, (offer(Approve, memorials=SomeOf(advice, 0, -(-len(advice) // 2))),), Approve(())
        )

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        assert isinstance(move, Approve)
        board = scene.board
        return [
            TakeSides(number)
            if each.method == "sides"
            else Judge(number, number in move.memorials if each.subject else wins_on_prestige(board, each))
            for number, each in enumerate(board.memorials)
            if each.outcome == "pending"
        ]


class TakeSides(Act[Board], frozen=True):
    number: int

    def run(self, scene: Scene[Board]) -> Tasks:
        scene.board = replace(scene.board, before_court=self.number)
        return (Siding(self.number),)


class Siding(AskSeats[Board], frozen=True):
    number: int

    def choices(self, board: Board) -> Sequence[Choice]:
        memorial = board.memorials[self.number]
        assert memorial.target
        sides = (memorial.seat, memorial.target)
        return [ballots.for_one_of(seat, sides) for seat in peers(board, memorial.seat) if seat not in sides]

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        return (CountSides(ballots.tokens(scene, moves), self.number),)


class CountSides(AskOpening[Board], frozen=True):
    number: int

    def answer(self, scene: Scene[Board], opened: Sequence[Opened]) -> Tasks:
        board = scene.board = replace(scene.board, before_court=None)
        memorial, backed = board.memorials[self.number], ballots.count(scene, opened)
        lead = 2 * backed.count(memorial.seat) - len(backed)
        return (Judge(self.number, lead > 0 if lead else wins_on_prestige(board, memorial)),)


class Judge(Act[Board], frozen=True):
    number: int
    succeeds: bool

    def run(self, scene: Scene[Board]) -> Tasks:
        earlier = [each for each in scene.board.memorials if each.outcome == "succeeded"]
        scene.board = scene.board.with_memorial(
            self.number, outcome="succeeded" if self.succeeds else "failed"
        )
        memorial, numbers = scene.board.memorials[self.number], scene.board.rules.numbers
        scene.tell(e.Judged(memorial.seat, memorial))
        if not self.succeeds:
            before, toll = scene.board.seats, _fail(scene, memorial)
            gains = ((seat, each.pupils - before[seat].pupils) for seat, each in enumerate(scene.board.seats))
            scene.board = scene.board.with_memorial(
                self.number, toll=toll, pupils=tuple(g for g in gains if g[1])
            )
            return ()
        room = numbers.most_memorial_stability - numbers.memorial_stability * len(earlier)
        calm = Sway(max(0, min(numbers.memorial_stability, room)), "memorial")
        return (calm, *_succeed(scene, memorial, earlier))


def _succeed(scene: Scene[Board], memorial: Memorial, earlier: Sequence[Memorial]) -> Tasks:
    board, numbers, author = scene.board, scene.board.rules.numbers, memorial.seat
    tasks: Tasks = ()
    if memorial.subject:
        reward = numbers.advice_reward
        prestige.change(scene, (author,), reward, "advice")
        advisers = [each.seat for each in earlier if each.subject]
        slighted = (
            seat
            for seat in board.others(author)
            if numbers.advice_slight * (1 + len(advisers) - advisers.count(seat)) <= numbers.most_slights
        )
        prestige.change(scene, slighted, -numbers.advice_slight, "slight", by=author)
        tasks = cards.enact(scene, memorial.subject, board.rules.subject[memorial.subject].success, author)
    elif memorial.target:
        reward = numbers.impeachment_stake
        prestige.change(scene, (author,), reward, "impeachment")
        prestige.change(scene, (memorial.target,), -reward, "impeachment", by=author)
    else:
        reward = numbers.remonstrance_reward
        prestige.change(scene, (author,), reward, "remonstrance")
        before = sum(not (each.subject or each.target) for each in earlier)
        if before <= numbers.later_remonstrances:
            share = numbers.later_remonstrance_share if before else numbers.remonstrance_share
            prestige.change(scene, board.others(author), share, "remonstrance", by=author)
    return (*tasks, Announce("success", author, reward))


def _fail(scene: Scene[Board], memorial: Memorial) -> Shares:
    board, numbers, author = scene.board, scene.board.rules.numbers, memorial.seat
    if memorial.subject:
        return ()
    if memorial.target:
        lost = prestige.change(scene, (author,), -numbers.impeachment_stake, "impeachment")
        return lost + prestige.change(
            scene, (memorial.target,), numbers.impeachment_stake, "impeachment", by=author
        )
    losers = board.ministers if board.standing[author] < numbers.scorned_below else (author,)
    return prestige.change(scene, losers, -numbers.remonstrance_penalty, "remonstrance", by=author)
