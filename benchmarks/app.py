"""The app: start-up, animation, idling, repaint and memory."""

import os
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from benchmarks import verdict
from benchmarks.terminal import LARGEST_SIZE, USUAL_SIZE, running
from engine import registry
from engine.doges.moves import Propose, Stake, Tax
from engine.imperial.moves import March
from engine.ming.moves import Behead
from engine.offers import examples
from engine.values import Move
from sync.device.preferences import Preferences
from sync.home import Home, Player
from sync.table.view import View
from tui.games import describe, wording_for
from tui.screens.board.board_view import board_view_for
from tui.screens.board.stage import SUMMARY, seconds_for
from tui.text.beats import RoundEnded, beats_of
from tui.text.translator import Translator

REGALIA = str(Path(sys.executable).with_name("regalia"))
FRAME_MS = 1000 / 60
STARTS, KEYS, SAVED_GAMES = 15, 200, 12
ANIMATED_SECONDS, IDLE_SECONDS = 12, 6
DOWN, RIGHT, LEFT, ENTER, ESCAPE = "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b"


def floor(name: str) -> list[str]:
    return [sys.executable, str(Path(__file__).with_name(f"{name}.py"))]


def prepare(home: Home, name: str, kind: type[Move], fit: Callable[[View], bool] = lambda view: True) -> None:
    """Saves a late game of Doges, for six seats, with this kind of move on offer."""
    players = [Player("Caterina", pin="7"), *(Player(f"Rival {n}", "easy") for n in range(5))]
    table = home.create("doges", name, players, {"rounds": 30}, seed=1)

    def ready(view: View) -> bool:
        choice = view.choice(0)
        return (
            view.state.board.round > 10
            and bool(choice and any(o.move is kind for o in choice.offers))
            and fit(view)
        )

    while not ready(table.view):
        if not table.auto("easy"):
            raise RuntimeError(f"the game ended before it offered {kind.kind()}")


def prepare_map(home: Home) -> None:
    """Saves a late game of Imperial, with an army that has many places to go."""
    players = [Player("Caterina"), *(Player(f"Rival {n}", "easy") for n in range(3))]
    table = home.create("imperial", "marching", players, seed=3)

    def ready(view: View) -> bool:
        choice = view.choice(0)
        first = [each.move for each in examples(choice.offers[:3])] if choice else []
        return view.state.board.round > 8 and len(first) > 8 and isinstance(first[0], March)

    while not ready(table.view):
        if not table.auto("easy"):
            raise RuntimeError("the game ended before it offered a long march")


def prepare_court(home: Home) -> None:
    """Saves a game of Ming Court, for sixteen seats, with the Emperor free to behead any minister."""
    players = [Player("Caterina"), *(Player(f"Minister {n}", "easy") for n in range(15))]
    table = home.create("ming", "beheading", players, seed=1)

    def ready(view: View) -> bool:
        choice = view.choice(0)
        return view.state.board.round > 3 and bool(choice and any(o.move is Behead for o in choice.offers))

    while not ready(table.view):
        if not table.auto("easy"):
            raise RuntimeError("the game ended before it offered a Behead")


def prepare_law(home: Home) -> None:
    """Saves a game of Imperial Law, for twelve seats, at a subject's turn in the fourth round."""
    players = [Player(f"Subject {n}", "easy") for n in range(12)]
    players[1] = Player("Caterina")
    table = home.create("law", "proposing", players, seed=1)
    while not (table.view.state.board.round > 3 and table.view.state.board.phase == "turn"):
        if not table.auto("easy"):
            raise RuntimeError("the game ended before its fourth round")


def prepare_replays(home: Home) -> None:
    """Saves a whole game of each kind, at its usual seats, under the game's id."""
    for game in registry.GAMES:
        players = [Player(name, "easy") for name in describe(game).bot_names[: describe(game).seats]]
        table = home.create(game, game, players, seed=1)
        while table.auto("easy"):
            pass


def start_up(env: Mapping[str, str]) -> None:
    def once(command: Sequence[str], words: str) -> float:
        with running(command, env) as terminal:
            return 1000 * terminal.seconds_until(words)

    # Interleaved, so that both meet the same load. The first pair only warms the caches.
    pairs = [(once(floor("empty_app"), "ready"), once([REGALIA], "Waiting for")) for _ in range(STARTS + 1)][
        1:
    ]
    empty, lobby = map(median, zip(*pairs, strict=True))
    ratio = median(ours / theirs for theirs, ours in pairs)
    print(f"Start to first frame, median of {STARTS} pairs")
    print(f"  {'empty Textual app':38}{empty:6.0f} ms")
    label = f"lobby, listing {SAVED_GAMES} games"
    print(f"  {label:38}{lobby:6.0f} ms  {ratio:.2f}x  target 1.5x: {verdict(ratio <= 1.5)}")


def repaint(
    env: Mapping[str, str], command: Sequence[str], first: str, keys: Sequence[str]
) -> tuple[float, float, float]:
    with running(command, env) as terminal:
        terminal.seconds_until("Help" if first else "ready")
        for key in first or [""]:
            terminal.press(key)
        times = [1000 * terminal.repaint_seconds(key) for key in islice(cycle(keys), KEYS)]
        return median(times), quantiles(times, n=20)[-1], terminal.peak_megabytes()


