"""The final standings, and why the game went as it did."""

from collections.abc import Sequence

from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.ladder import CHANCELLOR, ladder_of
from engine.law.state import Board, Cite
from tui.text.law import names as n
from tui.text.law.outcomes import ranks
from tui.text.summary import Ending
from tui.text.translator import Translator

_TITLES, _LAWS, _GOLD = range(3)


def scores(tr: Translator, board: Board) -> tuple[Sequence[str], Sequence[Sequence[str]]]:
    rows = [
        [
            ranks.title_of(tr, board, seat),
            tr.number(board.recorded("accepted proposals", seat)),
            tr.number(gold),
        ]
        for seat, gold in enumerate(board.gold)
    ]
    for seat in board.out:
        rows[seat] = [tr("Out of the game"), rows[seat][_LAWS], ""]
    if not board.emperor_plays:
        rows[board.emperor] = [tr("Emperor"), "", ""]
    return [tr("Rank"), tr("Laws"), tr("Gold")], rows


def ending(tr: Translator, names: Sequence[str], board: Board, ranking: Sequence[Sequence[int]]) -> Ending:
    winners = ranking[0]
    if board.winners:
        return _by_law(tr, board, winners)
    if not board.subjects:
        return Ending(tr("as the last to go out"), tr("Nobody was left in the game."))
    limit = tr(
        "Nobody had won when the game ended in round {n}, so rank decides, and then gold.", n=board.round
    )
    if len(winners) > 1:
        level = tr("{who} are level on rank and gold.", who=n.seats(tr, names, winners))
        return Ending(tr("level on rank and gold"), f"{limit} {level}", [(seat, _GOLD) for seat in winners])
    winner, second, counsel = winners[0], ranking[1][0], Counsel(board)
    if not board.is_subject(second) or counsel.number("rank", winner) != counsel.number("rank", second):
        return Ending(tr("on rank"), limit, [(winner, _TITLES)])
    tie = tr(
        "{name} and {rival} are equal in rank, and the gold is {most} to {fewer}.",
        name=names[winner],
        rival=names[second],
        most=board.gold[winner],
        fewer=board.gold[second],
    )
    margin = tr("by {n} gold, after a tie on rank", n=board.gold[winner] - board.gold[second])
    return Ending(margin, f"{limit} {tie}", [(winner, _GOLD), (second, _GOLD)])


def _by_law(tr: Translator, board: Board, winners: Sequence[int]) -> Ending:
    if set(winners) <= set(board.holders(CHANCELLOR)):
        return Ending(tr("as Grand Chancellor"), decisive=[(seat, _TITLES) for seat in winners])
    rules = ladder_of(board).victory
    if len(rules) != 1 or not (rule := board.statutes.rule(rules[0])):
        return Ending(
            tr("by a law made in this game"), tr("A law named the winner, whatever the ranks and gold.")
        )
    cite, prose = Cite(rule.number), n.gist(n.prose(tr, n.last_text(rule)))
    said = tr("{rule} named the winner: “{prose}”", rule=cite, prose=prose)
    if rule.is_original:
        return Ending(tr("by {rule}", rule=cite), said)
    return Ending(tr("by {rule}, a law made in this game", rule=cite), said)
