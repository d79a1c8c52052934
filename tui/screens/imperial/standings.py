"""Who would win now: as a bar for each seat or, with less room, as a table of credit, cash and score."""

from functools import lru_cache

from engine.imperial import scoring
from engine.imperial.rules import NATIONS
from tui.screens.imperial import tables
from tui.screens.imperial.ledger import LIT, Ledger
from tui.screens.imperial.markers import HEADING, badge
from tui.widgets.lines import Line, Span, cell, fit, pad, paint, rule, spread, width_of
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

_CREDIT, _CASH, _SCORE = 4, 5, 6


@lru_cache(maxsize=32)
def bars(ledger: Ledger, width: int, height: int) -> list[Line]:
    tr, board = ledger.tr, ledger.board
    ranking = scoring.ranking(board)
    best, cells = max(1, scoring.score(board, ranking[0][0])), width - 2
    rows_each = min(3, (height - 2) // len(ledger.names))
    lines: list[Line] = [rule(width, [Span(tr("Who would win now"), "gold bold")])]
    # The rows keep their order until a beat's figures have landed.
    for seat in (
        each for place in scoring.ranking(board if ledger.progress == 1 else ledger.before) for each in place
    ):
        place = 1 + sum(map(len, ranking[: next(n for n, seats in enumerate(ranking) if seat in seats)]))
        score = _score(ledger, seat)
        cash = board.cash[seat]
        marks = [Span(" "), ledger.card(seat), Span("♛" if place == 1 else " ", "gold")]
        lead = [Span("▸" if seat in ledger.due else " ", "gold bold"), Span(f"{place} ", "dim")]
        name = spread([*lead, ledger.name(seat)], [*marks, *fit([score], 4, "right"), Span(" ")], width)
        whole = min(cells, int(score.text) * cells // best)
        hollow = min(whole, round(cash * cells / best))
        news = ledger.news(seat)
        blocks = ("■" * (whole - hollow) + "□" * hollow)[: cells - width_of(news)]
        bar = spread([Span(f" {blocks}", seat_colour(seat))], [*news, Span(" ")], width)
        parts = tr("bonds {bonds} + cash {cash}", bonds=scoring.score(board, seat) - cash, cash=cash)
        lines += [name, bar, [Span(f" {parts}", "dim")]][:rows_each]
    note = [] if board.card is None else [Span(" ◆ ", "gold"), Span(tr("the Investor card"), "dim")]
    return [fit(line, width) for line in (*pad(lines, height - 1), note)]


@lru_cache(maxsize=32)
def table(ledger: Ledger, width: int) -> list[Line]:
    """A heading, a row for each seat, and each flag's margin."""
    tr, board = ledger.tr, ledger.board
    winners = scoring.ranking(board)[0]
    heads = [span for id in NATIONS for span in paint([Span(" "), badge(tr, id)], "", Mark("nation", id))]
    heads += [*cell(tr("Cash"), _CASH, "", "right"), *cell(tr("Score"), _SCORE, "", "right")]
    lines: list[Line] = [paint(spread([Span(f" {tr('Credit')}", "gold bold")], heads, width), HEADING)]
    for seat in range(len(ledger.names)):
        lent: list[Span] = []
        for nation in board.nations:
            figure = fit([tables.credit(ledger, nation.id, seat, "⚑{}"), Span(" ")], _CREDIT, "right")
            lent += paint(figure, HEADING if nation.id == ledger.nation else "")
        # While it lasts, a gain takes the place of the credit, unless that is what changes.
        if (news := ledger.news(seat)) and not any(LIT in span.style for span in lent):
            lent = fit(news, width_of(lent), "right")
        crown = Span("♛" if seat in winners else "", "gold")
        right = [
            *fit([_cash(ledger, seat)], _CASH, "right"),
            *fit([crown, _score(ledger, seat)], _SCORE, "right"),
        ]
        lead = Span("▸", "gold bold") if seat in ledger.due and seat != board.card else ledger.card(seat)
        lines.append(spread([lead, ledger.name(seat)], [*lent, *right], width))
    margins = [span for each in board.nations for span in fit(tables.margin(ledger, each), _CREDIT, "right")]
    key = cell(f"♛ {tr('wins now')}", _CASH + _SCORE, "dim", "right")
    return [*lines, spread([Span(f" {tr('Margin')}", "dim")], [*margins, *key], width)]


def table_rows(ledger: Ledger) -> int:
    return len(ledger.names) + 2


def _cash(ledger: Ledger, seat: int) -> Span:
    return ledger.figure(lambda board: board.cash[seat])


def _score(ledger: Ledger, seat: int) -> Span:
    return ledger.figure(lambda board: scoring.score(board, seat), style="bold")
