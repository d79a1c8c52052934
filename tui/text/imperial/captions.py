"""The words for a big moment, and for how the game was won."""

from collections.abc import Sequence

from engine.imperial import events as e
from engine.imperial import scoring
from engine.imperial.outlook import margin
from engine.imperial.state import Board
from engine.values import Event
from tui.text.beats import Beat
from tui.text.imperial import events
from tui.text.imperial import names as n
from tui.text.imperial.position import survey
from tui.text.summary import Ending
from tui.text.translator import Translator
from tui.text.wording import Caption


def headline(tr: Translator, names: Sequence[str], board: Board, event: Event) -> tuple[str, str]:
    """A big moment's title, and the one fact that matters most. Both are empty for any other event."""
    match event:
        case e.FlagTaken(seat, id):
            nation = board.nation(id)
            credit = nation.credit(seat)
            return (
                tr("{name} takes over {nation}", name=names[seat], nation=n.nation(tr, id)),
                tr("Credit of {credit}m, against {rival}m.", credit=credit, rival=credit - margin(nation)),
            )
        case e.Destroyed(nation=id, region=region, armies=armies):
            return (
                tr("The factory in {region} is destroyed", region=n.region(tr, region)),
                tr("It costs {nation} {armies} armies.", nation=n.nation(tr, id), armies=armies),
            )
        case e.Fought(nation=id, enemy=enemy, region=region):
            return (
                tr("Battle in {region}", region=n.region(tr, region)),
                tr("{nation} attacks {enemy}.", nation=n.nation(tr, id), enemy=n.nation(tr, enemy)),
            )
        case e.Taxed(nation=id, power=power) if power >= board.rules.goal:
            title = tr("{nation} reaches {power} power", nation=n.nation(tr, id), power=power)
            return title, result(tr, names, board)
    return "", ""


def caption(tr: Translator, names: Sequence[str], beat: Beat[Board]) -> Caption:
    board, event = beat.board, beat.event
    (title, fact), said = headline(tr, names, board, event), events.word(tr, names, event)
    match event:
        case e.FlagTaken(seat, id) if (ousted := beat.before.nation(id).government) is not None:
            said = tr(
                "{name} has lent {nation} {credit}m, and takes its flag from {ousted}, who has lent {old}m.",
                name=names[seat],
                nation=n.nation(tr, id),
                credit=board.nation(id).credit(seat),
                ousted=names[ousted],
                old=board.nation(id).credit(ousted),
            )
            if board.has_flag(ousted):
                return Caption(title, said, tr("The bonds of {name} still score.", name=names[ousted]))
            then = tr("With no flag left, {name} may invest whenever anyone does.", name=names[ousted])
            return Caption(title, said, then)
        case e.Destroyed(region=region) | e.Fought(region=region):
            return Caption(title, said, survey(tr, board, region))
        case e.Taxed() if fact:
            return Caption(title, said, f"{tr('That ends the game!')} {fact}")
    return Caption(title, said)


def result(tr: Translator, names: Sequence[str], board: Board) -> str:
    """Who wins if the game ends on this board."""
    ranking = scoring.ranking(board)
    winner, best = ranking[0][0], scoring.score(board, ranking[0][0])
    if len(ranking[0]) > 1:
        who = tr.series(names[seat] for seat in ranking[0])
        return tr("{who} share the win, with {score}.", who=who, score=best)
    facts = {"name": names[winner], "score": best, "rival": names[ranking[1][0]]}
    if (second := scoring.score(board, ranking[1][0])) == best:
        return tr("{name} wins a tie with {rival}, at {score}.", **facts)
    return tr("{name} wins with {score}, to {rival}'s {second}.", second=second, **facts)


def ending(tr: Translator, names: Sequence[str], board: Board, ranking: Sequence[Sequence[int]]) -> Ending:
    first, second = [seat for place in ranking for seat in place][:2]
    score, total = scoring.score(board, first), len(board.nations) + 1
    if lead := score - scoring.score(board, second):
        return Ending(tr.plural("by {n} point", "by {n} points", lead), decisive=[(first, total)])
    tied = [seat for place in ranking for seat in place if scoring.score(board, seat) == score]
    tie = tr("{who} tie on {score}.", who=tr.series(names[seat] for seat in tied), score=score)
    for nation in sorted(board.nations, key=lambda nation: -nation.power):
        if nation.credit(first) != nation.credit(second):
            why = tr(
                "The tie goes to whoever has lent more to {nation}, the strongest nation in which they "
                "differ: {most}m against {less}m.",
                nation=n.nation(tr, nation.id),
                most=nation.credit(first),
                less=nation.credit(second),
            )
            cells = [(seat, board.nations.index(nation)) for seat in (first, second)]
            return Ending(tr("on credit, after a tie"), f"{tie} {why}", cells)
    shared = tr("They have lent the same to every nation, so they share the win.")
    return Ending(tr("in a dead heat"), f"{tie} {shared}", [(seat, total) for seat in ranking[0]])
