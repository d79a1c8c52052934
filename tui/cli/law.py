"""Commands for Imperial Law. Each imports the game only when it runs, since its parser is slow to load."""

import sys
from pathlib import Path
from typing import Any

import click

from engine.errors import Problem
from sync.table import Table
from sync.turnfiles import incoming
from tui.cli.context import Context, any_file, echo_json, echo_lines, json_option, name_argument
from tui.cli.learning import out_option, write_markdown
from tui.games import usual_rulebook, wording_for
from tui.paths import only_match
from tui.text.translator import literal
from tui.text.wording import Wording


@click.group()
def law() -> None:
    """Imperial Law: check clauses, read the Law, and export the gazette."""


def _open(context: Context, name: str) -> tuple[Table, Wording[Any]]:
    table, wording = context.open(name)
    if table.game.id != "law":
        raise Problem("not_a_game_of_law", name=table.name)
    return table, wording


@law.command()
@click.argument("file", type=any_file)
@click.option(
    "--game", "name", metavar="NAME", help="Checks against this game's Law, and tries the clauses on it."
)
@click.option(
    "--amends",
    type=click.IntRange(1),
    default=None,
    metavar="N",
    help="Checks them as an amendment of this rule.",
)
@click.option("--charter", is_flag=True, help="Checks them as the charter of a new clan.")
@click.pass_obj
def check(context: Context, file: str, name: str | None, amends: int | None, charter: bool) -> int:
    """Check a file of clauses, and say how they are read and what they would do. - reads standard input."""
    from tui.text.law.checking import report

    file = only_match(file)
    content = sys.stdin.buffer.read(incoming.MOST_BYTES) if file == "-" else incoming.read(Path(file))
    try:
        clauses = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Problem("not_utf8", path=file) from None
    if name is None:
        board: Any = usual_rulebook(context.tr, "law")[1]
        wording = wording_for("law", context.tr, board.names)
    else:
        table, wording = _open(context, name)
        board = table.view.state.board
    sound, lines = report(wording, board, literal(file), clauses, amends or 0, charter)
    click.echo("\n".join(lines), err=not sound)
    return int(not sound)


@law.command("show")
@name_argument
@click.argument("words", nargs=-1)
@click.pass_obj
def show_law(context: Context, name: str, words: tuple[str, ...]) -> None:
    """Print a game's Law: all of it, a rule by its number, or the rules that hold some words."""
    from tui.text.law.position import search

    table, wording = _open(context, name)
    echo_lines(
        search(wording.tr, table.names, table.view.state.board, words)
        or [context.tr("No rule has those words.")]
    )


@law.command()
@json_option
@click.pass_obj
def templates(context: Context, as_json: bool) -> None:
    """Print the gallery: rules to copy, each with its prose and its clauses."""
    from engine.law import gallery
    from tui.text.law import stock

    filled = [(each, each.fill()) for each in gallery.templates()]
    if as_json:
        echo_json(
            [
                {"title": each.title, "charter": each.charter, "prose": text.prose, "clauses": text.clauses}
                for each, text in filled
            ]
        )
        return
    for each, text in filled:
        clauses = (f"    {line}" for line in text.clauses.splitlines())
        echo_lines(
            [
                f"{context.tr(each.shelf)} · {context.tr(each.title)}",
                f"  {stock.prose(context.tr, text.prose)}",
                *clauses,
                "",
            ]
        )


@law.command()
@name_argument
@out_option
@click.pass_obj
def gazette(context: Context, name: str, out: str | None) -> None:
    """Export the Law and the chronicle as Markdown."""
    from tui.text.law import gazette

    table, wording = _open(context, name)
    write_markdown(context, table, "gazette", gazette.gazette(wording, table), out)
