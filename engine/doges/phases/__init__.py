"""One module for each phase. `round.py` puts them in order."""

from collections.abc import Sequence
from typing import TypeAlias

from engine import tasks
from engine.doges.state import Board

Scene: TypeAlias = tasks.Scene[Board]
Tasks: TypeAlias = Sequence[tasks.Task[Board]]
