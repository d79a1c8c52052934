"""The position of a game of Imperial Law."""

from functools import lru_cache
from typing import Literal, Self, TypeAlias

from msgspec.structs import replace

from engine.law import books
from engine.law.books import Book, Group
from engine.law.language.spelling import key_of
from engine.law.moves import Business
from engine.law.statutes import Bill, Statutes
from engine.values import Value

# What a name in a clause may stand for: a number, a group, or the key of a counter.
Meaning: TypeAlias = int | Group | str
Matter: TypeAlias = Literal["trial", "veto", "decree", "approval", "opinion", "ballot", "proposal"]
Phase: TypeAlias = Literal["turn", "ruling", "finding", "trial", "vote", "over"]


@lru_cache(maxsize=256)
def _subjects(seats: int, umpire: int | None, out: Group) -> Group:
    return tuple(seat for seat in range(seats) if seat != umpire and seat not in out)


class Cite(Value, frozen=True):
    """A rule of the Law or, with a clan's name, an article of its charter."""

    rule: int
    clan: str = ""

    def __str__(self) -> str:
        return f"{self.clan} §{self.rule}".lstrip()


class Finding(Value, frozen=True):
    """A finding that an article is unlawful, made in that turn. A `clash` is of names, and needs no judge."""

    article: int
    turn: int
    clash: bool = False


class Clan(Value, frozen=True):
    """A clan, with its `members` by seniority.

    Until it has `formed` it only takes applications. `cleared` are the articles found lawful since the Law
    last changed.
    """

    id: int
    name: str
    founder: int
    round: int
    members: tuple[int, ...]
    chief: int | None
    formed: bool = False
    findings: tuple[Finding, ...] = ()
    cleared: tuple[int, ...] = ()


class Turnout(Value, frozen=True):
    """Who took part in a vote. It has their `votes` only if it was a roll call."""

    voters: Group = ()
    abstainers: Group = ()
    votes: tuple[tuple[int, int], ...] = ()


class Proposal(Value, frozen=True):
    """The bill before the legislature. A law may settle its `fate`, in that body's place or after it."""

    bill: Bill
    approved: bool = False
    fate: Literal["accepted", "refused", "ignored"] | None = None
    counters: Book = ()  # What laws have noted of it.
    turnout: Turnout | None = None  # Of the vote that decided it.


class Application(Value, frozen=True):
    seat: int
    clan: int
    refused: bool = False


class Dispute(Value, frozen=True):
    """A charter's article, challenged before the Emperor."""

    seat: int
    clan: int
    article: int


class Offence(Value, frozen=True):
    """A charge that a seat has been liable for since that turn. The seats in `open_to` may still complain."""

    seat: int
    charge: str
    turn: int
    open_to: tuple[int, ...]


class Trial(Value, frozen=True):
    """A trial that is under way or waiting. During one that a law `ordered`, no law can order another.

    It has the `votes` only if its ballot named every voter, and a `sentence` only if a law has decided it.
    """

    accused: int
    plaintiff: int | None
    charge: str
    ordered: bool = False
    speeches: tuple[tuple[int, str], ...] = ()
    tied: tuple[int, ...] = ()
    votes: tuple[tuple[int, int], ...] = ()
    sentence: int | None = None


class Directive(Value, frozen=True):
    """The Emperor's call for Proposals on a subject. `followers` have proposed since, without reward yet."""

    number: int
    subject: str
    followers: tuple[int, ...] = ()


class Frame(Value, frozen=True):
    """A clause part of the way through. It keeps its text, since its rule may be amended meanwhile."""

    clan: int
    rule: int
    source: str
    clause: int
    names: tuple[tuple[str, Meaning], ...]
    at: int
    depth: int
    watchful: bool


class Waiting(Value, frozen=True):
    """Part of a clause, postponed until the end of a round."""

    round: int
    frame: Frame


class Paused(Value, frozen=True):
    """Laws that wait for a roll or a ballot, and the steps that each has spent."""

    frames: tuple[Frame, ...]
    spent: tuple[tuple[int, int, int], ...]
    changed: tuple[str, ...]


class Poll(Value, frozen=True):
    """A vote under way.

    Yes is 1 and no is 0, unless there are `bounds`. Whoever moved the `bill` has voted for it already.
    """

    matter: Matter
    voters: tuple[int, ...]
    votes: tuple[tuple[int, int], ...] = ()
    threshold: int = 50
    bounds: tuple[int, int] | None = None
    bill: Bill | None = None
    question: str = ""
    cite: Cite | None = None
    paused: Paused | None = None
    carried: bool | None = None  # The result, if it was counted with the other votes of a postal sitting.
    inclusive: bool = False  # Whether it is enough to reach the threshold.
    options: tuple[str, ...] = ()  # What the numbers from 1 stand for, in a ballot among some things.
    roll_call: bool = False  # Whether a law that will hear of it reads who voted how.
    may_abstain: bool = False
    abstainers: Group = ()


