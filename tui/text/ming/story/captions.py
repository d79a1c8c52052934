"""The words for the big moments, and for the end of a game."""

from collections.abc import Sequence

from engine.ming import events as e
from engine.ming.phases.victory import can_be_restored, strength
from engine.ming.rules import EMPEROR, GOALS
from engine.ming.state import Board, Claim
from tui.text.beats import Beat
from tui.text.ming import names as n
from tui.text.ming.offices import short
from tui.text.ming.story.events import word
from tui.text.summary import Ending
from tui.text.translator import N_, Translator
from tui.text.wording import Caption

CLAIMS = {
    "second": N_("{name} claims the place beside the throne"),
    "shadow": N_("{name} claims to rule through the Emperor"),
    "dynasty": N_("{name} deposes the Emperor"),
}
_MARGINS = {
    "second": N_("second only to the Emperor, by a claim in round {n}"),
    "shadow": N_("rules through the Emperor, by a claim in round {n}"),
    "dynasty": N_("founds a dynasty in round {n}"),
}
# The columns of the standings.
_CLAIM, _PRESTIGE = 1, 2


def caption(tr: Translator, names: Sequence[str], beat: Beat[Board]) -> Caption | None:
    board, said = beat.board, word(tr, names, beat.board, beat.event)
    match beat.event:
        case e.Changed(cause="behead", seats=(victim,)):
            title = tr("{name} is beheaded", name=names[victim])
            stays = tr(
                "{name} stays in the game, with {n} prestige.",
                name=names[victim],
                n=n.prestige(board, victim),
            )
            if board.ability and board.ability.through:
                return Caption(
                    title, f"{said} {stays}", tr("The Brocade Guard did it, so stability is spared.")
                )
            loss = min(board.stability, board.rules.numbers.behead_instability)
            return Caption(title, f"{said} {stays}", tr("It costs the throne {n} stability.", n=loss))
        case e.Crisis():
            then = tr(
                "If nobody claims, the Emperor needs stability above {least} at the end. It is {now}.",
                least=board.rules.numbers.emperor_wins_above,
                now=board.stability,
            )
            return Caption(tr("The realm is in crisis"), said, "" if board.claims else then)
        case e.Claimed(seat, goal):
            spent = word(tr, names, board, e.Paid(seat, board.claims[-1].prestige, "claim"))
            return Caption(tr(CLAIMS[goal], name=names[seat]), spent, prospect(tr, names, board))
    return None


def turning_title(tr: Translator, names: Sequence[str], beat: Beat[Board]) -> str:
    """A claim empties a minister's prestige, which must not read as a fall."""
    match beat.event:
        case e.Paid(seat, cause="claim"):
            return tr.stopped(tr(CLAIMS[beat.board.claims[-1].goal], name=names[seat]))
        case e.Changed(cause="behead", seats=(victim,)):
            return tr.stopped(tr("{name} is beheaded", name=names[victim]))
    return ""


def prospect(tr: Translator, names: Sequence[str], board: Board) -> str:
    """What the best claim so far means for the rest of the game."""
    best = max(board.claims, key=strength)
    if board.round == board.last_round:
        return tr("The game ends with this round.")
    said = tr(
        "{name} wins unless someone claims with {higher} by the end of round {last}.",
        name=names[best.seat],
        higher=board.rules.threshold(GOALS[GOALS.index(best.goal) + 1]),
        last=board.last_round,
    )
    return f"{said} {restoration(tr, board)}".strip()


def restoration(tr: Translator, board: Board) -> str:
    """How the Emperor could beat a lesser claim, if he could."""
    if not can_be_restored(board):
        return ""
    return tr("The Emperor wins instead if stability ends at {n} or more.", n=board.rules.numbers.restoration)


def _best_claims(board: Board) -> dict[int, Claim]:
    return {each.seat: each for each in sorted(board.claims, key=strength)}


def scores(tr: Translator, board: Board) -> tuple[Sequence[str], Sequence[Sequence[str]]]:
    claims = {
        seat: f"{n.stars(c.goal)} {tr(n.SHORT_GOALS[c.goal])}" for seat, c in _best_claims(board).items()
    }
    rows = [
        [
            short(tr, board, seat),
            claims.get(seat, ""),
            tr("stability {by}", by=board.stability)
            if seat == EMPEROR
            else tr.number(n.prestige(board, seat)),
        ]
        for seat in range(len(board.seats))
    ]
    return [tr("Office"), tr("Claim") if claims else "", tr("Prestige")], rows


def stars_claimed(board: Board, seat: int) -> str:
    claim = _best_claims(board).get(seat)
    return n.stars(claim.goal) if claim else ""


def ending(tr: Translator, names: Sequence[str], board: Board) -> Ending:
    facts = {"now": board.stability, "least": board.rules.numbers.emperor_wins_above}
    if board.ending == "reign":
        why = tr("Nobody claimed a victory, and stability ended above {least}, so the Emperor wins.", **facts)
        return Ending(tr("the throne stands, at stability {now}", **facts), why, [(EMPEROR, _PRESTIGE)])
    if board.ending == "restoration":
        why = tr(
            "Stability ended at {n} or more, so the Emperor outlasts every lesser claim.",
            n=board.rules.numbers.restoration,
        )
        return Ending(tr("the throne stands, at stability {now}", **facts), why, [(EMPEROR, _PRESTIGE)])
    if board.ending == "collapse":
        why = tr(
            "Nobody claimed a victory, and stability did not end above {least}, so the most prestige wins.",
            **facts,
        )
        cells = [(seat, _PRESTIGE) for seat in board.winners]
        return Ending(tr("the dynasty falls, at stability {now}", **facts), why, cells)
    claims = _best_claims(board)
    won = claims.pop(board.winners[0])
    rival = max(claims.values(), key=strength, default=None)
    margin = tr(_MARGINS[won.goal], n=won.round)
    return Ending(margin, _why_it_won(tr, names, board, won, rival), [(won.seat, _CLAIM)])


def _why_it_won(tr: Translator, names: Sequence[str], board: Board, won: Claim, rival: Claim | None) -> str:
    name = names[won.seat]
    if rival and rival.goal == won.goal:
        both = {"name": name, "other": names[rival.seat]}
        if won.prestige == rival.prestige:
            return tr("{name} and {other} made equal claims, and the Emperor chose {name}.", **both)
        return tr(
            "{name} and {other} made the same claim. The more prestige spent wins: {most} to {less}.",
            **both,
            most=won.prestige,
            less=rival.prestige,
        )
    if won.round < board.last_round:
        return tr(
            "{name} spent {n} prestige on the claim, and nobody made a higher one.", name=name, n=won.prestige
        )
    if rival:
        return tr("{name}'s claim is higher than {other}'s.", name=name, other=names[rival.seat])
    return ""
