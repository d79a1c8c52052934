"""The club's results, and a rating for each member in each game."""

from collections.abc import Mapping

from msgspec.structs import replace

from sync.hosting.database import Database, Finisher, HostMember, Rating, Result
from sync.hosting.hosted_table import HostedTable
from sync.hosting.members import Members
from sync.table.edit import now

FIRST_POINTS = 1_500
# Elo's figures: the most that one game can move a rating, and the lead that makes the odds ten to one.
_MOST_CHANGE, _TENFOLD = 32, 400
MOST_RESULTS = 300


class Club:
    def __init__(self, database: Database, members: Members) -> None:
        self._members = members
        self.results = database.read(Result)

    def ratings(self, game: str) -> list[tuple[HostMember, Rating]]:
        """The members who have played a rated game of this kind, the best first."""
        rated = [(one, each) for one in self._members.values() for each in one.ratings if each.game == game]
        return sorted(rated, key=lambda pair: -pair[1].points)

    def record(self, hosted: HostedTable) -> None:
        """Enters a finished game's result, once. It outlasts the table."""
        with hosted.lock, self._members.lock:
            if not hosted.awaits_recording:
                return
            settings, finishers = replace(hosted.settings, is_recorded=True), self._finishers(hosted)
            result = Result(settings.id, settings.name, settings.game, now(), settings.private, finishers)
            places = {each.member: each.place for each in finishers if each.member}
            rated = _rated({id: self._members[id] for id in places}, places, settings.game)
            results = [*self.results, result]
            self._members.save(rated, [settings, result], deleted=results[:-MOST_RESULTS])
            hosted.settings, self.results = settings, results[-MOST_RESULTS:]

    def _finishers(self, hosted: HostedTable) -> tuple[Finisher, ...]:
        table, found, members = hosted.table, list[Finisher](), self._members
        assert table and table.view.ranking
        # One who presides competes only if the Law has let them win.
        umpires = set(range(table.game.umpires)) - set(table.view.winners)
        for tied in table.view.ranking:
            place = len(found) + 1
            for seat in (each for each in tied if each not in umpires):
                member = hosted.settings.seats[seat].member
                found.append(Finisher(place, members[member].name if member else table.names[seat], member))
        # Whoever gave a seat up comes last, so that leaving does not save a rating.
        last, left = len(found) + 1, (each for each in hosted.notices if each.kind == "left")
        gone = [each.member for each in left if each.seat not in umpires]
        return (*found, *(Finisher(last, members[each].name, each) for each in gone))


def _rated(members: Mapping[str, HostMember], places: Mapping[str, int], game: str) -> list[HostMember]:
    """The members with their new ratings. A game counts as a match against each other member in it."""
    if len(members) < 2:
        return []
    before = {
        id: next((each for each in member.ratings if each.game == game), Rating(game, FIRST_POINTS))
        for id, member in members.items()
    }
    rated = []
    for id, own in before.items():
        surprise = 0.0
        for other in before.keys() - {id}:
            scored = 1 if places[id] < places[other] else 0.5 if places[id] == places[other] else 0
            surprise += scored - 1 / (1 + 10 ** ((before[other].points - own.points) / _TENFOLD))
        points = round(own.points + _MOST_CHANGE * surprise / (len(before) - 1), 2)
        rating = Rating(game, points, own.games + 1, own.wins + (places[id] == 1))
        others = (each for each in members[id].ratings if each.game != game)
        rated.append(replace(members[id], ratings=(*others, rating)))
    return rated
