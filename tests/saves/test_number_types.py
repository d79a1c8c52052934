"""mypy tells a seat, a holder's number and a voter's number apart, and stored ones keep their limits."""

import gc
import re
import sys
from pathlib import Path

import msgspec
import pytest
from mypy import api

from saves.keys import Identity
from saves.record import HandOver, Reseat

ROOT = Path(__file__).parents[2]
PREAMBLE = [
    "from saves.record import Entry, Motion",
    "from saves.tip import Tip",
    "def use(tip: Tip, motion: Motion, entry: Entry) -> None:",
]
TAKES = {
    "tip.place": "seat",
    "tip.holder_at": "seat",
    "tip.member": "holder_number",
    "motion.voter": "voter_number",
}


def run_mypy(path):
    # mypy changes both for the whole process, and other tests run in it too.
    limit, thresholds = sys.getrecursionlimit(), gc.get_threshold()
    try:
        return api.run([str(path)])[0]
    finally:
        sys.setrecursionlimit(limit)
        gc.set_threshold(*thresholds)


def test_mypy_accepts_only_the_right_kind_of_number_in_each_lookup(tmp_path, monkeypatch):
    kinds = ("seat", "holder_number", "voter_number", "author")
    calls = {f"    {lookup}(entry.{kind})": kind == TAKES[lookup] for lookup in TAKES for kind in kinds}
    lines = [*PREAMBLE, *calls]
    snippet = tmp_path / "number_types_snippet.py"
    snippet.write_text("\n".join(lines))
    monkeypatch.chdir(ROOT)  # for the project's settings and its .mypy_cache
    report = run_mypy(snippet)
    errors = [(lines[int(n) - 1], code) for n, code in re.findall(r":(\d+): error: .*\[(.+)\]", report)]
    assert errors == [(call, "arg-type") for call, is_right in calls.items() if not is_right], report


@pytest.mark.parametrize("seat", [-1, 2**31])
def test_a_stored_seat_must_be_in_range(seat):
    holder = Identity(bytes(32)).holder
    for value in (Reseat(seat, holder), HandOver((seat,), holder, ())):
        with pytest.raises(msgspec.ValidationError, match=r"Expected `int` [<>]="):
            msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=type(value))
