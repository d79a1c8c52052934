"""The sequence of play."""

from msgspec.structs import replace

from engine.doges.events import GameEnded, HeresyJudged, RoundBegan
from engine.doges.phases import Scene, Tasks
from engine.doges.phases.bidding import Bidding
from engine.doges.phases.buying import Buying
from engine.doges.phases.corruption import Corruption
from engine.doges.phases.defamation import Defamation
from engine.doges.phases.discard import Discarding
from engine.doges.phases.enactment import Enactment, OneShots
from engine.doges.phases.obedience import ObeyOrRefuse, TakeEffect
from engine.doges.phases.proposals import Proposals
from engine.doges.phases.river import RiverMoves
from engine.doges.phases.upkeep import Upkeep
from engine.doges.scoring import heresy_cost, ranking
from engine.doges.state import Board
from engine.tasks import Act


class Round(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board = scene.board
        scene.tell(RoundBegan(board.round, board.first))
        # After the last round, hands and the river no longer matter.
        closing = (Discarding(), RiverMoves(), NextRound()) if board.round < board.rules.rounds else (End(),)
        return (
            Upkeep(),
            Buying(),
            Proposals(),
            Bidding(),
            Corruption(),
            Defamation(),
            Enactment(),
            OneShots(),
            ObeyOrRefuse(),
            TakeEffect(),
            *closing,
        )


class NextRound(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board = scene.board
        scene.board = replace(board, round=board.round + 1, first=(board.first + 1) % len(board.seats))
        return (Round(),)


class End(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        for seat in scene.board.turn_order:
            if seals := heresy_cost(scene.board, seat):
                scene.tell(HeresyJudged(seat, seals))
        scene.board = replace(scene.board, phase="over")
        scene.tell(GameEnded(ranking(scene.board)[0]))
        return ()
