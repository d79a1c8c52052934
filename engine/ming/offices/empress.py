"""The Empress 皇后."""

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.abilities import aims
from engine.ming.minds import memory
from engine.ming.office import (
    Hindrance,
    News,
    Office,
    Power,
    Tasks,
    note_use,
    resting,
    short_of,
)
from engine.ming.rules import DIE, EMPEROR
from engine.ming.stability import Sway
from engine.ming.state import Board
from engine.offers import Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import AskChance, AskSeat, Scene
from engine.values import Move


class Aloof(Power):
    """No other minister can change the Empress's prestige. The pipeline carries this out."""

    id = "aloof"


class Redirect(Power):
    id, move, asked_at = "redirect", m.Redirect, ("ability_allowed",)

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return resting(board, seat, self.id, board.rules.numbers.redirect_every)

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        if not board.ability:
            return ()
        return tuple(
            offer(m.Redirect, seat=OneOf((other,)), which=OneOf(own))
            for other, own in aims(board, board.ability.kind).items()
            if other not in (seat, board.ability.seat)
        )

    def use(self, scene: Scene[Board], seat: int, move: m.Redirect) -> Tasks:
        assert scene.board.ability
        scene.board = replace(
            scene.board, ability=replace(scene.board.ability, seat=move.seat, which=move.which)
        )
        note_use(scene, seat, self.id)
        scene.tell(e.Used(seat, self.id, move.seat))
        return ()


class Threaten(Power):
    id, move, asked_at = "threaten", m.Threaten, ("ability_allowed",)

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return short_of(board, seat, board.rules.numbers.threat_cost)

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return (offer(m.Threaten),) if board.ability else ()

    def use(self, scene: Scene[Board], seat: int, move: Move) -> Tasks:
        memory.note(scene, seat, "defied", (EMPEROR,))
        scene.tell(e.Used(seat, self.id))
        prestige.pay(scene, seat, scene.board.rules.numbers.threat_cost, self.id)
        return (Threat(),)


class Threat(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        return Choice(EMPEROR, (offer(m.Yield), offer(m.Refuse)), m.Yield())

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        if isinstance(move, m.Refuse):
            scene.tell(e.Answered(yielded=False))
            return (Sway(-scene.board.rules.numbers.threat_instability, Threaten.id),)
        scene.board = replace(scene.board, ability=None)
        scene.tell(e.Answered(yielded=True))
        return ()


class Heir(Power):
    id, move, asked_at, hears, copyable = "heir", m.TryForHeir, ("garden",), ("dusk",), False
    is_free = True

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        if board.seats[seat].heirs >= board.rules.numbers.most_heirs:
            return Hindrance("enough_heirs")
        return resting(board, seat, self.id, board.rules.numbers.heir_every)

    def use(self, scene: Scene[Board], seat: int, move: Move) -> Tasks:
        note_use(scene, seat, self.id)
        scene.tell(e.Used(seat, self.id))
        return (Birth(seat),)

    def hear(self, scene: Scene[Board], seat: int, news: News, about: int, amount: int) -> Tasks:
        board = scene.board
        prestige.change(scene, (seat,), board.seats[seat].heirs * board.rules.numbers.heir_income, self.id)
        return ()


class Birth(AskChance[Board], frozen=True):
    seat: int

    def sizes(self, board: Board) -> tuple[int, ...]:
        return (DIE,)

    def answer(self, scene: Scene[Board], outcomes: tuple[int, ...]) -> Tasks:
        board, roll, needed = scene.board, outcomes[0] + 1, scene.board.rules.numbers.heir_roll
        if roll >= needed:
            scene.board = board.with_seat(self.seat, heirs=board.seats[self.seat].heirs + 1)
        scene.tell(e.Rolled(self.seat, Heir.id, roll, needed))
        return ()


OFFICE = Office((Threaten(), Redirect(), Heir(), Aloof()))
