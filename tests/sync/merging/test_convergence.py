"""Whole games over a post that delays, drops, repeats and crosses files."""

from random import Random

import pytest

from engine import registry
from engine.errors import Problem
from saves.record import Terms
from sync.merging.merge import mark
from tests.devices import Device, agree, invite
from tests.engine.mini.game import Borrow
from tests.engine.playthrough import BRIEF, GAMES, lasting, mixed_options

pytestmark = pytest.mark.usefixtures("with_mini")

MOST_TICKS = 20_000


class BadPost:
    def __init__(self, devices, random):
        self.devices, self.random = devices, random
        self.in_transit, self.faults = [], set()
        self.made, self.said = set(), set()

    def tick(self):
        random, device = self.random, self.random.choice(self.devices)
        if self.in_transit and random.random() < 0.6:
            self.deliver()
        elif device.table:
            device.auto("easy" if device.table.game.id in BRIEF else "random")
            if random.random() < 0.05 and device.table.people:
                self.said.add(words := f"message {len(self.said)}")
                device.table.talk.say(device.table.people[0], words)
            # With nothing on its way, someone gets impatient and sends again. Anyone may put it off.
            if (device.status.file_for or not self.in_transit) and random.random() < 0.8:
                self.exchange(device)

    def exchange(self, sender):
        self.made |= set(sender.table.notes.unsent)
        file = sender.send()
        for reader in (each for each in self.devices if each is not sender):
            copies = self.random.choices([0, 1, 2], [2, 7, 1])[0]
            self.faults |= {"dropped"} if not copies else {"repeated"} if copies > 1 else set()
            self.in_transit += [(reader, file)] * copies

    def deliver(self):
        place = self.random.randrange(len(self.in_transit))
        reader, file = self.in_transit.pop(place)
        if any(earlier is reader for earlier, _ in self.in_transit[:place]):
            self.faults.add("overtaken")
        if reader.table and reader.status.file_for:
            self.faults.add("crossed")
        reader.receive(file)

    def is_over(self):
        ready = all(each.table and each.view.ranking for each in self.devices)
        return ready and all(len(each.table.talk.heard()) == len(self.said) for each in self.devices)


def tables():
    for game in (*registry.GAMES, "mini"):
        for count in range(3, 7):
            if count in GAMES[game].seat_counts:
                yield from ((game, count, seed) for seed in range(1 if count > 4 or game in BRIEF else 2))


@pytest.mark.parametrize(("game", "count", "seed"), list(tables()))
def test_every_device_ends_on_the_same_head_with_no_move_lost(tmp_path, game, count, seed):
    random = Random(f"{game} {count} {seed}")
    devices = [Device(tmp_path, number) for number in range(count)]
    bots = int(count + 1 in GAMES[game].seat_counts and seed == 1)
    options = mixed_options(GAMES[game], count, random) | lasting(game, 8 - count if game == "law" else 3)
    invite(devices, game, options, bots, terms=Terms(all_witness=count == 4 and seed == 0))
    post = BadPost(devices, random)
    for _ in range(MOST_TICKS):
        post.tick()
        if post.is_over():
            break
    assert post.is_over() and agree(devices)
    assert post.faults == {"dropped", "repeated", "overtaken", "crossed"}
    for device in devices:
        record = device.view.ledger.record
        assert {mark(entry) for step in record.steps for entry in step} == post.made
        assert not record.strays
    devices[-1].table.verify()


@pytest.mark.parametrize("seed", range(12))
def test_devices_still_agree_when_motions_and_asides_cross_the_moves(tmp_path, seed):
    random = Random(seed)
    devices = [Device(tmp_path, number) for number in range(3 + seed % 2)]
    invite(devices, options={"grain": 0})
    post, motions = BadPost(devices, random), 0
    for _ in range(MOST_TICKS):
        post.tick()
        if post.is_over() and all(each.status.wait == "over" for each in devices) and agree(devices):
            break
        if not (table := random.choice(devices).table):
            continue
        try:
            if table.status.yours and table.status.wait == "motion":
                random.choice([table.motions.agree] * 3 + [table.motions.decline])()
            elif random.random() < 0.04 and motions < 4 and table.view.step > 3:
                table.motions.rewind(table.view.step - random.randint(1, 2))
                motions += 1
            elif random.random() < 0.03:
                table.aside(table.people[0], Borrow(1))
        except Problem as problem:
            assert problem.id in ("game_over", "motion_open", "move_not_offered", "motion_unsound")
            # One that was built on a motion since given up.
            if problem.id == "motion_unsound":
                table.motions.decline()
    assert post.is_over() and agree(devices) and motions
    for device in devices:
        assert not device.view.disputes.forks
        device.table.verify()
