"""The contest: a bar for each card, made of oratory, staked doges and the doges that it has lost."""

from collections.abc import Sequence

from rich.cells import cell_len

from engine.doges.contest import standings
from engine.doges.state import Bid, Board, Share
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges.river import effect_brief
from tui.text.doges.position import target_of, titled
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, box, cell, fit, indent, pad, paint, paragraph, rule
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

_LEAST_SCALE = 120


def _bids(board: Board) -> Sequence[Bid]:
    """The bids of the contest or, while seats are still proposing, those so far."""
    if board.contest or not (board.phase == "proposals" or board.proposals):
        return board.contest
    bids = [Bid(each.author, each.card) for each in board.proposals if not each.one_shot]
    if decree := board.decree:
        bids.append(Bid(decree.author, decree.card, True, shares=(Share(decree.author, 0, decree.doges),)))
    return bids


def _one_shots(board: Board) -> list[tuple[int, str]]:
    proposed = [(each.author, each.card) for each in board.proposals if each.one_shot]
    return proposed + [(each.author, each.card) for each in board.one_shots if not board.arrears]


def entry_count(board: Board) -> int:
    return len(_bids(board)) + len(_one_shots(board))


def _caption(tr: Translator, board: Board) -> tuple[Line, Line]:
    title = tr("The contest") if board.winner is None else tr("How the contest ended")
    key = tr("▒ oratory  █ doges  ░ lost")
    return [Span(title, "gold bold")], [Span(key, "dim")]


def rows(
    tr: Translator, names: Sequence[str], frame: BoardFrame[Board], width: int, captioned: bool
) -> list[Line]:
    lines = _entries(tr, names, frame, width, tall=False)
    return [rule(width, *_caption(tr, frame.board)), *lines] if captioned and lines else lines


def framed(
    tr: Translator, names: Sequence[str], frame: BoardFrame[Board], width: int, tall: bool
) -> list[Line]:
    """Draws the contest in a box with room for every seat and the decree, so that nothing below jumps."""
    lines = _entries(tr, names, frame, width - 2, tall)
    if not lines:
        lines = indent(paragraph(tr("Nothing has been proposed."), width - 4, "dim"), 1)
    return box(pad(lines, (len(names) + 1) * (2 if tall else 1)), width, *_caption(tr, frame.board))


def _entries(
    tr: Translator, names: Sequence[str], frame: BoardFrame[Board], width: int, tall: bool
) -> list[Line]:
    board, bids = frame.board, _bids(frame.board)
    earlier = {bid.card: bid for bid in _bids(frame.before)} if frame.before.winner is None else {}
    scale = max([_LEAST_SCALE, *(bid.total + bid.lost for bid in bids)])
    front = board.winner if board.winner is not None else standings(board)[0] if board.contest else None
    name_width = min(max(map(cell_len, names)), 10 if width < 100 else 14)
    settled = board.winner is not None and not _one_shots(board)
    said_width = 0 if tall or settled else min(46, width - name_width - 47)
    bar_width = width - name_width - said_width - 33
    lines: list[Line] = []

    def add(author: int, card: str, badge: str, middle: Line) -> None:
        who = [
            Span(badge, "gold bold"),
            *cell(names[author], name_width, f"{seat_colour(author)} bold"),
            Span(" "),
        ]
        said, mark = _said(tr, names, board, card), Mark("card", card)
        entry = [
            [*who, *cell(titled(tr, board, card), 19), *fit(middle, bar_width + 11), *fit(said, said_width)]
        ]
        entry += [[Span(" " * (name_width + 3)), *said]] if tall else []
        lit = mark in frame.focus
        lines.extend(paint(fit(line, width), "on_raised" if lit else "", mark) for line in entry)

    for number, bid in enumerate(bids):
        die = Span(f"{bid.die:>3} ", "ink bold on_paper") if bid.die else Span("    ")
        bar = _bar(bid, earlier.get(bid.card, bid), frame.blend, bar_width / scale)
        total = Span(f" {bid.total:>3} ", "gold bold" if number == front else "bold")
        badge = "✦ " if number == board.winner else "» " if number == front else "  "
        add(bid.author, bid.card, badge, [die, Span(" "), *fit(bar, bar_width), total])
    for author, card in _one_shots(board):
        add(author, card, "  ", [Span(tr("one-shot: no contest"), "dim")])
    return lines


def _said(tr: Translator, names: Sequence[str], board: Board, card: str) -> Line:
    """What a card is known to do, or else what its author says that it will."""
    for edict in board.edicts:
        if edict.card == card:
            known = effect_brief(tr, board.effect_of(edict), target_of(names, edict))
            return [Span(tr("decree") + " ", "gold"), *known] if edict is board.decree else known
    for proposal in board.proposals:
        if proposal.card == card:
            claim = effect_brief(tr, board.rules.card[card].effects[proposal.announced])
            return [Span(tr("says") + " ", "dim"), *claim]
    return ()


def _bar(bid: Bid, earlier: Bid, blend: float, cells_per_point: float) -> list[Span]:
    def cells(now: int, before: int) -> int:
        return round((before + (now - before) * blend) * cells_per_point)

    oratory, total = cells(bid.oratory, earlier.oratory), cells(bid.total, earlier.total)
    lost = cells(bid.total + bid.lost, earlier.total + earlier.lost) - total
    colour = seat_colour(bid.author)
    return [Span("▒" * oratory, colour), Span("█" * (total - oratory), colour), Span("░" * lost, "bad")]
