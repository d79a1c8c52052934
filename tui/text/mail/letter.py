"""A turn's mail, as plain text and as a page."""

from sync.home import Home
from sync.table import Table
from sync.table.exchange import OutgoingFile
from sync.turnfiles.outgoing import MailText, MailWriter
from tui.text.chronicle import plain
from tui.text.mail.content import Content, content_of, is_number
from tui.text.mail.page import page
from tui.text.translator import Translator, literal

_MOST_FIGURES = 6


def mail_writer(tr: Translator, home: Home) -> MailWriter:
    """Words this device's mails, as its settings are at the time of each."""

    def write(table: Table, packed: OutgoingFile, reminder: bool) -> MailText:
        return mail_text(tr, table, packed, reminder, bare=home.preferences().mail == "bare")

    return write


def mail_text(
    tr: Translator, table: Table, packed: OutgoingFile, reminder: bool, bare: bool = False
) -> MailText:
    """A mail's subject, text and page. It is bare if the sender or the game's terms want that."""
    bare = bare or table.chain.header.terms.bare_mail is True
    content = content_of(tr, table, packed, reminder, bare)
    return MailText(content.subject, _text(tr, content), "" if bare else page(tr, content))


def _text(tr: Translator, content: Content) -> str:
    """Nothing is set in columns, since a phone wraps plain text and shows it in a proportional font."""
    blocks = [
        [content.title, content.headline, content.stage, *content.notices],
        [*content.questions, *(f"• {each}" for each in content.options)],
    ]

    def section(heading: str, lines: list[str]) -> None:
        if lines:
            blocks.append([f"== {heading} ==", *lines])

    scores = []
    for row in content.rows:
        # Of a wide table, a line has room for the totals alone.
        pairs = list(zip(content.columns, row.figures, strict=True))
        pairs = pairs[-2:] if len(pairs) > _MOST_FIGURES else pairs
        # A figure in words needs no heading.
        figures = (f"{name} {text}" if is_number(text) else text for name, text in pairs if text)
        scores.append(tr.labelled(row.name, " · ".join(figures)))
    section(tr("Standings"), scores)
    section(tr("What happened"), [plain(each) for each in content.events])
    for heading, tiles in content.position.items():
        lines = []
        for tile in tiles:
            facts = (" · ".join(map(" ".join, tile.figures)), *tile.lines)
            lines += [tr.remarked(tile.title, tile.note), *(f"  {each.strip()}" for each in facts if each)]
        section(heading, lines)
    blocks.append([content.footer])
    paragraphs = ("\n".join(literal(line) for line in block if line) for block in blocks)
    return "\n\n".join(filter(None, paragraphs)) + "\n"
