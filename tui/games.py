"""One descriptor a game: all that the app and the commands need to know of it, beside its rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from engine import registry
from engine.errors import Problem
from engine.game import AnyGame
from sync.device.preferences import Preferences
from tui.text.languages import SHARED
from tui.text.translator import N_, Translator

if TYPE_CHECKING:
    from saves.record import Place
    from tui.text.guide import Guide
    from tui.text.wording import Wording


@dataclass(frozen=True)
class GameDescriptor:
    """A game's parts. Those in code are named as "module:name", and imported only when the game is played."""

    id: str  # names its rules in `engine.registry`
    title: str
    blurb: str = N_("This game has no description yet.")
    motto: str = ""  # what one does in it, in three words, for its box in the lobby
    # The fewest and the most seats, so that the lobby need not load the rules. A test compares the two.
    seat_range: tuple[int, int] | None = None
    bot_names: tuple[str, ...] = tuple(f"Bot {number}" for number in range(1, 17))
    usual_seats: int | None = None  # by default, the fewest
    throne: str = ""  # what the first seat is called, if it is not like the others
    wording: str = "tui.text.plain_wording:PlainWording"
    board: str = "tui.screens.board.plain_board:PlainBoardView"
    guide: str | None = None
    catalogue: str = SHARED  # the name of the .po files that hold its translations

    @property
    def rules(self) -> AnyGame:
        return registry.load(self.id)

    @property
    def seats(self) -> int:
        return self.usual_seats or self.rules.seat_counts[0]

    @property
    def first_person_seat(self) -> int:
        """Where a lone player sits. A bot takes any throne."""
        return 1 if self.throne else 0


_DESCRIBED = (
    GameDescriptor(
        "doges",
        N_("Palace of the Doges"),
        N_("Buy privileges, bluff about them, and outbid the palace to enact them."),
        bot_names=("Dandolo", "Foscari", "Morosini", "Gritti", "Contarini", "Zeno"),
        usual_seats=4,
        motto=N_("Bluff and bid"),
        seat_range=(2, 6),
        wording="tui.text.doges.wording:DogesWording",
        board="tui.screens.doges.board_view:DogesBoardView",
        guide="tui.text.doges.guide:GUIDE",
        catalogue="doges",
    ),
    GameDescriptor(
        "imperial",
        N_("Imperial"),
        N_("Lend to the six powers of Europe, govern those that owe you most, and back the winners."),
        bot_names=("Albrecht", "Beatrix", "Casimir", "Delphine", "Edmund", "Fiorella"),
        usual_seats=4,
        motto=N_("Lend to empires"),
        seat_range=(2, 6),
        wording="tui.text.imperial.wording:ImperialWording",
        board="tui.screens.imperial.board_view:ImperialBoardView",
        guide="tui.text.imperial.guide:GUIDE",
        catalogue="imperial",
    ),
    GameDescriptor(
        "law",
        N_("Imperial Law"),
        N_("Write the rules as you play, get them past the Emperor, and rise to be Grand Chancellor."),
        bot_names=(
            *("Justinian", "Theodora", "Tribonian", "Pulcheria", "Narses", "Eudocia"),
            *("Belisarius", "Anicia", "Procopius", "Ariadne", "Zeno", "Verina"),
        ),
        usual_seats=5,
        motto=N_("Write the rules"),
        seat_range=(2, 12),
        throne=N_("Emperor"),
        wording="tui.text.law.wording:LawWording",
        board="tui.screens.law.board_view:LawBoardView",
        guide="tui.text.law.guide:GUIDE",
        catalogue="law",
    ),
    GameDescriptor(
        "ming",
        N_("Ming Court"),
        N_(
            "Hold one of fifteen offices, serve or thwart the Emperor, and gather the prestige to supplant "
            "him."
        ),
        bot_names=(
            *("Wanli", "Hai Rui", "Yu Qian", "Xu Jie", "Yan Song", "Gao Gong", "Xia Yan", "Liu Ji"),
            *("Tan Lun", "Xie Jin", "Wang Shu", "Li Xian", "Ma Wen", "Feng Bao", "Zhu Di", "Yang Pu"),
        ),
        usual_seats=7,
        motto=N_("Vie for prestige"),
        seat_range=(4, 16),
        throne=N_("Emperor"),
        wording="tui.text.ming.wording:MingWording",
        board="tui.screens.ming.board_view:MingBoardView",
        guide="tui.text.ming.guide:GUIDE",
        catalogue="ming",
    ),
)

DESCRIPTORS = {each.id: each for each in _DESCRIBED}


def describe(game: str) -> GameDescriptor:
    """The descriptor of a registered game. One that has none gets every default."""
    return DESCRIPTORS.get(game) or GameDescriptor(game, game.replace("_", " ").title())


def next_game(game: str, key: str) -> str:
    """The game that ← or → turns to."""
    games = list(registry.GAMES)
    return games[(games.index(game) + {"left": -1, "right": 1}.get(key, 0)) % len(games)]


def wording_for(game: str, tr: Translator, names: Sequence[str]) -> "Wording[Any]":
    descriptor = describe(game)
    wording: Wording[Any] = resolve_name(descriptor.wording)(tr.preferring(descriptor.catalogue), names)
    return wording


def talkers(seats: "Sequence[Place]", preferences: Preferences) -> frozenset[int]:
    """The seats whose bots have reasons to give, if the reader wants to hear them."""
    if preferences.bot_talk == "off":
        return frozenset()
    return frozenset(seat for seat, place in enumerate(seats) if place.bot not in (None, "random"))


def guide_for(game: str) -> "Guide":
    if not (name := describe(game).guide):
        raise Problem("no_guide")
    guide: Guide = resolve_name(name)
    return guide


def usual_rulebook(tr: Translator, game: str) -> "tuple[Wording[Any], object]":
    """The wording, and the first board of a game with the usual seats and options."""
    rules = registry.load(game)
    return wording_for(game, tr, ()), rules.start(rules.setup(describe(game).seats))[0].board
