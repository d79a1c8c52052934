"""What a law can do to the turns, to a seat's place in the game, and to a trial under way."""

from msgspec.structs import replace

from engine.law import books, limits
from engine.law import events as e
from engine.law.code import THE_LAW
from engine.law.interpreter import houses
from engine.law.interpreter.court import Court

# In the record, the number of turns that had been played when a seat was put out.
PUT_OUT = "#put out"
_EXTRA = "#extra turns"


def give_turns(court: Court, seat: int, turns: int) -> None:
    """Gives a player extra turns, which follow their own. Each has only so many, so that a round ends."""
    board = court.board
    had = books.look(board.this_round, _EXTRA, seat)
    turns = min(turns, limits.MOST_EXTRA_TURNS - max(had, board.rota.extra.count(seat)))
    if turns > 0 and board.is_subject(seat):
        court.set(
            rota=replace(board.rota, extra=board.rota.extra + (seat,) * turns),
            this_round=books.write(board.this_round, _EXTRA, seat, had + turns),
        )
        court.tell(e.TurnsChanged(seat, turns, court.cite))


def take_turns(court: Court, seat: int, turns: int) -> None:
    """Makes a player miss their next turns."""
    rota = court.board.rota
    turns = min(turns, limits.LONGEST_SUSPENSION - rota.lost.count(seat))
    if turns > 0 and court.board.is_subject(seat):
        court.set(rota=replace(rota, lost=rota.lost + (seat,) * turns))
        court.tell(e.TurnsChanged(seat, -turns, court.cite))


def reverse_order(court: Court) -> None:
    court.set(rota=replace(court.board.rota, reversed=not court.board.rota.reversed))
    court.tell(e.Reordered(shuffled=False, cite=court.cite))


def shuffle_order(court: Court) -> None:
    court.set(rota=replace(court.board.rota, to_shuffle=True))
    court.tell(e.Reordered(shuffled=True, cite=court.cite))


def put_out(court: Court, seat: int) -> None:
    """Puts a player out of the game, which ends if nobody is left."""
    if not court.board.is_subject(seat):
        return
    houses.dispossess(court, seat)
    board = court.board
    court.set(out=(*board.out, seat), record=books.write(board.record, PUT_OUT, seat, board.turns))
    court.changed.add(THE_LAW)
    court.tell(e.PutOut(seat, court.cite))
    court.happen("eliminated", player=(seat,))
    if not court.board.subjects:
        court.set(over=True)


def sentence(court: Court, seat: int, turns: int) -> None:
    """Decides the trial of this seat in the jury's place, if it is on trial. No turns is an acquittal."""
    trial = court.board.trial
    if trial and trial.accused == seat:
        court.set(trial=replace(trial, sentence=max(0, min(turns, limits.LONGEST_SENTENCE))))
