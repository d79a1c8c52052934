"""What a seat can do. A `rule` or an `amends` is a rule's number, and `amends` is 0 for a new one."""

from typing import Literal

from engine.values import Move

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


class Accept(Move, frozen=True):
    pass


class Reword(Move, frozen=True):
    """Accepts the Proposal in these words."""

    prose: str
    clauses: str = ""


class Refuse(Move, frozen=True):
    pass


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
    aye: bool


class Sentence(Move, frozen=True):
    """Chooses a sentence in a trial. No turns is an acquittal."""

    turns: int


class Answer(Move, frozen=True):
    number: int
