"""What stands beside a text wherever it is shown: its reading, and warnings of what can never act."""

from collections.abc import Sequence
from functools import lru_cache

from engine.law.forecast.dormancy import Cause, dormant
from engine.law.forecast.forecast import Forecast, forecast
from engine.law.language import tree as t
from engine.law.state import Board
from engine.law.statutes import LAW, Bill, Rule, Text
from tui.text.background import Unready, worked_out
from tui.text.law import names as n
from tui.text.law import stock
from tui.text.law.forecasts import ForecastLine, notes
from tui.text.law.reading.clauses import read_lines
from tui.text.law.reading.lexicon import Lexicon
from tui.text.translator import N_, Translator

CAUSES: dict[Cause, str] = {
    "impossible": N_("Clause {n} has a condition that can never hold."),
    "past": N_("Clause {n} waits for a round that has already passed."),
    "occasion": N_("Clause {n} waits for something that no rule can bring about."),
    "title": N_("No clause gives anyone the title “{name}”, so only a judgment could."),
    "counter": N_("No clause changes the counter “{name}”, so only a judgment could."),
    "unread": N_("No rule uses “{name}”."),
    "shadowed": N_("Clause {n} never applies, since an earlier one gives the same players that value."),
    "override": N_("Clause {n} changes nothing: in this game, the effects of both rules still happen."),
    "stopped": N_("Clause {n} has effects after “stop”, which never happen."),
    "unusable": N_("Clause {n} adds a move that nobody can ever make."),
}


def adds_nothing(tr: Translator, known: Lexicon, text: Text) -> bool:
    """Whether the reading is the clauses word for word, and so need not be shown beside them."""
    return " ".join(read_lines(tr, known, text.clauses)).split() == text.clauses.split()


def both_texts(tr: Translator, known: Lexicon, text: Text | None) -> list[str]:
    """The clauses and their reading as plain lines, with whichever is in the reader's language first."""
    written = n.clause_lines(text)
    if not text or adds_nothing(tr, known, text):
        return written
    reading = read_lines(tr, known, text.clauses)
    if tr.is_english:
        return [*written, tr("Read as:"), *(f"  {line}" for line in reading)]
    return [*reading, tr("As written:"), *(f"  {line}" for line in written)]


@lru_cache(maxsize=8)
def forecast_notes(tr: Translator, names: tuple[str, ...], seen: Forecast) -> Sequence[ForecastLine]:
    """A bill's forecast, with the warnings of what could never act among its alarms."""
    said, bill = notes(tr, names, seen), seen.bill
    found = dormant(seen.board, bill.text.clauses, bill.clan, bill.rule) if bill.text else []
    # The forecast names an unread value itself, with the name that was perhaps meant.
    warned = [_warning(tr, *each) for each in found if each.cause != "unread"]
    alarms = [each for each in said if each.tone == "bad"]
    return [*alarms, *(ForecastLine("bad", each) for each in warned), *said[len(alarms) :]]


def foreseen(tr: Translator, names: tuple[str, ...], board: Board, bill: Bill) -> Sequence[ForecastLine]:
    """The notes of a bill's forecast for a screen, or else one that says why there are none yet."""
    found = worked_out(_notes_on, tr, names, board, bill, is_slow=True)
    return [ForecastLine("", unready(tr, found))] if isinstance(found, Unready) else found


def _notes_on(tr: Translator, names: tuple[str, ...], board: Board, bill: Bill) -> Sequence[ForecastLine]:
    return forecast_notes(tr, names, forecast(board, bill))


def unready(tr: Translator, why: Unready) -> str:
    if why is Unready.PENDING:
        return tr("Working it out…")
    return tr("This is too much work for the host to foresee. It could do anything that its clauses say.")


def warnings(tr: Translator, board: Board, rule: Rule, clan: int = LAW) -> list[str]:
    """What can never act in a rule that is in force."""
    found = (
        dormant(board, rule.text.clauses, clan, rule.number, is_draft=False)
        if rule.source and rule.text
        else []
    )
    return [_warning(tr, *each) for each in found]


def _warning(tr: Translator, cause: Cause, clause: int, name: t.Name | None) -> str:
    words = name.text if name else ""
    return tr(CAUSES[cause], n=clause, name=stock.name(tr, words) or words)
