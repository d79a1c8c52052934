"""Choosing the numbers and cards of a new game: the standard ones, or those in a player's file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.errors import Problem
from engine.game import AnyGame
from sync.home import Home
from sync.turnfiles.invitation import differences_in
from tui.data_files import read_data, write_template
from tui.paths import usual_folder
from tui.screens.dialogs.file_picker import FilePicker
from tui.screens.flow import Action, Flow
from tui.screens.saving import ask_where
from tui.text import own_data
from tui.text.problems import explain
from tui.text.prompter import Label
from tui.text.translator import Translator, literal
from tui.widgets.fields import Button


class DataChoice:
    """A form's button for the data, and the dialog behind it. `game` has the data that is chosen."""

    def __init__(self, tr: Translator, home: Home, game: AnyGame) -> None:
        self.tr, self._home, self.game = tr, home, game
        self.title = tr("Numbers and cards")
        about = tr(
            "Press Enter to play with numbers and cards from a file of your own, or to save one to edit."
        )
        self.button = Button(about, tr("standard"))
        self._path: Path | None = None
        # The file last tried, which may be one with a mistake, and what there is to say about it.
        self._tried: Path | None = None
        self._notice = ""

    def open(self, flow: Flow, then: Callable[[], object]) -> None:
        """Shows the dialog. When it closes, `then` brings the form's options into line."""

        def done() -> None:
            then()
            flow.page.redraw()

        flow.start(partial(self._choose, flow), done)

    async def _choose(self, flow: Flow) -> None:
        while step := await flow.pick(self.title, self._text(), self._options(flow)):
            self._notice = ""
            await step()
        self._notice, self._tried = "", self._path

    def _text(self) -> list[str]:
        tr, game = self.tr, self.game
        notice = [self._notice, ""] if self._notice else []
        if not self._path:
            return [*notice, tr("The game will use the numbers and cards that came with your Regalia.")]
        found = differences_in(game, game.setup(game.seat_counts[0]))
        using = tr("The game will use {path}.", path=self._path)
        return [*notice, using, *own_data.differences(tr, found)]

    def _options(self, flow: Flow) -> list[tuple[str | Label, Action | None]]:
        tr = self.tr
        options: list[tuple[str | Label, Action | None]] = [(tr("OK"), None)]
        if self._tried:
            again = Label(tr("Read the file again"), literal(self._tried.name))
            options.append((again, partial(self._read, flow, self._tried)))
        options.append((tr("Choose a file"), partial(self._pick_file, flow)))
        if self._path:
            options.append((tr("Go back to the standard ones"), self._reset))
        options.append((tr("Save the standard ones as a file to edit"), partial(self._save, flow)))
        return options

    async def _pick_file(self, flow: Flow) -> None:
        about = self.tr("Choose a file of numbers and cards. You can also drop one here.")
        folder = self._tried.parent if self._tried else usual_folder(self._home)
        found = await flow.show(FilePicker(self.tr, self.title, about, folder, likely=(".toml",)))
        if isinstance(found, str):
            self._notice = self.tr("Pasted text cannot be used here. Save it as a file, and choose that.")
        elif found:
            await self._read(flow, found[0])

    async def _read(self, flow: Flow, path: Path) -> None:
        self._tried = path
        try:
            data = await flow.work(self.tr("Reading…"), partial(read_data, self.tr, self.game, path))
        except Problem as problem:
            self._notice = explain(self.tr, problem)
        else:
            self.game, self._path, self.button.label = self.game.with_data(data), path, literal(path.name)

    async def _reset(self) -> None:
        self.game, self.button.label = self.game.with_data(None), self.tr("standard")
        self._path = self._tried = None

    async def _save(self, flow: Flow) -> None:
        if path := await ask_where(flow, self._home, self.title, partial(write_template, self.game)):
            self._tried = path
            self._notice = self.tr("Wrote {path}. Change it in a text editor, then read it again.", path=path)
