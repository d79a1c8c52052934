"""One player's app on a host."""

from time import monotonic

from textual import events

from engine.errors import Problem
from sync.device.faults import report
from sync.hosting.host import Host
from sync.hosting.hosted_table import HostedTable
from tui.host.driver import HostedApp, Link
from tui.host.jobs import Jobs, PlayerJobs
from tui.host.screens.lobby import HostLobby
from tui.host.visit import Visit
from tui.input.decoder import PasteTooLong
from tui.screens.dialogs.message import paste_refusal
from tui.screens.page import Page
from tui.terminal import Terminal
from tui.text.background import RUNNER
from tui.text.problems import CONCEAL

# A turn that comes back this soon after a player's own move needs no bell.
_ATTENTIVE_SECONDS = 2.0


def _concealed(problem: Problem) -> Problem:
    """Logs a fault with one of the host's files, and gives the player one that names none."""
    report("a player met a fault of the host's", problem)
    return Problem("host_fault")


class MemberApp(HostedApp):
    def __init__(self, link: Link, host: Host, jobs: Jobs, member: str, terminal: Terminal) -> None:
        super().__init__(link, terminal, host.members.preferences(member))
        self._jobs = PlayerJobs(jobs, self._show_result)
        self.host, self.member = host, member
        self.visit = Visit(self, host, member)
        self._awaited = {hosted for hosted in host.tables.values() if hosted.awaits(member)}
        self._last_key = 0.0

    def get_default_screen(self) -> HostLobby:
        return HostLobby(self.visit)

    async def serve(self, size: tuple[int, int]) -> int:
        ring = self.relay(lambda: self.call_later(self.bell))

        def watch(hosted: HostedTable) -> None:
            is_new = hosted.awaits(self.member) and hosted not in self._awaited
            (self._awaited.add if hosted.awaits(self.member) else self._awaited.discard)(hosted)
            if is_new and (
                hosted is not self.visit.hosted or monotonic() - self._last_key > _ATTENTIVE_SECONDS
            ):
                ring()

        RUNNER.set(self._jobs)
        CONCEAL.set(_concealed)
        depart = self.host.arrive(self.member, watch)
        try:
            return await super().serve(size)
        finally:
            self._jobs.cancel()
            self.visit.go_to(None)
            depart()

    def _show_result(self) -> None:
        if self.screen_stack and isinstance(page := self.screen, Page):
            page.show_result()

    def save_preferences(self) -> None:
        self.host.members.prefer(self.member, self.preferences)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseDown) and not event.is_forwarded and self.visit.hosted:
            self.visit.hosted.mark_active(self.member)
            self._last_key = monotonic() if self.visit.hosted.awaits(self.member) else 0.0
        await super().on_event(event)

    def on_paste_too_long(self, message: PasteTooLong) -> None:
        self.push_screen(paste_refusal(self.tr, message.most))
