"""Asking where to save a file."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sync.home import Home
from tui.paths import LONGEST_PATHS, typed_target, usual_folder
from tui.screens.dialogs.form import Form
from tui.screens.flow import Flow
from tui.widgets.fields import TextField

T = TypeVar("T")


async def ask_where(flow: Flow, home: Home, title: str, write: Callable[[Path], T]) -> T | None:
    """Asks where to save, and writes there. On failure the form stays and shows the reason."""
    tr = flow.tr
    where = TextField(tr("A folder, or the path of the file."), str(usual_folder(home)), LONGEST_PATHS)
    form = Form(tr, title, [(tr("Save in"), where)], tr("Save"), lambda: write(typed_target(where.text)))
    return await flow.show(form)
