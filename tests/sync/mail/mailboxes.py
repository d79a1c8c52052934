"""Devices that use the loopback mail servers."""

import sys
import threading
import time
from contextlib import contextmanager

from engine.errors import Problem
from sync.mail.account import make_account
from sync.mail.client import MailClient
from tui.text.calls import call_writer
from tui.text.mail.letter import mail_writer
from tui.text.translator import Translator


def mail_client(device, smtp, /, **changes):
    account = make_account(device.card.address, **smtp.settings(device.name) | changes)
    return MailClient(device.home, account, mail_writer(Translator(), device.home), call_writer(Translator()))


def sync(device, smtp, /, **changes):
    events = list(mail_client(device, smtp, **changes).sync())
    if device.home.listing().games:
        device.table = device.home.open("g")
    return events


def kinds(events):
    return [each.id if isinstance(each, Problem) else type(each) for each in events]


def printing(text):
    return f'"{sys.executable}" -c "print({text!r})"'


def until(reached):
    for _ in range(1200):
        if reached():
            return
        time.sleep(0.025)
    raise AssertionError("it never happened")


@contextmanager
def watching(device, smtp, every=0.05, /, **changes):
    """The events so far of a watcher in another thread."""
    client, stop, seen = mail_client(device, smtp, **changes), threading.Event(), []
    thread = threading.Thread(target=lambda: [seen.append(each) for each in client.watch(stop, every)])
    thread.start()
    try:
        yield seen
    finally:
        stop.set()
        thread.join()
