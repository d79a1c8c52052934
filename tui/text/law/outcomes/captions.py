"""The words for the big moments."""

from collections.abc import Sequence

from engine.law import events as e
from engine.law.interpreter.ladder import BEGGAR
from engine.law.language.spelling import key_of
from engine.law.state import Board
from tui.text.beats import Beat
from tui.text.law import events
from tui.text.law import names as n
from tui.text.law.outcomes import ranks
from tui.text.law.stock import term
from tui.text.translator import Translator
from tui.text.wording import Caption


def caption(tr: Translator, names: Sequence[str], beat: Beat[Board]) -> Caption:
    event, board = beat.event, beat.board
    said = tr.stopped(events.word(tr, names, event))
    match event:
        case e.Titled(seat, "Emperor"):
            deposed = tr("{name} is now a subject, and can win.", name=names[beat.before.emperor])
            takes = tr("{name} takes the throne", name=names[seat])
            return Caption(takes, said, "" if board.emperor_plays else deposed)
        case e.Titled(seat, title) if key_of(title) == BEGGAR:
            left = tr("{name} has only {n} gold left.", name=names[seat], n=board.gold[seat])
            return Caption(tr("{name} is ruined", name=names[seat]), f"{left} {said}")
        case e.Titled(seat, title):
            risen = tr("{name} rises to {title}", name=names[seat], title=term(tr, title))
            return Caption(risen, said, ranks.next_step(tr, names, board, seat))
        case e.Sentenced(seat, turns=0):
            return Caption(tr("{name} goes free", name=names[seat]), said)
        case e.Sentenced(seat):
            return Caption(tr("{name} is found guilty", name=names[seat]), said)
        case e.Voted(matter="veto") | e.Counted(matter="veto"):
            return Caption(tr("The Assembly defies the Emperor"), said, tr("The Law stays as it is."))
        case e.Dissolved(clan):
            return Caption(tr("Clan {clan} is outlawed", clan=clan), said)
        case e.GameEnded(winners):
            return Caption(tr("The game goes to {who}", who=n.seats(tr, names, winners)), said)
    return Caption("", said)
