"""Names the rule that an illegal move breaks, where that says more than the list of offers."""

from engine.errors import IllegalMove
from engine.law import books
from engine.law import moves as m
from engine.law.interpreter.counsel import Counsel
from engine.law.phases import assembly, clans, permissions, roles
from engine.law.state import Board, Meaning
from engine.values import Move

_ACTS: dict[type[Move], str] = {
    **dict.fromkeys((m.Propose, m.Repeal), "propose"),
    **dict.fromkeys((m.Opine, m.Strike), "opine"),
    **dict.fromkeys((m.Proclaim, m.Annul), "proclaim"),
    m.Found: "found",
    m.Apply: "join",
    m.Leave: "leave",
    m.Deposit: "deposit",
    m.Withdraw: "withdraw",
    m.Challenge: "challenge",
    m.Give: "give",
    m.Speak: "debate",
    m.Complain: "complain",
}
_ROLES: dict[type[Move], roles.Role] = {
    **dict.fromkeys((m.Proclaim, m.Annul, m.Direct, m.Reward, m.Judge), "proclaimers"),
    m.Give: "givers",
    m.Deposit: "depositors",
    m.Complain: "complainants",
}


def objection(board: Board, seat: int, move: Move) -> IllegalMove | None:
    counsel, clan = Counsel(board), board.clan(getattr(move, "clan", 0))
    if hasattr(move, "clan") and not clan:
        return IllegalMove("no_such_clan")
    if seat in board.out and seat != board.emperor:
        return IllegalMove("out_of_the_game")
    names: dict[str, Meaning] = {"clan": (books.of_clan(clan.id),)} if clan else {}
    if isinstance(move, m.Propose | m.Repeal):
        names |= {"author": (seat,), "proposer": (seat,)}
    for field, name in (("to", "recipient"), ("accused", "accused")):
        names |= {name: (other,)} if (other := getattr(move, field, -1)) in board.seats else {}
    is_beyond_bans = isinstance(move, m.Annul) and not board.amendable
    if not is_beyond_bans and (ban := counsel.ban(_ACTS.get(type(move), ""), seat, "", **names)):
        return IllegalMove("banned", rule=board.cite(ban.clan, ban.rule))
    if board.amendable and (value := _withheld_by(counsel, seat, move)):
        source = roles.source(counsel, value)
        return IllegalMove("banned", rule=source) if source else IllegalMove("no_law_allows")
    rule = board.statutes.rule(getattr(move, "amends", getattr(move, "rule", 0)))
    match move:
        case m.Propose() | m.Repeal() | m.Proclaim() | m.Annul() if rule and rule.procedure:
            return IllegalMove("procedure_is_fixed", number=rule.number)
        case m.Propose() | m.Repeal() | m.Proclaim() | m.Annul() if rule and not rule.text:
            return IllegalMove("rule_is_repealed", number=rule.number)
        case m.Give(amount=amount) | m.Deposit(amount=amount) if amount > board.gold[seat]:
            return IllegalMove("gold_short", amount=amount, gold=board.gold[seat])
        case m.Opine() | m.Strike() | m.Leave() | m.Withdraw() if clan and seat not in clan.members:
            return IllegalMove("members_only", clan=clan.name)
        case m.Complain() if not board.trial:
            return IllegalMove("no_offence")
        case m.Use(name) if found := permissions.named(counsel, name):
            barring = counsel.ban("move", seat, found[0])
            cite = board.cite(*(barring or found[1])[:2])
            return IllegalMove("banned" if barring else "terms_not_met", rule=cite)
    return None


def _withheld_by(counsel: Counsel, seat: int, move: Move) -> str | None:
    """The value of the procedure that keeps a kind of move from this seat, if any does."""
    role = _ROLES.get(type(move))
    if role != "proclaimers" and not counsel.board.is_subject(seat):
        return None
    if role and not roles.has(counsel, role, seat):
        is_motion = isinstance(move, m.Proclaim | m.Annul) and assembly.may_convene(counsel, seat)
        return None if is_motion else role
    match move:
        case m.Propose() | m.Repeal() | m.Opine() | m.Strike() if not roles.proposal_limit(counsel, seat):
            return "proposal limit"
        case m.Found() if not roles.allowance(counsel, "founding allowance", seat):
            return "founding allowance"
        case m.Found() | m.Apply() if not clans.has_room(counsel, seat):
            return "membership allowance"
        case m.Challenge() if clans.judge(counsel, seat) is None:
            return "charter judge"
    return None
