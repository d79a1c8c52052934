"""Self-play between bots."""

import multiprocessing
import os
import secrets
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import click

from engine import bots, registry
from engine.errors import Problem
from engine.game import Setup
from engine.simulate import MOST_INPUTS, Summary, line_up, play
from engine.tally import Share, Tally, mean_and_margin
from sync.turnfiles.invitation import differences_in
from tui.cli.context import Context, echo_json, echo_lines, json_option
from tui.cli.setup import data_option, read_game, read_options
from tui.games import wording_for
from tui.text import own_data
from tui.text.report import Report

MOST_JOBS = 256


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--seats", type=click.IntRange(1, 99), default=4, metavar="N", help="4 unless given.")
@click.option("--games", type=click.IntRange(1), default=100, metavar="K", help="100 unless given.")
@click.option(
    "--bots",
    "wanted",
    default="random",
    metavar="LEVEL,...",
    help="random (the default), easy, strong or a fixed strategy such as always-pass. Give one for each "
    "seat; the last one fills the remaining seats. The bots shift one seat each game.",
)
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="An option of the game.")
@data_option
@click.option("--seed", type=int, metavar="N", help="Makes the run repeatable.")
@click.option(
    "--jobs",
    "-j",
    type=click.IntRange(0, MOST_JOBS),
    default=1,
    metavar="N",
    help="Plays in N processes, or with 0 on all cores. The results are the same.",
)
@json_option
@click.pass_obj
def simulate(
    context: Context,
    game_id: str,
    seats: int,
    games: int,
    wanted: str,
    settings: tuple[str, ...],
    data_file: str | None,
    seed: int | None,
    jobs: int,
    as_json: bool,
) -> None:
    """Let bots play many games, and report who wins and what gets used.

    Ctrl+C stops it, and reports on the games played so far.
    """
    tr, game = context.tr, read_game(context, game_id, data_file)
    levels = [level.strip() for level in wanted.split(",")]
    names = [str(seat + 1) for seat in range(seats)]
    setup = game.setup(seats, read_options(game, names, settings))
    for level in (*levels, *line_up(game, seats, levels, 0)):
        bots.bot_or_habit(game, level)
    seed = secrets.randbelow(10**6) if seed is None else seed
    tally, seconds, stopped = Tally(game, setup), 0.0, False
    played = _play_all(partial(_timed, game.id, setup, levels, seed), games, jobs or os.cpu_count() or 1)
    try:
        with click.progressbar(
            played, games, show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as each_game:
            for summary, spent in each_game:
                tally.add(summary)
                seconds += spent
    except KeyboardInterrupt:
        stopped = True
    if as_json:
        echo_json(_plain(tally) | {"seed": seed, "cpu_seconds": seconds, "data": data_file})
    else:
        if data_file is not None:
            echo_lines(own_data.differences(tr, differences_in(game, setup)))
        click.echo(
            tr(
                "{finished} of {games} games finished: {decisions} decisions in {seconds} CPU seconds. "
                "Seed {seed}.",
                finished=tally.finished,
                games=tally.games,
                decisions=tally.decisions,
                seconds=tr.decimal(seconds, 2),
                seed=str(seed),
            )
        )
        if tally.finished < tally.games:
            click.echo(
                tr(
                    "The others were given up after {most} moves and rolls, and are not charted.",
                    most=MOST_INPUTS,
                )
            )
        if tally.finished:
            echo_lines(Report(wording_for(game.id, tr, names), game.start(setup)[0].board, tally).lines())
    if stopped:
        raise Problem("simulation_stopped", played=tally.games, games=games)


def _timed(game: str, setup: Setup, levels: Sequence[str], seed: int, number: int) -> tuple[Summary, float]:
    rules, started = registry.load(game), time.process_time()
    return play(rules, setup, levels, seed, number), time.process_time() - started


def _play_all(
    one: Callable[[int], tuple[Summary, float]], games: int, jobs: int
) -> Iterator[tuple[Summary, float]]:
    """Plays the games and yields their results in order, however many processes share them."""
    if min(jobs, games) == 1:
        yield from map(one, range(games))
        return
    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(
        min(jobs, games), signal.signal, ignore_interrupts
    ) as pool:
        yield from pool.imap(one, range(games))


def _plain(tally: Tally) -> dict[str, object]:
    def share(each: Share) -> dict[str, object]:
        return {"share": each.share, "interval": each.interval, "times_fair": each.times_fair}

    def uses(games_by_count: dict[int, int], users: Share) -> dict[str, object]:
        mean, margin = mean_and_margin(games_by_count, tally.finished or 1)
        return {"per_game": mean, "margin": margin, "users": share(users) if users.tries else None}

    return {
        "games": tally.games,
        "finished": tally.finished,
        "decisions": tally.decisions,
        "wins": {level: each.hits for level, each in tally.levels.items()},
        "levels": {level: share(each) for level, each in tally.levels.items()},
        "seats": {seat + 1: share(each) for seat, each in tally.seats.items()},
        "offices": {office: share(each) for office, each in tally.offices.items()},
        "rounds": dict(sorted(tally.rounds.items())),
        "endings": {name: dict(sorted(each.items())) for name, each in tally.lengths.items() if name},
        "uses": {
            group: {item: uses(each.games_by_count, each.users) for item, each in items.items()}
            for group, items in tally.uses.items()
        },
    }
