"""Scenes of Palace of the Doges: a table, and the keys to press on it."""

from engine.doges.foresight import defamation_rolls
from tests.support import play_until, players


def contest(home):
    """A defamation that could turn a contest of four cards."""

    def reached(view):
        board = view.state.board
        if board.phase != "defamation" or len(board.contest) < 4 or not view.choice(0):
            return False
        return len({roll.front for roll in defamation_rolls(board, 0)}) > 1

    seats = players("Caterina", "Dandolo*", "Foscari*", "Morosini*")
    return play_until(home.create("doges", "Sunday", seats, seed=6), reached)


SCENES = {"contest": (contest, ("down",))}
