"""The names that are built in, in the first language and in the revised one."""

from functools import cache
from typing import NamedTuple

from engine.law.language import vocabulary as v
from engine.law.language.spelling import key_of
from engine.law.language.vocabulary import Sort


class Known(NamedTuple):
    """`taken` are the names that no rule may declare, and `acts` those that no move may have."""

    globals: dict[str, Sort]
    settings: dict[str, Sort]
    facts: dict[Sort, dict[str, Sort]]
    fact_names: dict[Sort, dict[str, Sort]]
    fact_keys: frozenset[str]
    occasions: dict[str, v.Occasion]
    taken: frozenset[str]
    acts: frozenset[str]


@cache
def known(revised: bool) -> Known:
    names, settings = v.keyed(v.GLOBALS), v.keyed(v.SETTINGS | v.CLAN_SETTINGS)
    if revised:
        names |= v.keyed(v.TALLIES) | dict.fromkeys(("nobody", *v.ANY_TITLE), v.PLAYERS)
        settings |= v.keyed(v.REVISED_SETTINGS)
    facts, fact_keys = (v.FACTS, v.FACT_KEYS) if revised else (v.FIRST_FACTS, v.FIRST_FACT_KEYS)
    phrases = [each.phrases for each in (v.ACTS if revised else v.FIRST_ACTS).values()]
    phrases += v.MORE_ACTS.values() if revised else ()
    return Known(
        names,
        settings,
        {sort: v.keyed(each) for sort, each in facts.items()},
        facts,
        fact_keys,
        v.OCCASIONS if revised else v.FIRST_OCCASIONS,
        frozenset((*names, *v.KINDS, *v.keyed(v.BALLOT), "they", "it", *fact_keys)),
        frozenset(["pass", *(key_of(phrase) for each in phrases for phrase in each.split("|"))]),
    )
