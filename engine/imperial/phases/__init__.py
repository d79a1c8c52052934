"""One module for each action. `rondel.py` puts them in order."""

from collections.abc import Sequence
from typing import TypeAlias

from engine import tasks
from engine.imperial.state import Board

Scene: TypeAlias = tasks.Scene[Board]
Tasks: TypeAlias = Sequence[tasks.Task[Board]]
