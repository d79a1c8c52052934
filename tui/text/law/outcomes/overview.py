"""The position as the tiles of a turn's mail."""

from collections.abc import Sequence

from engine.law.state import Board, Cite
from engine.law.statutes import LAW
from tui.text.law import names as n
from tui.text.law import position
from tui.text.law.reading.lexicon import lexicon_of
from tui.text.law.reading.remarks import both_texts
from tui.text.law.stock import term
from tui.text.translator import Translator
from tui.text.wording import Overview, Tile


def overview(tr: Translator, names: Sequence[str], board: Board) -> Overview:
    court = [
        Tile(names[seat], [tr.commas(facts)], colour=f"seat{seat}")
        for seat in board.seats
        # The last fact is the seat's clans, which have tiles of their own.
        if (facts := position.standing(tr, names, board, seat)[: -1 if board.clans_of(seat) else None])
    ]
    for clan in board.clans:
        charter = (rule for rule in board.statutes.book(clan.id).rules if rule.text)
        articles = (position.rule_lines(tr, names, board, rule, clan.id)[0] for rule in charter)
        summary = position.clan_summary(tr, names, board, clan)
        court.append(Tile(tr("Clan {name}", name=clan.name), [summary, *articles], colour="green"))
    if directives := [tr("“{prose}”", prose=term(tr, each.subject)) for each in board.directives]:
        court.append(Tile(tr("The Emperor's directives"), directives, colour="gold"))
    if common := position.realm(tr, names, board):
        court.append(Tile(tr("The realm"), common))
    changed = [
        Tile(
            str(Cite(rule.number)),
            [n.prose(tr, n.last_text(rule)), *both_texts(tr, lexicon_of(board), rule.text)],
            tr.commas(n.marks(tr, board, rule, LAW)),
            "water",
        )
        for rule in board.statutes.book().rules
        if not rule.is_original
    ]
    groups = {
        tr("The matter at hand"): _matter_tiles(tr, names, board),
        tr("The court"): court,
        tr("Changes to the starting Law"): changed or [Tile("", [tr("The Law is as it began.")])],
    }
    return Overview(board.round, tr("Round {n}", n=board.round), groups)


def _matter_tiles(tr: Translator, names: Sequence[str], board: Board) -> list[Tile]:
    tiles = []
    if bill := position.bill_at_hand(board):
        tiles.append(
            Tile(
                position.bill_heading(tr, names, board, bill),
                position.text_lines(tr, board, bill),
                colour="gold",
            )
        )
    if board.trial:
        # Without the accused's record, which tells how they voted in other trials.
        said = [n.speech(tr, names[seat], words) for seat, words in board.trial.speeches]
        tiles.append(Tile(position.trial_heading(tr, names, board), said, colour="crimson"))
    if dispute := board.dispute:
        rule = board.cite(dispute.clan, dispute.article)
        tiles.append(Tile(tr("{name} challenges {rule}", name=names[dispute.seat], rule=rule), colour="gold"))
    return [*tiles, *(Tile(*each, colour="gold") for each in position.sitting(tr, names, board))]
