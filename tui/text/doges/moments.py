"""The words for the big moments, and for the end of the game."""

from collections.abc import Sequence

from engine.doges import contest, scoring
from engine.doges.events import Defamed, Revealed
from engine.doges.phases.enactment import backers_to_reward
from engine.doges.phases.obedience import has_choice
from engine.doges.state import Board
from tui.text.doges import events
from tui.text.doges.cards import card_name
from tui.text.doges.effects import amount, marked
from tui.text.summary import Ending
from tui.text.translator import Translator
from tui.text.wording import Caption

# The columns of `standings` that hold the three parts of a score.
_SEALS, _DOGES, _WARY = 2, 3, 4


def reveal(tr: Translator, names: Sequence[str], board: Board, event: Revealed) -> Caption:
    name, card = names[event.seat], card_name(tr, board, event.card)
    effect = board.rules.card[event.card].effects[event.effect]
    truth = marked(tr, effect, None if event.target is None else names[event.target])
    lied = event.effect != event.announced
    title = tr("{name} was bluffing", name=name) if lied else tr("{name} told the truth", name=name)
    bid = next((bid for bid in board.contest if bid.card == event.card), None)
    if bid is None:
        said = [tr("{card} is a one-shot. In this round only: {effect}.", card=card, effect=truth)]
    else:
        rivals = [rival.total for rival in board.contest if rival is not bid]
        said = [
            tr("{card} wins, {total} to {best}.", card=card, total=bid.total, best=max(rivals))
            if rivals
            else tr("{card} wins unopposed.", card=card),
            tr("In every round that it stands: {effect}.", effect=truth),
        ]
        if bid.total in rivals:
            said.insert(1, tr("Turn order breaks the tie."))
        if backers := tr.series(names[seat] for seat in backers_to_reward(board, bid)):
            said.append(
                tr("Backing it pays off for {names}.", names=backers)
                if effect.common
                else tr("Backing it brings {names} no seal.", names=backers)
            )
    return Caption(title, " ".join(said), _after_a_reveal(tr, names, board))


def _after_a_reveal(tr: Translator, names: Sequence[str], board: Board) -> str:
    if board.proposals:
        return tr("Next, {card} is turned over.", card=card_name(tr, board, board.proposals[0].card))
    if harmed := tr.series(names[seat] for seat in board.turn_order if has_choice(board, seat)):
        return tr("{names} may now obey, or refuse and take a wedge of heresy.", names=harmed)
    return tr("Nobody has anything to refuse.")


def upset(tr: Translator, names: Sequence[str], board: Board, event: Defamed) -> Caption:
    front = board.contest[contest.standings(board)[0]]
    return Caption(
        tr("{name}'s slander turns the contest", name=names[event.seat]),
        events.word(tr, names, board, event),
        tr(
            "{name}'s {card} is now in front, with {total}.",
            name=names[front.author],
            card=card_name(tr, board, front.card),
            total=front.total,
        ),
    )


def standings(tr: Translator, board: Board) -> tuple[list[str], list[list[str]]]:
    rows = []
    for number, seat in enumerate(board.seats):
        figures = (seat.seals, -scoring.heresy_cost(board, number), *scoring.score(board, number))
        rows.append([*map(tr.number, figures), f"{seat.truths}✓ {seat.lies}✗"])
    return [tr("Earned"), tr("Heresy"), tr("Seals"), tr("Doges"), tr("Wary"), tr("Truth/lie")], rows


def ending(tr: Translator, names: Sequence[str], board: Board, ranking: Sequence[Sequence[int]]) -> Ending:
    order = [seat for place in ranking for seat in place]
    scores = [scoring.score(board, seat) for seat in range(len(board.seats))]
    (seals, doges, wary), (next_seals, next_doges, next_wary) = scores[order[0]], scores[order[1]]
    on_seals = [seat for seat in order if scores[seat][0] == seals]
    on_doges = [seat for seat in on_seals if scores[seat][1] == doges]
    heresy = _undone_by_heresy(tr, names, board, order[0])
    if seals != next_seals:
        margin = tr("by {margin}", margin=amount(tr, "seals", seals - next_seals))
        return Ending(margin, " ".join(heresy), [(seat, _SEALS) for seat in order[:2]] if heresy else ())
    tied = tr(
        "{names} tie on {seals}.",
        names=tr.series(names[s] for s in on_seals),
        seals=amount(tr, "seals", seals),
    )
    if doges != next_doges:
        margin = tr("by {margin}, after a tie on seals", margin=amount(tr, "doges", doges - next_doges))
        reason = tr("Most doges wins: {most} to {next}.", most=doges, next=next_doges)
        decisive = [(seat, _DOGES) for seat in on_seals]
    elif wary != next_wary:
        margin = tr("by {margin}, after a tie on seals", margin=amount(tr, "wary", wary - next_wary))
        reason = tr("Doges do not settle it, so most wary wins: {most} to {next}.", most=wary, next=next_wary)
        decisive = [(seat, _WARY) for seat in on_doges]
    else:
        margin, decisive = tr("level on seals, doges and wary"), []
        reason = tr("Neither doges nor wary settle it, so the win is shared.")
    return Ending(margin, " ".join([*heresy, tied, reason]), decisive)


def _undone_by_heresy(tr: Translator, names: Sequence[str], board: Board, winner: int) -> list[str]:
    """Says who would have won but for heresy, if that is another seat."""
    earned = [(seat.seals, seat.doges, seat.wary) for seat in board.seats]
    if earned[winner] == max(earned):
        return []
    return [tr("Heresy costs {name} the game.", name=names[earned.index(max(earned))])]
