"""The guided games and the replay."""

from tests.support import play_until, players
from tui.games import guide_for
from tui.screens.lobby.default_seats import guided_game
from tui.text.translator import Translator


def guided(game, moves=0):
    def table(home):
        made, guide = guided_game(Translator(), home, game), guide_for(game)
        for _ in range(moves):
            view = made.view
            made.submit(guide.seat, guide.suggestion(made.game, view.history, view.choice(guide.seat)), view)
        return made

    return table


def played(game, seats, **options):
    def table(home):
        names = ["Ann*", "Bo", "Cy*", "Di*", "Ed*", "Flo*", "Gus*"][:seats]
        return play_until(home.create(game, "Sunday", players(*names), options, 3), lambda view: view.ranking)

    return table


SCENES = {
    "lesson_doges": (guided("doges"), ("enter",)),
    "lesson_suggestion": (guided("doges", 1), ("enter",)),
    "lesson_imperial": (guided("imperial", 5), ()),
    "lesson_law": (guided("law", 2), ()),
    "lesson_ming": (guided("ming"), ()),
    "replay_doges": (played("doges", 4), ("p", "6", "right", "right")),
    "replay_imperial": (played("imperial", 4, goal=10), ("p", "8", "s")),
    "replay_law": (played("law", 4, rounds=8), ("p", "7")),
    "replay_ming": (played("ming", 7), ("p", "7", "s")),
    "branch": (played("doges", 4), ("p", "5", "n", "down")),
}
