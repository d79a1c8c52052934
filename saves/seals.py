"""Sealing: a salted hash that binds a secret to its table, step and seat."""

from dataclasses import dataclass

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV

from engine.offers import Domain, Offer, OneOf, Range, SomeOf
from saves.errors import BadRecord
from saves.hashing import digest, frame
from saves.keys import Holder, Identity
from saves.record import Sealed, Seat, Shown

_SALT_BYTES = 16


@dataclass(frozen=True)
class Spot:
    """Where a seal was made."""

    table: bytes
    head: bytes
    seat: Seat

    def seal(self, identity: Identity, secret: bytes, offers: tuple[Offer, ...]) -> Sealed:
        # Padded to the longest secret on offer, or the box's size would give it away.
        padded = secret.ljust(max(map(_longest, offers)))
        return Sealed(
            self._digest(Shown(self._salt(identity), secret)), self._cipher(identity).encrypt(padded, None)
        )

    def open(self, identity: Identity, sealed: Sealed) -> Shown:
        try:
            return Shown(self._salt(identity), self._cipher(identity).decrypt(sealed.box, None).rstrip(b" "))
        except InvalidTag:
            raise BadRecord("seal_unreadable") from None

    def carry(self, shown: Shown, sealed: Sealed, taker: Holder) -> bytes:
        """Encrypts a seal's opening for the key that takes the seat over, padded as the box was."""
        return taker.encrypt(shown.salt + shown.secret.ljust(len(sealed.box)), self._context)

    def open_carried(self, identity: Identity, sealed: Sealed, carried: bytes) -> Shown:
        opening = identity.decrypt(carried, self._context) or b""
        shown = Shown(opening[:_SALT_BYTES], opening[_SALT_BYTES:].rstrip(b" "))
        if not self.matches(sealed, shown):
            raise BadRecord("seal_unreadable")
        return shown

    @property
    def _context(self) -> bytes:
        return frame("carried", self.table, self.head, self.seat)

    def matches(self, sealed: Sealed, shown: Shown) -> bool:
        return self._digest(shown) == sealed.digest

    def _digest(self, shown: Shown) -> bytes:
        return digest("seal", self.table, self.head, self.seat, shown.salt, shown.secret)

    def _salt(self, identity: Identity) -> bytes:
        return identity.derive("salt", self.table, self.head, self.seat, length=_SALT_BYTES)

    def _cipher(self, identity: Identity) -> AESSIV:
        # Deterministic, so that a bot's entry made twice is identical, and safe to reuse after an undo.
        return AESSIV(identity.derive("box", self.table, self.head, self.seat, length=64))


def _longest(offer: Offer) -> int:
    """A bound on the length of any secret's JSON on this offer, whichever fields keep their defaults."""
    example = msgspec.json.encode(next(offer.examples()).move)
    return len(example) + sum(_slack(domain) for _, domain in offer.fields)


def _slack(domain: Domain) -> int:
    if isinstance(domain, OneOf):
        sizes = [len(msgspec.json.encode(item)) for item in domain.items]
        return max(sizes) - sizes[0]
    if isinstance(domain, SomeOf):
        return len(msgspec.json.encode(domain.items))
    if isinstance(domain, Range):
        return max(len(str(domain.low)), len(str(domain.high)))
    return domain.longest * len(r"\u0000")
