"""How each game is presented. Its wording and its screen are imported only when it is played."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from engine import registry
from tui.text.translator import N_, Translator

if TYPE_CHECKING:
    from tui.text.wording import Wording


@dataclass(frozen=True)
class Box:
    title: str
    blurb: str
    bot_names: tuple[str, ...]
    usual_seats: int
    # What the first seat is called, if it is not like the others. A bot usually takes it.
    throne: str = ""


BOXES = {
    "doges": Box(
        N_("Palace of the Doges"),
        N_("Buy privileges, bluff about them, and outbid the palace to enact them."),
        ("Dandolo", "Foscari", "Morosini", "Gritti", "Contarini", "Zeno"),
        usual_seats=4,
    ),
    "imperial": Box(
        N_("Imperial"),
        N_("Lend to the six powers of Europe, govern those that owe you most, and back the winners."),
        ("Albrecht", "Beatrix", "Casimir", "Delphine", "Edmund", "Fiorella"),
        usual_seats=4,
    ),
    "law": Box(
        N_("Imperial Law"),
        N_("Write the rules as you play, get them past the Emperor, and rise to be Grand Chancellor."),
        (
            *("Justinian", "Theodora", "Tribonian", "Pulcheria", "Narses", "Eudocia"),
            *("Belisarius", "Anicia", "Procopius", "Ariadne", "Zeno", "Verina"),
        ),
        usual_seats=5,
        throne=N_("Emperor"),
    ),
    "ming": Box(
        N_("Ming Court"),
        N_(
            "Hold one of fifteen offices, serve or thwart the Emperor, and gather the prestige to supplant "
            "him."
        ),
        (
            *("Wanli", "Hai Rui", "Yu Qian", "Xu Jie", "Yan Song", "Gao Gong", "Xia Yan", "Liu Ji"),
            *("Tan Lun", "Xie Jin", "Wang Shu", "Li Xian", "Ma Wen", "Feng Bao", "Zhu Di", "Yang Pu"),
        ),
        usual_seats=7,
        throne=N_("Emperor"),
    ),
}

LEVELS = {"random": N_("random bot"), "easy": N_("easy bot"), "strong": N_("strong bot")}


def next_game(game: str, key: str) -> str:
    """← and → turn through the games."""
    games = list(BOXES)
    return games[(games.index(game) + {"left": -1, "right": 1}.get(key, 0)) % len(games)]


def usual_rulebook(tr: Translator, game: str) -> "tuple[Wording[Any], object]":
    """The wording, and the first board of a game with the usual seats and options."""
    rules = registry.load(game)
    return wording_for(game, tr, ()), rules.start(rules.setup(BOXES[game].usual_seats))[0].board


def wording_for(game: str, tr: Translator, names: Sequence[str]) -> "Wording[Any]":
    wording: Wording[Any] = import_module(f"tui.text.{game}.wording").WORDING(tr.of_game(game), names)
    return wording
