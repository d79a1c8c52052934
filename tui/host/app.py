"""One player's app on a host."""

from time import monotonic

from textual import events

from sync.hosting.host import Host
from sync.hosting.hosted_table import HostedTable
from tui.host.driver import HostedApp, Link, relay
from tui.host.screens.lobby import HostLobby
from tui.host.visit import Visit
from tui.input.decoder import PasteTooLong
from tui.screens.dialogs.message import paste_refusal
from tui.terminal import Terminal

# A turn that comes back this soon after a player's own move needs no bell.
_ATTENTIVE_SECONDS = 2.0


class MemberApp(HostedApp):
    def __init__(self, link: Link, host: Host, member: str, terminal: Terminal) -> None:
        super().__init__(link, terminal, host.preferences(member))
        self.host, self.member = host, member
        self.visit = Visit(self, host, member)
        self._awaited = {hosted for hosted in host.tables.values() if hosted.awaits(member)}
        self._last_key = 0.0

    def get_default_screen(self) -> HostLobby:
        return HostLobby(self.visit)

    async def serve(self, size: tuple[int, int]) -> int:
        ring = relay(lambda: self.call_later(self.bell))

        def watch(hosted: HostedTable) -> None:
            is_new = hosted.awaits(self.member) and hosted not in self._awaited
            (self._awaited.add if hosted.awaits(self.member) else self._awaited.discard)(hosted)
            if is_new and (
                hosted is not self.visit.hosted or monotonic() - self._last_key > _ATTENTIVE_SECONDS
            ):
                ring()

        depart = self.host.arrive(self.member, watch)
        try:
            return await super().serve(size)
        finally:
            self.visit.go_to(None)
            depart()

    def save_preferences(self) -> None:
        self.host.prefer(self.member, self.preferences)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseDown) and not event.is_forwarded and self.visit.hosted:
            self.visit.hosted.mark_active(self.member)
            self._last_key = monotonic() if self.visit.hosted.awaits(self.member) else 0.0
        await super().on_event(event)

    def on_paste_too_long(self, message: PasteTooLong) -> None:
        self.push_screen(paste_refusal(self.tr, message.most))
