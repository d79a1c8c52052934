"""Games by mail in each state that has a screen. Fixed keys and nonces make every picture repeatable."""

import os
from unittest.mock import patch

from sync.home import Player, Terms
from tests.devices import Device, circulate, play_until

DAY = 86_400


def friends(home):
    """The viewer is Bo."""
    folder = home.folder.parent
    ann, bo, cy = (Device(folder, 0), Device(folder, 1, home), Device(folder, 2))
    bo.home.contacts.add(str(ann.card))
    (folder / "Downloads").mkdir(exist_ok=True)
    bo.home.remember(folder=str(folder / "Downloads"))
    return ann, bo, cy


def invited(devices, name="Sunday"):
    ann, bo, cy = devices
    players = [Player("Ann"), Player("Bo", card=bo.card), Player("Cy", card=cy.card), Player("Zeno", "easy")]
    with patch("sync.home.secrets", token_bytes=lambda size: name.encode()):
        ann.table = ann.home.create("doges", name, players, terms=Terms(pace=2))
    return devices


def under_way(devices, name="Sunday", due=1, rounds=2):
    circulate(invited(devices, name))
    return play_until(devices, lambda v: v.state.board.round >= rounds and v.waiting_for == (due,), "easy")


def aged(device, days):
    with device.table.editing() as edit:
        edit.note(since=edit.notes.since - int(days * DAY))


def contacts(home):
    friends(home)


def downloads(home):
    friends(home)
    folder = home.folder.parent / "Downloads"
    (folder / "Photos").mkdir()
    for age, name in enumerate(
        ("Sunday-014-Ann (1).regalia", "Re- Sunday.eml", "Sunday-009-Cy.regalia", "tax.pdf")
    ):
        (folder / name).touch()
        os.utime(folder / name, (DAY - age,) * 2)


def invitation(home):
    ann, bo, _ = invited(friends(home))
    bo.receive(ann.send(), accept=False)
    return bo.table


def inbox(home):
    ann, bo, _ = devices = friends(home)
    aged(under_way(devices, "Slow burn", due=2, rounds=1)[1], 3.5)
    under_way(devices, "Sunday", rounds=1)
    ann.table.talk.say(0, "Your go")
    circulate(devices)
    aged(bo, 0.25)
    under_way(devices, "Office league", rounds=1)[1].auto("easy")
    bo.receive(invited(devices, "Rematch")[0].send(), accept=False)
    for number, summary in enumerate(sorted(home.listing().games, key=lambda each: each.name)):
        os.utime(home.folder / "games" / summary.file, (number, number))


def talking(home):
    ann, bo, cy = devices = under_way(friends(home))
    ann.table.talk.say(0, "Whoever backs me next round will not regret it. [b]Honest.")
    cy.table.talk.say(2, "Ann always says that. 我们联手吧?", to=1)
    circulate(devices)
    return bo.table


def to_send(home):
    bo = under_way(friends(home))[1]
    bo.auto("easy")
    return bo.table


def waiting(home):
    bo = under_way(friends(home), due=2)[1]
    aged(bo, 3.5)
    return bo.table


def motion(home):
    ann, bo, _ = devices = under_way(friends(home))
    ann.table.motions.rewind(ann.view.step - 6)
    circulate(devices)
    return bo.table
