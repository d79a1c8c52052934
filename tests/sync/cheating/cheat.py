"""What a modified client can do."""

import pytest
from msgspec.structs import replace

from engine.errors import Problem
from saves.ledger import Ledger
from saves.record import (
    Motion,
    Play,
    Reseat,
    Stray,
    encode,
)
from sync.home import Player
from sync.table import automatic
from tests.devices import Device, causes, circulate
from tests.engine.mini.game import Forage, Toast
from tui.text.status import irregularities
from tui.text.translator import Translator

FORAGE, HAIL = Play(b'{"type":"forage"}'), Play(b'{"type":"toast","words":"Hail"}')


def signed(cheat, author, content, ledger=None):
    ledger = ledger or cheat.view.ledger
    return ledger.chain.sign(cheat.key, ledger.position, author, content)


def appended(cheat, victims, *entries):
    known = cheat.view.ledger.record
    return cheat.forge(replace(known, steps=(*known.steps, (*known.pending, *entries)), pending=()), victims)


def rejected(victim, file):
    """The causes of the refusal, once it is seen to have changed nothing."""
    on_disk = {path: path.read_bytes() for path in victim.home.folder.glob("games/*.game")}
    with pytest.raises(Problem) as caught:
        victim.receive(file)
    assert {path: path.read_bytes() for path in victim.home.folder.glob("games/*.game")} == on_disk
    return causes(caught.value)


def named(device):
    return " ".join(irregularities(Translator(), device.view))


def ann_s_next_turn(view):
    return view.tip.turns[2] and view.waiting_for == (0,) and view.choice(0).default == Forage()


def to_ballot(devices):
    for each in devices:
        each.play(Toast("Hail"))
        circulate(devices)


def stray_motion(cheat, victims, motion, ledger=None):
    ledger = ledger or cheat.view.ledger
    vote = signed(cheat, motion.stay.index(cheat.key.holder), motion, ledger)
    return cheat.forge(
        replace(ledger.record, strays=(Stray(ledger.tip.step, ledger.tip.head, (vote,)),)), victims
    )


def after_a_coup(cheat):
    """A line on which the cheat alone has signed away the other seats, and joined again."""
    key, known = cheat.key.holder, cheat.view.ledger.record
    coup = signed(cheat, 0, Motion(1, 1, (key,), (Reseat(1, key), Reseat(2, key))))
    ledger = Ledger.verified(replace(known, steps=(*known.steps, (coup,))))
    return ledger.add(automatic.next_entry(cheat.key, ledger, with_bots=False))[0]


def with_strays(cheat, victims, *strays, known=None):
    known = known or cheat.view.ledger.record
    return cheat.forge(replace(known, strays=(*known.strays, *strays)), victims)


def vote(cheat, votes, content):
    author = votes.motion.number_of(cheat.key.holder)
    return Stray(
        votes.step, votes.head, (cheat.table.chain.sign_at(cheat.key, votes.head, author, encode(content)),)
    )


def begun_at_one_keyboard(folder):
    """Ann started the game with every seat, and then handed Bo and Cy theirs."""
    ann, *_ = devices = [Device(folder, number) for number in range(3)]
    ann.table = ann.home.create("mini", "g", [Player(each.name) for each in devices])
    for seat in (1, 2):
        ann.table.hand_over([seat], devices[seat].card, ann.view)
        circulate(devices)
    return devices
