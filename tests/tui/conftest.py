import pytest


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    """The app saves turn files in the user's own folders, which no test may touch."""
    for variable in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("XDG_DOWNLOAD_DIR", str(tmp_path / "Downloads"))
    (tmp_path / "Downloads").mkdir()
    return tmp_path / "Downloads"
