"""A game's chronicle as Markdown. Whatever a player wrote comes out as plain text."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from sync.any_table import AnyTable
from tui.games import describe
from tui.text.chronicle import chronicle, spoken
from tui.text.status import irregularities, standing
from tui.text.translator import literal
from tui.text.wording import Wording

# Marks that mean something anywhere, what would make a link of an address, and what would open a block.
_ACTIVE = re.compile(
    r"[\\`*_{}\[\]<>#|~&$@!^]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)(?<=^\d.)", re.IGNORECASE
)
_NUMBERED = re.compile(r"^(\d+)([.)])")


def escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _ACTIVE.sub(r"\\\g<0>", literal(" ".join(text.split()))))


def tabulated(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (map(escaped, headings), ["---"] * len(headings), *(map(escaped, row) for row in rows))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def chronicle_blocks(wording: Wording[Any], table: AnyTable) -> list[str]:
    """The chronicle as blocks of Markdown, with the talk but no whispers."""
    blocks = [f"## {wording.tr('The chronicle')}"]
    for remark in chronicle(wording, table.view, beside=list(spoken(wording, table.talk.heard()))):
        if remark.heading:
            blocks.append(f"### {escaped(remark.text)}")
        elif blocks[-1].startswith("- "):
            blocks[-1] += f"\n- {escaped(remark.text)}"
        else:
            blocks.append(f"- {escaped(remark.text)}")
    return blocks


def chronicle_markdown(wording: Wording[Any], table: AnyTable) -> str:
    """How the game stands, and then all that has happened."""
    tr, (headings, scores) = wording.tr, wording.scores(table.view.state.board)
    blocks = [
        f"# {escaped(table.name)} · {tr(describe(table.game.id).title)}",
        escaped(" ".join((tr.stopped(standing(tr, table.status)), *irregularities(tr, table.view)))),
        tabulated(
            (tr("Name"), *headings), ((name, *row) for name, row in zip(table.names, scores, strict=True))
        ),
        *chronicle_blocks(wording, table),
    ]
    return "\n\n".join(blocks) + "\n"
