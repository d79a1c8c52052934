"""The notice on a terminal that is too small."""

from tui.shell import SMALLEST, Shell
from tui.widgets.lines import Line, centred, paragraph


def notice(shell: Shell) -> list[Line]:
    tr, (width, height) = shell.tr, shell.size
    sizes = {"size": f"{width}×{height}", "least": "{}×{}".format(*SMALLEST)}
    lines = [
        *paragraph(tr("This terminal is too small"), width, "gold bold"),
        *paragraph(tr("It is {size}, and Regalia needs {least}.", **sizes), width),
        *paragraph(tr("Enlarge it, or make its font smaller."), width),
        (),
        *paragraph(tr("Enter: go on anyway. Ctrl+C: quit."), width, "dim"),
    ]
    return centred(lines, width, height)
