"""Which question a choice is, told from what it offers."""

from typing import Literal, TypeAlias

from engine.ming import moves as m
from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from engine.offers import kinds_in
from engine.requests import Choice
from engine.values import Move

Question: TypeAlias = Literal[
    "office", "issue", "audience", "faction", "arms", "name", "vote", "cabinet", "overrule", "after_order",
    "memorial", "grant", "approve", "tie", "summon", "ability", "close_garden", "forbid", "intercede",
    "threat", "garden", "heir", "sword", "copy", "claim",
]  # fmt: skip

_ASKED_BY: dict[Question, tuple[type[Move], ...]] = {
    "office": (m.TakeOffice,),
    "issue": (m.Issue, m.Proclaim),
    "faction": (m.Join, m.Admit),
    "name": (m.Name,),
    "vote": (m.Back, m.MarkPaper),
    "cabinet": (m.Assign, m.Annul),
    "overrule": (m.Overrule,),
    "after_order": (m.Block, m.TakeBonus, m.Revise, m.Pool),
    "grant": (m.Grant,),
    "memorial": (m.Remonstrate,),
    "approve": (m.Approve,),
    "tie": (m.Favour,),
    "summon": (m.Summon,),
    "ability": (m.Behead, m.Cut),
    "close_garden": (m.CloseGarden,),
    "forbid": (m.Forbid,),
    "intercede": (m.Threaten, m.Redirect),
    "threat": (m.Yield,),
    "heir": (m.TryForHeir,),
    "sword": (m.Execute,),
    "copy": (m.Copy,),
    "claim": (m.Seize,),
}


def question(board: Board, choice: Choice) -> Question:
    if board.phase == "audience":
        return "audience"
    kinds = kinds_in(choice.offers)
    asked = next(name for name, moves in _ASKED_BY.items() if not kinds.isdisjoint(moves))
    if asked == "summon" and len(kinds) > 1:
        return "garden"
    if asked == "vote" and choice.seat == EMPEROR:
        return "name"
    return "arms" if asked == "threat" and board.phase == "tasks" else asked
