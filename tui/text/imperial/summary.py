"""What a round came to: each seat's points by where they came from, and how near the end is."""

from collections.abc import Sequence

from rich.cells import cell_len

from engine.imperial import events as e
from engine.imperial import scoring
from engine.imperial.phases.taxation import power_after_tax
from engine.imperial.state import Board
from tui.text.beats import Beat
from tui.text.imperial import events
from tui.text.imperial import names as n
from tui.text.summary import Gain, RoundSummary, SummaryRow, changes
from tui.text.translator import N_, Translator

_POWER, _BONUS, _INTEREST = N_("Power"), N_("Bonus"), N_("Interest")
_CARD, _BONDS, _SPENT = N_("Card"), N_("Bonds"), N_("Spent")
_COLUMNS = (_POWER, _BONUS, _INTEREST, _CARD, _BONDS, _SPENT)
# The cells that a seat's sentence has on the smallest screen.
_LONGEST_WHY = 52


def scores(board: Board) -> dict[int, int]:
    return {seat: scoring.score(board, seat) for seat in range(len(board.cash))}


def round_summary(tr: Translator, names: Sequence[str], beats: Sequence[Beat[Board]]) -> RoundSummary:
    # Before the bonds are dealt a seat has only cash, which no player ever saw as a score.
    dealt = [number for number, beat in enumerate(beats) if isinstance(beat.event, e.FlagsDealt)]
    if dealt and beats[dealt[-1] + 1 :]:
        beats = beats[dealt[-1] + 1 :]
    gains: list[Gain] = []
    reasons: dict[int, list[tuple[int, str]]] = {seat: [] for seat in range(len(names))}
    for beat in beats:
        for seat, change in changes(beat, scores):
            for column, amount, reason in _parts(tr, beat, seat, change):
                if amount:
                    gains.append(Gain(seat, tr(column), amount, events.word(tr, names, beat.event)))
                    reasons[seat].append((abs(amount), reason))
    board, was, columns = beats[-1].board, scores(beats[0].before), [tr(column) for column in _COLUMNS]
    rows = []
    for seat, now in scores(board).items():
        sums = [sum(g.amount for g in gains if (g.seat, g.column) == (seat, column)) for column in columns]
        largest = dict.fromkeys(reason for _, reason in sorted(reasons[seat], key=lambda each: -each[0]))
        why, *lesser = largest or [tr("Nothing was gained or lost.")]
        for reason in lesser:
            if cell_len(f"{why} {reason}") <= _LONGEST_WHY:
                why = f"{why} {reason}"
        flags = "".join(n.code(tr, nation.id) for nation in board.nations if nation.government == seat)
        figures = [tr.number(each, signed=True) if each else "" for each in sums]
        rows.append(SummaryRow(seat, figures, was[seat], now, why, f"⚑{flags}" if flags else ""))
    return RoundSummary(columns, rows, gains, [_powers(tr, beats[0].before, board)], [_outlook(tr, board)])


def _parts(tr: Translator, beat: Beat[Board], seat: int, change: int) -> list[tuple[str, int, str]]:
    """Splits a change in a seat's score by column, with a short reason for each part."""
    event = beat.event
    nation = n.nation(tr, getattr(event, "nation", beat.board.turn))
    match event:
        case e.Taxed():
            bonus = event.bonus if seat == event.seat else 0
            factor = scoring.factor(beat.board, beat.board.nation(event.nation))
            return [
                (_POWER, change - bonus, tr("{nation} rose to ×{factor}.", nation=nation, factor=factor)),
                (_BONUS, bonus, tr("{nation} paid a tax bonus.", nation=nation)),
            ]
        case e.InterestPaid() if change < 0:
            return [(_INTEREST, change, tr("Made up the interest of {nation}.", nation=nation))]
        case e.InterestPaid():
            return [(_INTEREST, change, tr("{nation} paid interest.", nation=nation))]
        case e.CardPaid():
            return [(_CARD, change, tr("Held the Investor card."))]
        case e.Invested():
            cost = event.price - event.trade
            return [(_BONDS, change, tr("Lent {nation} {cost}m.", nation=nation, cost=cost))]
        case e.Gave():
            return [(_SPENT, change, tr("Gave to {nation}.", nation=nation))]
    return [(_SPENT, change, tr("Paid to move {nation} further.", nation=nation))]


def _powers(tr: Translator, before: Board, board: Board) -> str:
    risen = [
        f"{n.nation(tr, now.id)} {was.power}→{now.power}"
        for was, now in zip(before.nations, board.nations, strict=True)
        if now.power > was.power
    ]
    return (
        tr("Power gained: {nations}.", nations=tr.commas(risen)) if risen else tr("No nation gained power.")
    )


def _outlook(tr: Translator, board: Board) -> str:
    goal = board.rules.goal
    if near := [n.nation(tr, each.id) for each in board.nations if power_after_tax(board, each) >= goal]:
        return tr("One more taxation would end the game: {nations}.", nations=tr.commas(near))
    strongest = max(board.nations, key=lambda nation: nation.power)
    if not strongest.power:
        return tr("The game ends when a nation reaches {goal} power.", goal=goal)
    return tr(
        "{nation} is the strongest, with {power} of the {goal} power that ends the game.",
        nation=n.nation(tr, strongest.id),
        power=strongest.power,
        goal=goal,
    )
