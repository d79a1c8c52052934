import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]

OUTSIDE = """
import asyncio, sys, tui.cli
from sync.home import Home
from tui.app import Regalia
from tui.text.translator import Translator, translator_for
from tui.viewer import Viewer

assert tui.cli.run(["new", "doges", "g", "--seat", "Ann", "--seat", "Bo=bot"]) == 0

async def main():
    app = Regalia(Home.default(), Viewer(Translator()), lambda lobby: lobby.play(Home.default().open("g")))
    async with app.run_test() as pilot:
        await pilot.pause()
        print(app.screen.query_one("#composer").size.height, tui.cli.__file__)

asyncio.run(main())
assert translator_for("fr")("Lobby") != "Lobby"
"""


def test_the_wheel_runs_outside_the_checkout_with_its_data_stylesheet_and_translations(tmp_path):
    # A fresh checkout has no compiled translations.
    source = shutil.copytree(
        ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "tests", "*.mo", "__pycache__")
    )
    shutil.copy(ROOT / ".gitignore", source)
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=source, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    # Without `site`, the checkout's own editable install is out of reach.
    env = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
    }
    printed = subprocess.check_output([sys.executable, "-S", "-c", OUTSIDE], cwd=tmp_path, env=env, text=True)
    assert printed.splitlines()[-1] == f"6 {tmp_path / 'site' / 'tui' / 'cli' / '__init__.py'}"
