"""The vectors in `docs/format.md`, worked out from its text with bare primitives, and by the product."""

import base64
import hashlib
import hmac
import re
import zlib
from pathlib import Path

import msgspec
import pytest
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESSIV, ChaCha20Poly1305

from saves import dice, hashing, turnfile
from saves.cards import Card
from saves.ledger import Ledger
from sync.table import automatic, seals
from tests.support import identity

DOCS = Path(__file__).parents[2] / "docs"
A = bytes(32)


def frame(purpose, *parts):
    pieces = [f"regalia/1/{purpose}".encode(), *(str(p).encode() if isinstance(p, int) else p for p in parts)]
    return b"".join(len(piece).to_bytes(4, "big") + piece for piece in pieces)


def sha(*parts):
    return hashlib.sha256(frame(*parts)).digest()


def derive(*parts, length=32):
    first = hmac.digest(A, frame(*parts) + b"\1", "sha256")
    return (first + hmac.digest(A, first + frame(*parts) + b"\2", "sha256"))[:length]


def by_the_text():
    signing, reading = (
        Ed25519PrivateKey.from_private_bytes(derive("signing key")),
        X25519PrivateKey.from_private_bytes(derive("reading key")),
    )
    keys = [key.public_key().public_bytes_raw() for key in (signing, reading)]
    card = msgspec.msgpack.encode([*keys, "Ann", ""])
    data = base64.b64decode("".join((DOCS / "vector.regalia").read_text().splitlines()[1:-1]) + "==")
    assert data[:9] == b"REGALIA\1\2" and data[-8:] == sha("envelope check", data[:-8])[:8]
    suite = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.CHACHA20_POLY1305)
    key = suite.decrypt(data[9:89], reading, frame("envelope"))
    payload = ChaCha20Poly1305(key).decrypt(bytes(12), data[169:-8], data[:169])
    record = msgspec.msgpack.decode(zlib.decompress(payload))["record"]
    heads = [table := sha("table", record["header"])]
    for step in record["steps"]:
        heads.append(
            sha("step", heads[-1], *(part for author, body, _ in sorted(step) for part in (author, body)))
        )
    join = msgspec.msgpack.encode([0, sha("commitment", table, 0, derive("dice", table, table))])
    seed = sha("roll", table, *(msgspec.msgpack.decode(body)[1] for _, body, _ in sorted(record["steps"][1])))
    _, _, (digest, box) = msgspec.msgpack.decode(record["steps"][-1][0][1])
    spot = (table, heads[-2], 0)
    secret = AESSIV(derive("box", *spot, length=64)).decrypt(box, None).rstrip(b" ")
    assert digest == sha("seal", *spot, derive("salt", *spot, length=16), secret)
    return [
        frame("x", 12, b"ab").hex(),
        *(each.hex() for each in keys),
        "-".join(re.findall("....", base64.b32encode(sha("fingerprint", *keys)[:10]).decode())),
        f"regalia1-{base64.b32encode(card + sha('card check', card)[:4]).decode().rstrip('=').lower()}0",
        table.hex(),
        join.hex(),
        signing.sign(frame("entry", table, table, 0, join)).hex(),
        seed.hex(),
        " ".join(str(int.from_bytes(sha("outcome", seed, n), "big") % 10) for n in range(4)),
        secret.decode(),
        heads[-1].hex(),
    ]


def by_the_product():
    me = identity(0)
    (given,) = turnfile.unpack((DOCS / "vector.regalia").read_bytes(), identity(1))
    ledger, (joins, rolls, *_) = Ledger.verified(given.record), given.record.steps
    join = automatic.next_entry(me, Ledger.begin(given.record.header), with_bots=False)
    seed = dice.roll_seed(ledger.chain.id, [each.content.value for each in rolls])
    assert join in joins
    return [
        hashing.frame("x", 12, b"ab").hex(),
        me.holder.signing.hex(),
        me.holder.reading.hex(),
        me.holder.fingerprint,
        str(Card(me.holder, "Ann")),
        ledger.chain.id.hex(),
        join.body.hex(),
        join.signature.hex(),
        seed.hex(),
        " ".join(map(str, dice.Dice(seed).roll([10] * 4))),
        seals.opening(me, ledger, ledger.tip.deposits[0]).secret.decode(),
        ledger.tip.head.hex(),
    ]


@pytest.mark.parametrize("work_out", [by_the_text, by_the_product])
def test_the_documented_vectors_hold(work_out):
    table = (DOCS / "format.md").read_text("utf-8").partition("## Test vectors")[2]
    assert re.findall(r"\| `([^`]+)` \|\n", table) == work_out()
