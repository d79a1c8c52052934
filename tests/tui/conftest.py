import json

import pytest

from tui.cli import run


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    """The app saves turn files in the user's own folders, which no test may touch."""
    for variable in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("XDG_DOWNLOAD_DIR", str(tmp_path / "Downloads"))
    (tmp_path / "Downloads").mkdir()
    return tmp_path / "Downloads"


@pytest.fixture
def regalia(capsys):
    def succeed(*arguments):
        status, (out, err) = run(arguments), capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in arguments else out

    return succeed


@pytest.fixture
def fails(capsys):
    def fail(*arguments):
        status, (out, err) = run(arguments), capsys.readouterr()
        assert status != 0 and out == "" and err.count("\n") == 1
        return err

    return fail
