"""Setting up a game: its name, its seats and its options."""

import asyncio
from collections.abc import Hashable, Sequence
from contextlib import suppress

from msgspec import UNSET
from textual.app import ComposeResult

from engine import bots, registry
from engine.errors import Problem
from engine.game import Option
from engine.offers import Answer, OneOf, Range
from sync.device.contacts import Card
from sync.home import LONGEST_GAME_NAME, LONGEST_SEAT_NAME, Home, Player, Terms
from sync.table import LONGEST_PIN, Table
from tui.game_names import check_new_game
from tui.games import describe, wording_for
from tui.screens.data_choice import DataChoice
from tui.screens.flow import Flow
from tui.screens.lobby.default_seats import bot_names, usual_players
from tui.screens.page import Command, Page, title_bar
from tui.text.bots import LEVELS
from tui.text.problems import explain
from tui.text.translator import Translator
from tui.widgets.fields import Button, Field, Switch, TextField, Touch
from tui.widgets.lines import Line, Span, cell, fit, pad, paragraph, rule
from tui.widgets.palette import seat_colour
from tui.widgets.panel import Panel

PERSON, EMPTY = "person", "empty"
_LABEL, _COLUMNS = 10, (20, 19, 7, 7, 9)
_OPTION_LABEL, _OPTION = 17, 14
_DATA_LABEL, _DATA_BUTTON = 23, 22
_USUAL_ROWS = 6
_PACES = (1, 2, 3, 5, 7, 14)


class SeatRow:
    def __init__(
        self,
        tr: Translator,
        name: str,
        kind: str,
        levels: Sequence[str],
        traits: dict[str, str],
        contacts: Sequence[Card],
    ) -> None:
        kinds: list[tuple[str | Card, str]] = [(PERSON, tr("person")), (EMPTY, tr("empty"))]
        kinds += [(each, tr(LEVELS[each])) for each in levels]
        kinds += [(card, tr("mail: {name}", name=card.name)) for card in contacts]
        self._own_name = name
        self.name = TextField(tr("Type this seat's name."), name, LONGEST_SEAT_NAME)
        self.kind = Switch(
            tr("← and → change who sits here: a person, a bot, a contact by mail, or nobody."), kinds, kind
        )
        self.pin = TextField(
            tr("Optional: a PIN that lifts this seat's curtain."), "", LONGEST_PIN, masked=True
        )
        self.pin_again = TextField(
            tr("Type the PIN again: it cannot be recovered."), "", LONGEST_PIN, masked=True
        )
        self.traits = {
            name: Switch(about, [(False, tr("no")), (True, tr("yes"))], False)
            for name, about in traits.items()
        }

    @property
    def fields(self) -> list[Field | None]:
        """The row's fields, by column. One that does not apply is None."""
        seated, person = self.kind.value != EMPTY, self.kind.value == PERSON
        return [
            self.name,
            self.kind,
            self.pin if person else None,
            self.pin_again if person and self.pin.text else None,
            *(t if seated else None for t in self.traits.values()),
        ]

    def follow_kind(self, before: str | Card) -> None:
        """Names the seat after its contact, or gives it back its own name when the kind changes."""
        if not isinstance(before, Card):
            self._own_name = self.name.text
        self.name.text = self.kind.value.name if isinstance(self.kind.value, Card) else self._own_name

    @property
    def player(self) -> Player:
        if self.kind.value == PERSON:
            if self.pin.text and self.pin.text != self.pin_again.text:
                raise Problem("pins_differ", name=self.name.text)
            return Player(self.name.text, pin=self.pin.text or None)
        if isinstance(self.kind.value, Card):
            return Player(self.name.text, card=self.kind.value)
        return Player(self.name.text, self.kind.value)


