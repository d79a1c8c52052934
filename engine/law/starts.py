"""The Law that a game starts with: the data file's articles, as the chosen start and options leave them."""

from functools import cache
from typing import Annotated

import msgspec
from msgspec.structs import replace

from engine import datafiles
from engine.errors import BadSetup
from engine.law import limits
from engine.law.language.errors import BadClause
from engine.law.language.parser import parse
from engine.law.language.vocabulary import REVISED
from engine.law.statutes import LAW, Bill, Book, Rule, Statutes, Text, Version
from engine.values import Value

DATA_FILES = ("law",)
USUAL = "court"


class Article(Value, frozen=True, omit_defaults=True):
    """`procedure` is clauses too, which only games from revision 3 have. `amends` is for use in a start."""

    prose: Annotated[str, msgspec.Meta(max_length=limits.LONGEST_PROSE)]
    clauses: str = ""
    procedure: str = ""
    heading: str = ""
    house: bool = False
    option: str = ""
    amends: int = 0


Articles = Annotated[tuple[Article, ...], msgspec.Meta(max_length=limits.MOST_LAWS)]


class Start(Value, frozen=True, omit_defaults=True):
    """Another way to begin: the articles that it leaves out, and those that it amends or adds."""

    repeals: tuple[int, ...] = ()
    articles: Articles = ()


class Data(Value, frozen=True, omit_defaults=True):
    articles: Articles
    overtime: Annotated[int, msgspec.Meta(ge=1, le=10)]
    longest: Annotated[int, msgspec.Meta(ge=1, le=1_000)]
    starts: dict[str, Start] = msgspec.field(default_factory=dict)


class Chosen(Value, frozen=True):
    petition: bool
    stipend: bool
    rounds: int
    scribe: tuple[int, ...]
    start: str = USUAL
    postal: bool = False


@cache
def shipped() -> Data:
    return msgspec.convert(datafiles.read("engine.law", *DATA_FILES), Data)


def is_amendable(data: Data, revision: int) -> bool:
    """Whether the procedure is written in clauses. In a data file from before revision 3, it is not."""
    return revision >= REVISED and any(each.procedure for each in data.articles)


def starting_law(data: Data, chosen: Chosen, revision: int) -> Statutes:
    """Builds the Law. An article that is left out starts repealed, so that the others keep their numbers."""
    amendable, start, rules = is_amendable(data, revision), _start(data, chosen.start, revision), []
    for number, each in enumerate(_amended(data.articles, start), 1):
        clauses = "\n".join(filter(None, (each.procedure if amendable else "", each.clauses)))
        text = Text(each.prose, clauses.replace("{rounds}", str(chosen.rounds)))
        try:
            parse(text.clauses, revision)
        except BadClause as flaw:
            raise BadSetup("bad_data", detail=f"article {number}: {flaw.id}") from None
        is_kept = getattr(chosen, each.option, True) and number not in start.repeals
        texts = (text,) if is_kept else (text, None)
        versions = tuple(Version(Bill("start", None, version, number), 0) for version in texts)
        rules.append(Rule(number, versions, not (amendable or clauses), each.house, each.heading))
    return Statutes((Book(LAW, tuple(rules)),), revision if revision >= REVISED else 1)


def _start(data: Data, name: str, revision: int) -> Start:
    if name == USUAL:
        return Start()
    if name not in data.starts or not is_amendable(data, revision):
        raise BadSetup("bad_data", detail=f"starts.{name}")
    return data.starts[name]


def _amended(articles: tuple[Article, ...], start: Start) -> list[Article]:
    amended = list(articles)
    for each in start.articles:
        if not each.amends:
            amended.append(each)
        elif 1 <= each.amends <= len(articles):
            amended[each.amends - 1] = replace(each, heading=articles[each.amends - 1].heading)
        else:
            raise BadSetup("bad_data", detail=f"amends = {each.amends}")
    return amended
