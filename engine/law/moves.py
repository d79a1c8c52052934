"""What a seat can do. A `rule` or an `amends` is a rule's number, and `amends` is 0 for a new one."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.values import Move, Pass

# A subject's turn


class Propose(Move, frozen=True):
    """Puts a Proposal to the Emperor. With `assembly`, it first asks for that body's approval."""

    prose: str
    clauses: str = ""
    amends: int = 0
    assembly: bool = False


class Repeal(Move, frozen=True):
    rule: int
    assembly: bool = False


class Opine(Move, frozen=True):
    clan: int
    prose: str
    clauses: str = ""
    amends: int = 0


class Strike(Move, frozen=True):
    """An Opinion that an article of the charter should go."""

    clan: int
    rule: int


class Found(Move, frozen=True):
    name: str
    prose: str
    clauses: str = ""


class BuyTime(Move, frozen=True):
    pass


class Use(Move, frozen=True):
    """A move that a law or a charter has added, and whatever it asks to be chosen."""

    move: str
    first: int | str | None = None
    second: int | str | None = None
    third: int | str | None = None


# At any time


class Give(Move, frozen=True):
    to: int
    amount: int


class Apply(Move, frozen=True):
    clan: int


class Leave(Move, frozen=True):
    clan: int


class Deposit(Move, frozen=True):
    clan: int
    amount: int


class Withdraw(Move, frozen=True):
    clan: int
    amount: int


class Challenge(Move, frozen=True):
    clan: int
    rule: int


class Complain(Move, frozen=True):
    accused: int
    charge: str


class Speak(Move, frozen=True):
    words: str


class Annotate(Move, frozen=True):
    words: str


# The throne

# Why a bill is refused, with the gravest first.
Grounds: TypeAlias = Literal[
    "broken",  # It loops.
    "wins",  # Someone could soon win by it.
    "ends",  # It could soon end the game.
    "power",  # It would hand someone the throne, or the power to make laws.
    "milked",  # It could be made to pay too much.
    "silences",  # It could keep other players from their turns.
    "ruins",  # It could take too much from other players.
    "blocks",  # It would close the way to win.
    "safeguard",  # It would undo a rule that protects the game.
    "drastic",  # It would move a value too far.
    "orphans",  # It would take away a name that other rules use.
    "unfair",  # It favours one seat.
    "leader",  # It would widen its author's lead.
    "lavish",  # It would add to incomes that are high already.
    "needless",  # It would change nothing.
    "suspect",  # What it could do cannot be told.
]


class Detail(Struct, frozen=True, omit_defaults=True):
    """What lies behind the grounds of a refusal. A part that is not known is 0 or empty.

    `rule` is another rule that is concerned, and `clause` the one at fault. `round` is when the harm could
    come, and `size` is a sum of gold or, if a value is named, what that could come to.
    """

    rule: int = 0
    clause: int = 0
    round: int = 0
    size: int = 0
    name: str = ""


class Accept(Move, frozen=True):
    pass


class Reword(Move, frozen=True):
    """Accepts the Proposal in these words."""

    prose: str
    clauses: str = ""


class Refuse(Move, frozen=True, omit_defaults=True):
    """Refuses the Proposal. From revision 3 a bot says why, though no offer asks for that."""

    grounds: Grounds | None = None
    detail: Detail | None = None


class Ignore(Move, frozen=True):
    reason: str


class Proclaim(Move, frozen=True):
    """The Emperor's proclamation or, made by one of its members, a motion in the Assembly."""

    prose: str
    clauses: str = ""
    amends: int = 0


class Annul(Move, frozen=True):
    """A proclamation that repeals."""

    rule: int


class Direct(Move, frozen=True):
    subject: str


class Reward(Move, frozen=True):
    directive: int
    seat: int
    amount: int


class Judge(Move, frozen=True):
    """Enforces a rule's prose. `name` is a title's or a counter's."""

    order: Literal["fine", "reward", "suspend", "pardon", "grant", "revoke", "set"]
    rule: int
    seat: int
    name: str = ""
    amount: int = 0


class Find(Move, frozen=True):
    """The Emperor's finding on a challenged article.

    It is `outlawed` if the clan was founded on the article, which was unlawful even then.
    """

    finding: Literal["lawful", "unlawful", "outlawed"]


# Votes


class Vote(Move, frozen=True):
    """Yes or no. None abstains, where the Law allows it."""

    aye: bool | None


class Sentence(Move, frozen=True):
    """Chooses a sentence in a trial. No turns is an acquittal."""

    turns: int


class Answer(Move, frozen=True):
    number: int


class Votes(Move, frozen=True):
    """Answers several votes at once, by post. It has the numbers of those to which it says yes."""

    ayes: tuple[int, ...]


# What counts against a turn's limit; what may wait for a postal sitting; and all that a turn may offer.
Issued: TypeAlias = Propose | Repeal | Opine | Strike
Business: TypeAlias = Issued | Use | Challenge | Complain
OfATurn: TypeAlias = (
    Business | Pass | BuyTime | Found | Give | Apply | Leave | Deposit | Withdraw | Speak | Proclaim | Annul
)


class Plan(Move, frozen=True):
    """Several moves of one turn, sent together by post. With none, it is a pass."""

    moves: tuple[OfATurn, ...] = ()
