"""The report on a file of clauses."""

from typing import Any

from rich.cells import cell_len

from engine.errors import Problem
from engine.law import vetting
from engine.law.forecast.forecast import forecast
from engine.law.language.errors import BadClause
from engine.law.language.parser import parse
from engine.law.state import Board
from engine.law.statutes import LAW, Bill, Text
from tui.text.law.flaws import flaw_in_words
from tui.text.law.reading.clauses import read_lines
from tui.text.law.reading.lexicon import lexicon_of
from tui.text.law.reading.remarks import forecast_notes
from tui.text.translator import literal
from tui.text.wording import Wording

_AROUND = 50


def report(
    wording: Wording[Any], board: Board, file: str, text: str, amends: int, charter: bool
) -> tuple[bool, list[str]]:
    """Checks clauses, and returns whether they are sound, with their reading and effects or first error.

    Their author is the next to play.
    """
    tr, clauses = wording.tr, "\n".join(text.splitlines()).rstrip()
    author = board.turn if board.is_subject(board.turn) else board.subjects[0]
    rule = board.statutes.rule(amends)
    if amends and (charter or not rule or rule.procedure):
        raise Problem("cannot_amend", number=amends)
    bill = Bill(
        "founding" if charter else "proposal",
        author,
        Text("…", clauses),
        amends,
        board.clans_founded + 1 if charter else LAW,
    )
    try:
        vetting.check_clauses(board, clauses, bill.clan, amends)
    except BadClause as flaw:
        line, column = flaw.line_and_column(clauses)
        source = clauses.split("\n")[line - 1].replace("\t", " ")
        before, after = source[: column - 1][-_AROUND:], source[column - 1 :][:_AROUND]
        pointer = " " * cell_len(before) + "^" * max(1, cell_len(after[: flaw.place.end - flaw.place.start]))
        return False, [
            f"{file}:{line}:{column}: {flaw_in_words(tr, flaw)}",
            f"  {literal(before + after)}",
            f"  {pointer}",
        ]
    if not (count := len(parse(clauses, board.statutes.revision))):
        return False, [tr("{file} holds no clauses.", file=file)]
    sound = tr.plural(
        "{file}: {n} clause, and it is sound.", "{file}: {n} clauses, all sound.", count, file=file
    )
    reading = read_lines(tr, lexicon_of(board, bill.clan), clauses)
    foreseen = forecast_notes(tr, tuple(wording.names), forecast(board, bill))
    return True, [
        sound,
        tr("Read as:"),
        *(f"  {line}" for line in reading),
        tr("Forecast:"),
        *(f"  {note.text}" for note in foreseen),
    ]
