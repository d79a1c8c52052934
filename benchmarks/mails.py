"""How many mails a game takes, and how many of them must wait for one another."""

from collections import Counter
from collections.abc import Mapping
from statistics import mean
from typing import NamedTuple

from benchmarks import verdict
from benchmarks.players import KEYS, new_game, next_entry
from engine import bots, registry
from engine.offers import Answer
from saves.record import Play
from sync.merging.merge import merge

GAMES = 100
# A game's other ways of playing, and the most mails a game and waits a round that its default may take.
VARIANTS: dict[str, dict[str, Mapping[str, Answer]]] = {
    "doges": {"full rules": {"postal": False}},
    "law": {"in turn": {"postal": False}, "open start": {"start": "open"}, "vote start": {"start": "vote"}},
    "ming": {"full rules": {"postal": False}},
}
TARGETS = {"doges": (60, 10)}
# The most waits a game that a game's default may take.
MOST_WAITS = {"law": 65, "ming": 65}


def play(game: str, seed: int, options: Mapping[str, Answer]) -> tuple[int, Counter[int]]:
    """Counts a game's mails, and its waves of mail in each round. Waves of set-up are round 0.

    In each wave every holder does all that it can, and mails that.
    """
    known, mails, waits = new_game(game, seed, options), 0, Counter[int]()
    # Only the first holder has the game until its invitation arrives.
    awake = KEYS[:1]
    while known.due.authors:
        start = known
        for key in awake:
            own = start
            while entry := next_entry(key, own, bots.DEFAULT_LEVEL):
                own, _ = own.add(entry)
            if own is not start:
                mails += 1
                known = merge(known, own.record, key.holder).ledger
        # In some games everyone always moves at once, which counts as nobody's turn.
        has_begun = any(known.tip.turns) or any(
            isinstance(step[0].content, Play) for step in start.record.steps
        )
        waits[start.position.state.board.round if has_begun else 0] += 1
        awake = KEYS
    return mails, waits


class Figures(NamedTuple):
    """For each game that was played: its mails, its mean waits a round, and all its waits."""

    mails: list[int]
    waits_a_round: list[float]
    waits: list[int]


def report(game: str, label: str, options: Mapping[str, Answer], count: int) -> Figures:
    played = [play(game, seed, options) for seed in range(count)]
    mails = [sent for sent, _ in played]
    rounds = [[waits[n] for n in range(1, max(waits) + 1)] for _, waits in played]
    each = [mean(waits) for waits in rounds]
    print(
        f"  {label:24}{mean(mails):7.1f}{max(mails):7}{mean(each):9.1f}{max(each):7.2f}"
        f"{max(map(max, rounds)):7}{mean(waits[0] for _, waits in played):8.1f}{count:7}"
    )
    return Figures(mails, each, [waits.total() for _, waits in played])


def main() -> None:
    print("By mail, four easy bots on four devices")
    print(f"  {'':24}{'mails a game':>14}{'waits a round':>23}{'set-up':>8}")
    print(f"  {'':24}{'mean':>7}{'worst':>7}{'mean':>9}{'game':>7}{'round':>7}{'waits':>8}{'games':>7}")
    totals: dict[str, float] = {}
    for game in registry.GAMES:
        is_targeted = game in TARGETS or game in MOST_WAITS
        mails, waits, in_all = report(game, game, {}, GAMES if is_targeted else GAMES // 5)
        totals[game] = mean(in_all)
        for label, options in VARIANTS.get(game, {}).items():
            totals[f"{game}, {label}"] = mean(report(game, f"{game}, {label}", options, GAMES // 10).waits)
        if target := TARGETS.get(game):
            for what, found, most in zip(
                ("mails a game", "waits a round"), (mails, waits), target, strict=True
            ):
                over = f"{sum(each > most for each in found)} of {GAMES} games took more"
                print(f"  {game}, mean {what}, target {most}: {verdict(mean(found) <= most)}; {over}")
    print("From the invitation to the end, with each game's default by mail and its other presets")
    for label, total in totals.items():
        limit = MOST_WAITS.get(label)
        met = f", target {limit}: {verdict(total <= limit)}" if limit else ""
        print(f"  {label:24}{total:5.0f} waits a game{met}")
