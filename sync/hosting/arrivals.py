"""Seats that come to a host from mail or from one keyboard.

A file does not say who pasted it, and every player of a game has every file. So each member has a key of
their own on the host, and a seat is theirs only if it was handed to that key. It then goes straight on to
the host's key, which holds all the seats that are played here.
"""

import secrets
from itertools import pairwise
from pathlib import Path

from engine.errors import Problem
from saves import disk, turnfile
from saves.cards import Card
from saves.keys import Holder, Identity
from saves.store import GameFile
from saves.turnfile import TurnFile
from sync.home import arriving_save
from sync.table import Table
from sync.table.view import View


def own_key(host: Identity, member: str) -> Identity:
    return Identity(host.derive("member", member.encode()))


def opened(data: bytes, identity: Identity) -> TurnFile | Problem:
    """The fullest file in a paste that this key can read, or else why there is none."""
    found = list(turnfile.unpack(data, identity))
    turn_files = [each for each in found if isinstance(each, TurnFile)]
    return max(turn_files, key=lambda each: each.record.size) if turn_files else found[0]


def passed_on(given: TurnFile, own: Identity, host: Identity, folder: Path) -> TurnFile | None:
    """The file again, with the member's seats handed on to the host. None if it brings them none."""
    scratch = folder / f"{secrets.token_hex(8)}.crossing"
    try:
        table = Table(GameFile(scratch, own, arriving_save(given, accept=True)), bots_reply=False)
        if refusal := table.exchange.take(given, rejoin=True).refusal:
            raise refusal
        if not table.held:
            return None
        if set(table.held).isdisjoint(table.view.waiting_for):
            raise Problem("hand_over_the_turn")
        table.hand_over(table.held, Card(host.holder), table.view)
        result = opened(table.exchange.pack().text.encode(), host)
    finally:
        for path in folder.glob(f"{scratch.name}*"):
            disk.remove(path)
    assert isinstance(result, TurnFile)
    return result


def brought_by(view: View, member: Holder) -> dict[int, int]:
    """The people's seats that the host last had from this key, each with the step at which it came."""
    tip, found = view.tip, dict[int, int]()
    for seat in view.people:
        for after, before in pairwise(reversed(tip.seatings)):
            if (giver := tip.member(before.place(seat).holder).holder) != view.me:
                found |= {seat: after.step} if giver == member else {}
                break
    return found
