"""What a move of Imperial Law costs under a long Law, and how that grows with the laws that listen for it."""

import time
from collections.abc import Iterable, Iterator
from itertools import count, islice
from random import Random
from statistics import mean, median, quantiles

from benchmarks import verdict
from engine.agenda import State
from engine.law import gallery
from engine.law import moves as m
from engine.law.code import compiled, fitting
from engine.law.code.provisions import contents_of, provisions_of
from engine.law.events import RoundBegan
from engine.law.game import GAME
from engine.law.language.parser import _parse
from engine.law.state import Board
from engine.requests import Aside, Chance, Input, Moves, Opening, Outcomes, Secrets, choices_of
from engine.values import Pass

LAWS, MOVES, RUNS, TARGET_MS = 200, 400, 3, 5
LISTENERS, TURNS = (50, 100, 200, 400), 40
# These would end the game, or put a vote in the way of every move.
LEFT_OUT = ("Ways to win", "Votes", "Charters")


def under(texts: Iterable[str]) -> State[Board]:
    state, _ = GAME.start(GAME.setup(5, {"rounds": 0, "petition": False}))
    for clauses in texts:
        state, _ = GAME.apply(state, Aside(0, m.Proclaim("A law.", clauses)))
    return state


def from_the_gallery(random: Random) -> Iterator[str]:
    """Yields random laws, each with names of its own so that none overrides another."""
    shelf = [each for each in gallery.shelved(1) if each.shelf not in LEFT_OUT and each.title != "A windfall"]
    for number in count():
        template = random.choice(shelf)
        answers = {name: blank.sample(random) for name, blank in template.blanks.items()}
        answers |= {"name": f"{answers['name']} x{number}"} if "name" in answers else {}
        yield template.fill(answers).clauses


def next_input(state: State[Board], random: Random, drafts: Iterator[str]) -> Input:
    """A subject proposes, uses a law or passes, and the Emperor accepts or refuses.

    Each new law displaces an old.
    """
    request = state.request
    if isinstance(request, Chance):
        return Outcomes(tuple(map(random.randrange, request.sizes)))
    if isinstance(request, Opening):
        return Secrets(dict.fromkeys(seal.token for seal in request.seals))
    choice, *others = choices_of(request)
    kinds = {offer.move for offer in choice.offers}
    if others or not kinds & {m.Accept, m.Propose}:
        return Moves(dict.fromkeys(each.seat for each in (choice, *others)))
    if m.Accept in kinds:
        return Moves({choice.seat: random.choice((m.Accept(), m.Refuse()))})
    uses = [o for o in choice.offers if o.move is m.Use and not o.fields[0][1].admits("call a coup")]
    amends = random.randint(47, len(state.board.statutes.book().rules))
    moves = [
        m.Propose("A law.", next(drafts), amends),
        Pass(),
        *(o.sample(random).move for o in random.sample(uses, min(1, len(uses)))),
    ]
    move = random.choice(moves)
    return Moves({choice.seat: move if GAME.passes(state.board, choice.seat, move) else Pass()})


def a_long_law() -> None:
    random = Random(0)
    drafts = from_the_gallery(random)
    start = state = under(islice(drafts, LAWS))
    inputs, told = [], []
    while sum(isinstance(each, Moves) for each in inputs) < MOVES:
        inputs.append(given := next_input(state, random, drafts))
        state, events = GAME.apply(state, given)
        if isinstance(given, Moves):
            told.append(())
        told[-1] += events

    def replay() -> list[float]:
        """Times each move with its rolls and the next offers. Only the texts in force are already parsed."""
        for cached in (_parse, provisions_of, contents_of, compiled, fitting._passes):
            cached.cache_clear()
        state, times = GAME.restore(GAME.codec.encode_state(start)), []
        for given in inputs:
            if isinstance(given, Moves):
                times.append(0.0)
            started = time.perf_counter()
            state, _ = GAME.apply(state, given)
            for choice in choices_of(state.request):
                len(choice.offers)
            times[-1] += 1000 * (time.perf_counter() - started)
        return times

    times = list(map(min, zip(*(replay() for _ in range(RUNS)), strict=True)))
    print(
        f"Imperial Law, {MOVES} moves under the starting Law and {LAWS} laws from the gallery, best of {RUNS}"
    )
    turning = [any(isinstance(event, RoundBegan) for event in events) for events in told]
    print(
        f"  {'':22}{'moves':>6}{'events':>8}{'median':>8}{'mean':>8}{'p95':>8}{'worst':>8}  target "
        f"{TARGET_MS} ms"
    )
    for label, kinds in (
        ("all", (False, True)),
        ("within a round", (False,)),
        ("that begin a round", (True,)),
    ):
        spans, events = zip(
            *((t, len(e)) for t, e, kind in zip(times, told, turning, strict=True) if kind in kinds),
            strict=True,
        )
        figures = median(spans), mean(spans), quantiles(spans, n=20)[-1], max(spans)
        met = f"mean {verdict(figures[1] < TARGET_MS)}, p95 {verdict(figures[2] < TARGET_MS)}"
        print(
            f"  {label:22}{len(spans):6}{mean(events):8.1f}{''.join(f'{each:8.2f}' for each in figures)}  "
            f"{met}"
        )


def a_pass(state: State[Board]) -> float:
    started = time.perf_counter()
    GAME.apply(state, Moves({1: Pass()}))
    return 1000 * (time.perf_counter() - started)


def growth() -> None:
    states = [under(())] + [
        under(f"When {occasion}: the player gains {n + 1} gold." for n in range(laws))
        for laws in LISTENERS
        for occasion in ("a player is fined", "a player passes")
    ]
    # The sizes take turns, so that a slow spell of the machine falls on them all.
    turns = [[min(a_pass(state) for _ in range(RUNS)) for state in states] for _ in range(TURNS)]
    floor, *times = map(min, zip(*turns, strict=True))
    print(f"One pass, best of {RUNS * TURNS}: {floor:.2f} ms under the starting Law")
    print(f"  {'laws':>6}{'none listen':>14}{'all listen':>13}{'each listener':>16}")
    each = []
    for laws, deaf, heard in zip(LISTENERS, times[::2], times[1::2], strict=True):
        each.append((heard - floor) / laws)
        print(f"  {laws:6}{deaf:11.2f} ms{heard:10.2f} ms{1000 * each[-1]:13.1f} µs")
    ratio = each[-1] / each[0]
    print(f"  the cost of each listener grows {ratio:.2f}x, target 1.25x: {verdict(ratio <= 1.25)}")


def main() -> None:
    a_long_law()
    growth()
