"""Everyday phrasing, and the plain phrasing that means the same.

The grammar knows one or two ways to say each thing. Before it sees a text of the revised language, these
tables rewrite the other ways into those. An idiom belongs here only if it has one clear meaning.
A stored rule is read through them, so once they are released a change needs a new revision of the rules.
"""

from functools import lru_cache

from engine.law.language.idioms import (
    amounts,
    bans,
    conditions,
    declarations,
    effects,
    history,
    moves,
    occasions,
    procedure,
    tidying,
    victories,
)
from engine.law.language.idioms.rewriting import Rewritten

_SENTENCES = (
    *tidying.IDIOMS,
    *declarations.IDIOMS,
    *procedure.IDIOMS,
    *bans.IDIOMS,
    *moves.IDIOMS,
    *victories.IDIOMS,
    *occasions.IDIOMS,
)
_PHRASES = (*conditions.GROUPS, *history.IDIOMS, *conditions.COMPARISONS, *effects.IDIOMS, *amounts.IDIOMS)


@lru_cache(maxsize=64)
def in_plain_words(text: str) -> Rewritten:
    rewritten = Rewritten(text)
    rewritten.apply(_SENTENCES)
    rewritten.apply(_PHRASES, spare_moves=True)
    return rewritten.finished()
