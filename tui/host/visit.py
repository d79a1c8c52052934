"""One member's stay on a host, from connecting to leaving."""

from sync.hosting.host import Host
from sync.hosting.hosted_table import HostedTable
from tui.host.driver import HostedApp


class Visit:
    """Who is connected, and at which table. `farewell` is printed on their terminal once the app has gone."""

    def __init__(self, app: HostedApp, host: Host, member: str) -> None:
        self.app, self.host, self.member = app, host, member
        self.hosted: HostedTable | None = None
        self.farewell = ""

    def go_to(self, hosted: HostedTable | None) -> None:
        left, self.hosted = self.hosted, None
        if left:
            left.leave(self.member)
            if left.table and not left.present and left is not hosted:
                self.host.rest(left)
        if hosted:
            hosted.enter(self.member)
            self.hosted = hosted

    def leave(self, farewell: str = "") -> None:
        self.farewell = farewell
        self.app.exit()
