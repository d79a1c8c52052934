"""Checking many signatures at once."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from saves.keys import Holder
from saves.record import Entry
from saves.tip import Tip

_BATCH = 128


class Claim(NamedTuple):
    """A signature to check: the entry, made at `tip`, holds only if `signer` really signed `message`."""

    signer: Holder
    message: bytes
    entry: Entry
    tip: Tip

    def holds(self) -> bool:
        return self.signer.signed(self.message, self.entry.signature)


def first_forged(claims: Sequence[Claim]) -> Claim | None:
    """Finds the first bad signature. It uses every core, since checking one frees the interpreter's lock."""
    if len(claims) <= _BATCH:
        return next((claim for claim in claims if not claim.holds()), None)
    batches = (claims[at : at + _BATCH] for at in range(0, len(claims), _BATCH))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return next(filter(None, pool.map(first_forged, batches)), None)
