"""A player's own numbers and cards, in words: a mistake in the file, and how they differ from the shipped."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from engine.errors import BadData, Problem
from engine.game import AnyGame, Setup
from sync.turnfiles.invitation import Difference, differences_in
from tui.games import describe, wording_for
from tui.text.problems import explain
from tui.text.rulebook import Section
from tui.text.translator import N_, Translator, literal

MOST_DIFFERENCES = 40
_LONGEST_VALUE, _LONGEST_DIFFERENCE = 60, 600
# How much is shown of the words that two long texts begin with.
_CONTEXT = 30

MISTAKES = {
    # The file as a whole
    "empty": N_(
        "It holds no numbers or cards. `regalia data {game} --out FILE` writes a file to start from."
    ),
    "other_game": N_("It holds the numbers and cards of {other_title}, not those of {title}."),
    "long_line": N_("A line may have at most {most} characters."),
    "nested": N_("It has too many brackets inside one another."),
    "unfinished": N_("The file ends too soon. A value, a closing quote or a closing bracket is missing."),
    "curly_quotes": N_('This line has a curly quote. Put text between straight quotes, as in "text".'),
    "given_twice": N_(
        "This key or heading has been given already. Remove one of the two or, if a new entry begins here, "
        "put its heading in double square brackets above it."
    ),
    "open_quote": N_('A text on this line has no closing quote (").'),
    "open_bracket": N_(
        "A comma or a closing bracket is missing before column {column}, or on the line above."
    ),
    "syntax": N_(
        'This is not valid TOML at column {column}. Write a line as key = 20000, key = true or key = "text". '
        "A number takes no commas or spaces."
    ),
    # Keys and values
    "misspelt_key": N_("There is no such key. Did you mean “{nearest}”?"),
    "unknown_key": N_(
        "There is no such key here. Check which heading it is under. The keys here are: {keys}."
    ),
    "missing_key": N_("The key “{key}” is missing. `regalia data {game}` shows how it is written."),
    "value": N_("It is {found}, but must be {offered}."),
    "choice": N_("It is {found}, but must be one of these: {choices}."),
    "misspelt_choice": N_('It is {found}. Did you mean "{nearest}"? It must be one of these: {choices}.'),
    "number_wanted": N_("It is {found}, but must be a whole number, without quotes."),
    "text_wanted": N_("It is {found}, but must be a text between quotes."),
    "list_wanted": N_("It is {found}, but must be a list in square brackets."),
    "table_wanted": N_("It is {found}, but must be a table with these keys: {keys}."),
    "list_length": N_("The number of entries is {count}, but must be {wanted}."),
    "list_short": N_("The number of entries is {count}, but must be at least {fewest}."),
    "list_long": N_("The number of entries is {count}, but must be at most {most}."),
    "text_long": N_("It has {count} characters, but may have at most {most}."),
    "text_empty": N_("It must not be empty."),
    "control_character": N_(
        "It holds a control character. Remove it, or double the backslash that makes it."
    ),
    "characters": N_("It is {found}, but must be {fewest} to {most} of these characters: {allowed}."),
    "pattern": N_("It is {found}, but must match the pattern {pattern}."),
    "id_taken": N_("An earlier entry has the id {found} too. Give each its own."),
    "option": N_("The option “{option}” takes its default from here, and must be {offered}."),
    "rule": N_("The game cannot use this. {rule}"),
    "cannot_start": N_("A game of {seats} seats could not start. {rule}"),
    # Palace of the Doges
    "table_term": N_('The "who" must be "table" for unrest, revolt and decree, and for nothing else.'),
    "standing_term": N_(
        'For prices, oratory, hand and moons, the "who" must be "author", "target", "rivals" or "all".'
    ),
    "term_size": N_('For {what}, the "by" must be from −{most} to {most}, and not 0.'),
    "in_tens": N_('For doges, oratory and decree, the "by" must be a multiple of 10.'),
    "seized_gain": N_("Only a loss of wary, doges or seals can be seized."),
    "shared_id": N_("Two cards have the id {found}. Give each its own."),
    # Ming Court
    "effect_who": N_('Prestige and visits need a "who", and nothing else may have one.'),
    "effect_rounds": N_('Prestige, visits and stability take no "rounds", and everything else needs them.'),
    "office_twice": N_("An order may name each office only once."),
    "trouble_harm": N_("A trouble's harm may change only prestige or stability."),
    "trouble_doer": N_('A trouble has no doer. Name an office or another group in "who".'),
    "goals_out_of_order": N_("Each goal must take more prestige than the one before."),
    "too_few_orders": N_("A full court needs {least} orders. Add some, or lower orders_drawn."),
    "trouble_order": N_("The order of the trouble “{trouble}” is not among the orders."),
    "shared_order": N_("Two troubles have the order “{order}”. Give one of them another."),
    "trouble_subject": N_("A subject of the trouble “{trouble}” is not among the subjects."),
    "unsound_court": N_("The court [{court}] must name each office only once, and include a civil one."),
    "court_lacks": N_("Add {needed} to the court [{court}], because {office} needs it."),
    # Imperial
    "one_way_border": N_("Every border runs both ways, but “{other}” does not list “{region}”."),
    "lone_sea": N_("Every sea must border another sea."),
    "port_inland": N_("A port must be a sea that this region borders."),
    "nations_in_order": N_("The nations must be these, in this order: {nations}."),
    "second_bond_twice": N_("Each nation must be the second bond of one flag, but {nation} is that of two."),
    "listed_twice": N_("It lists {found} twice."),
    "bonds_out_of_order": N_("Each bond must cost more than the one before it."),
    "second_bond_too_dear": N_("It must be less than flag_bond, which is {price}."),
    "too_little_cash": N_("It must be at least {least}, so that a player can pay for the first bonds."),
    "no_power": N_(
        "It must be less than {limit}, or no nation could be sure of gaining power. Lower it, or raise "
        "highest_tax, chips or the revenues."
    ),
    # Imperial Law
    "no_such_article": N_("The starting Law has no article {number}."),
    "clause": N_("The clauses go wrong at “{words}”. {flaw}"),
}

# The details of a `bad_data` that a player's file can cause.
RULES = {
    "no sound court of this size": N_("It needs a court of that size."),
    "the regions are not those of the map": N_(
        "Borders and ports may change, but the regions must keep their order, id, home and sea."
    ),
}


def located(tr: Translator, game: str, path: Path, mistake: BadData) -> Problem:
    """The refusal of a file: its name, the line, the card or number, and what is wrong there."""
    wording, facts = wording_for(game, tr, ()), dict(mistake.facts)
    facts |= {"game": game, "title": tr(describe(game).title)}
    if mistake.id == "other_game":
        facts["other_title"] = tr(describe(str(facts["other"])).title)
    if "found" in facts:
        facts["found"] = _value(tr, facts["found"])
    if rule := str(facts.get("rule", "")):
        facts["rule"] = tr(RULES[rule]) if rule in RULES else tr.stopped(rule[0].upper() + rule[1:])
    if isinstance(flaw := facts.get("flaw"), Problem):
        facts["flaw"] = explain(wording.tr, flaw, wording.objections)
    place = [str(path)]
    if mistake.line:
        place.append(tr("line {n}", n=str(mistake.line)))
    if mistake.trail:
        place.append(".".join(_cut(each, _LONGEST_VALUE) for each in mistake.trail))
    said = explain(tr, Problem(mistake.id, **facts), MISTAKES)
    return Problem("data_mistake", place=tr.commas(place), mistake=said)


def _value(tr: Translator, value: object) -> str:
    if isinstance(value, list):
        return tr("a list")
    if isinstance(value, dict):
        return tr("a table of keys")
    return _cut(json.dumps(value, ensure_ascii=False, default=str), _LONGEST_VALUE)


def differences(tr: Translator, found: Sequence[Difference]) -> list[str]:
    """How a game's data compares with the shipped: a heading, and a line for each difference."""
    if not found:
        return [tr("The game's numbers and cards are those that came with your Regalia.")]
    lines = [tr("The game's numbers or cards DIFFER from those that came with your Regalia:")]
    lines += [_difference(tr, each) for each in found[:MOST_DIFFERENCES]]
    if (more := len(found) - MOST_DIFFERENCES) > 0:
        lines.append(tr("  and {n} more", n=more))
    return lines


