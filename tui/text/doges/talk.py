"""What the bots say at the table. Each line gives a motive that the engine noted as the move was made."""

from collections.abc import Container, Sequence

from engine.doges import events as e
from engine.doges.state import Board, Deed, Feeling, Motive
from engine.values import Event
from tui.text.translator import N_, Translator

# The last is kept for a backer who is betrayed.
MOST_LINES_A_ROUND = 4

_LINES: dict[tuple[Deed, Feeling], tuple[str, ...]] = {
    ("back", "trust"): (
        N_("You kept your word, {name}. My doges are yours."),
        N_("{name} has told us the truth before. That is good enough for me."),
        N_("An honest name is rare in Venice. I stand with {name}."),
    ),
    ("back", "untested"): (
        N_("I will take you at your word, {name}. Once."),
        N_("You have not lied to us yet, {name}. Do not start."),
    ),
    ("shun", "doubt"): (
        N_("The common good, {name}? We have heard that before."),
        N_("I saw your last bluff, {name}. Find another backer."),
    ),
    ("shun", "grudge"): (
        N_("You fooled me once, {name}. Not one doge."),
        N_("Back you, {name}? I have not forgotten your lie."),
    ),
    ("corrupt", "grudge"): (
        N_("You lied to me, {name}, so I am buying your friends."),
        N_("Your doges are as faithful as your word, {name}."),
    ),
    ("defame", "grudge"): (
        N_("All Venice shall hear how you lied to me, {name}."),
        N_("A lie for a lie, {name}."),
    ),
    ("aim", "grudge"): (
        N_("That is for lying to me, {name}."),
        N_("Did you think that I had forgotten your bluff, {name}?"),
    ),
}
_BETRAYED = (
    N_("I backed you, {name}, and you lied. I will remember it."),
    N_("So that is what your word is worth, {name}."),
)


def line(
    tr: Translator, names: Sequence[str], talkers: Container[int], board: Board, event: Event
) -> tuple[int, str] | None:
    if isinstance(event, e.Revealed) and (backer := _betrayed(board, event, talkers)) is not None:
        return backer, tr(_BETRAYED[(backer + event.seat) % len(_BETRAYED)], name=names[event.seat])
    deeds = _deeds(event)
    for motive in _worth_saying(board, talkers):
        if motive.deed in deeds and motive.seat == getattr(event, "seat", None):
            lines = _LINES[motive.deed, motive.feeling]
            return motive.seat, tr(
                lines[(motive.round + motive.seat) % len(lines)], name=names[motive.toward]
            )
    return None


def _betrayed(board: Board, revealed: e.Revealed, talkers: Container[int]) -> int | None:
    """The first bot that backed a card which has turned out to be a bluff, and so now holds a grudge."""
    if revealed.effect == revealed.announced:
        return None
    backers = (each.seat for each in board.motives if (each.deed, each.toward) == ("back", revealed.seat))
    return next(
        (seat for seat in backers if seat in talkers and revealed.seat in board.seats[seat].grudges), None
    )


def _deeds(event: Event) -> tuple[Deed, ...]:
    match event:
        case e.Staked(backing=True):
            return "shun", "back"
        case e.Passed(phase="bidding"):
            return ("shun",)
        case e.Corrupted():
            return ("corrupt",)
        case e.Defamed():
            return ("defame",)
        case e.Revealed(target=int()):
            return ("aim",)
    return ()


def _worth_saying(board: Board, talkers: Container[int]) -> list[Motive]:
    """The round's first few motives that have a line, with no seat and no kind of deed twice."""
    said: list[Motive] = []
    for motive in board.motives:
        is_new = all(each.deed != motive.deed and each.seat != motive.seat for each in said)
        if is_new and motive.seat in talkers and (motive.deed, motive.feeling) in _LINES:
            said.append(motive)
    return said[: MOST_LINES_A_ROUND - 1]
