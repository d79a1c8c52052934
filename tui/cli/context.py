"""What the commands share: the home folder, the language, and the way to take a seat."""

import os
import shlex
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

import click

from engine import registry
from engine.errors import Problem
from sync.device.preferences import Preferences
from sync.home import Home
from sync.table import Table
from tui.cli.streams import json_text
from tui.games import talkers, wording_for
from tui.terminal import Terminal
from tui.text.problems import explain
from tui.text.status import standing
from tui.text.translator import translator_for

if TYPE_CHECKING:
    from tui.text.rule_finder import RuleFinder
    from tui.text.wording import Wording


def _saved_games(invocation: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    """Completes a saved game's name. It offers none while the key is locked, so as to ask no passphrase."""
    with suppress(Problem):
        home = Home.default()
        names = [*(each.name for each in home.listing().games), *(each.name for each in home.calls.listed())]
        return [name for name in names if name.startswith(typed)]
    return []


class _AnyFile(click.Path):
    """A path for the shell to complete. Click checks nothing, so a bad one gets our own message."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value


any_file = _AnyFile()
name_argument = click.argument("name", shell_complete=_saved_games)
game_argument = click.argument(
    "game", shell_complete=lambda _, __, typed: [each for each in registry.GAMES if each.startswith(typed)]
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
pin_option = click.option(
    "--pin", metavar="PIN", envvar="REGALIA_PIN", help="The seat's PIN, if it has one. Asked for if left out."
)
pins_option = click.option(
    "--pin", "pins", multiple=True, metavar="SEAT=PIN", help="The PIN of each seat that has one."
)


def echo_json(value: object) -> None:
    click.echo(json_text(value))


def pair(text: str, form: str) -> tuple[str, str]:
    left, equals, right = text.partition("=")
    if not equals:
        raise Problem("bad_pair", given=text, form=form)
    return left.strip(), right.strip()


class Context:
    def __init__(self) -> None:
        self.terminal = Terminal.of(os.environ)
        try:
            self.preferences = self.home.preferences()
        except Problem:
            # A command that needs the home folder meets this again, and reports it.
            self.preferences = Preferences()
        self.tr = translator_for(self.terminal.language_for(self.preferences))
        self._rule_finder: RuleFinder | None = None
        self._rules_command = ""

    @cached_property
    def home(self) -> Home:
        return Home.default(self.passphrase)

    def passphrase(self) -> str:
        if given := os.environ.get("REGALIA_PASSPHRASE"):
            return given
        if not sys.stdin.isatty():
            raise Problem("passphrase_needed")
        return self.ask_hidden(self.tr("The passphrase of your Regalia key"))

    def ask_hidden(self, prompt: str) -> str:
        return str(click.prompt(prompt, default="", show_default=False, hide_input=True, err=True))

    def explain(self, problem: Problem) -> str:
        """Puts a problem into words, and points to the rule that an illegal move breaks."""
        if not self._rule_finder:
            return explain(self.tr, problem)
        said = self._rule_finder.explain(problem)
        if rule := self._rule_finder.rule(problem):
            said += " " + self.tr("See: {command}", command=f"{self._rules_command} {rule.id}")
        return said

    def open(self, name: str) -> "tuple[Table, Wording[Any]]":
        table = self.home.open(name)
        return table, self.wording(table)

    def wording(self, table: Table) -> "Wording[Any]":
        # Imported here, since the lobby starts sooner without it.
        from tui.text.rule_finder import RuleFinder

        """Returns the game's wording, and uses it to explain refusals from here on."""
        wording = wording_for(table.game.id, self.tr, table.names)
        wording.talkers = talkers(table.seats, self.preferences)
        self._rule_finder = RuleFinder(wording, lambda: table.view.state.board)
        self._rules_command = f"regalia rules {table.game.id} --in {shlex.quote(table.name)}"
        return wording

    def sit(self, table: Table, name: str, pin: str | None) -> int:
        """The seat of that name, once its PIN is given."""
        seat = table.seat_named(name)
        if pin is None and table.has_pin(seat) and sys.stdin.isatty():
            pin = self.ask_hidden(self.tr("{name}'s PIN", name=table.names[seat]))
        table.check_pin(seat, pin)
        return seat

    def sit_in_all(self, table: Table, seats: Sequence[int], pins: Sequence[str]) -> None:
        """Checks the PINs of several seats at once. A lone PIN needs no seat's name."""
        protected, given = [seat for seat in seats if table.has_pin(seat)], {}
        for text in pins:
            if "=" not in text and len(protected) == 1:
                given[protected[0]] = text
            else:
                seat_name, pin = pair(text, "SEAT=PIN")
                given[table.seat_named(seat_name)] = pin
        for seat in protected:
            self.sit(table, table.names[seat], given.get(seat, os.environ.get("REGALIA_PIN")))

    def status(self, table: Table, advise: bool = True) -> str:
        """Whose turn it is and, by mail, the command that comes next."""
        tr, status, name = self.tr, table.status, shlex.quote(table.name)
        said = [tr.stopped(standing(tr, status))]
        if status.restored:
            said.append(tr("Once you have its latest turn file: regalia accept {name}", name=name))
        elif status.invited:
            said.append(tr("To take your seat: regalia accept {name}", name=name))
        elif status.yours and status.wait != "move":
            said.append(tr("See: regalia motion {name}", name=name))
        elif status.ready and status.file_for and advise:
            how = "regalia mail sync" if self.home.settings().get("mail") else f"regalia send {name}"
            said.append(
                tr("Send your turn file to {names}: {how}", names=tr.series(status.file_for), how=how)
            )
        return " ".join(said)


def echo_lines(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)
