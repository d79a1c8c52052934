"""Factions form by the consent of everyone in them."""

from collections.abc import Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming.minds import memory
from engine.ming.moves import Admit, Invite, Join, LeaveFaction
from engine.ming.office import Tasks
from engine.ming.state import Board
from engine.offers import PASS, Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeats, Scene
from engine.values import Move, Pass


def union(board: Board, one: int, other: int) -> tuple[int, ...]:
    """The faction that these two would make, or nothing if they cannot."""
    members = tuple(sorted({*board.faction(one), *board.faction(other)}))
    both_taken = board.seats[one].faction and board.seats[other].faction
    return () if both_taken or len(members) > board.rules.numbers.largest_faction else members


def _ruled_out(board: Board, host: int, guest: int) -> e.Rebuffed:
    both_taken = board.seats[host].faction and board.seats[guest].faction
    return e.Rebuffed(host, guest, "both_taken" if both_taken else "full")


def _guests(board: Board, seat: int) -> tuple[int, ...]:
    """The ministers with whom a seat has a `union`, found for all at once."""
    factions, largest = [each.faction for each in board.seats], board.rules.numbers.largest_faction
    own = factions[seat]
    roomy = {n for n in factions if (factions.count(n) if n else 1) < largest}
    fitting = ({0} if own in roomy else set()) if own else roomy
    return tuple([other for other in board.ministers if other != seat and factions[other] in fitting])


def offers(board: Board, seat: int) -> tuple[Offer, ...]:
    has_invited = seat in dict(board.invitations)
    guests = () if has_invited else _guests(board, seat)
    invite = [offer(Invite, seat=OneOf(guests))] if guests else []
    leave = [offer(LeaveFaction)] if board.seats[seat].faction else []
    return (*invite, *leave)


def make(scene: Scene[Board], seat: int, move: Invite | LeaveFaction) -> None:
    board = scene.board
    if isinstance(move, Invite):
        scene.board = replace(board, invitations=(*board.invitations, (seat, move.seat)))
        memory.note(scene, seat, "courted", (move.seat,))
        scene.tell(e.Invited(seat, move.seat))
        return
    members = board.faction(seat)
    for leaver in members if len(members) <= 2 else (seat,):
        scene.board = scene.board.with_seat(leaver, faction=0)
    memory.note(scene, seat, "deserted", members)
    scene.tell(e.Left(seat))


class Replies(AskSeats[Board], frozen=True):
    """Asks each guest to take up at most one invitation. Two who invited each other have agreed already."""

    def choices(self, board: Board) -> Sequence[Choice]:
        hosts: dict[int, tuple[int, ...]] = {}
        for host, guest in board.invitations:
            if (guest, host) not in board.invitations and union(board, host, guest):
                hosts[guest] = (*hosts.get(guest, ()), host)
        return [Choice(s, (offer(Join, seat=OneOf(hosts[s])), PASS), Pass()) for s in sorted(hosts)]

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        invitations, agreed = scene.board.invitations, list[Unite]()
        for host, guest in invitations:
            if (guest, host) in invitations:
                if host < guest:
                    agreed.append(Unite(host, guest))
            elif moves.get(guest) == Join(host):
                agreed.append(Unite(host, guest))
            elif not union(scene.board, host, guest):
                scene.tell(_ruled_out(scene.board, host, guest))
            elif isinstance(reply := moves.get(guest), Join):
                scene.tell(e.Rebuffed(host, guest, "preferred_another", (reply.seat,)))
            else:
                memory.note(scene, guest, "spurned", (host,))
                scene.tell(e.Rebuffed(host, guest, "declined"))
        return agreed


class Unite(Act[Board], frozen=True):
    """Seeks consent for an agreed union, unless an earlier one has ruled it out or made it."""

    host: int
    guest: int

    def run(self, scene: Scene[Board]) -> Tasks:
        if union(scene.board, self.host, self.guest):
            return (Consent(self.host, self.guest),)
        if self.guest not in scene.board.faction(self.host):
            scene.tell(_ruled_out(scene.board, self.host, self.guest))
        return ()


class Consent(AskSeats[Board], frozen=True):
    host: int
    guest: int

    def choices(self, board: Board) -> Sequence[Choice]:
        newcomer = self.guest if board.seats[self.host].faction else self.host
        return [
            Choice(seat, (offer(Admit, seat=OneOf((newcomer,))), PASS), Pass())
            for seat in union(board, self.host, self.guest)
            if seat not in (self.host, self.guest)
        ]

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        board, members = scene.board, union(scene.board, self.host, self.guest)
        if objectors := tuple(seat for seat, move in moves.items() if isinstance(move, Pass)):
            scene.tell(e.Rebuffed(self.host, self.guest, "not_admitted", objectors))
            return ()
        taken = {each.faction for each in board.seats}
        number = max(board.seats[seat].faction for seat in members) or next(
            n for n in count(1) if n not in taken
        )
        for seat in members:
            scene.board = scene.board.with_seat(seat, faction=number)
        memory.note(scene, self.host, "allied", (self.guest,))
        memory.note(scene, self.guest, "allied", (self.host,))
        scene.tell(e.United(members))
        return ()
