"""Phase three: two walk with the Emperor, and he may use an ability."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import moments, prestige
from engine.ming import moves as m
from engine.ming.abilities import aims
from engine.ming.minds import memory
from engine.ming.moments import Announce
from engine.ming.office import Opportunity, Tasks
from engine.ming.phases.verdicts import Judge
from engine.ming.rules import EMPEROR
from engine.ming.stability import Sway, is_suspended
from engine.ming.state import Ability, Board, Effect
from engine.offers import PASS, Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat, Scene
from engine.values import Move, Pass

# Justice, then Rites, then the Empress.
_REACTIONS: tuple[Opportunity, ...] = ("garden_called", "ability_declared", "ability_allowed")


class Garden(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        if scene.board.garden_closed:
            return (Walk(),)
        if scene.board.rules.asks_together:
            return BreakTie(), Presiding(), Answering(_REACTIONS), Resolve(), Walk()
        return BreakTie(), Summoning(), Declaring(), *map(moments.Consult, _REACTIONS), Resolve(), Walk()


class BreakTie(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        return Choice(EMPEROR, (offer(m.Favour, seat=OneOf(board.leaders)),), m.Favour(board.leaders[0]))

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        assert isinstance(move, m.Favour)
        scene.board = replace(scene.board, visitors=(move.seat,))
        return ()


class Summoning(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        others = board.others(*board.visitors)
        return Choice(EMPEROR, (offer(m.Summon, seat=OneOf(others)),), m.Summon(others[0]))

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        assert isinstance(move, m.Summon)
        scene.board = replace(scene.board, visitors=(*scene.board.visitors, move.seat))
        scene.tell(e.Summoned(*scene.board.visitors))
        return ()


def _abilities(board: Board) -> list[Offer]:
    return [
        offer(m.Behead, seat=OneOf(tuple(aims(board, "behead")))),
        *(offer(m.Uphold, seat=OneOf((s,)), effect=OneOf(own)) for s, own in aims(board, "uphold").items()),
        *(offer(m.Decide, seat=OneOf((s,)), memorial=OneOf(own)) for s, own in aims(board, "decide").items()),
    ]


class Declaring(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        own = [] if is_suspended(board) else _abilities(board)
        # Passing comes first, since a slip here could cost a head.
        return Choice(EMPEROR, (PASS, *own, *moments.offers_at(board, EMPEROR, "declaring")), Pass())

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        ability = None
        match move:
            case m.Behead(seat):
                ability = Ability("behead", seat)
            case m.Uphold(seat, effect):
                ability = Ability("uphold", seat, effect)
            case m.Decide(seat, memorial):
                ability = Ability("decide", seat, memorial)
            case _ if not isinstance(move, Pass):
                tasks = moments.use(scene, EMPEROR, move)
                if not (ability := scene.board.ability):
                    return (*tasks, self)
        scene.board = replace(scene.board, phase="reactions", ability=ability)
        if ability:
            if ability.kind == "behead":
                memory.note(scene, EMPEROR, "struck", (ability.seat,))
            scene.tell(e.Declared(ability))
        return ()


class Presiding(AskSeat[Board], frozen=True):
    """The Emperor declares an ability, or else calls his guest and so does without one."""

    def choice(self, board: Board) -> Choice:
        guests = Summoning().choice(board)
        abilities = (each for each in Declaring().choice(board).offers if each != PASS)
        return replace(guests, offers=(*guests.offers, *abilities))

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        if isinstance(move, m.Summon):
            scene.board = replace(scene.board, phase="reactions")
            return Summoning().answer(scene, move)
        if isinstance(move, m.Cut):
            return (*moments.use(scene, EMPEROR, move), self)
        return Declaring().answer(scene, move)


class Answering(moments.React, frozen=True):
    """Asks for the reactions. Meanwhile an Emperor who began with an ability calls his guest."""

    def choices(self, board: Board) -> Sequence[Choice]:
        guest = [Summoning().choice(board)] if len(board.visitors) == 1 else []
        return *guest, *super().choices(board)

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        if EMPEROR in moves:
            Summoning().answer(scene, moves[EMPEROR])
        return super().answer(scene, moves)


class Resolve(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        board, numbers = scene.board, scene.board.rules.numbers
        if not (ability := board.ability):
            return ()
        if ability.kind == "uphold":
            effect = next(
                each for each in board.effects if (each.seat, each.kind) == (ability.seat, ability.which)
            )
            scene.board = board.with_effect(replace(effect, until=effect.until + 1))
        scene.tell(e.Resolved(ability))
        tasks: Tasks = ()
        if ability.kind == "behead":
            prestige.change(scene, (ability.seat,), -numbers.behead_loss, "behead")
            tasks = (
                Sway(0 if ability.through else -numbers.behead_instability, "behead"),
                Announce("beheading"),
            )
        elif ability.kind == "decide":
            assert isinstance(ability.which, int)
            prestige.restore(scene, board.memorials[ability.which].toll)
            for tutor, used in board.memorials[ability.which].pupils:
                scene.board = scene.board.with_seat(tutor, pupils=board.seats[tutor].pupils - used)
            tasks = (Judge(ability.which, True),)
        return (*tasks, Announce("ability_used"))


class Walk(Act[Board], frozen=True):
    """Retires the Cabinet, then rewards and counts the visits. A closed Garden breaks every run."""

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board = replace(scene.board, phase="reactions", ability=None)
        for term in board.running("cabinet"):
            if term.until == board.round:
                scene.board = scene.board.without("cabinet", term.seat).with_seat(term.seat, visits=0)
                scene.tell(e.Retired(term.seat))
        prestige.change(scene, board.visitors, board.rate("garden_reward"), "garden")
        for seat in board.ministers:
            if not scene.board.under("cabinet", seat):
                _count_visit(scene, seat)
        if board.garden_closed:
            return ()
        return (moments.React(("garden",)) if board.rules.asks_together else moments.Consult("garden"),)


def _count_visit(scene: Scene[Board], seat: int) -> None:
    board = scene.board
    visits = board.seats[seat].visits + 1 if seat in board.visitors else 0
    if visits != board.seats[seat].visits:
        scene.board = board.with_seat(seat, visits=visits)
    if visits == board.rules.numbers.cabinet_visits:
        scene.board = scene.board.with_effect(Effect("cabinet", seat, board.round + 1, board.round + 1))
        scene.tell(e.Promoted(seat))
