"""Reads names. Those of the language and of the stock laws are translated, and a player's own are quoted."""

from dataclasses import replace
from functools import lru_cache

from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.errors import BadClause
from engine.law.language.spelling import ARTICLES, fold, key_of
from engine.law.language.words import scan
from tui.text.law import stock
from tui.text.law.reading import lexicon
from tui.text.law.reading.lexicon import BLANK, Lexicon
from tui.text.law.reading.phrases import Phrase, Shape
from tui.text.translator import N_, Translator, literal

_TITLED = {
    "the": N_("the {title}"),
    "all": N_("the {titles}"),
    "every": N_("every {title}"),
    "a": N_("a {title}"),
    "any": N_("any {title}"),
    "no": N_("no {title}"),
}
_ANY_TITLE = {"office": N_("the holders of any office"), "title": N_("the holders of any title")}
_PLURAL_WORDS = ("suspended", "privileged")
_CAPITALISED = ("emperor", "scribe", "chief", "assembly")


class Nouns:
    """The base of a reader. `chosen` are the names that the clause has given, and `brought` its occasion's.

    With `has_blanks`, the text is one that the menus have not finished.
    """

    def __init__(
        self, tr: Translator, known: Lexicon, clauses: tuple[t.Clause, ...], has_blanks: bool = False
    ) -> None:
        self.tr, self.revision, self.has_blanks = tr, known.revision, has_blanks
        own = {each.name.key: each for each in reversed(clauses) if isinstance(each, t.Declaration)}
        self.declared = {**own, **known.declared}
        self.players = {key_of(name): name for name in known.players}
        self.options = {each.key for each in t.options_in(*clauses, *known.declared.values())}
        self.brought: set[str] = set()
        self.chosen: dict[str, t.Name] = {}
        self.items: set[str] = set()

    def agreeing(self, forms: tuple[str, str], is_plural: bool, **parts: object) -> str:
        return self.tr.plural(*forms, 2 if is_plural else 1, **parts)

    def bracketed(self, phrase: Phrase, least: Shape = Shape.COMPOUND) -> str:
        return self.tr("({phrase})", phrase=phrase.text) if phrase.shape >= least else phrase.text

    def joined(self, message: str, parts: list[str]) -> str:
        """Joins parts with a message that has a `left` and a `right`."""
        text = parts[0]
        for part in parts[1:]:
            text = self.tr(message, left=text, right=part)
        return text

    def quoted(self, words: str) -> str:
        return self.tr('"{words}"', words=stock.name(self.tr, words) or words)

    def is_blank(self, node: t.Node | None) -> bool:
        return self.has_blanks and isinstance(node, t.Name) and node.key == BLANK

    def own(self, name: t.Name) -> str:
        """A name that a law gave, without an article."""
        if self.is_blank(name):
            return BLANK
        return spelt(name.text) if self.tr.is_english else self.quoted(name.text)

    def unit(self, name: t.Name) -> str:
        """Gold or a counter, with no number."""
        return self.tr("gold coins") if name.key == "gold" and not self.tr.is_english else self.own(name)

    def is_own(self, key: str) -> bool:
        return key in self.chosen or (key in self.declared and key not in lexicon.setting_keys(self.revision))

    def title(self, name: t.Name, form: str = "a") -> str:
        """A title with its determiner. An office has one holder, and so is always "the"."""
        tr, declared = self.tr, self.declared.get(name.key)
        if self.is_blank(name):
            return BLANK
        if not declared and name.key in v.ANY_TITLE:
            return tr("any office") if name.key == "office" else tr("any title")
        if not declared and name.key in (*v.OFFICES, "chief"):
            return self._capitalised(name.key, tr(lexicon.with_article(name.key)))
        if form == "a" and getattr(declared, "unique", False):
            form = "the"
        text = _without_article(declared.name.text if declared else name.text)
        if tr.is_english:
            said = tr(_TITLED[form], title=spelt(text), titles=spelt(_many(text)))
            return f"an{said[1:]}" if form == "a" and fold(text)[0] in "aeio" else said
        if translated := stock.name(tr, text):
            return tr(_TITLED[form], title=translated, titles=tr("{title}s", title=translated))
        return tr(_TITLED[form], title=self.quoted(text), titles=self.quoted(text))

    def fact(self, name: t.Name) -> str:
        """What a player has. English has its article in the message around it, and the others here."""
        tr, declared = self.tr, self.declared.get(name.key)
        if tr.is_english or self.is_blank(name):
            return self.own(name)
        if not self.is_own(name.key) and (whole := v.THIS_ROUND.get(name.key)):
            return tr("{count} in this round", count=tr(lexicon.with_article(lexicon.facts()[whole])))
        if not self.is_own(name.key) and name.key in lexicon.facts():
            return tr(lexicon.with_article(lexicon.facts()[name.key]))
        if not self.is_own(name.key) and name.key in lexicon.words():
            return self._word(name.key).text
        if isinstance(declared, t.Roster):
            return tr("the list {name}", name=self.own(name))
        if isinstance(declared, t.Counter) and declared.options:
            return tr("the choice {name}", name=self.own(name))
        if isinstance(declared, t.Definition) and name.key in lexicon.stock_values():
            return tr(lexicon.with_article(lexicon.stock_values()[name.key]))
        if isinstance(declared, t.Definition):
            return tr("the value {name}", name=self.own(name))
        return tr("the count of {name}", name=self.own(name))

    def takes_determiners(self, name: t.Name) -> bool:
        """Whether a name is a common noun, which can follow "every" or "no" and mean the same group."""
        declared = self.declared.get(name.key)
        if isinstance(declared, t.Title) and name.key not in (*self.chosen, *self.brought):
            return not declared.unique
        return name.key in v.KINDS and name.generic

    def name(self, name: t.Name, form: str) -> Phrase:
        tr, key, declared = self.tr, name.key, self.declared.get(name.key)
        if self.is_blank(name):
            return Phrase(BLANK)
        if pronoun := self._pronoun(key):
            return Phrase(pronoun, is_plural=tr.is_english and key != "it")
        if key == "nobody" and not declared and self.revision >= v.REVISED:
            return Phrase(tr("nobody"))
        if key in v.KINDS:
            form = form if name.generic else "the"
            return Phrase(self._capitalised(key, tr(lexicon.determined(form, key))), is_plural=form == "all")
        if key in self.chosen:
            return self._own_noun(self.chosen[key])
        if isinstance(declared, t.Title) and key not in self.brought:
            form = "the" if declared.unique else form
            return Phrase(self.title(name, form), is_plural=form == "all")
        if key == "author" and key not in self.brought and not tr.is_english:
            return Phrase(tr("the author of this law"), Shape.CHAIN)
        if key in self.players and not (declared or key in self.brought or key in v.keyed(v.GLOBALS)):
            return Phrase(spelt(name.text) if tr.is_english else literal(self.players[key]))
        if key in self.options and not declared:
            return Phrase(self.own(name))
        if key in lexicon.words() and (key in self.brought or not self.is_own(key)):
            return self._word(key)
        if key in v.ANY_TITLE and not declared and self.revision >= v.REVISED:
            return Phrase(f"every {key}") if tr.is_english else Phrase(tr(_ANY_TITLE[key]), is_plural=True)
        if declared and not tr.is_english:
            return Phrase(self.fact(name))
        if name.generic and isinstance(declared, t.Roster | t.Definition):
            # "Every backer" is all the backers, and must not be read as one of them.
            text = _without_article(declared.name.text)
            return self._own_noun(replace(name, text=text))
        return self._own_noun(name) if declared else Phrase(self.own(name))

    def _pronoun(self, key: str) -> str:
        if key == t.OUTER:
            return "them" if self.tr.is_english else self.tr("the one first spoken of")
        if key == "it":
            return "it" if self.tr.is_english else self.tr("the thing in question")
        if key in ("they", t.SELF, t.SUBJECT):
            return "them" if self.tr.is_english else self.tr("the one in question")
        return ""

    def _own_noun(self, name: t.Name) -> Phrase:
        text = f"the {self.own(name)}" if self.tr.is_english else self.own(name)
        return Phrase(text, is_plural=fold(name.text).endswith("s") and name.generic)

    def _word(self, key: str) -> Phrase:
        word, sort = lexicon.words()[key]
        if self.tr.is_english and word in v.TALLIES:
            return Phrase(f"the number of {word.removesuffix(' count')}s", Shape.CHAIN)
        is_plural = sort is not v.NUMBER and (word.endswith("s") or word in _PLURAL_WORDS)
        return Phrase(self._capitalised(key, self.tr(lexicon.with_article(word))), is_plural=is_plural)

    def _capitalised(self, key: str, text: str) -> str:
        return text.replace(key, key.capitalize()) if self.tr.is_english and key in _CAPITALISED else text


@lru_cache(maxsize=1024)
def spelt(text: str) -> str:
    """A name as a clause must write it: in quotes, unless it is one plain name without them."""
    try:
        scanned = [(each.terminal, each.value) for each in scan(text, v.REVISED)]
    except BadClause:
        scanned = []
    return literal(text if scanned[:-1] == [("NAME", text)] else f'"{text}"')


def _without_article(text: str) -> str:
    first, _, rest = text.partition(" ")
    return rest if rest and fold(first) in ARTICLES else text


def _many(text: str) -> str:
    """The plural of an English name, or the name itself if no plural would be read as the same name."""
    plurals = (f"{text[:-1]}ies", f"{text}es" if text.endswith(("s", "x", "ch", "sh")) else f"{text}s")
    is_latin = text[-1].isascii() and text[-1].isalpha()
    return next((each for each in plurals if is_latin and key_of(each) == key_of(text)), text)
