"""One game on this device. Every change to it is signed and written here, through a `Table`."""

from sync.table.status import Status
from sync.table.table import LONGEST_PIN, Table, seat_named
from sync.table.view import View

__all__ = ["LONGEST_PIN", "Status", "Table", "View", "seat_named"]
