"""Every screen, and how to reach it. The snapshots and the manual's pictures are taken from these."""

import os
from collections import namedtuple

from engine.doges.events import Revealed
from engine.doges.moves import Defame, Refuse
from engine.ming.events import Attempted
from sync.home import Player
from tests.support import in_phase, play_until, players
from tests.tui import doges_scenes as doges
from tests.tui import imperial_scenes as imperial
from tests.tui import law_scenes as law
from tests.tui import learning_scenes as learning
from tests.tui import mail_scenes as mail
from tests.tui import ming_scenes as ming
from tui.text.beats import RoundEnded

Scene = namedtuple("Scene", ["table", "keys", "recap", "preferences", "beat"], defaults=[(), False, {}, None])


def offered(kind):
    return lambda view: any(
        offer.move is kind for seat in view.waiting_for for offer in view.choice(seat).offers
    )


def alone(reached, seed=7, rounds=3):
    def table(home):
        game = home.create(
            "doges", "Sunday", players("Caterina", "Dandolo*", "Foscari*", "Morosini*"), seed=seed
        )
        return play_until(game, lambda view: view.state.board.round >= rounds and reached(view))

    return table


def friends(reached, rounds=1, seed=5):
    def table(home):
        seats = [
            Player("Zoë", pin="7"),
            *players("李雷", "Bartolomeo Colleoni*", "Foscari*", "[b]Gritti*", "Zeno*"),
        ]
        game = home.create("doges", "Friends", seats, {"open_table": False}, seed)
        return play_until(game, lambda view: view.state.board.round >= rounds and reached(view))

    return table


def library(home):
    alone(lambda view: view.ranking)(home)
    friends(in_phase("proposals"))(home)
    for number, summary in enumerate(sorted(home.listing().games, key=lambda each: each.name)):
        os.utime(home.folder / "games" / summary.file, (number, number))


def revolt(view):
    return in_phase("buying")(view) and any(slot.blocked and slot.card for slot in view.state.board.river)


def aimed(view):
    """The seat with no PIN holds a card whose second effect needs a target."""
    board = view.state.board
    hand = board.seats[1].hand
    return (
        board.phase == "proposals" and view.waiting_for == (1,) and board.rules.card[hand[0]].effects[1].aimed
    )


def is_bluff(beat):
    return isinstance(beat.event, Revealed) and beat.event.effect != beat.event.announced


def is_success(beat):
    return isinstance(beat.event, Attempted) and beat.event.roll >= beat.event.needed


BUYING, CURTAIN = alone(in_phase("buying"), rounds=5), ("enter", "7", "enter")

SCENES = {
    "lobby": Scene(library, ("down",) * 5),
    "dialog": Scene(library, ("end", "d")),
    "new_game": Scene(lambda home: None, ("n", "down", "down", "down")),
    "buying": Scene(BUYING, ("down",)),
    "revolt": Scene(friends(revolt)),
    "bidding": Scene(alone(in_phase("bidding")), ("1", "right", "right")),
    "defamation": Scene(alone(offered(Defame), rounds=1), ("down",)),
    "refusal": Scene(alone(offered(Refuse), rounds=1), ("down",)),
    "six_seats": Scene(friends(in_phase("bidding"), rounds=2)),
    "curtain": Scene(friends(in_phase("proposals")), CURTAIN[:2]),
    "bluff": Scene(friends(in_phase("proposals")), (*CURTAIN, "enter", "down")),
    "aiming": Scene(friends(aimed, seed=0), ("enter", "enter", "enter", "down", "enter", "right")),
    "troops": Scene(friends(revolt), ("2", "enter")),
    "ballot": Scene(friends(in_phase("bidding")), (*CURTAIN, "1", "right")),
    "hint": Scene(BUYING, ("b",)),
    "rules": Scene(BUYING, ("?",)),
    "cards": Scene(BUYING, ("i",)),
    "recap": Scene(alone(in_phase("bidding")), recap=True),
    "standings": Scene(alone(lambda view: view.ranking)),
    "reveal": Scene(BUYING, beat=is_bluff),
    "ming_task": Scene(ming.asked(7, "audience", since=7), beat=is_success),
    "ming_summary": Scene(
        ming.asked(7, "audience", since=8), beat=lambda beat: isinstance(beat.event, RoundEnded)
    ),
    **{name: Scene(*scene) for name, scene in doges.SCENES.items()},
    **{f"imperial_{name}": Scene(*scene) for name, scene in imperial.SCENES.items()},
    **{f"law_{name}": Scene(*scene) for name, scene in law.SCENES.items()},
    **{f"ming_{name}": Scene(*scene) for name, scene in ming.SCENES.items()},
    **{name: Scene(*scene) for name, scene in learning.SCENES.items()},
    "first_start": Scene(lambda home: None),
    "settings": Scene(lambda home: None, ("end", "enter")),
    "rules_search": Scene(BUYING, ("?", *"wedge")),
    "rules_ming": Scene(lambda home: None, ("left", "?", *"empress")),
    "inbox": Scene(mail.inbox, ("end",)),
    "office": Scene(mail.contacts, ("down",) * 4 + ("enter",)),
    "card": Scene(mail.contacts, ("down",) * 4 + ("enter", "2")),
    "mailbox": Scene(mail.contacts, ("down",) * 4 + ("enter", "5", "down")),
    "new_game_by_mail": Scene(mail.contacts, ("n", "down", "down", "down", "tab", *["right"] * 4)),
    "picker": Scene(mail.downloads, ("i",)),
    "invitation": Scene(mail.invitation),
    "talk": Scene(mail.talking, recap=True),
    "whisper": Scene(mail.talking, ("t", "3", *"Agreed.")),
    "postal_turn": Scene(mail.talking),
    "more": Scene(mail.talking, ("m",)),
    "orders": Scene(mail.talking, ("m", "3", "3", "right", "right", "enter", "enter", "down")),
    "to_send": Scene(mail.to_send),
    "sending": Scene(mail.to_send, ("enter",)),
    "waiting": Scene(mail.waiting),
    "motion": Scene(mail.motion),
    "own_motion": Scene(mail.waiting, ("m", "4", "2", "9")),
    "rewind": Scene(mail.waiting, ("m", "4", "2")),
}