class NewGame(Page[Table]):
    TAKES_DOUBLE_CLICKS = True

    def __init__(self, tr: Translator, home: Home, game_id: str) -> None:
        super().__init__(tr)
        self._home, self._game = home, registry.load(game_id)
        most, self._throne = self._game.seat_counts[-1], describe(game_id).throne
        self._wording = wording_for(game_id, tr, ())
        words, options = self._wording.option, self._game.options(most)
        self._titles = {option.name: words(option.name)[0] for option in options}
        traits = {option.name: words(option.name)[1] for option in options if option.of_seats}
        players = usual_players(tr, home, game_id)
        seats = [(each.name, each.bot or PERSON) for each in players]
        seats += [(name, EMPTY) for name in bot_names(game_id, (each.name for each in players))]
        contacts: list[Card] = []
        with suppress(Problem):
            contacts = home.contacts.all()
        levels = bots.levels_to_offer(self._game)
        self._game_name = TextField(
            tr("The name that this game is saved under."), home.free_name(game_id), LONGEST_GAME_NAME
        )
        self._seats = [SeatRow(tr, name, kind, levels, traits, contacts) for name, kind in seats[:most]]
        self._options = {o.name: self._switch(o, words(o.name)[1]) for o in options if not o.of_seats}
        self._data = DataChoice(tr, home, self._game)
        self._chosen: dict[str, Answer] = {}
        days = [(n, tr.plural("{n} day", "{n} days", n)) for n in _PACES]
        about = tr("The time that everyone agrees to reply in. A later reply shows as overdue.")
        self._pace = Switch[int | None](about, [(None, tr("none")), *days], None)
        about = tr("With one witness, two players together could foresee a roll. With all, play is slower.")
        self._all_witness = Switch(about, [(False, tr("one")), (True, tr("all"))], False)
        about = tr("A mail's text is not encrypted. A full one shows the game, and a bare one who is due.")
        self._bare_mail = Switch(about, [(False, tr("in full")), (True, tr("bare"))], False)
        self._begin = Button(
            tr("↑, ↓ and Tab reach a field. Type to rename a seat; ← and → change a choice."), tr("Start")
        )
        self._focus: Field = self._begin
        self._complaint, self._top = "", 0

    def compose(self) -> ComposeResult:
        yield title_bar(self.tr("New game"), self.tr(describe(self._game.id).title))
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        tr = self.tr
        does: dict[Field, str] = {self._begin: tr("Start"), self._data.button: tr("Open")}
        return (
            Command("enter", does.get(self._focus) or tr("Next"), self._enter),
            Command("escape", tr("Back"), self.close),
            *self.copy_commands(self._focus),
        )

    async def press(self, key: str, text: str | None) -> None:
        self._complaint = ""
        if isinstance(self._focus, TextField) and self._focus.press(key, text):
            return
        grid = self._grid()
        y = next(n for n, row in enumerate(grid) if self._focus in row)
        order, x = [field for row in grid for field in row], grid[y].index(self._focus)
        if key in ("up", "down"):
            row = grid[(y + (1 if key == "down" else -1)) % len(grid)]
            self._go(row[min(x, len(row) - 1)])
        elif key in ("left", "right") and isinstance(self._focus, Switch):
            self._change("plus" if key == "right" else "minus", None)
        elif step := {"tab": 1, "right": 1, "shift+tab": -1, "left": -1}.get(key):
            self._go(order[(order.index(self._focus) + step) % len(order)])
        elif isinstance(self._focus, Switch):
            self._change(key, text)

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Touch) and clicked:
            self._focus = pick.field
            await (self._enter() if isinstance(pick.field, Button) else self.press(pick.key, None))

    @property
    def _rows(self) -> list[SeatRow]:
        """The seats to show. A large table shows one empty seat at a time."""
        seated = (n + 2 for n, row in enumerate(self._seats) if row.kind.value != EMPTY)
        focused = (n + 1 for n, row in enumerate(self._seats) if self._focus in row.fields)
        return self._seats[: max((_USUAL_ROWS, *seated, *focused))]

    @property
    def _by_mail(self) -> bool:
        return any(isinstance(row.kind.value, Card) for row in self._seats)

    def _change(self, key: str, text: str | None) -> None:
        """Passes a key to the focused field. Untouched options then follow the way of playing."""
        kinds = [row.kind.value for row in self._seats]
        self._focus.press(key, text)
        for row, before in zip(self._seats, kinds, strict=True):
            if row.kind.value != before:
                row.follow_kind(before)
        self._chosen |= {name: each.value for name, each in self._options.items() if each is self._focus}
        self._settle_options()

    def _settle_options(self) -> None:
        """Gives each untouched option its default, for this data and this way of playing."""
        game = self._data.game
        defaults = {option.name: option.default for option in game.options(game.seat_counts[-1])}
        settled = {**defaults, **game.preset(self._chosen, self._by_mail), **self._chosen}
        for name, switch in self._options.items():
            switch.value = settled[name]

    def _settings(self) -> list[list[tuple[str, Field]]]:
        """The game's options and any terms of play by mail, two to a line."""
        fields: list[tuple[str, Field]] = [(self._titles[name], each) for name, each in self._options.items()]
        if self._by_mail:
            fields += [(self.tr("Pace"), self._pace), (self.tr("Witnesses"), self._all_witness)]
            fields.append((self.tr("Mail text"), self._bare_mail))
        return [fields[at : at + 2] for at in range(0, len(fields), 2)]

    def _switch(self, option: Option, about: str) -> Switch[Answer]:
        assert isinstance(option.domain, OneOf | Range)
        values = option.domain.items if isinstance(option.domain, OneOf) else option.domain.numbers
        words = [self._wording.setting(value, 0).text for value in values]
        return Switch[Answer](about, list(zip(values, words, strict=True)), option.default)

    def _about(self) -> str:
        """The help for the focused field. An option may have a note for this many seats."""
        value = self._focus.value if isinstance(self._focus, Switch) else None
        if self._focus not in self._options.values() or isinstance(value, tuple):
            return self._focus.about
        seats = sum(row.kind.value != EMPTY for row in self._seats)
        return self._wording.setting(value, seats).note or self._focus.about

    def _visible_rows(self, room: int) -> range:
        """The seats' rows that fit, round the focus if it is among them, and otherwise the last."""
        rows = self._rows
        at = next((n for n, row in enumerate(rows) if self._focus in row.fields), None)
        at = at if at is not None else 0 if self._focus is self._game_name else len(rows) - 1
        self._top = max(0, at + 2 - room, min(self._top, at - 1))
        self._top = max(0, min(self._top, len(rows) - room))
        return range(self._top, min(len(rows), self._top + room))

    def _grid(self) -> list[list[Field]]:
        seats = ([field for field in row.fields if field] for row in self._rows)
        settings = ([field for _, field in pair] for pair in self._settings())
        return [[self._game_name], *seats, *settings, [self._begin, *self._data_fields]]

    @property
    def _data_fields(self) -> list[Field]:
        return [self._data.button] if self._game.data_type else []

    def _go(self, field: Field) -> None:
        self._focus = field
        if isinstance(field, TextField):
            field.select()

    async def _enter(self) -> None:
        if self._focus is self._data.button:
            self._data.open(Flow(self), self._settle_options)
            return
        if self._focus is not self._begin:
            await self.press("tab", None)
            return
        rows = [row for row in self._seats if row.kind.value != EMPTY]
        options = {name: switch.value for name, switch in self._options.items()}
        for name in self._seats[0].traits:
            options[name] = tuple(seat for seat, row in enumerate(rows) if row.traits[name].value)
        try:
            check_new_game(self._game_name.text)
            players = [row.player for row in rows]
            agreed = Terms(self._pace.value, self._all_witness.value, self._bare_mail.value or UNSET)
            terms = agreed if self._by_mail else None
            table = await asyncio.to_thread(
                self._home.create,
                self._game.id,
                self._game_name.text,
                players,
                options,
                terms=terms,
                data=self._data.game.own_data,
            )
        except Problem as problem:
            self._complaint = explain(self.tr, problem)
            return
        if table.people:
            with suppress(Problem):
                self._home.remember(name=table.names[table.people[0]])
        self.close(table)

    def _data_spans(self) -> list[Span]:
        if not self._data_fields:
            return []
        button = self._data.button
        return [
            *cell(f"{self._data.title} ", _DATA_LABEL, align="right"),
            *button.draw(_DATA_BUTTON, button is self._focus),
        ]

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, inner = self.tr, _LABEL + sum(_COLUMNS) + len(_COLUMNS)

        def line(label: Span, fields: Sequence[Field | None]) -> Line:
            spans = fit([label], _LABEL)
            for field, size in zip(fields, _COLUMNS, strict=False):
                spans += [Span(" "), *(field.draw(size, field is self._focus) if field else cell("", size))]
            return spans

        def setting(label: str, field: Field) -> Line:
            return [*cell(label, _OPTION_LABEL), *field.draw(_OPTION, field is self._focus), Span("   ")]

        headings = [
            tr("Name"),
            tr("Played by"),
            tr("PIN"),
            tr("Again") if any(row.pin.text for row in self._seats) else "",
            *(self._titles[name] for name in self._seats[0].traits),
        ]
        heads = (
            span
            for text, size in zip(headings, _COLUMNS, strict=False)
            for span in cell(f"  {text}", size + 1, "dim")
        )
        shown = self._visible_rows(max(2, height - len(self._settings()) - 7))
        more = {shown[0]: "↑" if shown[0] else "", shown[-1]: "↓" if shown[-1] < len(self._rows) - 1 else ""}
        lines: list[Line] = [
            line(Span(tr("Saved as")), [self._game_name]),
            (),
            [*cell("", _LABEL), *heads],
            *(
                line(
                    Span(
                        (tr(self._throne) if self._throne and not n else tr("Seat {n}", n=n + 1))
                        + f" {more.get(n, '')}",
                        seat_colour(n),
                    ),
                    row.fields,
                )
                for n, row in enumerate(self._rows)
                if n in shown
            ),
            (),
            *([span for each in pair for span in setting(*each)] for pair in self._settings()),
            (),
            [*line(Span(""), [self._begin]), *self._data_spans()],
            rule(inner),
            *pad(
                paragraph(self._complaint or self._about(), inner, "bad bold" if self._complaint else "dim"),
                3,
            ),
        ]
        if len(lines) >= height:
            lines = [each for each in lines[:-3] if each] + lines[-3:]
        return [
            *[()] * min((height - len(lines)) // 3 + 1, height - len(lines)),
            *(fit(fit(each, inner), width, "centre") for each in lines),
        ]
