"""The cards that lie before the palace: the decree, its challengers and the one-shots."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace
from rich.cells import cell_len

from engine.doges import contest
from engine.doges.moves import Discard, Propose
from engine.doges.state import Bid, Board, Edict
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges.card import Face
from tui.text.doges.position import target_of
from tui.text.translator import N_, Translator
from tui.widgets.lines import Line, Span, clip
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

Role = Literal["decree", "proposal", "one_shot", "beaten", "held"]

_LABELS: dict[Role, str] = {
    "decree": N_("{name}'s decree"),
    "proposal": N_("{name} proposes"),
    "one_shot": N_("{name}'s one-shot"),
    "beaten": N_("{name} loses"),
    "held": N_("Held by {name}"),
}


class Entry(NamedTuple):
    """A card on the table. It has a `bid` while it is in a contest, and an `edict` once it is in force."""

    role: Role
    author: int
    face: Face
    bid: Bid | None = None
    edict: Edict | None = None

    @property
    def card(self) -> str:
        return self.face.card.id

    def marks(self) -> frozenset[Mark]:
        return frozenset((Mark("card", self.card), Mark("cards", self.card)))


def is_contested(board: Board) -> bool:
    return bool(board.contest) and (board.winner is None or board.phase == "enactment")


def leader(board: Board) -> Bid | None:
    """The bid in front, once there is anything to be in front of."""
    if not is_contested(board) or len(board.contest) < 2 or not any(bid.total for bid in board.contest):
        return None
    return board.contest[contest.standings(board)[0]]


def entries(names: Sequence[str], board: Board) -> list[Entry]:
    """The cards from left to right: the decree, its challengers, and then the one-shots."""
    if board.phase == "obedience":
        # By post, a seat may have to answer for a decree that has lapsed since.
        board = replace(board, decree=board.as_reckoned().decree)
    cards, found = board.rules.card, dict[str, Entry]()
    bids = sorted(board.contest, key=lambda bid: not bid.standing) if is_contested(board) else []
    for bid in bids:
        found[bid.card] = Entry("beaten", bid.author, Face(cards[bid.card], greyed=True), bid)
    bid_on = {bid.card: bid for bid in bids}

    def add_edict(edict: Edict, role: Role) -> None:
        face = Face(cards[edict.card], edict.effect, "in_force", target_of(names, edict), role == "decree")
        found[edict.card] = Entry(role, edict.author, face, bid_on.get(edict.card), edict)

    if board.decree:
        add_edict(board.decree, "decree")
    for each in (each for each in board.proposals if not each.one_shot):
        found[each.card] = Entry(
            "proposal", each.author, Face(cards[each.card], each.announced), bid_on.get(each.card)
        )
    for edict in board.one_shots:
        add_edict(edict, "one_shot")
    for each in (each for each in board.proposals if each.one_shot):
        found[each.card] = Entry("one_shot", each.author, Face(cards[each.card], each.announced))
    return list(found.values())


def in_hand(frame: BoardFrame[Board]) -> list[Entry]:
    """The cards that the seat being asked is thinking of proposing or discarding."""
    if frame.asked is None:
        return []
    held: Sequence[str] = ()
    if isinstance(frame.pondered, Discard):
        held = frame.board.seats[frame.asked].hand
    elif isinstance(frame.pondered, Propose):
        held = (frame.pondered.card,)
    return [Entry("held", frame.asked, Face(frame.board.rules.card[card])) for card in held]


def naming(
    tr: Translator, message: str, names: Sequence[str], seat: int, width: int, style: str = "bold"
) -> Line:
    """A message with a seat's {name} in its colour. The name is cut short before the other words are."""
    before, _, after = tr(message).partition("{name}")
    name = clip(names[seat], max(3, width - cell_len(before + after)))
    return [Span(before), Span(name, f"{seat_colour(seat)} {style}"), Span(after)]


def label(tr: Translator, names: Sequence[str], entry: Entry, width: int) -> Line:
    return naming(tr, _LABELS[entry.role], names, entry.author, width)


def refusers(tr: Translator, names: Sequence[str], entry: Entry) -> str:
    seats = entry.edict.refused_by if entry.edict else ()
    return tr("refused by {names}", names=tr.commas(clip(names[seat], 9) for seat in seats)) if seats else ""
