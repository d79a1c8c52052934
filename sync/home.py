"""This device's games: starting, receiving, finding and deleting them."""

import dataclasses
import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Self

import msgspec
import platformdirs
from msgspec.structs import replace

from engine import registry
from engine.errors import BadSetup, Problem
from engine.offers import Answer
from saves import cards, disk, names, pins, record
from saves.cards import Card
from saves.errors import BadFile
from saves.keys import Holder, Identity
from saves.ledger import Ledger
from saves.notes import Notes
from saves.record import LONGEST_PACE_DAYS, Header, HolderNumber, Place, Seat, Terms
from saves.store import GameFile, Save
from saves.turnfile import TurnFile
from sync.device import index
from sync.device.calls import Calls, KeptCall
from sync.device.contacts import Contacts
from sync.device.index import Listing, Summary
from sync.device.keyring import Keyring, no_passphrase
from sync.device.preferences import Preferences
from sync.merging.budget import Budget
from sync.table import Table
from sync.table.branch import branch
from sync.table.edit import now
from sync.table.exchange import News

__all__ = ["LONGEST_GAME_NAME", "LONGEST_PACE_DAYS", "LONGEST_SEAT_NAME", "Home", "Player", "Terms"]

LONGEST_SEAT_NAME, LONGEST_GAME_NAME = names.LONGEST_SEAT_NAME, names.LONGEST_GAME_NAME


@dataclass(frozen=True)
class Player:
    """Who takes a seat in a new game. With a `card`, the seat is held by that player's device."""

    name: str
    bot: str | None = None
    pin: str | None = None
    card: Card | None = None


def first_save(
    identity: Identity,
    game: str,
    name: str,
    players: Sequence[Player],
    options: Mapping[str, Answer] | None = None,
    seed: int | None = None,
    terms: Terms | None = None,
    guided: bool = False,
    data: str | None = None,
) -> Save:
    """A new game, which nobody has joined yet. `data` is a player's own numbers and cards, as JSON."""
    name = names.tidy(name)
    names.check(name, names.LONGEST_GAME_NAME)
    names.check_seats(names.tidy(each.name) for each in players)
    protected = tuple(None if each.pin is None else pins.protect(each.pin) for each in players)
    holders = [each.card.holder if each.card else identity.holder for each in players]
    keys = tuple(dict.fromkeys((identity.holder, *holders)))
    setup = registry.load(game).with_data(data).setup(len(players), options, by_mail=len(keys) > 1)
    if identity.holder not in holders:
        raise BadSetup("no_seat_here")
    seats = tuple(
        Place(names.tidy(p.name), HolderNumber(keys.index(h)), p.bot)
        for p, h in zip(players, holders, strict=True)
    )
    header = Header(
        game, setup, seats, keys, secrets.token_bytes(16), seed, terms or Terms(), format=record.FORMAT
    )
    addresses = {each.card.holder: each.card.address for each in players if each.card and each.card.address}
    notes = Notes(name, protected, name, now(), addresses=tuple(addresses.items()), guided=guided)
    return Save(Ledger.begin(record.encode(header)), notes)


def arriving_save(given: TurnFile, accept: bool, name_for: Callable[[str], str] = str) -> Save:
    """A game that a file brings, with nothing of the file taken in yet."""
    ledger = Ledger.begin(given.record.header)
    title, since = title_of(given.name, ledger.chain.game.id), max(0, min(given.since, now()))
    return Save(ledger, Notes(name_for(title), (None,) * len(ledger.chain.names), title, since, accept))


