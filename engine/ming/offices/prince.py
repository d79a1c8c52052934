"""The Prince 親王府."""

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.minds import memory
from engine.ming.moments import Announce
from engine.ming.office import (
    Hindrance,
    News,
    Office,
    Power,
    Tasks,
    within_reach,
)
from engine.ming.offices.household import outshines
from engine.ming.rules import NEEDS
from engine.ming.stability import Sway, next_declaration
from engine.ming.state import Board, Effect
from engine.offers import Offer
from engine.tasks import Scene


class Spoils(Power):
    id, hears = "spoils", ("ability_used",)

    def hear(self, scene: Scene[Board], seat: int, news: News, about: int, amount: int) -> Tasks:
        prestige.change(scene, (seat,), scene.board.rules.numbers.spoils, self.id)
        return ()


class Voice(Power):
    id, hears, copyable = "voice", ("beheading",), False

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return None if board.under("voice", seat) else Hindrance("no_beheading")

    def hear(self, scene: Scene[Board], seat: int, news: News, about: int, amount: int) -> Tasks:
        board = scene.board
        scene.board = board.with_effect(Effect("voice", seat, board.round + 1, board.round + 1, seat))
        scene.tell(e.Used(seat, self.id))
        return ()


class Sword(Power):
    """Lets the Prince behead in a crisis. It is a minister's power, so none of the reactions answer it."""

    id, move, asked_at, hears, copyable = "sword", m.Execute, ("garden",), ("crisis",), False

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return None if board.under("sword", seat) else Hindrance("no_crisis")

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return self.at(within_reach(board, seat))

    def hear(self, scene: Scene[Board], seat: int, news: News, about: int, amount: int) -> Tasks:
        if won := outshines(scene.board, seat, "eunuchs"):
            first = next_declaration(scene.board)
            scene.board = scene.board.with_effect(Effect("sword", seat, first, first + amount - 1, seat))
        scene.tell(e.Compared(seat, self.id, won))
        return ()

    def use(self, scene: Scene[Board], seat: int, move: m.Execute) -> Tasks:
        numbers = scene.board.rules.numbers
        scene.board = scene.board.without("sword", seat)
        memory.note(scene, seat, "struck", (move.seat,))
        scene.tell(e.Used(seat, self.id, move.seat))
        prestige.change(scene, (move.seat,), -numbers.behead_loss, "behead", by=seat)
        return Sway(-numbers.behead_instability, "behead"), Announce("beheading")


OFFICE = Office(
    (Spoils(), Voice(), Sword()), needs=NEEDS["prince"], takes_orders=False, submits_memorials=False
)
