"""Checks a player's own starting Law: each article must be one that a player could have proposed."""

from collections.abc import Callable
from functools import partial

from engine.errors import BadData, DataPath
from engine.game import Game
from engine.law import vetting
from engine.law.language.errors import BadClause
from engine.law.language.parser import parse
from engine.law.starts import Article, Data
from engine.law.state import Board
from engine.own_data.shapes import one_of

_SWITCHES = ("petition", "stipend", "rounds")


def check(game: Game[Board], data: Data) -> None:
    """Raises `BadData` for the first mistake. `game` has this data for its own."""
    if data.articles and not data.articles[0].heading:
        raise BadData("missing_key", ("articles", 0), key="heading")
    usual: list[tuple[DataPath, Article]] = [(("articles", n), each) for n, each in enumerate(data.articles)]
    added: list[tuple[DataPath, Article]] = []
    for name, start in data.starts.items():
        added += [(("starts", name, "articles", n), each) for n, each in enumerate(start.articles)]
        for number in (*start.repeals, *(each.amends for each in start.articles if each.amends)):
            if not 1 <= number <= len(data.articles):
                raise BadData("no_such_article", ("starts", name), number=number)
    setup = game.setup(game.seat_counts[0])
    rounds = str(dict(setup.options)["rounds"])
    for at, article in (*usual, *added):
        if article.option:
            one_of(article.option, _SWITCHES, (*at, "option"))
        _check_clauses(at, article, rounds, lambda clauses: parse(clauses, game.revision))
    board, _ = game.lay_out(setup)
    for number, (at, article) in enumerate(usual, 1):
        _check_clauses(at, article, rounds, partial(vetting.check_clauses, board, amends=number))


def _check_clauses(at: DataPath, article: Article, rounds: str, check: Callable[[str], object]) -> None:
    clauses = "\n".join(filter(None, (article.procedure, article.clauses))).replace("{rounds}", rounds)
    try:
        check(clauses)
    except BadClause as flaw:
        key, line = "procedure", flaw.line_and_column(clauses)[0] - 1
        if line >= (before := len(article.procedure.splitlines())):
            key, line = "clauses", line - before
        start = sum(len(each) + 1 for each in getattr(article, key).split("\n")[:line])
        words = " ".join(clauses[flaw.place.start : flaw.place.end].split())
        raise BadData("clause", (*at, key, start), words=words, flaw=flaw.with_fix()) from None