def sections(tr: Translator, game: AnyGame, setup: Setup) -> list[Section]:
    """The rulebook's section on a player's own data, if the game has any."""
    if not setup.own_data:
        return []
    lines = [line.strip() for line in differences(tr, differences_in(game, setup))]
    return [Section(tr("Numbers and cards"), lines, "own-data", tr("This game"))]


def _difference(tr: Translator, difference: Difference) -> str:
    where, ours, theirs = difference
    if theirs is None:
        return tr("  {where} is removed: {ours}", where=where, ours=_cut(ours or "", _LONGEST_VALUE))
    if ours is None:
        return tr("  {where} is added: {theirs}", where=where, theirs=_cut(theirs, _LONGEST_DIFFERENCE))
    # Otherwise two long texts could be cut short before the place where they differ.
    if (alike := len(os.path.commonprefix((ours, theirs))) - _CONTEXT) > _CONTEXT:  # noqa: RUF071
        ours, theirs = f"…{ours[alike:]}", f"…{theirs[alike:]}"
    ours, theirs = _cut(ours, _LONGEST_DIFFERENCE), _cut(theirs, _LONGEST_DIFFERENCE)
    return tr("  {where} is {theirs}, not {ours}", where=where, theirs=theirs, ours=ours)


def _cut(text: str, longest: int) -> str:
    return literal(text if len(text) <= longest else f"{text[:longest]}…")
