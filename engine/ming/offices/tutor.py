"""The Tutor 龍子師."""

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.minds import memory
from engine.ming.office import (
    Hindrance,
    News,
    Office,
    Power,
    Tasks,
    note_use,
    resting,
    submits_memorials,
)
from engine.ming.phases.memorials import Submit
from engine.ming.state import Board
from engine.offers import Offer, offer
from engine.tasks import Scene
from engine.values import Move

_ORDER = "crown_prince"


class _CrownPrincesOrder(Power):
    """The Crown Prince's Order. There is one a round, for either use."""

    copyable, is_the_crowns = False, True

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return resting(board, seat, _ORDER)


class Overrule(_CrownPrincesOrder):
    id, move, asked_at = "overrule", m.Overrule, ("privilege",)

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return (offer(m.Overrule),) if board.privilege and board.privilege.seat != seat else ()

    def use(self, scene: Scene[Board], seat: int, move: Move) -> Tasks:
        assert scene.board.privilege
        overruled = scene.board.privilege.seat
        scene.board = replace(scene.board, privilege=None)
        note_use(scene, seat, _ORDER)
        scene.tell(e.Used(seat, self.id, overruled))
        return ()


class Grant(_CrownPrincesOrder):
    id, move, asked_at = "grant", m.Grant, ("audience", "memorials_in")

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        # An older game asks for it once the memorials are in.
        if (board.phase == "audience") != board.rules.asks_together:
            return ()
        return self.at([other for other in board.ministers if submits_memorials(board, other)])

    def use(self, scene: Scene[Board], seat: int, move: m.Grant) -> Tasks:
        note_use(scene, seat, _ORDER)
        memory.note(scene, seat, "favoured", (move.seat,))
        scene.board = replace(scene.board, granted=move.seat)
        scene.tell(e.Used(seat, self.id, move.seat))
        return () if scene.board.rules.asks_together else (Submit(move.seat),)


class Stipend(Power):
    id, hears = "stipend", ("round_end",)

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        least = board.rules.numbers.stipend_from
        return Hindrance("stability_low", least) if board.stability < least else None

    def hear(self, scene: Scene[Board], seat: int, news: News, about: int, amount: int) -> Tasks:
        if not self.hindrance(scene.board, seat):
            prestige.change(scene, (seat,), scene.board.rules.numbers.stipend, self.id)
        return ()


class Pupils(Power):
    """The Tutor profits from the gains of its faction. The pipeline carries this out."""

    id = "pupils"

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        if board.seats[seat].pupils >= board.rules.numbers.most_pupils:
            return Hindrance("resting", board.round + 1)
        return None if board.seats[seat].faction else Hindrance("no_faction")


OFFICE = Office((Grant(), Overrule(), Pupils(), Stipend()), takes_orders=False, submits_memorials=False)
