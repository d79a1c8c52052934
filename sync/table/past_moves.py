"""Reading back the decisions that a person here has made, with the secrets that they then held."""

from engine.review import Made
from saves.keys import Identity
from saves.record import Seat
from sync.table import seals
from sync.table.view import View


def past_moves(identity: Identity, view: View, seat: Seat) -> list[Made]:
    found = []
    for step, entries in enumerate(view.ledger.record.steps):
        tip = view.history[step].position.tip
        if seat not in view.history[step + 1].movers:
            continue
        if seat not in tip.seats_of(identity.holder) or tip.place(seat).bot:
            continue
        ledger, entry = view.at(step).ledger, next(each for each in entries if each.seat == seat)
        if decision := seals.decision_in(identity, ledger, tip.head, entry):
            found.append(
                Made(step, seat, ledger.position.state, seals.secrets(identity, ledger, seat), decision)
            )
    return found
