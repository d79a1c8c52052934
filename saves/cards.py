"""A player's card: public keys, a name and perhaps an address, on one line."""

import re
from base64 import b32decode, b32encode
from contextlib import suppress

import msgspec

from engine.errors import BadSetup
from engine.values import Value
from saves import names, unpacking
from saves.hashing import digest
from saves.keys import Holder

LONGEST_ADDRESS = 254

_CHECK_BYTES = 4
_MOST_CARDS = 20
# Base 32 has no 0, so that marks the end, however the line was broken up or whatever follows it.
_CARD = re.compile(r"regalia(\d)([a-z2-7]{100,800})(0?)")
_ATOM = r"[A-Za-z0-9!#$%&'*+/^_`{|}~=?-]+"
_ADDRESS = re.compile(rf"(?!.*=\?){_ATOM}(\.{_ATOM})*@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*")


class Card(Value, frozen=True):
    holder: Holder
    name: str = ""
    address: str = ""

    def __str__(self) -> str:
        content = msgspec.msgpack.encode((self.holder.signing, self.holder.reading, self.name, self.address))
        return f"regalia1-{b32encode(content + _check(content)).decode().rstrip('=').lower()}0"


def is_address(text: str) -> bool:
    """Whether this is one plain address, with nothing in it that a mail header would read as more."""
    return len(text) <= LONGEST_ADDRESS and bool(_ADDRESS.fullmatch(text))


def tidy_address(text: str) -> str:
    """The bare address, from text that may be empty or have it in angle brackets after a name."""
    address = text.strip().rpartition("<")[2].removesuffix(">").removeprefix("mailto:")
    if address and not is_address(address):
        raise BadSetup("bad_address", given=text[:80])
    return address


def looks_like_card(text: str) -> bool:
    return bool(re.search(r"regalia\d-", text, re.IGNORECASE))


def texts_in(saved: bytes) -> list[str]:
    """The text of each mail or file that seems to hold a card. A card is ASCII, whatever is around it."""
    texts = (b"\n".join(text for _, text in each.texts).decode("latin-1") for each in unpacking.items(saved))
    return [text for text in texts if looks_like_card(text)]


def read(text: str, besides: Holder | None = None) -> Card:
    """The one card in a text. A reply may also quote a clipped one, or that of the key `besides`."""
    plain = unpacking.without_names(text.encode(errors="replace")).decode("latin-1")
    found = list(dict.fromkeys(_CARD.findall(re.sub(r"[^a-z0-9]", "", plain.lower()))))
    if not found:
        raise BadSetup("card_damaged" if looks_like_card(text) else "not_a_card")
    whole: dict[Card, None] = {}
    for version, letters, _ in found[:_MOST_CARDS]:
        with suppress(BadSetup):
            whole[_decode(version, letters)] = None
    wanted = [card for card in whole if card.holder != besides]
    if len(wanted) > 1 or len(found) > _MOST_CARDS:
        raise BadSetup("several_cards")
    # With none to be had, the first says what is wrong.
    return wanted[0] if wanted else _decode(*found[0][:2])


def _decode(version: str, letters: str) -> Card:
    if version != "1":
        raise BadSetup("card_too_new", found=int(version), known=1)
    try:
        checked = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        content = checked[:-_CHECK_BYTES]
        signing, reading, name, address = msgspec.msgpack.decode(content, type=tuple[bytes, bytes, str, str])
        holder = msgspec.convert({"signing": signing, "reading": reading}, Holder)
    except ValueError:
        raise BadSetup("card_damaged") from None
    if checked[-_CHECK_BYTES:] != _check(content) or not holder.is_sound():
        raise BadSetup("card_damaged")
    if name:
        names.check(name, names.LONGEST_SEAT_NAME)
    return Card(holder, names.tidy(name), tidy_address(address))


def _check(content: bytes) -> bytes:
    return digest("card check", content)[:_CHECK_BYTES]
