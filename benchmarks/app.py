"""The app: start-up, repaint and memory."""

import os
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from benchmarks import verdict
from benchmarks.terminal import running
from engine.doges.moves import Propose, Stake, Tax
from engine.imperial.moves import March
from engine.ming.moves import Behead
from engine.offers import examples
from engine.values import Move
from sync.home import Home, Player
from sync.table.view import View

REGALIA = str(Path(sys.executable).with_name("regalia"))
FRAME_MS = 1000 / 60
STARTS, KEYS, SAVED_GAMES = 15, 200, 12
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
        terminal.seconds_until("hronicle" if first else "ready")
        terminal.press("")
        for key in first:
            terminal.press(key)
        times = [1000 * terminal.repaint_seconds(key) for key in islice(cycle(keys), KEYS)]
        return median(times), quantiles(times, n=20)[-1], terminal.peak_megabytes()


def repaints(env: Mapping[str, str]) -> None:
    print(f"Key to repaint at 120x40, {KEYS} keys each: median, p95, p95 against the floor")
    middle, bare, bare_memory = repaint(env, floor("bare_board"), "", [RIGHT])
    print(f"  {'bare Line-API board':38}{middle:6.1f}{bare:6.1f} ms")
    peak = 0.0
    # Escape puts away the recap, if the game opens with one.
    for label, game, first, keys in (
        ("cursor over the river and errands", "buying", ESCAPE, [DOWN]),
        ("dialling a stake", "bidding", ESCAPE, [RIGHT, LEFT]),
        ("the bluff screen", "proposals", ESCAPE + ENTER, [DOWN]),
        ("Imperial: an army's destinations", "marching", ESCAPE + ENTER, [DOWN]),
        ("Ming Court: over fifteen ministers", "beheading", ESCAPE + "2", [DOWN]),
        ("a move or its undo, signed and synced", "moving", ESCAPE, ["5", "u"]),
    ):
        middle, p95, memory = repaint(env, [REGALIA, "play", game], first, keys)
        peak = max(peak, memory)
        target = f"target {FRAME_MS:.1f} ms: {verdict(p95 <= FRAME_MS)}"
        print(f"  {label:38}{middle:6.1f}{p95:6.1f} ms  {p95 / bare:.1f}x  {target}")
    print("Peak memory")
    print(f"  {'bare Line-API board':38}{bare_memory:6.0f} MB")
    print(f"  {'Regalia':38}{peak:6.0f} MB  {peak / bare_memory:.2f}x  target 100 MB: {verdict(peak < 100)}")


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
        for number in range(SAVED_GAMES - 6):
            home.create("doges", f"game {number}", [Player("Ann"), Player("Bo")])
        # A player's second start finds compiled bytecode, so these must be free to write it.
        environment = {
            k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "PYTHONDONTWRITEBYTECODE")
        }
        start_up(environment | {"REGALIA_HOME": folder})
        repaints(environment | {"REGALIA_HOME": folder})