class Rota(Value, frozen=True):
    """Who plays when.

    A seat is in `extra` or `lost` once for each turn that it has gained or must miss. `seating` is the order
    that a shuffle has left, if any.
    """

    extra: Group = ()
    lost: Group = ()
    seating: Group = ()
    reversed: bool = False
    to_shuffle: bool = False
    # In a postal game, the seats that are taking their turns together.
    playing: Group = ()


class Tabled(Value, frozen=True):
    """A move that waits for the sitting, in a postal game."""

    seat: int
    move: Business


class Paper(Value, frozen=True):
    """A vote that a seat's move has led to at a postal sitting, and the Proposal that it is about, if any."""

    seat: int
    poll: Poll
    proposal: Proposal | None


class Board(Value, frozen=True):
    """Everything on the table.

    `turns` counts the subjects' turns, and `turn` is whose it is or last was. `serving` says that it began
    under suspension, and `reckoning` that it waits on a clan that nobody has joined. `free` counts the moves
    that a seat has made without ending what it was asked, and `steps` the work that laws have done for the
    last move. `heard` is whether the Emperor has been asked anything this round.
    """

    revision: int
    names: tuple[str, ...]
    statutes: Statutes
    last_round: int
    gold: tuple[int, ...]
    suspension: tuple[int, ...]
    emperor: int = 0
    scribe: int = 0
    round: int = 0
    turns: int = 0
    turn: int = 1
    serving: bool = False
    reckoning: bool = False
    heard: bool = False
    free: int = 0
    steps: int = 0
    broken: int = 0  # The last law that was rolled back, until it is changed.
    counters: Book = ()
    lists: Book = ()  # A title is a list of the table's.
    record: Book = ()
    this_round: Book = ()
    this_turn: Book = ()
    clans: tuple[Clan, ...] = ()
    clans_founded: int = 0
    directives: tuple[Directive, ...] = ()
    offences: tuple[Offence, ...] = ()
    summonses: tuple[Trial, ...] = ()
    proposal: Proposal | None = None
    application: Application | None = None
    dispute: Dispute | None = None
    trial: Trial | None = None
    poll: Poll | None = None
    winners: tuple[int, ...] = ()
    over: bool = False
    waiting: tuple[Waiting, ...] = ()
    amendable: bool = False  # Whether the procedure is written in clauses, and so can change.
    postal: bool = False
    emperor_plays: bool = False
    out: Group = ()  # The seats that have been put out of the game.
    rota: Rota = Rota()
    docket: tuple[Tabled, ...] = ()
    papers: tuple[Paper, ...] = ()
    at_audience: bool = False
    could_propose: bool = False  # Whether anyone has been free to propose in this round.

    @property
    def seats(self) -> range:
        return range(len(self.gold))

    @property
    def subjects(self) -> Group:
        """The seats that are in the game and can win it."""
        return _subjects(len(self.gold), None if self.emperor_plays else self.emperor, self.out)

    @property
    def votes_together(self) -> bool:
        """Whether a postal sitting has nothing before it but the votes that it set aside."""
        if not self.papers or self.papers[0].poll.carried is not None:
            return False
        return not (self.docket or self.poll or self.proposal or self.dispute or self.trial)

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if (self.poll and self.poll.matter != "trial") or self.votes_together:
            return "vote"
        return "finding" if self.dispute else "trial" if self.trial else "ruling" if self.proposal else "turn"

    def is_subject(self, thing: int) -> bool:
        if thing == self.emperor and not self.emperor_plays:
            return False
        return 0 <= thing < len(self.gold) and thing not in self.out

    def clan(self, id: int) -> Clan | None:
        for clan in self.clans:
            if clan.id == id:
                return clan
        return None

    def clans_of(self, seat: int) -> list[Clan]:
        return [clan for clan in self.clans if seat in clan.members]

    def with_clan(self, clan: Clan) -> Self:
        return replace(self, clans=tuple([clan if each.id == clan.id else each for each in self.clans]))

    def gold_of(self, owner: int) -> int:
        """The gold in a seat's fortune, a clan's bank or the treasury."""
        return self.gold[owner] if 0 <= owner < books.PROPOSAL else books.look(self.counters, "gold", owner)

    def holders(self, title: str) -> Group:
        return books.entries(self.lists, title, books.TABLE)

    def recorded(self, fact: str, seat: int) -> int:
        return books.look(self.record, key_of(fact), seat)

    def cite(self, clan: int, rule: int) -> Cite:
        owner = self.clan(clan) if clan else None
        return Cite(rule, owner.name if owner else "")
