"""The Eunuchs 太監司."""

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.moments import Ask
from engine.ming.office import (
    Hindrance,
    News,
    Office,
    Power,
    Tasks,
    note_use,
    resting,
)
from engine.ming.offices.household import outshines
from engine.ming.rules import EMPEROR
from engine.ming.stability import Sway, is_suspended, next_declaration
from engine.ming.state import Ability, Board, Effect
from engine.offers import Offer, OneOf, offer
from engine.tasks import Scene


class Favour(Power):
    id, hears = "favour", ("round_end",)

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        least = board.rules.numbers.favour_from
        return Hindrance("stability_low", least) if board.stability < least else None

    def hear(self, scene: Scene[Board], seat: int, news: News, about: int, amount: int) -> Tasks:
        if not self.hindrance(scene.board, seat):
            prestige.change(scene, (seat,), scene.board.rules.numbers.favour, self.id)
        return ()


class Brocade(Power):
    """The Emperor beheads through the Eunuchs, at no cost in stability. If cancelled, it is not spent."""

    id, move, asked_at, hears, the_emperors = (
        "brocade",
        m.SendBrocade,
        ("declaring",),
        ("ability_used",),
        True,
    )

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        numbers = board.rules.numbers
        if board.stability < numbers.brocade_from:
            return Hindrance("stability_low", numbers.brocade_from)
        if board.stability >= numbers.favour_from:
            return Hindrance("stability_high", numbers.favour_from)
        return (
            Hindrance("in_a_crisis")
            if is_suspended(board)
            else resting(board, seat, self.id, numbers.brocade_every)
        )

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return self.at(board.ministers)

    def use(self, scene: Scene[Board], seat: int, move: m.SendBrocade) -> Tasks:
        scene.board = replace(scene.board, ability=Ability("behead", move.seat, through=self.id))
        return ()

    def hear(self, scene: Scene[Board], seat: int, news: News, about: int, amount: int) -> Tasks:
        if scene.board.ability and scene.board.ability.through == self.id:
            note_use(scene, seat, self.id)
        return ()


class Copy(Power):
    """The Eunuchs copy another office's powers, if they outshine the Prince in the longest suspension."""

    id, move, asked_at, hears = "copy", m.Copy, ("contest_won",), ("crisis",)

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        lowest = min(mark.stability for mark in board.rules.numbers.marks)
        return None if board.stability <= lowest else Hindrance("no_collapse", lowest)

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return (
            offer(m.Copy, office=OneOf(tuple(board.seats[other].office for other in board.others(seat)))),
        )

    def hear(self, scene: Scene[Board], seat: int, news: News, about: int, amount: int) -> Tasks:
        if amount != max(mark.rounds for mark in scene.board.rules.numbers.marks):
            return ()
        won = outshines(scene.board, seat, "prince")
        scene.tell(e.Compared(seat, self.id, won))
        return (Ask("contest_won", seat),) if won else ()

    def use(self, scene: Scene[Board], seat: int, move: m.Copy) -> Tasks:
        board, first = scene.board, next_declaration(scene.board)
        copy = Effect(
            "copy", seat, first, first + board.rules.numbers.copy_rounds - 1, seat, office=move.office
        )
        scene.board = board.without("copy", seat).with_effect(copy)
        scene.tell(e.Used(seat, self.id, detail=move.office))
        return ()


class Depots(Power):
    """The Emperor cuts the Eunuchs' prestige. It is not an ability, so nothing suspends or answers it."""

    id, move, asked_at, the_emperors = "depots", m.Cut, ("any_time", "issuing", "declaring"), True

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return resting(board, seat, self.id) if board.stability else Hindrance("stability_low", 1)

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        most = min(board.rules.numbers.most_cut, board.seats[seat].prestige)
        return (offer(m.Cut, amount=OneOf(tuple(range(1, most + 1)))),) if most else ()

    def use(self, scene: Scene[Board], seat: int, move: m.Cut) -> Tasks:
        note_use(scene, seat, self.id)
        scene.tell(e.Used(EMPEROR, self.id, seat))
        prestige.change(scene, (seat,), -move.amount, self.id)
        return (Sway(-scene.board.rules.numbers.cut_instability, self.id),)


OFFICE = Office((Favour(), Brocade(), Copy(), Depots()))
