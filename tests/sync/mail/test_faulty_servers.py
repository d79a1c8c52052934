"""Four devices finish a game through servers that refuse, bounce, misfile and repeat mails."""

import shutil
from collections import Counter
from random import Random

import pytest

from engine.errors import Problem
from sync.home import Home
from sync.mail.account import make_account
from sync.mail.client import MailClient
from sync.mail.events import Sent
from sync.turnfiles.outgoing import MailText
from tests.devices import Device, agree, invite
from tests.mailservers import bounce_of

pytestmark = pytest.mark.usefixtures("with_mini")

MOST_ROUNDS = 200
FAULTS = ("450 Later", "550 No", "421 Closing", "554 Spam", "bounced", "junk", "repeated")


class FaultyServers:
    def __init__(self, smtp, devices, random):
        self.accounts = {d.name: make_account(d.card.address, **smtp.settings(d.name)) for d in devices}
        self.smtp, self.random, self.faults, self.sender = smtp, random, Counter(), None
        smtp.at_recipient = lambda address: address != self.sender.card.address and self.fault(*FAULTS[:3])
        smtp.at_data = lambda _: self.fault(FAULTS[3])
        smtp.route = self.route

    def fault(self, *kinds):
        # Each comes once for certain, so that a short game meets them all.
        kind = min(kinds, key=self.faults.__getitem__)
        if not self.faults[kind] or self.random.random() < 0.1:
            self.faults[kind] += 1
            return kind
        return None

    def route(self, name, mail):
        fault = self.fault(*FAULTS[4:]) if name != self.sender.name.lower() else None
        if fault == "bounced":
            self.smtp.deliver(self.sender.name, bounce_of(mail, f"{name}@example.org"))
        elif fault == "junk":
            self.smtp.file_away(name, mail)
        else:
            for _ in range(2 if fault else 1):
                self.smtp.deliver(name, mail)

    def run(self, device, act):
        """Syncs or sends, and checks each claim to have sent against what the server took."""
        self.sender, before = device, len(self.smtp.sent)
        events = list(
            act(MailClient(device.home, self.accounts[device.name], lambda *_: MailText("Regalia", ""), None))
        )
        taken = {address for mail in self.smtp.sent[before:] for address in mail.rcpt_tos}
        for sent in (each for each in events if isinstance(each, Sent)):
            assert {f"{sent.table.names[seat].lower()}@example.org" for seat in sent.to} <= taken
        if device.home.listing().games:
            device.table = device.home.open("g")
        return events


def lose_the_laptop(device, folder):
    backup = device.home.keyring.backup("")
    shutil.rmtree(device.home.folder)
    device.home, device.table = Home(folder), None
    device.home.keyring.restore(backup.encode(), "backup", str)
    device.home.card(device.name, device.card.address)


def test_the_game_ends_with_no_fork_no_false_sent_and_no_stall_that_nobody_hears_of(tmp_path, smtp):
    random = Random(1)
    devices = [Device(tmp_path, number) for number in range(4)]
    invite(devices, "mini", {"rounds": 1})
    servers, restored = FaultyServers(smtp, devices, random), False
    for _ in range(MOST_ROUNDS):
        has_news = False
        for device in devices:
            events = servers.run(device, lambda client: client.sync())
            troubles = [each for each in events if isinstance(each, Problem)]
            assert troubles or not (device.table and device.status.ready)
            if device.table and device.status.invited:
                device.table.exchange.accept()
            if any(each.id == "turn_bounced" for each in troubles):
                # The remedy is the player's, and only one who has been told applies it.
                servers.run(device, lambda client, table=device.table: client.send(table))
            has_news |= bool(device.table and device.auto()) or bool(events)
        if not restored and devices[1].table and devices[1].view.step > 2 and not devices[1].status.file_for:
            lose_the_laptop(devices[1], tmp_path / "new laptop")
            restored = True
        elif not has_news:
            break
    assert restored and agree(devices) and devices[0].view.ranking
    assert not any(each.view.disputes.forks or each.status.file_for for each in devices)
    assert set(servers.faults) == set(FAULTS)
