"""A host's members: their names, their keys and their settings."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from engine.errors import Problem
from saves import names
from sync.device.preferences import Preferences
from sync.hosting.database import Code, Database, HostMember, Row

MOST_MEMBERS = 2_000
MOST_KEYS = 8


class Members(Mapping[str, HostMember]):
    """The members by id. Any thread may read it. `changed` is called after each change."""

    def __init__(self, database: Database, changed: Callable[[], object]) -> None:
        self._database, self._changed = database, changed
        self.lock = threading.RLock()
        self._adopt({each.id: each for each in database.read(HostMember)})

    def __getitem__(self, id: str) -> HostMember:
        return self._by_id[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_id)

    def __len__(self) -> int:
        return len(self._by_id)

    def named(self, name: str) -> HostMember:
        """The member with this name, or with a key of this fingerprint."""
        found = (each for each in self._by_id.values() if names.key(each.name) == names.key(name))
        if not (member := self.with_key(name) or next(found, None)):
            raise Problem("no_such_member", name=name)
        return member

    def with_key(self, fingerprint: str) -> HostMember | None:
        """The member who has or had a key."""
        return self._by_key.get(fingerprint)

    def is_retired(self, fingerprint: str) -> bool:
        member = self.with_key(fingerprint)
        return member is not None and fingerprint in member.retired

    def enrol(self, id: str, name: str) -> HostMember:
        names.check(name := names.tidy(name), names.LONGEST_SEAT_NAME)
        with self.lock:
            if id in self:
                return self[id]
            self._check_unused(id)
            if any(names.key(each.name) == names.key(name) for each in self.values()):
                raise Problem("name_taken", name=name)
            names.check_new(name, (each.name for each in self.values()))
            if len(self) >= MOST_MEMBERS:
                raise Problem("host_full", most=MOST_MEMBERS)
            self.save([HostMember(id, name)])
            return self[id]

    def preferences(self, id: str) -> Preferences:
        return self[id].preferences if id in self else Preferences()

    def prefer(self, id: str, preferences: Preferences) -> None:
        self._update(id, preferences=preferences)

    def new_code(self, id: str) -> str:
        """A code with which the member adds a key."""
        if len(self[id].keys) >= MOST_KEYS:
            raise Problem("too_many_keys", most=MOST_KEYS)
        return self._database.new_code(id)

    def add_key(self, id: str, fingerprint: str, alone: bool = False) -> None:
        """Gives a member a key. If it is to be theirs `alone`, the others are retired."""
        with self.lock:
            self._check_unused(fingerprint, but_by=id)
            if alone:
                self.retire_keys(id)
            member = self[id]
            retired = tuple(key for key in member.retired if key != fingerprint)
            self._update(id, added=tuple(dict.fromkeys((*member.added, fingerprint))), retired=retired)

    def retire_keys(self, id: str) -> None:
        """Shuts out all of a member's keys, and cancels any code that one of them asked for."""
        with self.lock:
            member, codes = self[id], [each for each in self._database.read(Code) if each.member == id]
            self.save([replace(member, retired=(*member.retired, *member.keys))], deleted=codes)

    def save(
        self, members: Sequence[HostMember], others: Sequence[Row] = (), deleted: Sequence[Row] = ()
    ) -> None:
        """Saves members together with other rows. Hold the `lock` from the time that they were read."""
        self._database.change([*members, *others], deleted)
        self._adopt(self._by_id | {each.id: each for each in members})
        self._changed()

    def _update(self, id: str, **changes: Any) -> None:
        with self.lock:
            self.save([replace(self[id], **changes)])

    def _check_unused(self, fingerprint: str, but_by: str | None = None) -> None:
        if (owner := self.with_key(fingerprint)) and owner.id != but_by:
            raise Problem("key_has_member", name=owner.name)

    def _adopt(self, members: dict[str, HostMember]) -> None:
        self._by_id = members
        self._by_key = {key: each for each in members.values() for key in (each.id, *each.added)}
