"""PINs, which keep the people at one keyboard out of each other's seats."""

import secrets

from cryptography.exceptions import InvalidKey
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id

from engine.errors import BadSetup
from saves import names

LONGEST_PIN = 32


def protect(pin: str) -> str:
    """Checks a new PIN, and returns a salted hash of it that carries its own parameters."""
    if not 0 < len(names.tidy(pin)) <= LONGEST_PIN or not pin.isprintable():
        raise BadSetup("bad_pin", most=LONGEST_PIN)
    kdf = Argon2id(salt=secrets.token_bytes(16), length=32, iterations=2, lanes=1, memory_cost=19 * 1024)
    return kdf.derive_phc_encoded(_bytes(pin))


def matches(pin: str, protected: str) -> bool:
    try:
        Argon2id.verify_phc_encoded(_bytes(pin), protected)
    except InvalidKey:
        return False
    return True


def _bytes(pin: str) -> bytes:
    return names.tidy(pin).encode(errors="replace")
