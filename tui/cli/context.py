"""What the commands share: the home folder, the language, and the way to take a seat."""

import json
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import click

from engine.errors import Problem
from sync.home import Home
from sync.table import Table
from tui.text.catalogue import wording_for
from tui.text.problems import explain
from tui.text.translator import Translator
from tui.text.wording import Wording

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
pin_option = click.option(
    "--pin", metavar="PIN", envvar="REGALIA_PIN", help="The seat's PIN, if it has one. Asked for if left out."
)


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))


def pair(text: str, form: str) -> tuple[str, str]:
    left, equals, right = text.partition("=")
    if not equals:
        raise Problem("bad_pair", given=text, form=form)
    return left.strip(), right.strip()


class Context:
    def __init__(self) -> None:
        self.home = Home.default()
        self.tr = Translator()
        self._objections: Mapping[str, str] = {}

    def explain(self, problem: Problem) -> str:
        return explain(self.tr, problem, self._objections)

    def open(self, name: str) -> tuple[Table, Wording[Any]]:
        table = self.home.open(name)
        return table, self.wording(table)

    def wording(self, table: Table) -> Wording[Any]:
        """From here on, refusals are explained in this game's words too."""
        wording = wording_for(table.game.id, self.tr, table.names)
        self._objections = wording.objections
        return wording

    def sit(self, table: Table, name: str, pin: str | None) -> int:
        """The seat of that name, once its PIN is given."""
        seat = table.seat_named(name)
        if pin is None and table.has_pin(seat) and sys.stdin.isatty():
            pin = click.prompt(self.tr("{name}'s PIN", name=table.names[seat]), hide_input=True, err=True)
        table.check_pin(seat, pin)
        return seat


def names_of(table: Table, seats: Sequence[int]) -> list[str]:
    return [table.names[seat] for seat in seats]
