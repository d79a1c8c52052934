"""The recorded games, which are not part of the project. Set IMPERIAL_TRACES to run them from elsewhere."""

import json
import os
from pathlib import Path

import pytest

from tests import imperial_traces

FOLDER = Path(os.environ.get("IMPERIAL_TRACES") or Path(__file__).parents[4] / "shared/imperial/traces")

pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="the traces are not here")


def test_every_trace_matches(capsys):
    count = len(list(FOLDER.glob("*.json")))
    assert imperial_traces.main(FOLDER) == 0
    assert capsys.readouterr().out == f"{count} of {count} traces match\n"


def test_a_trace_with_one_figure_changed_does_not(tmp_path, capsys):
    trace = json.loads(min(FOLDER.glob("*.json")).read_bytes())
    trace["turns"][9]["after"].setdefault("nations", {}).setdefault("RU", {})["treasury"] = 99
    (tmp_path / "changed.json").write_text(json.dumps(trace))
    assert imperial_traces.main(tmp_path) == 1
    assert "turn 10: RU's treasury" in (said := capsys.readouterr().out) and said.endswith(
        "0 of 1 traces match\n"
    )
