"""Positions of Imperial worth a picture."""

from engine.imperial.moves import Fight, Invest, March
from tests.support import play_until, players


def asked(kind=None, phase=None, rounds=7, seed=3):
    def reached(view):
        board, kinds = view.state.board, {offer.move for offer in view.choice(0).offers}
        return board.round >= rounds and (kind in kinds if kind else board.phase == phase)

    def table(home):
        seats = players("Caterina", "Albrecht*", "Beatrix*", "Casimir*")
        return play_until(home.create("imperial", "Europe", seats, seed=seed), reached)

    return table


def finished(home):
    table = home.create("imperial", "Europe", players("Caterina", "Albrecht*", "Beatrix*", "李雷*"), seed=3)
    return play_until(table, lambda view: view.ranking)


SCENES = {
    "rondel": (asked(phase="rondel"), ("down",)),
    "march": (asked(March), ("end", "up", "enter", "down")),
    "battle": (asked(Fight), ()),
    "invest": (asked(Invest), ("down", "enter")),
    "gift": (asked(March), ("g", "down", "enter", "right")),
    "standings": (finished, ()),
}
