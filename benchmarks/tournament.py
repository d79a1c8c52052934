"""The bots' strength and the games' balance, through `regalia simulate`. Every figure is repeatable."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from benchmarks import doges_decisions, imperial_play, ming_balance, verdict
from engine import bots, registry

MATCHES, GAMES, UNTUNED_SEED = 200, 2_000, 1871


def run(game: str, seats: int, levels: str, games: int, seed: int = 0, more: str = "") -> dict[str, Any]:
    program = Path(sys.executable).with_name("regalia")
    options = f"--seats {seats} --bots {levels} --games {games} --seed {seed} --jobs 0 --json {more}"
    done = subprocess.run([program, "simulate", game, *options.split()], stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def _share(each: dict[str, Any]) -> str:
    low, high = each["interval"]
    return f"{each['share']:.1%} ({low:.1%} to {high:.1%})"


def _one_among(game: str, one: str, others: str, seed: int = 0) -> dict[str, Any]:
    return run(game, 4 + registry.load(game).umpires, f"{one},{others}", MATCHES, seed)["levels"][one]


def strength() -> None:
    print(f"One bot among three others, over {MATCHES} games")

    def measured(game: str, one: str, others: str, target: float, seed: int = UNTUNED_SEED) -> float:
        won = _one_among(game, one, others, seed)
        met = verdict(won["share"] >= target)
        print(f"  {game:10}{one} among {others}: {_share(won)}, target {target:.0%}: {met}", flush=True)
        return won["share"]

    for game in registry.GAMES:
        measured(game, "easy", "random", 0.7, seed=0)
        if game == "imperial":
            measured(game, "medium", "easy", 0.6)
            measured(game, "strong", "medium", 0.45)
        else:
            measured(game, "strong", "easy", max(0.45, measured(game, "medium", "easy", 0.25)))


def imperial() -> None:
    imperial_play.main()


def habits() -> None:
    print(f"One fixed strategy among three easy bots, over {MATCHES} games; target at most 25%")
    for game in registry.GAMES:
        for habit in sorted(bots.habits(registry.load(game)).keys() - {"always-behead"}):
            won = _one_among(game, habit, "easy")
            print(f"  {game:10}{habit:16}{_share(won)}: {verdict(won['share'] <= 0.25)}", flush=True)
    print(f"An Emperor who beheads the leader whenever he can, over {GAMES:,} games; target at most easy's")
    for seats in (4, 7):
        fixed, easy = (
            run("ming", seats, each, GAMES)["offices"]["emperor"] for each in ("always-behead", "easy")
        )
        met = verdict(fixed["share"] <= easy["share"])
        print(f"  {seats} seats: {_share(fixed)}, against {_share(easy)}: {met}", flush=True)


def _spread(shares: dict[str, Any], low: float, high: float) -> str:
    ranked = sorted((each["times_fair"], name) for name, each in shares.items())
    (least, weakest), (most, strongest) = ranked[0], ranked[-1]
    return f"{least:.2f}x ({weakest}) to {most:.2f}x ({strongest}): {verdict(low <= least and most <= high)}"


def doges() -> None:
    print(f"Doges, {GAMES:,} games among easy bots; target 0.8x to 1.25x a fair share for each seat")
    for seats in registry.load("doges").seat_counts:
        report = run("doges", seats, "easy", GAMES, doges_decisions.SEED)
        print(f"  {seats} seats: {_spread(report['seats'], 0.8, 1.25)}", flush=True)
        if seats == 4:
            uses = report["uses"]
    postal = run("doges", 4, "easy", GAMES, doges_decisions.SEED, "--set postal=yes")
    print(f"  4 seats, postal: {_spread(postal['seats'], 0.8, 1.25)}")
    honest = run("doges", 4, "never-lie,easy", GAMES, doges_decisions.SEED)["levels"]["never-lie"]
    print(f"  never-lie among three easy bots: {_share(honest)}", flush=True)
    for group in ("cards", "effects"):
        unused = [item for item, each in uses[group].items() if not each["per_game"]]
        print(f"  {group} never used at four seats: {unused or 'none'}: {verdict(not unused)}")
    for item, each in (uses["decrees"] | uses["deeds"]).items():
        won = f"; its users win {each['users']['times_fair']:.2f}x" if each["users"] else ""
        print(f"  {item:16}{each['per_game']:.2f} a game{won}")
    doges_decisions.main()


def ming() -> None:
    ming_balance.main()


def law() -> None:
    lengths = run("law", 5, "easy", GAMES)["endings"].get("chancellor", {})
    share = sum(games for rounds, games in lengths.items() if int(rounds) <= 25) / GAMES
    print(f"Imperial Law, {GAMES:,} games among five easy bots")
    print(f"  a Chancellor within 25 rounds: {share:.1%}, target 80%: {verdict(share >= 0.8)}")


PARTS = {each.__name__: each for each in (strength, habits, doges, imperial, ming, law)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
