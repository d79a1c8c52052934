"""Phase two: each memorial succeeds or fails."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.ming import ballots, cards, prestige
from engine.ming import events as e
from engine.ming.moments import Announce
from engine.ming.moves import Approve
from engine.ming.office import Tasks
from engine.ming.phases import troubles
from engine.ming.rules import EMPEROR
from engine.ming.stability import Sway
from engine.ming.state import Board, Matter, Memorial, Shares
from engine.offers import SomeOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskOpening, AskSeat, AskSeats, Opened, Scene, Task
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
        pending = [n for n, each in enumerate(scene.board.memorials) if each.outcome == "pending"]
        return (Verdicts(tuple(pending), move.memorials),)


class Verdicts(Act[Board], frozen=True):
    """Judges these memorials in turn. Sides are taken on all of them before any is judged.

    In an older game, sides are taken on each memorial when its turn comes.
    """

    numbers: tuple[int, ...]
    approved: tuple[int, ...]

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        disputed = [n for n in self.numbers if board.memorials[n].method == "sides"]
        papers = ballots.papers(board, disputed)
        votes = {paper[0]: TakeSides(int(paper[0]), paper[1:]) for paper in papers}
        tasks: list[Task[Board]] = [votes.pop(disputed[0])] if disputed and board.rules.asks_together else []
        for number in self.numbers:
            memorial = board.memorials[number]
            if number in votes:
                tasks.append(votes[number])
            if number in disputed:
                tasks.append(Weigh(number))
            elif memorial.subject:
                tasks.append(Judge(number, number in self.approved))
            else:
                tasks.append(Judge(number, wins_on_prestige(board, memorial)))
        return tasks


class TakeSides(Act[Board], frozen=True):
    """Puts a memorial on the paper, with any `more` that are voted on together with it."""

    number: int
    more: tuple[Matter, ...] = ()

    def run(self, scene: Scene[Board]) -> Tasks:
        scene.board = ballots.with_paper(scene.board, (self.number, *self.more))
        return (Siding(self.number),)


class Siding(AskSeats[Board], frozen=True):
    number: int

    def choices(self, board: Board) -> Sequence[Choice]:
        return ballots.choices(board)

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        if scene.board.rules.show_of_hands:
            return _note_sides(scene, ballots.hands(moves))
        return (CountSides(ballots.tokens(scene, moves), self.number),)


class CountSides(AskOpening[Board], frozen=True):
    number: int

    def answer(self, scene: Scene[Board], opened: Sequence[Opened]) -> Tasks:
        return _note_sides(scene, opened)


def _note_sides(scene: Scene[Board], opened: Sequence[Opened]) -> Tasks:
    sides = tuple((int(number), votes) for number, votes in ballots.results(scene.board, opened).items())
    scene.board = replace(scene.board, sides=sides)
    return ()


class Weigh(Act[Board], frozen=True):
    """Publishes the sides taken on a memorial. The larger one wins, and level ones go by prestige."""

    number: int

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board = ballots.with_paper(scene.board, scene.board.paper[1:])
        memorial, backed = (
            board.memorials[self.number],
            ballots.publish(scene, dict(board.sides)[self.number]),
        )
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
        troubles.quell(scene, memorial.subject, author)
    elif memorial.target:
        reward = numbers.impeachment_stake
        prestige.change(scene, (author,), reward, "impeachment")
        prestige.change(scene, (memorial.target,), -reward, "impeachment", by=author)
    else:
        reward = _remonstrate(scene, memorial, sum(not (each.subject or each.target) for each in earlier))
    return (*tasks, Announce("success", author, reward))


def _remonstrate(scene: Scene[Board], memorial: Memorial, earlier: int) -> int:
    """Pays for a memorial on the Emperor, after so many `earlier` ones. Returns the author's reward."""
    board, numbers, author = scene.board, scene.board.rules.numbers, memorial.seat
    share = numbers.later_remonstrance_share if earlier else numbers.remonstrance_share
    if earlier > numbers.later_remonstrances:
        share = 0
    if not board.rules.is_revised:
        prestige.change(scene, (author,), numbers.remonstrance_reward, "remonstrance")
        prestige.change(scene, board.others(author), share, "remonstrance", by=author)
        return numbers.remonstrance_reward
    prestige.change(scene, board.ministers, share, "remonstrance", by=author, alike=True)
    if wins_on_prestige(board, memorial):
        fee = min(board.rate("memorial_fee"), board.standing[author])
        prestige.change(scene, (author,), fee, "refund", alike=True)
    return share


def _fail(scene: Scene[Board], memorial: Memorial) -> Shares:
    board, numbers, author = scene.board, scene.board.rules.numbers, memorial.seat
    if memorial.subject:
        return ()
    if memorial.target:
        lost = prestige.change(scene, (author,), -numbers.impeachment_stake, "impeachment")
        return lost + prestige.change(
            scene, (memorial.target,), numbers.impeachment_stake, "impeachment", by=author
        )
    is_scorned = board.standing[author] < numbers.scorned_below
    losers, alike = board.ministers if is_scorned else (author,), is_scorned and board.rules.is_revised
    return prestige.change(
        scene, losers, -numbers.remonstrance_penalty, "remonstrance", by=author, alike=alike
    )
