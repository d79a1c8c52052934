"""Labels a menu's entry with its own reading, so that what is chosen is just what is read back."""

from engine.law.language import tree as t
from engine.law.language.parser import parse
from tui.text.law.reading.clauses import Reader
from tui.text.law.reading.lexicon import Lexicon
from tui.text.law.reading.phrases import capitalised, polished
from tui.text.law.writing.questions import Part
from tui.text.translator import Translator

# A clause in which each kind of phrase can be parsed.
_FRAMES: dict[Part, str] = {
    "occasion": "When {}: stop.",
    "act": "Nobody may {}.",
    "group": "When a turn ends: {} wins.",
    "deed": "When a turn ends: the player {}.",
    "amount": "When a turn ends: the player gains {}.",
    "effect": "When a turn ends: {}.",
    "statement": "When a turn ends, if {}: stop.",
    "predicate": "When a turn ends, if the player {}: stop.",
    "title": "When a turn ends: the player becomes {}.",
    "unit": "When a player gains {}: stop.",
    "figure": "{}",
}
# The names that the menus give to what is chosen in a move.
_CHOSEN = ("rival", "stake")


def label_of(tr: Translator, known: Lexicon, part: Part, text: str) -> str:
    if not part:
        return text
    clause = parse(_FRAMES[part].format(text), known.revision)[0]
    reader = Reader(tr, known, (), has_blanks=True)
    reader.chosen = {name: t.Name(clause.place, name, name) for name in _CHOSEN}
    reader.brought = {"author"}
    return capitalised(polished(tr, _said(reader, part, clause)), known.players)


def _said(reader: Reader, part: Part, clause: t.Clause) -> str:
    match part, clause:
        case "occasion", t.When(occasion=occasion, about=about):
            return reader.occasion(occasion, about)
        case "unit", t.When(about=t.Name() as unit):
            return reader.unit(unit)
        case "act", t.Ban(acts=(act,)):
            return reader.act(act)
        case "figure", t.Definition(name=name):
            return reader.name(name, "the").text
        case "effect", t.When(body=body):
            return reader.effects(body)[0].text
        case "statement", t.When(body=t.Block(effects=(t.Branch(condition=condition),))):
            return reader.statement(condition)
        case "predicate", t.When(body=t.Block(effects=(t.Branch(condition=t.About(condition=said)),))):
            return reader.predicate(said, is_plural=False).text
        case "group", t.When(body=t.Block(effects=(t.Deeds(who=who),))):
            return reader.phrase(who, "every").text
        case "amount", t.When(body=t.Block(effects=(t.Deeds(deeds=(t.Deed(amount=t.Amount() as amount),)),))):
            return reader.price(amount)
        case "title", t.When(body=t.Block(effects=(t.Deeds(deeds=(t.Deed(names=(title,)),)),))):
            return reader.title(title)
        case "deed", t.When(body=t.Block(effects=(t.Deeds(deeds=(deed,)),))):
            return reader.deed(deed, is_plural=False)
    raise TypeError(clause)
