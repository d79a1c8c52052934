"""One player's app on a host."""

from time import monotonic

from textual import events

from sync.hall.hall import Hall
from sync.hall.room import Room
from tui.host import limits
from tui.host.driver import Hosted, Link
from tui.host.lobby import HostLobby
from tui.screens.dialog import Dialog
from tui.terminal import Terminal

# A turn that comes back this soon after a player's own move needs no bell.
_ATTENTIVE_SECONDS = 2.0


class Guest(Hosted):
    """`farewell` is printed on the player's own screen once the app has gone."""

    def __init__(self, link: Link, hall: Hall, member: str, terminal: Terminal) -> None:
        super().__init__(link, terminal, hall.preferences(member))
        self.hall, self.member = hall, member
        self.farewell = ""
        self.room: Room | None = None
        self._awaited = {room for room in hall.rooms.values() if room.awaits(member)}
        self._last_key = 0.0

    def get_default_screen(self) -> HostLobby:
        return HostLobby(self)

    async def serve(self, size: tuple[int, int]) -> int:
        ring = self.relay(lambda: self.call_later(self.bell))

        def watch(room: Room) -> None:
            is_new = room.awaits(self.member) and room not in self._awaited
            (self._awaited.add if room.awaits(self.member) else self._awaited.discard)(room)
            if is_new and (room is not self.room or monotonic() - self._last_key > _ATTENTIVE_SECONDS):
                ring()

        depart = self.hall.arrive(self.member, watch)
        try:
            return await super().serve(size)
        finally:
            self.go_to(None)
            depart()

    def keep_preferences(self) -> None:
        self.hall.prefer(self.member, self.preferences)

    def go_to(self, room: Room | None) -> None:
        left, self.room = self.room, None
        if left:
            left.leave(self.member)
            if left.table and not left.present and left is not room:
                self.hall.rest(left)
        if room:
            room.enter(self.member)
            self.room = room

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseDown) and not event.is_forwarded and self.room:
            self.room.stir(self.member)
            self._last_key = monotonic() if self.room.awaits(self.member) else 0.0
        await super().on_event(event)

    def refuse_paste(self) -> None:
        text = self.tr(
            "A paste may be {most} characters at most, and that one was longer.", most=limits.MOST_PASTED
        )
        self.push_screen(Dialog(self.tr, self.tr("That was not done"), text))
