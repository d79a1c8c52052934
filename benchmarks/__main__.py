"""Prints each figure beside its floor and its target. `docs/performance.md` explains the method."""

import sys

from benchmarks import app, files, host, laws, mails, orders, party, replay, speed

PARTS = {
    "app": app.main,
    "speed": speed.main,
    "replay": replay.main,
    "laws": laws.main,
    "mails": mails.main,
    "party": party.main,
    "orders": orders.main,
    "files": files.main,
    "host": host.main,
}

for part in sys.argv[1:] or PARTS:
    PARTS[part]()
