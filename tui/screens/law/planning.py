"""Putting together a postal turn, so that all its moves go in one mail."""

from functools import partial

from engine.drafts import Draft
from engine.law.phases.post import session
from engine.law.state import Board
from engine.values import Decision, Move
from tui.screens.board.board_view import BoardContext, BoardFrame, BoardView
from tui.screens.flow import Flow
from tui.screens.table.aside import AsidePage
from tui.widgets.composer import Composer


def goes_on(board: Board, seat: int, move: Move) -> bool:
    """Whether the turn goes on after a move, while others move too. The last to move needs no plan."""
    return len(board.rota.playing) > 1 and session.after(board, seat, move) is not None


async def go_on(
    flow: Flow, view: BoardView[Board], context: BoardContext, board: Board, seat: int, first: Move
) -> Move | None:
    tr, steps = flow.tr, [(board, first)]
    while steps and (planned := session.after(steps[-1][0], seat, steps[-1][1])):
        made = [view.wording.suggestion(on, session.choice(on, seat), Decision(move)) for on, move in steps]
        title = tr("So far, and not yet sent: {moves}", moves=tr("; ").join(made))
        if draft := await _ask(flow, view, planned, seat, title):
            move = (
                await view.desk(flow, context, planned, seat, draft) if view.has_desk(draft) else draft.move
            )
            steps += [(planned, move)] if move else []
            continue
        ways = [tr("Take back the last move"), tr("Send these now, and go on when the others have moved")]
        way = await flow.ask(tr("Your turn so far"), made, ways)
        if way == 0:
            steps.pop()
        elif way == 1:
            break
    return session.as_one([move for _, move in steps]) if steps else None


async def _ask(flow: Flow, view: BoardView[Board], board: Board, seat: int, title: str) -> Draft | None:
    offers, task = session.choice(board, seat).offers, flow.tr("go on with your turn")
    composer = Composer(view.wording, board, seat, offers, task, ready=view.is_ready, as_list=True)
    frame = BoardFrame(board, board, due=(seat,), flat=flow.page.app.look.is_flat)
    return await flow.show(
        AsidePage(flow.tr, title, composer, partial(view.exhibit, frame), view.composer_rows)
    )
