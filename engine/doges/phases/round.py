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
from engine.doges.phases.postal import OpenArrears, PostalTurns
from engine.doges.phases.proposals import Proposals
from engine.doges.phases.river import RiverMoves
from engine.doges.phases.upkeep import Upkeep, pay_the_common_good
from engine.doges.scoring import heresy_cost, ranking
from engine.doges.state import Board
from engine.tasks import Act


class Round(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board = scene.board
        scene.tell(RoundBegan(board.round, board.first))
        contest = (Bidding(), Corruption(), Defamation(), Enactment(), OneShots())
        obedience = (ObeyOrRefuse(), TakeEffect())
        turns = (PostalTurns(),) if board.rules.postal else (Buying(), Proposals())
        if board.is_last_round:
            # Hands and the river no longer matter.
            return Upkeep(), *turns, *contest, *obedience, End()
        if board.rules.postal:
            # The river moves during the bidding.
            return Upkeep(), *turns, *contest, OpenArrears(), NextRound()
        return Upkeep(), *turns, *contest, *obedience, Discarding(), RiverMoves(), NextRound()


class NextRound(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board = scene.board
        scene.board = replace(board, round=board.round + 1, first=(board.first + 1) % len(board.seats))
        return (Round(),)


class End(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        if scene.board.rules.numbers.last_decree_pays:
            pay_the_common_good(scene)
        for seat in scene.board.turn_order:
            if seals := heresy_cost(scene.board, seat):
                scene.tell(HeresyJudged(seat, seals))
        scene.board = replace(scene.board, phase="over")
        scene.tell(GameEnded(ranking(scene.board)[0]))
        return ()
