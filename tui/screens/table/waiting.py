"""What stands in the composer's place while nobody here has a move to make."""

from typing import Literal

from sync.table.edit import now
from sync.table.status import Status
from tui.text.status import standing, waited
from tui.text.translator import N_, Translator
from tui.widgets.lines import Line, Span, indent, paragraph, rule
from tui.widgets.menu import Press, button

Next = Literal["motion", "appeal", "send", "standings", "import"]

_PROMPTS: dict[Next, tuple[str, str]] = {
    "motion": (N_("Enter: motions"), N_("Everyone who stays must sign a motion before play goes on.")),
    "appeal": (
        N_("Enter: motions"),
        N_("There is nothing left for you to do. If that is wrong, make a motion."),
    ),
    "send": (N_("Enter: send"), N_("Your turn file must now go to {names}.")),
    "import": (N_("Enter: import"), N_("When their turn file comes, import it, or drop or paste it here.")),
}
_BY_MAILBOX: dict[Next, str] = {
    "send": N_("Your mailbox sends your turn file to {names} in a few seconds."),
    "import": N_("Their turn will come through your mailbox."),
}


def next_task(status: Status) -> Next | None:
    """What Enter does."""
    if status.yours and status.wait != "move":
        return "motion"
    if status.file_for:
        return "send" if status.ready else None
    if status.left_out:
        return "appeal" if status.wait in ("others", "resume") else None
    return "standings" if status.wait == "over" else "import" if status.by_mail else None


def draw(
    tr: Translator, status: Status, corner: Line, width: int, company: str | None, mailbox_trouble: str | None
) -> list[Line]:
    """Draws what the game is waiting for. `company` is who else is there, at a hosted table."""
    task = next_task(status)
    title = tr("The game goes on without you") if status.left_out else standing(tr, status)
    lines: list[Line] = [(), *paragraph(company, width - 2, "dim", most=4)] if company else []
    if task == "standings":
        corner = [Span(tr("Enter: standings"), "gold", Press("enter"))]
    elif task:
        action, why = _PROMPTS[task]
        buttons = [button(tr(action), "enter")]
        if task == "import" and company is None:
            buttons += [Span("  "), Span(tr(" r: remind "), "gold on_raised", Press("r"))]
        if task == "send" and company is None:
            buttons += [Span("  "), Span(tr(" f: save a draft mail "), "gold on_raised", Press("f"))]
        names, tone = tr.series(status.file_for), ""
        if task == "send" and status.undelivered:
            why = N_(
                "Your mail did not reach {names}. Press Enter to correct the address, or to send it again."
            )
            names, tone = tr.series(status.undelivered), "bad"
        elif mailbox_trouble == "":
            why = _BY_MAILBOX.get(task, why)
        text = tr(why, names=names)
        if mailbox_trouble and task in _BY_MAILBOX and not status.undelivered:
            text, tone = mailbox_trouble, "bad"
        lines = [(), *paragraph(text, width - 2, tone, most=2), (), buttons]
        late = "bad bold" if status.is_late(now()) else "dim"
        corner = corner or [Span(span, late) for span in [waited(tr, status, now())] if span]
    return [rule(width, [Span(title, "bold")], corner, "gold"), *indent(lines, 1)]
