"""Positions of Ming Court worth a picture, at tables of 4, 8 and 16."""

from engine.ming.questions import question
from tests.support import play_until, players
from tui.games import DESCRIPTORS


def seats(count, people):
    names = dict(zip(people, ("Caterina", "李雷", "[b]Bartolomeo Colleo"), strict=False))
    return players(*(names.get(seat, f"{DESCRIPTORS['ming'].bot_names[seat]}*") for seat in range(count)))


def asked(count, about, people=(1,), since=4, seed=1, fit=lambda board: True, **options):
    def reached(view):
        board, choice = view.state.board, view.choice(people[0])
        return choice and board.round >= since and question(board, choice) == about and fit(board)

    def table(home):
        return play_until(home.create("ming", "Wanli", seats(count, people), options, seed), reached)

    return table


def finished(home):
    return play_until(home.create("ming", "Wanli", seats(16, (1, 2, 3)), seed=1), lambda view: view.ranking)


def roll_call(home):
    names = (
        "Pam",
        "Ann",
        "Bo",
        "Cy",
        "Di",
        "Ed",
        "Flo",
        "Gus",
        "Hal",
        "Ivy",
        "Jo",
        "Kim",
        "Lu",
        "Max",
        "Ned",
        "Oz",
    )

    def reached(view):
        return view.state.board.round == 4 and view.state.board.phase == "audience"

    return play_until(home.create("ming", "Wanli", players(*names), seed=1), reached)


FULL_COURT = asked(16, "audience", since=6)

SCENES = {
    "offices": (asked(8, "office", (3,), since=0, offices="chosen", court="any"), ("down", "down")),
    "orders_4": (asked(4, "issue", (0,)), ("down",)),
    "memorial_4": (asked(4, "memorial", (2,)), ()),
    "audience_8": (asked(8, "audience"), ()),
    "ballot_8": (asked(8, "vote", (1, 2), since=2), ("enter", "enter", "down")),
    "orders_16": (asked(16, "issue", (0,)), ("enter", "enter")),
    "audience_16": (FULL_COURT, ()),
    "roll_call_16": (roll_call, ("1", "0", "0", "0", "1", "down", "right")),
    "approval_16": (asked(16, "approve", (0,), since=3), ("down",)),
    "behead_16": (asked(16, "garden", (0,), since=1), ("2", "down", "down")),
    "hint": (asked(8, "memorial"), ("b",)),
    "dossier": (FULL_COURT, ("o", *"empress")),
    "standings": (finished, ()),
    "new_game_16": (lambda home: None, ("left", "n", *["up"] * 4, "tab", *["right", "down"] * 9, "up")),
}