class Home:
    def __init__(self, folder: Path, ask_passphrase: Callable[[], str] = no_passphrase) -> None:
        self.folder = folder
        self.keyring = Keyring(folder, ask_passphrase)
        self.contacts, self.calls = Contacts(self.keyring), Calls(self.keyring)
        self._games, self._preferences = folder / "games", folder / "preferences.json"

    @classmethod
    def default(cls, ask_passphrase: Callable[[], str] = no_passphrase) -> Self:
        chosen = os.environ.get("REGALIA_HOME")
        try:
            folder = Path(chosen).expanduser() if chosen else platformdirs.user_data_path("regalia", False)
        except RuntimeError:
            raise BadFile("home_unknown", path=chosen or "~") from None
        return cls(folder, ask_passphrase)

    def create(
        self,
        game: str,
        name: str,
        players: Sequence[Player],
        options: Mapping[str, Answer] | None = None,
        seed: int | None = None,
        terms: Terms | None = None,
        guided: bool = False,
        data: str | None = None,
    ) -> Table:
        names.check_new_seats([names.tidy(each.name) for each in players])
        table = self._add(
            first_save(self.keyring.identity(), game, name, players, options, seed, terms, guided, data)
        )
        for player in players:
            if player.card and not self.contacts.with_key(player.card.holder):
                with suppress(Problem):
                    self.contacts.add(str(player.card), player.card.name or player.name)
        return table

    def branch(self, source: Table, step: int, name: str, bots: Sequence[str | None]) -> Table:
        """A new game from a position of another. `bots` has each seat's level, or None for a person."""
        names.check(name := names.tidy(name), names.LONGEST_GAME_NAME)
        return self._add(Save(branch(source, step, bots), Notes(name, (None,) * len(bots), name, now())))

    def rematch(self, source: Table, name: str, first: int = 0) -> Table:
        """A new game with another's players, PINs, options, terms and own data. Seat `first` goes first."""
        header, tip, me = source.chain.header, source.view.tip, self.keyring.identity()
        order = [Seat((first + number) % len(source.names)) for number in range(len(source.names))]
        addresses, players = dict(source.notes.addresses), []
        for seat in order:
            holder, bot = tip.holder_at(seat), tip.place(seat).bot
            card = None if bot or holder == me.holder else Card(holder, "", addresses.get(holder, ""))
            players.append(Player(source.names[seat], bot, card=card))
        options = dict(header.setup.options)
        for option in source.game.options(len(order)):
            if option.of_seats and isinstance(seats := options.get(option.name), tuple):
                options[option.name] = tuple(number for number, seat in enumerate(order) if seat in seats)
        save = first_save(
            me, header.game, name, players, options, terms=header.terms, data=header.setup.own_data
        )
        kept = tuple(source.notes.pins[seat] for seat in order)
        return self._add(Save(save.ledger, replace(save.notes, pins=kept)))

    def add_called(self, save: Save) -> Table:
        """Saves the game that this device's own call has led to. Doing so again changes nothing."""
        table = self._add(save)
        if not table.bots_alone:
            table.deliberate()
        # It may hold no entry to send. If the first move is to be made here, the file waits for that.
        if not table.status.yours:
            with table.writing() as edit:
                edit.owe_file(edit.view.others)
        return table

    def _add(self, save: Save) -> Table:
        path = self._games / index.file_name(save.ledger.chain.id)
        table = Table(GameFile(path, self.keyring.identity(), save))
        # The folder's lock keeps two programs from taking one name.
        with disk.locked(self._games), table.writing() as edit:
            if not disk.exists(path) and names.key(table.name) in self._taken(table.chain.call_id):
                raise BadSetup("game_exists", name=table.name)
            # A branch may owe nothing, and must be written all the same.
            edit.view = edit.view.extended(edit.ledger)
            edit.settle()
        self.listing()
        return table

    def receive(
        self, given: TurnFile, accept: bool, rejoin: bool = False, budget: Budget | None = None
    ) -> tuple[Table, News, bool]:
        """Takes a file in. Returns its game, what it brought, and whether the game is new here.

        Without `accept`, a new game waits as an invitation. A restored one always does. The game of a
        call that this device accepted never does.
        """
        identity, own_file = self.keyring.identity(), index.file_name(record.table_id(given.record.header))
        path = self._games / own_file
        with self.calls.locked(), disk.locked(self._games):
            if not disk.exists(path):
                moved = (
                    self._games / each.file for each in self.listing().games if each.own_file == own_file
                )
                path = next(moved, path)
            if not disk.exists(path):
                save = arriving_save(given, False, self.spare_name)
                # A file from before the key came here may have been answered where the key was then.
                notes = replace(save.notes, restored=save.notes.since < self.keyring.restored_at())
                chain = save.ledger.chain
                if chain.call_id and identity.holder in chain.header.holders:
                    return *self._receive_called(path, Save(save.ledger, notes), given, rejoin, budget), True
                table = Table(GameFile(path, identity, Save(save.ledger, notes)))
                news = table.exchange.take(given, rejoin, budget)
                return table, table.exchange.accept_unless_restored(news) if accept else news, True
        table = Table(GameFile(path, identity))
        news = table.exchange.take(given, rejoin, budget)
        for word in (notice.word for notice in news.notices if notice.kind == "address"):
            with suppress(Problem):
                self.contacts.move(word.holder, word.address)
        return table, news, False

    def _receive_called(
        self, path: Path, save: Save, given: TurnFile, rejoin: bool, budget: Budget | None
    ) -> tuple[Table, News]:
        """Takes in the game of a call that this key made or answered. A second would reuse its dice value."""
        chain, notes = save.ledger.chain, save.notes
        assert chain.call_id
        kept = self.calls.with_id(chain.call_id) or KeptCall(chain.call_id, notes.name, closed=True)
        if kept.table not in (None, chain.id):
            raise Problem("second_game", name=kept.name)
        if kept.is_open:
            notes = replace(notes, name=kept.name)
        table = Table(GameFile(path, self.keyring.identity(), Save(save.ledger, notes)))
        # Noted first, so that no crash can leave a game here that its call does not know of.
        answers = kept.answers if kept.is_own else ()
        self.calls.put(KeptCall(kept.id, notes.name, guests=kept.guests, answers=answers, table=chain.id))
        try:
            news = dataclasses.replace(table.exchange.take(given, rejoin, budget), anything=True)
        except Problem:
            if kept.compressed or kept.table:
                self.calls.put(kept)
            else:
                self.calls.remove(kept.id)
            raise
        # Otherwise this key may have played in it elsewhere, and it waits as a restored game.
        if kept.is_accepted and not notes.restored and not _has_written(table):
            table.exchange.accept()
            news = dataclasses.replace(news, had_joined=False)
        return table, news

    def open(self, name: str) -> Table:
        listing = self.listing()
        for summary in listing.games:
            if names.key(summary.name) == names.key(name):
                return self.open_listed(summary)
        for each in listing.unreadable:
            if each.name is not None and names.key(each.name) == names.key(name):
                raise each.problem
        if self.calls.named(name):
            raise Problem("not_started", name=name)
        raise Problem("no_such_game", name=name)

    def open_listed(self, summary: Summary) -> Table:
        identity = self.keyring.find()
        if identity is None:
            raise Problem("no_such_game", name=summary.name)
        return Table(GameFile(self._games / summary.file, identity))

    def delete(self, summary: Summary) -> None:
        path = self._games / summary.file
        with disk.locked(path):
            disk.remove(path)

    def free_name(self, stem: str) -> str:
        taken, stem = self._taken(), stem[: names.LONGEST_GAME_NAME - 4]
        return next(name for n in count(1) if names.key(name := f"{stem}-{n}") not in taken)

    def stamp(self) -> tuple[int, ...]:
        """A value that changes whenever a game, a call or a setting is saved, which replaces a file."""
        with suppress(OSError):
            return tuple(each.stat().st_mtime_ns for each in (self.folder, self._games) if each.exists())
        return ()

    def listing(self) -> Listing:
        identity = self.keyring.find()
        return index.read(self._games, self.keyring.library(), identity) if identity else Listing([], [])

    def card(self, name: str | None = None, address: str | None = None) -> Card:
        """This player's own card. A name or an address that is given is kept for next time."""
        if name is not None:
            names.check_new(name := names.tidy(name))
            self.remember(name=name, card_name=name)
        if address is not None:
            earlier, address = self.settings().get("address"), cards.tidy_address(address)
            self.remember(address=address)
            if earlier and address and address != earlier:
                self.announce(address)
        holder, settings = self.keyring.identity().holder, self.settings()
        return Card(holder, settings.get("card_name", ""), settings.get("address", ""))

    def announce(self, address: str = "", days_away: int | None = None) -> list[str]:
        """Tells the players of each running game by mail of a new address or an absence. Names the games."""
        running = [
            each
            for each in self.listing().games
            if each.status.by_mail
            and not (each.status.invited or each.status.left_out or each.status.winners)
        ]
        for summary in running:
            self.open_listed(summary).exchange.announce(address, days_away)
        return [summary.name for summary in running]

    def correct_address(self, table: Table, seat: int, address: str) -> None:
        """Changes where another player's mail goes, and owes them a file there."""
        holder = table.view.tip.holder_at(Seat(seat))
        if holder not in table.view.others:
            raise Problem("own_key")
        if not (address := cards.tidy_address(address)):
            raise BadSetup("bad_address", given=address)
        self.contacts.move(holder, address)
        table.exchange.send_again(holder, address)

    def address_of(self, table: Table, holder: Holder) -> str:
        """A holder's mail address: the contact's own, or else the one that the game's files gave."""
        with suppress(BadFile):
            if (contact := self.contacts.with_key(holder)) and contact.address:
                return contact.address
        return dict(table.notes.addresses).get(holder, "")

    def settings(self) -> dict[str, Any]:
        """The settings in the library. They are empty if it cannot be read, which `listing` reports."""
        with suppress(BadFile):
            if self.keyring.find():
                return next(iter(self.keyring.library().read("settings")), {})
        return {}

    def remember(self, **settings: object) -> None:
        with self.keyring.library().transaction() as database:
            table = database.table("settings")
            if not table.update(settings):
                table.insert(settings)

    def preferences(self) -> Preferences:
        """Reads the preferences, or defaults if damaged. They are unencrypted, as prompts need a language."""
        with suppress(BadFile, ValueError):
            return msgspec.json.decode(disk.read(self._preferences) or b"{}", type=Preferences)
        return Preferences()

    def prefer(self, preferences: Preferences) -> None:
        with disk.locked(self._preferences):
            disk.replace(self._preferences, msgspec.json.encode(preferences))

    def note_fault(self, trace: str) -> Path:
        with disk.locked(path := self.folder / "fault.txt"):
            disk.replace(path, trace.encode(errors="replace"))
        return path

    def spare_name(self, wanted: str) -> str:
        taken, stem = self._taken(), wanted[: names.LONGEST_GAME_NAME - 4]
        spares = (wanted if n == 1 else f"{stem}-{n}" for n in count(1))
        return next(name for name in spares if names.key(name) not in taken)

    def _taken(self, but_call: bytes | None = None) -> set[str]:
        listing = self.listing()
        taken = [*(each.name for each in listing.games), *(each.name for each in listing.unreadable)]
        taken += [each.name for each in self.calls.listed() if each.id != but_call]
        return {names.key(name) for name in taken if name}


def _has_written(table: Table) -> bool:
    """Whether this device's key has an entry on a game's line."""
    view = table.view
    steps = (*view.ledger.record.steps, view.ledger.record.pending)
    for moment, step in zip(view.history, steps, strict=True):
        due, tip = table.chain.due(moment.position), moment.position.tip
        if any(not entry.is_vote and due.holder(tip, entry.author) == view.me for entry in step):
            return True
    return False


def title_of(given: str, otherwise: str) -> str:
    """A sender's name for a game, unless it could not be shown here or typed in a command."""
    title = names.tidy(given[:1000].lstrip("- "))
    try:
        names.check(title, names.LONGEST_GAME_NAME)
    except BadSetup:
        return otherwise
    return title
