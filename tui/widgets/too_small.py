"""The notice on a terminal that is too small."""

from tui.base_app import SMALLEST, SMALLEST_DRAWN, BaseApp, fits
from tui.widgets.lines import Line, centred, paragraph


def notice(app: BaseApp) -> list[Line]:
    tr, (width, height) = app.tr, app.size
    sizes = {"size": f"{width}×{height}", "least": "{}×{}".format(*SMALLEST)}
    lines = [
        *paragraph(tr("This terminal is too small"), width, "gold bold"),
        *paragraph(tr("It is {size}, and Regalia needs {least}.", **sizes), width),
        *paragraph(tr("Enlarge it, or make its font smaller."), width),
    ]
    if fits(app.size, SMALLEST_DRAWN):
        lines += [(), *paragraph(tr("Enter: go on anyway. Ctrl+C: quit."), width, "dim")]
    return centred(lines, width, height)