def repaints(env: Mapping[str, str]) -> None:
    print(f"Key to repaint at 120x40, {KEYS} keys each: median, p95, p95 against the floor")
    middle, bare, bare_memory = repaint(env, floor("bare_board"), "", [RIGHT])
    print(f"  {'bare Line-API board':38}{middle:6.1f}{bare:6.1f} ms")
    peak = 0.0
    # Escape skips the recap.
    for label, game, first, keys in (
        ("cursor over the river and errands", "buying", ESCAPE, [DOWN]),
        ("dialling a stake", "bidding", ESCAPE + "1", [RIGHT, LEFT]),
        ("the bluff screen", "proposals", ESCAPE + ENTER, [DOWN]),
        ("Imperial: an army's destinations", "marching", ESCAPE + ENTER, [DOWN]),
        ("Ming Court: over fifteen ministers", "beheading", ESCAPE + "2", [DOWN]),
        ("Imperial Law: over a turn's moves", "proposing", ESCAPE, [DOWN]),
        ("a move or its undo, signed and synced", "moving", ESCAPE, ["5", "u"]),
    ):
        middle, p95, memory = repaint(env, [REGALIA, "play", game], first, keys)
        peak = max(peak, memory)
        target = f"target {FRAME_MS:.1f} ms: {verdict(p95 <= FRAME_MS)}"
        print(f"  {label:38}{middle:6.1f}{p95:6.1f} ms  {p95 / bare:.1f}x  {target}")
    print("Peak memory")
    print(f"  {'bare Line-API board':38}{bare_memory:6.0f} MB")
    print(f"  {'Regalia':38}{peak:6.0f} MB  {peak / bare_memory:.2f}x  target 100 MB: {verdict(peak < 100)}")


def animation(env: Mapping[str, str]) -> None:
    print(f"A frame of animation, over {ANIMATED_SECONDS} s of a replay: frames, median, p95")
    for game in registry.GAMES:
        for size in (USUAL_SIZE, LARGEST_SIZE):
            with running([REGALIA, "replay", game], env, size) as terminal:
                terminal.seconds_until("Replay")
                terminal.press("5")
                terminal.send(" ")
                times = [1000 * each for each in terminal.frame_seconds(ANIMATED_SECONDS)]
            label, p95 = "{} at {}x{}".format(describe(game).title, *size), quantiles(times, n=20)[-1]
            target = f"target {FRAME_MS:.1f} ms: {verdict(p95 <= FRAME_MS)}"
            print(f"  {label:33}{len(times):5}{median(times):6.1f}{p95:6.1f} ms  {target}")


def rounds(home: Home) -> None:
    print("A round of bots at the steady speed: seconds of beats, and big moments that then wait for a key")
    for game in registry.GAMES:
        table = home.open(game)
        view, board_view = table.view, board_view_for(wording_for(game, Translator(), table.names), table)
        paces = [
            SUMMARY
            if isinstance(beat.event, RoundEnded)
            else seconds_for(board_view.pace(beat), game, len(table.names))
            for step in range(view.step + 1)
            for beat in beats_of(view, step)
        ]
        count = table.game.census.rounds(view.state.board)
        seconds, holds = sum(each.moves + each.rests for each in paces), sum(each.holds for each in paces)
        print(f"  {describe(game).title:38}{seconds / count:6.1f} s {holds / count:5.1f}")


def idle(env: Mapping[str, str]) -> None:
    print(f"Share of one core, over {IDLE_SECONDS} s with no key pressed")
    for label, command, words, key in (
        ("empty Textual app", floor("empty_app"), "ready", ""),
        ("the lobby", [REGALIA], "Waiting for", ""),
        ("a game that waits for a move", [REGALIA, "play", "beheading"], "Help", ESCAPE),
    ):
        with running(command, env) as terminal:
            terminal.seconds_until(words)
            terminal.press(key)
            print(f"  {label:38}{terminal.idle_share(IDLE_SECONDS):7.2%}")


def can_afford_the_river(view: View) -> bool:
    """Whether all four cards are on offer, so that option 5 is to tax, after which the seat moves again."""
    board, choice = view.state.board, view.choice(0)
    assert choice
    slots = {getattr(each.move, "slot", None) for each in choice.offers[0].examples()}
    return (
        len(slots) == 4
        and board.seats[0].moons - board.seats[0].spent > 1
        and board.unrest + 1 < board.unrest_limit
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        prepare(home, "buying", Tax, can_afford_the_river)
        prepare(home, "moving", Tax, can_afford_the_river)
        prepare(home, "bidding", Stake, lambda view: view.state.board.seats[0].doges >= 30)
        prepare(home, "proposals", Propose)
        prepare_map(home)
        prepare_court(home)
        prepare_law(home)
        prepare_replays(home)
        for number in range(SAVED_GAMES - len(home.listing().games)):
            home.create("doges", f"game {number}", [Player("Ann"), Player("Bo")])
        # A player's second start finds compiled bytecode, so these must be free to write it.
        environment = {
            k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "PYTHONDONTWRITEBYTECODE")
        }
        environment["REGALIA_HOME"] = folder
        start_up(environment)
        animation(environment)
        rounds(home)
        idle(environment)
        # A move's first frame is timed. With full animation, the later ones would be counted with it.
        home.prefer(Preferences(motion="reduced"))
        repaints(environment)
