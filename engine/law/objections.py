"""Names the rule that an illegal move breaks, where that says more than the list of offers."""

from engine.errors import IllegalMove
from engine.law import books
from engine.law import moves as m
from engine.law.phases import permissions
from engine.law.running.counsel import Counsel
from engine.law.state import Board, Meaning
from engine.values import Move

_ACTS: dict[type[Move], str] = {
    **dict.fromkeys((m.Propose, m.Repeal), "propose"),
    **dict.fromkeys((m.Opine, m.Strike), "opine"),
    m.Proclaim: "proclaim",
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


def objection(board: Board, seat: int, move: Move) -> IllegalMove | None:
    counsel, clan = Counsel(board), board.clan(getattr(move, "clan", 0))
    if hasattr(move, "clan") and not clan:
        return IllegalMove("no_such_clan")
    names: dict[str, Meaning] = {"clan": (books.of_clan(clan.id),)} if clan else {}
    for field, name in (("to", "recipient"), ("accused", "accused")):
        names |= {name: (other,)} if (other := getattr(move, field, -1)) in board.seats else {}
    if ban := counsel.ban(_ACTS.get(type(move), ""), seat, "", **names):
        return IllegalMove("banned", rule=board.cite(ban.clan, ban.rule))
    rule = board.statutes.rule(getattr(move, "amends", getattr(move, "rule", 0)))
    match move:
        case m.Propose() | m.Repeal() | m.Proclaim() | m.Annul() if rule and rule.procedure:
            return IllegalMove("procedure_is_fixed", number=rule.number)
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
