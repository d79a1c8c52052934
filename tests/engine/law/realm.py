"""A game of Imperial Law to drive by hand.

Every input is checked for faults, and goes through a stored state.
"""

from msgspec.structs import replace

from engine.law import books
from engine.law import moves as m
from engine.law.code import code_of
from engine.law.game import GAME
from engine.law.language.spelling import key_of
from engine.offers import examples
from engine.requests import Aside, Chance, Moves, Opening, Outcomes, Over, Secrets, choices_of
from engine.values import Cast, Pass

EMPEROR, ANN, BO, CY, DI = range(5)
NAMES = ("Justinian", "Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def article(words):
    """The number of the starting article whose clauses or prose hold these words."""
    law = GAME.start(GAME.setup(5))[0].board.statutes.book().rules
    (number,) = [rule.number for rule in law if words in rule.text.clauses or words in rule.text.prose]
    return number


class Realm:
    """It starts on Ann's turn. With `free`, passing costs nothing and nobles draw no stipend."""

    def __init__(self, *laws, seats=5, free=True, revision=GAME.revision, **options):
        setup = GAME.setup(seats, {"stipend": not free, **options})
        self.state, events = GAME.start(replace(setup, names=NAMES[:seats], revision=revision))
        self.events = list(events)
        if free:
            self.annul(3)
        for clauses in laws:
            self.proclaim(clauses)

    # Looking

    @property
    def board(self):
        return self.state.board

    @property
    def gold(self):
        """The subjects' fortunes."""
        return [self.board.gold[seat] for seat in self.board.subjects]

    @property
    def due(self):
        return [choice.seat for choice in choices_of(self.state.request)]

    @property
    def winners(self):
        return self.state.request.ranking[0] if isinstance(self.state.request, Over) else None

    @property
    def newest(self):
        return len(self.board.statutes.book().rules)

    def holders(self, title):
        return list(self.board.holders(key_of(title)))

    def count(self, counter, owner):
        start = code_of(self.board.statutes).declared[key_of(counter)].clause.start
        return books.look(self.board.counters, key_of(counter), owner, start)

    def bank(self, clan=1):
        return self.board.gold_of(books.of_clan(clan))

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def offered(self, kind, seat=None):
        """The example moves of a kind: of the seat that is due or, for another seat, out of turn."""
        offers = choices_of(self.state.request)[0].offers if seat is None else GAME.asides(self.state, seat)
        return [each.move for each in examples(offer for offer in offers if offer.move is kind)]

    def may(self, name, seat=None):
        return any(move.move == name for move in self.offered(m.Use, seat))

    # Acting

    def apply(self, given):
        stored = GAME.restore(GAME.codec.encode_state(self.state))
        assert stored == self.state
        self.state, events = GAME.apply(stored, given)
        self.events += events
        assert not GAME.faults(self.state)
        return self

    def play(self, move):
        (seat,) = self.due
        GAME.offer_for(self.state, seat, move)
        return self.apply(Moves({seat: move}))

    def aside(self, seat, move):
        return self.apply(Aside(seat, move))

    def use(self, name, *picks):
        return self.play(m.Use(name, *picks))

    def roll(self, *faces):
        """A draw's lots are numbered from 1 too."""
        assert isinstance(self.state.request, Chance)
        return self.apply(Outcomes(tuple(face - 1 for face in faces)))

    def vote(self, *votes):
        """One for each seat asked, in order, or one for them all."""
        choices = choices_of(self.state.request)
        kind = (choices[0].offers[0].sealed or choices[0].offers)[0].move
        moves = dict(
            zip(self.due, map(kind, votes * len(choices) if len(votes) == 1 else votes), strict=True)
        )
        if not choices[0].offers[0].sealed:
            return self.apply(Moves(moves))
        self.apply(Moves(dict.fromkeys(moves, Cast())))
        assert isinstance(self.state.request, Opening)
        return self.apply(Secrets({seal.token: moves[seal.seat] for seal in self.state.request.seals}))

    def _unvetoed(self, move):
        self.aside(self.board.emperor, move)
        return self.vote(False) if self.board.poll and self.board.poll.matter == "veto" else self

    def proclaim(self, clauses, amends=0):
        return self._unvetoed(m.Proclaim("By proclamation.", clauses, amends))

    def annul(self, rule):
        return self._unvetoed(m.Annul(rule))

    def decree(self, effects):
        """Has some effects happen once."""
        return self.proclaim(f"When this law is enacted: {effects}.")

    def enrich(self, *fortunes):
        names = (NAMES[seat] for seat in self.board.subjects)
        return self.decree("; ".join(f"set {n}'s gold to {g}" for n, g in zip(names, fortunes, strict=False)))

    def propose(self, clauses="", ruling=None, prose="A law.", **more):
        """The subject who is due proposes, and the Emperor accepts unless told otherwise."""
        return self.play(m.Propose(prose, clauses, **more)).play(ruling or m.Accept())

    def passes(self, times=1):
        """The Emperor's audience at the end of a quiet round is not counted."""
        for _ in range(times):
            self.play(Pass())
            while self.board.at_audience and self.board.phase == "turn":
                self.play(Pass())
        return self

    def to(self, seat):
        """Passes until it is this seat's turn."""
        while self.due != [seat]:
            self.passes()
        return self

    def next_round(self):
        start = self.board.round
        while self.board.round == start and self.due:
            self.passes()
        return self

    def clan(self, *members, charter="", name="Heron"):
        """The subject who is due founds it, and these join."""
        self.play(m.Found(name, "A charter.", charter))
        for seat in members:
            self.aside(seat, m.Apply(self.board.clans_founded))
        return self

    def trial(self, *votes):
        """Ann's Proposal is refused, Bo complains, and Bo, Cy and Di vote."""
        self.propose(ruling=m.Refuse()).play(m.Complain(ANN, "Subversion"))
        return self.play(Pass()).vote(*votes)

    def peers(self):
        """Ann is a Duke, Bo and Cy are Counts, and the Assembly sits. Each has 20 gold, and Di 10."""
        return self.decree("Ann becomes a Duke; Bo and Cy become Counts")
