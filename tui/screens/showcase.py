"""What the game's frame and the replay share: a table's board, and the ways to read about it."""

from typing import Any, NamedTuple, TypeVar

from sync.table import Table
from tui.screens.base import Page
from tui.screens.face import Face, Sight, face_for
from tui.screens.reader import sections_reader
from tui.text.catalogue import wording_for
from tui.text.translator import Translator
from tui.text.umpire import Umpire
from tui.text.wording import Wording
from tui.widgets.chronicle import Tail
from tui.widgets.panel import Panel

R = TypeVar("R")


class _Voice(NamedTuple):
    wording: Wording[Any]
    face: Face[Any]
    tail: Tail


class Showcase(Page[R]):
    def __init__(self, table: Table, tr: Translator) -> None:
        super().__init__(tr)
        self.table = table
        # A face holds drafts and a place on the map, which must outlast a turn in another language.
        self._voices: dict[str, _Voice] = {}
        self.speak(tr)

    def speak(self, tr: Translator, afresh: bool = False) -> None:
        if afresh or tr.language not in self._voices:
            wording = wording_for(self.table.game.id, tr, self.table.names)
            others = {} if afresh else self._voices
            self._voices = others | {
                tr.language: _Voice(wording, face_for(wording, self.table), Tail(wording))
            }
        self.wording, self.face, self.tail = self._voices[tr.language]
        self.tr = self.wording.tr
        self.umpire = Umpire(self.wording, lambda: self.table.view.state.board)

    def sight(self) -> Sight[Any]:
        raise NotImplementedError

    def heading(self) -> Panel:
        return Panel(lambda width, _: [self.face.heading(self.sight(), width)], "title", "on_panel")

    def read_rules(self) -> None:
        from tui.screens.rules import rulebook

        self.app.push_screen(rulebook(self.wording, self.sight().board))

    def inspect(self) -> None:
        sections = self.wording.components(self.sight().board)
        self.app.push_screen(sections_reader(self.tr, self.tr("On the table"), sections))
