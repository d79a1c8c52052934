"""Starts a table's errands. It imports them only then, since a game against bots may never need one."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from sync.home import Home
from sync.table import Table
from tui.screens.base import Page
from tui.screens.face import Face, Stage
from tui.screens.usher import Usher
from tui.screens.venue import Venue
from tui.text.wording import Wording

if TYPE_CHECKING:
    from tui.screens.office import Office
    from tui.screens.steward import Steward


class Porter:
    def __init__(
        self,
        page: Page[Any],
        table: Table,
        wording: Wording[Any],
        usher: Usher,
        home: Home | None,
        venue: Venue | None,
        after: Callable[[], object],
    ) -> None:
        self._page, self._table, self._wording, self._usher = page, table, wording, usher
        self._home, self._venue, self._after = home, venue, after

    def more(self) -> None:
        self._start(lambda steward: steward.open())

    def replay(self) -> None:
        self._start(lambda steward: steward.replay())

    def talk(self) -> None:
        self._start(lambda steward: steward.talk())

    def aside(self, face: Face[Any], stage: Stage) -> None:
        self._start(lambda steward: steward.aside(face, stage))

    def motions(self) -> None:
        self._start(lambda steward: steward.motions())

    def send(self) -> None:
        if self._venue:
            self._start(self._venue.send)
        self._post(lambda office: office.send(self._table))

    def remind(self) -> None:
        self._post(lambda office: office.remind(self._table))

    def bring_in(self, pasted: str = "") -> None:
        if venue := self._venue:
            self._start(lambda steward: venue.bring_in(steward, pasted))
        self._post(lambda office: office.bring_in(pasted, self._table))

    def _start(self, run: "Callable[[Steward], Awaitable[object]]") -> None:
        from tui.screens.steward import Steward

        steward = Steward(self._page, self._table, self._wording, self._usher, self._home, self._venue)
        steward.start(lambda: run(steward), self._after)

    def _post(self, run: "Callable[[Office], Awaitable[object]]") -> None:
        from tui.screens.office import Office

        if self._home:
            office = Office(self._page, self._home)
            office.start(lambda: run(office), self._after)
