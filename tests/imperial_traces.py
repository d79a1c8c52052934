"""Replays recorded games of Imperial through the engine: `python -m tests.imperial_traces FOLDER`."""

import json
import sys
from collections import Counter, deque
from pathlib import Path

from engine.errors import Problem
from engine.imperial import moves as m
from engine.imperial import scoring
from engine.imperial.events import Abstained, Invested
from engine.imperial.game import GAME
from engine.imperial.phases.rondel import cost_of
from engine.imperial.rules import FLAG_GROUPS, NATIONS, RONDEL
from engine.offers import examples
from engine.requests import Aside, Moves, Outcomes, Over
from engine.values import Decision, Pass


class Mismatch(Exception):
    pass


def expect(what, found, wanted):
    if found != wanted:
        raise Mismatch(f"{what} is {found}, not {wanted}")


class Replay:
    """A trace leaves out what was declined, so a question that its next step does not answer is passed."""

    def __init__(self, trace):
        self.trace, self.players = trace, trace["players"]
        self.events, self.seas = [], ()
        self.state, _ = GAME.start(GAME.setup(len(self.players)))

    @property
    def board(self):
        return self.state.board

    def run(self):
        expected = self.trace["start"]
        self.deal()
        self.compare(expected)
        for number, turn in enumerate(self.trace["turns"], 1):
            expected["card"] = turn["after"].get("card", expected["card"])
            for group in ("players", "nations"):
                for key, fields in turn["after"].get(group, {}).items():
                    expected[group][key].update(fields)
            try:
                self.play(turn)
                self.compare(expected)
            except (Mismatch, Problem) as fault:
                raise Mismatch(f"turn {number}: {fault}") from None
        self.compare(self.trace["final"])
        expect("the end", isinstance(self.state.request, Over), self.trace["complete"])
        if result := self.trace["result"]:
            expect(
                "the score",
                {p: scoring.score(self.board, n) for n, p in enumerate(self.players)},
                result["scores"],
            )
            expect(
                "the winner",
                [self.players[seat] for seat in self.state.request.ranking[0]],
                [result["winner"]],
            )

    def apply(self, given):
        self.state, events = GAME.apply(self.state, given)
        self.events += events
        expect("what is broken", GAME.faults(self.state), [])

    def deal(self):
        lots = [set(lot) for lot in FLAG_GROUPS.get(len(self.players)) or [[nation] for nation in NATIONS]]
        outcomes = []
        for player in self.players:
            outcomes.append(lots.index(set(self.trace["deal"][player])))
            del lots[outcomes[-1]]
        self.apply(Outcomes(tuple(outcomes)))

    def choose(self, move):
        seat = self.state.request.choice.seat
        GAME.check(self.state, seat, Decision(move))
        self.apply(Moves({seat: move}))

    def play(self, turn):
        board, steps = self.board, deque(turn["steps"])
        expect(
            "the turn",
            (board.turn, board.phase, self.players[board.government()]),
            (turn["nation"], "rondel", turn["by"]),
        )
        expect("the rondel's cost", cost_of(board, turn["space"]), turn["paid"])
        self.events = []
        self.choose(m.Advance(turn["space"]))
        while self.board.phase not in ("rondel", "over"):
            # An investor who can afford nothing is not asked.
            while steps and steps[0][0] == "pass" and not self.is_investing(steps[0][1]):
                steps.popleft()
            if steps and steps[0][0] == "gift":
                _, player, nation, amount = steps.popleft()
                self.apply(Aside(self.players.index(player), m.Gift(nation, amount)))
            else:
                self.choose(self.next_move(steps))
        expect("what is left to do", [step for step in steps if step[0] != "pass"], [])
        investors = [
            self.players[each.seat] for each in self.events if isinstance(each, Invested | Abstained)
        ]
        expect(
            "who could invest",
            investors,
            [step[1] for step in turn["steps"] if step[0] in ("invest", "pass")],
        )

    def is_investing(self, player):
        """True also of a turn that has not reached its investors yet."""
        return self.board.phase != "investor" or self.players[self.state.request.choice.seat] == player

    def next_move(self, steps):
        board, choice = self.board, self.state.request.choice
        kinds = {offer.move for offer in choice.offers}
        if m.Convoy in kinds:
            chains = [each.move for each in examples(choice.offers)]
            return next(
                (each for each in chains if set(each.seas.split("+")) <= set(self.seas)),
                m.Convoy("+".join(self.seas)),
            )
        if m.ProduceAt in kinds:
            sites = [steps.popleft()[1] for step in list(steps) if step[0] == "produce"]
            return m.ProduceAt(
                *(tuple(s for s in sites if board.rules.makes(s) == kind) for kind in ("army", "fleet"))
            )
        move = self.move_for(steps[0]) if steps else None
        if type(move) not in kinds:
            return choice.default
        steps.popleft()
        return move

    def move_for(self, step):
        board = self.board
        match step:
            case "build", province:
                return m.Build(province)
            case "import", kind, province:
                return m.Import(kind, province)
            case "fleet", origin, to:
                return m.Sail(origin, to)
            case "army", origin, to, seas, stance:
                self.seas = seas
                was_hostile = any(unit.hostile and not unit.moved for unit in board.active.at(origin))
                return m.March(origin, to, stance == "hostile", was_hostile)
            case "fight", region, client, own, other, theirs:
                arrival = board.arrival
                if arrival and (arrival.region, arrival.kind) != (region, own):
                    return None
                if client == board.turn:
                    return m.Attack(
                        region,
                        other,
                        theirs,
                        arrival.piece if arrival else self.piece(board.turn, region, own),
                    )
                return m.Fight(self.piece(other, region, theirs)) if board.defender == client else None
            case "destroy", province:
                return m.Destroy(province)
            case "invest", player, nation, price, trade if board.phase == "investor" and self.is_investing(
                player
            ):
                return m.Invest(nation, price, trade)
            case "pass", _ if board.phase == "investor":
                return Pass()
        return None

    def piece(self, nation, region, kind):
        return min(
            (unit.piece for unit in self.board.nation(nation).at(region) if unit.kind == kind), default=kind
        )

    def compare(self, expected):
        board, players = self.board, self.players
        expect("the card", players[board.card], expected["card"])
        for seat, player in enumerate(players):
            bonds = {
                n.id: [bond.price for bond in n.bonds if bond.seat == seat]
                for n in board.nations
                if n.credit(seat)
            }
            theirs = {
                id: sorted(prices) for id, prices in expected["players"][player]["bonds"].items() if prices
            }
            expect(player, (board.cash[seat], bonds), (expected["players"][player]["cash"], theirs))
        for nation in board.nations:
            found = {
                "gov": None if nation.government is None else players[nation.government],
                "treasury": nation.treasury,
                "power": nation.power,
                "tax": nation.tax,
                "rondel": None if nation.rondel is None else RONDEL[nation.rondel],
                "factories": sorted(nation.factories),
                "chips": sorted(nation.chips),
                "armies": Counter(unit.region for unit in nation.units if unit.kind == "army"),
                "fleets": Counter(unit.region for unit in nation.units if unit.kind == "fleet"),
                "hostile": Counter(unit.region for unit in nation.units if unit.hostile),
            }
            for field, value in found.items():
                wanted = expected["nations"][nation.id][field]
                expect(
                    f"{nation.id}'s {field}", value, sorted(wanted) if isinstance(wanted, list) else wanted
                )


def main(folder):
    paths, matched = sorted(Path(folder).glob("*.json")), 0
    for path in paths:
        try:
            Replay(json.loads(path.read_bytes())).run()
        except Exception as fault:  # whatever goes wrong with one trace, the count must still be printed
            print(f"{path.name}: {fault!r}")
        else:
            matched += 1
    print(f"{matched} of {len(paths)} traces match")
    return int(not paths or matched < len(paths))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
