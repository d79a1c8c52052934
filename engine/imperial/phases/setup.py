"""Both set-ups: dealing the flags, or offering each nation's bonds in turn."""

from msgspec.structs import replace

from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial.phases import Scene, Tasks
from engine.imperial.phases.investor import Investment, buy, check_governments
from engine.imperial.rules import FLAG_GROUPS, NATIONS
from engine.imperial.state import Board
from engine.tasks import Act, AskChance


class Deal(AskChance[Board], frozen=True):
    def sizes(self, board: Board) -> tuple[int, ...]:
        return tuple(len(_lots(board)) - seat for seat in range(len(board.cash)))

    def answer(self, scene: Scene, outcomes: tuple[int, ...]) -> Tasks:
        lots, rules = _lots(scene.board), scene.board.rules
        for seat, outcome in enumerate(outcomes):
            flags = lots.pop(outcome)
            for flag in flags:
                second = rules.charters[NATIONS.index(flag)].second_bond
                scene.board = buy(scene.board, seat, m.Invest(flag, rules.numbers.flag_bond))
                scene.board = buy(scene.board, seat, m.Invest(second, rules.numbers.second_bond))
                scene.board = scene.board.with_nation(flag, government=seat)
            scene.tell(e.FlagsDealt(seat, flags))
        return (TakeOffice(),)


def _lots(board: Board) -> list[tuple[str, ...]]:
    return list(FLAG_GROUPS.get(len(board.cash)) or [(nation,) for nation in NATIONS])


class DrawStarter(AskChance[Board], frozen=True):
    def sizes(self, board: Board) -> tuple[int, ...]:
        return (len(board.cash),)

    def answer(self, scene: Scene, outcomes: tuple[int, ...]) -> Tasks:
        return (OfferNations(outcomes[0]),)


class OfferNations(Act[Board], frozen=True):
    """Offers each nation's bonds in turn, and comes round again for as long as nobody has bought one."""

    starter: int

    def run(self, scene: Scene) -> Tasks:
        if any(nation.bonds for nation in scene.board.nations):
            return (TakeOffice(),)
        seats = len(scene.board.cash)
        return *(OfferBonds(nation, (self.starter + n) % seats) for n, nation in enumerate(NATIONS)), self


class OfferBonds(Act[Board], frozen=True):
    nation: str
    first: int

    def run(self, scene: Scene) -> Tasks:
        scene.board = replace(scene.board, turn=self.nation)
        scene.tell(e.BondsOffered(self.nation))
        return [Investment(seat, self.nation) for seat in scene.board.clockwise(self.first)]


class TakeOffice(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        check_governments(scene, 0)
        board = scene.board
        if board.rules.investor_card:
            first = next(nation.government for nation in board.nations if nation.government is not None)
            scene.board = replace(board, card=(card := (first + 1) % len(board.cash)))
            scene.tell(e.CardPassed(card))
        return ()
