"""Players by mail: each has a home of its own, and they pass real turn files."""

from functools import partial

from engine.values import Decision
from saves import keyfile, turnfile
from saves.turnfile import TurnFile
from sync.device.calls import Guest
from sync.home import Home, Player
from sync.turnfiles import call_files, calls, incoming
from sync.turnfiles.incoming import Refusal
from tests.support import identity

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")


class Device:
    def __init__(self, folder, number, home=None):
        self.name, self.key = NAMES[number], identity(number)
        self.home = home or Home(folder / self.name)
        self.home.folder.mkdir(parents=True, exist_ok=True)
        self.home.keyring.path.write_bytes(keyfile.encode(self.key))
        self.card = self.home.card(self.name, f"{self.name.lower()}@example.org")
        self.table = None

    @property
    def view(self):
        return self.table.view

    @property
    def status(self):
        return self.table.status

    def send(self):
        packed = self.table.exchange.pack(self.card.address)
        self.table.exchange.delivered(packed, packed.to)
        return packed.text.encode()

    def receive(self, file, **more):
        """The news that the file brought. Raises if it is refused."""
        (result,) = incoming.receive(self.home, [("file", file)], **{"accept": True, **more})
        if isinstance(result, Refusal):
            raise result.problem
        self.table = result.table
        return result.news

    def play(self, move, secret=None):
        seat = next(seat for seat in self.view.waiting_for if seat in self.table.held)
        self.table.submit(seat, Decision(move, secret), self.view)

    def auto(self, level="random"):
        """Plays until someone else is due."""
        return sum(1 for _ in iter(partial(self.table.auto, level), False))

    def forge(self, record, readers, **more):
        """A file with any record at all, as a modified client could write."""
        content = TurnFile(
            **{"release": turnfile.release(), "name": "g", "record": record, "since": 0, **more}
        )
        return turnfile.pack(content, [each.key.holder for each in readers]).encode()


def invite(devices, game="mini", options=None, bots=0, **more):
    """The first device starts a game, with any bots after the people."""
    organiser, *guests = devices
    players = [Player(organiser.name), *(Player(each.name, card=each.card) for each in guests)]
    players += [Player(f"Bot {n}", "random") for n in range(bots)]
    organiser.table = organiser.home.create(game, "g", players, options, **more)


def circulate(devices):
    """Passes files round until nobody owes one."""
    while senders := [each for each in devices if each.table and (each.status.file_for or each.status.ready)]:
        for sender in senders:
            readers = {*sender.view.others, *sender.table.exchange.owed()}
            file = sender.send()
            for reader in (each for each in devices if each.key.holder in readers):
                reader.receive(file)


def seated(folder, count=3, game="mini", options=None, **more):
    devices = [Device(folder, number) for number in range(count)]
    invite(devices, game, options, **more)
    circulate(devices)
    return devices


def play_until(devices, reached, level="random"):
    """One move at a time, with every file delivered, until the first device's view passes the test."""
    while not reached(devices[0].view):
        assert any(each.table.auto(level) for each in devices), "nobody could move"
        circulate(devices)
    return devices


def play_out(devices):
    play_until(devices, lambda view: view.ranking)
    for each in devices:
        each.table.verify()
    assert agree(devices)


def agree(devices):
    return len({each.view.head for each in devices}) == 1


def events(device, kind):
    return [event for moment in device.view.history for event in moment.events if isinstance(event, kind)]


def causes(problem):
    """The ids of a refusal and of all that lies behind it, outermost first, with their facts."""
    found = {}
    while problem:
        found[problem.id], problem = problem.facts, problem.facts.get("cause")
    return found


def call(devices, game="mini", bots=0, **more):
    """The first device invites the others by address. Returns the call's file."""
    organiser, *guests = devices
    players = [Player(organiser.name), *(Guest(each.card.address) for each in guests)]
    players += [Player(f"Bot {n}", "random") for n in range(bots)]
    return call_files.armoured(calls.make(organiser.home, game, "g", players, **more)).encode()


def take(device, file):
    """What a call or an answer did. Raises if it is refused."""
    (result,) = incoming.receive(device.home, [("file", file)], accept=False)
    if isinstance(result, Refusal):
        raise result.problem
    device.table = getattr(result, "table", None) or device.table
    return result


def answer(guest, file, yes=True):
    """The file of a guest's answer to a call."""
    kept = calls.reopen(guest.home, take(guest, file).kept)
    return call_files.armoured(calls.answer(guest.home, kept, yes)).encode()


def called(folder, count=3, game="mini", **more):
    """Everyone has accepted a call, and only its organiser has the game so far."""
    organiser, *guests = devices = [Device(folder, number) for number in range(count)]
    file = call(devices, game, **more)
    for guest in guests:
        take(organiser, answer(guest, file))
    return devices
