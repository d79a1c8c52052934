"""The one pipeline that every gain and loss of prestige passes through, once.

Each stage sees only what is still a seat's `own`. What a stage hands to others is `derived`, and sets off
nothing further, so no combination of offices can loop or count an amount twice.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming.state import Board, Shares
from engine.tasks import Scene


def change(
    scene: Scene[Board],
    seats: Iterable[int],
    amount: int,
    cause: str,
    *,
    by: int | None = None,
    card: str | None = None,
    shiftable: bool = True,
    alike: bool = False,
) -> Shares:
    """Gives each seat the amount. `by` is the minister whose doing it is. Returns what really changed.

    An amount that falls on the seats `alike` can be blocked, but is not shifted or shared.
    """
    if not amount or not (seats := tuple(seats)):
        return ()
    flow = _Flow(scene.board, dict.fromkeys(seats, amount))
    if by is not None:
        flow.spare_the_empress(by)
    flow.personnel_blocks()
    if not alike:
        if shiftable:
            flow.war_shifts()
        pooled = flow.xuanzheng_pools()
        flow.factions_share(but=pooled)
        flow.the_tutor_profits()
    net = flow.settle()
    scene.board = _added(flow.board, net)
    scene.tell(e.Changed(cause, card, seats, amount, tuple(flow.steps), net))
    return net


def take(scene: Scene[Board], seat: int, cost: int) -> int:
    """Takes a cost from a seat, or all that it has, and returns what was paid. A cost is never shared."""
    paid = min(cost, scene.board.seats[seat].prestige)
    scene.board = _added(scene.board, ((seat, -paid),))
    return paid


def pay(scene: Scene[Board], seat: int, cost: int, cause: str) -> None:
    if paid := take(scene, seat, cost):
        scene.tell(e.Paid(seat, paid, cause))


def restore(scene: Scene[Board], changed: Shares) -> None:
    """Undoes changes exactly. They have been through the pipeline already."""
    totals = defaultdict[int, int](int)
    for seat, amount in changed:
        totals[seat] -= amount
    if net := _floored(scene.board, totals):
        scene.board = _added(scene.board, net)
        scene.tell(e.Restored(net))


def part(amount: int, divisor: int) -> int:
    """Divides an amount, rounding towards zero so that a loss is shared as a gain is."""
    return amount // divisor if amount >= 0 else -(-amount // divisor)


def _split(amount: int, seats: Sequence[int]) -> dict[int, int]:
    """Splits an amount equally among seats. The odd points go one each to those listed first."""
    each = part(amount, len(seats))
    odd = amount - each * len(seats)
    point = 1 if odd > 0 else -1
    return {seat: each + point if place < abs(odd) else each for place, seat in enumerate(seats)}


def _floored(board: Board, totals: Mapping[int, int]) -> Shares:
    seats = board.seats
    return tuple([(s, amount) for s in sorted(totals) if (amount := max(totals[s], -seats[s].prestige))])


def _added(board: Board, net: Shares) -> Board:
    seats = list(board.seats)
    for seat, amount in net:
        seats[seat] = replace(seats[seat], prestige=seats[seat].prestige + amount)
    return replace(board, seats=tuple(seats))


class _Flow:
    def __init__(self, board: Board, own: dict[int, int]) -> None:
        self.board, self.own = board, own
        self.derived: dict[int, int] = defaultdict(int)
        self.steps: list[e.Step] = []
        self._wielders = board.wielders
        self._aloof = self._wielders.get("empress", ())

    def spare_the_empress(self, by: int) -> None:
        self._stop("aloof", [seat for seat in self._aloof if seat in self.own and seat != by])

    def personnel_blocks(self) -> None:
        blocked = (each.seat for each in self.board.running("block"))
        self._stop(
            "block", [seat for seat in blocked if self.own.get(seat, 0) > 0 and seat not in self._aloof]
        )

    def war_shifts(self) -> None:
        for seat in self._wielders.get("war", ()):
            stance = self.board.seats[seat].stance
            if seat in self.own and stance != "keep" and (military := self.board.branch("military")):
                shares = _split(self.own[seat], (seat, *military) if stance == "share" else military)
                if shares.get(seat) != self.own[seat]:
                    self._share("shift", {seat: 0} | shares, keepers=(seat,))

    def xuanzheng_pools(self) -> Sequence[int]:
        """Shares the amounts out if a pool is running, and returns the seats whose own went into it."""
        if not self.board.running("pool"):
            return ()
        pooled = [seat for seat in self.own if seat not in self._aloof]
        if not (total := sum(self.own[seat] for seat in pooled)):
            return ()
        # Odd points go round the table from the first seat that was due any, and so favour nobody.
        rest = sorted(self.board.others(*pooled, *self._aloof), key=lambda seat: seat < pooled[0])
        self._share("pool", _split(total, (*pooled, *rest)), keepers=pooled)
        return pooled

    def factions_share(self, but: Sequence[int]) -> None:
        board, shares = self.board, dict[int, int]()
        for seat, amount in self.own.items():
            shared = board.seats[seat].faction and seat not in but
            if shared and (share := part(amount, board.rules.numbers.faction_divisor)):
                for ally in board.faction(seat):
                    if ally != seat and ally not in self._aloof:
                        shares[ally] = shares.get(ally, 0) + share
        self._share("faction", shares)

    def the_tutor_profits(self) -> None:
        for tutor in self._wielders.get("tutor", ()):
            faction, so_far = self.board.faction(tutor), self.board.seats[tutor].pupils
            gained = sum(max(0, self.own.get(ally, 0)) for ally in faction if ally != tutor)
            if profit := min(gained * len(faction), self.board.rules.numbers.most_pupils - so_far):
                self.board = self.board.with_seat(tutor, pupils=so_far + profit)
                self._share("pupils", {tutor: profit})

    def settle(self) -> Shares:
        for seat, amount in self.own.items():
            self.derived[seat] += amount
        seats = self.board.seats
        if short := [seat for seat, amount in self.derived.items() if -amount > seats[seat].prestige]:
            self.steps.append(e.Step("floor", tuple((seat, -seats[seat].prestige) for seat in sorted(short))))
        return _floored(self.board, self.derived)

    def _stop(self, stage: e.Stage, seats: Sequence[int]) -> None:
        if seats:
            self.steps.append(e.Step(stage, tuple((seat, 0) for seat in seats)))
        for seat in seats:
            del self.own[seat]

    def _share(self, stage: e.Stage, shares: Mapping[int, int], keepers: Sequence[int] = ()) -> None:
        """Hands out one stage's shares. Those of the `keepers` take the place of their own amounts."""
        for seat, amount in shares.items():
            if seat in keepers:
                self.own[seat] = amount
            else:
                self.derived[seat] += amount
        if told := [(seat, amount) for seat, amount in shares.items() if amount or seat in keepers]:
            self.steps.append(e.Step(stage, tuple(told)))
