"""Every refusal in words: its cause and, where there is one, its remedy."""

import json
from collections.abc import Mapping

from engine.errors import Problem
from engine.offers import OneOf, Range, SomeOf, Text
from tui.text.translator import N_, Translator

MESSAGES = {
    # Moves
    "malformed_move": N_("That is not a move of this game ({detail}). `regalia moves` lists the legal ones."),
    "move_too_long": N_("A move may be at most {most} bytes long."),
    "move_not_offered": N_("“{move}” is not allowed now. The moves on offer are: {offered}."),
    "value_not_offered": N_("In “{move}”, “{field}” must be {offered}."),
    "secret_missing": N_("“{move}” needs a sealed part, under “secret”. `regalia moves` shows its form."),
    "secret_unwanted": N_("“{move}” is made in the open, and takes no “secret”."),
    "not_your_turn": N_("It is not that seat's turn."),
    "not_asked": N_("The game is waiting for something else."),
    "game_over": N_("The game is over."),
    "game_moved_on": N_("The game moved on in another window, so nothing was changed. Look again first."),
    "nothing_to_undo": N_("There is nothing to undo. A move is final once dice or an opened seal follow it."),
    # Seats
    "no_such_seat": N_("There is no seat called “{name}”. The seats are: {known}."),
    "seat_is_bot": N_("{name} is a bot: nobody moves for it or sees its secrets."),
    "seat_not_held": N_("{name} does not sit at this device."),
    "pin_needed": N_("{name}'s seat has a PIN. Give it with --pin."),
    "wrong_pin": N_("That is not {name}'s PIN."),
    "pins_differ": N_("The two PINs typed for {name} differ."),
    "bad_pin": N_("A PIN is 1 to {most} printable characters."),
    # Set-up
    "unknown_game": N_("There is no game called “{game}”. The games are: {known}."),
    "unknown_level": N_("There is no bot level “{level}”. The levels are: {known}."),
    "unknown_option": N_("This game has no option “{option}”. Its options are: {known}."),
    "bad_option": N_("The option “{option}” must be {offered}."),
    "bad_data": N_("The game's numbers or cards are unsound: {detail}."),
    "unknown_revision": N_(
        "This game uses revision {found} of the rules, and this Regalia knows up to {known}. Upgrade Regalia."
    ),
    "seat_count": N_("This game seats {fewest} to {most}."),
    "seats_wanted": N_("This game seats {fewest} to {most}. Give one --seat for each player."),
    "name_empty": N_("A name cannot be empty."),
    "name_too_long": N_("That name is too long: the most is {most} characters."),
    "name_unprintable": N_("A name cannot hold control or invisible characters."),
    "name_twice": N_("Two seats are called “{name}”. Each needs a name of its own."),
    "game_exists": N_("There is already a game called “{name}”. Choose another name."),
    "no_such_game": N_("There is no game called “{name}” here. `regalia list` shows them all."),
    "seed_needs_one_holder": N_("A seed makes the dice foreseeable, so it is only for games on one device."),
    "bad_seat": N_(
        "“{given}” is not a seat. Write NAME for a person, or NAME=bot or NAME=bot:LEVEL for a bot."
    ),
    "bad_pair": N_("“{given}” should have the form {form}."),
    "too_many_levels": N_("There are more bot levels than seats."),
    "needs_terminal": N_("The app needs a terminal. `regalia --help` lists the commands that do not."),
    # Files
    "file_damaged": N_(
        "The saved game {path} is damaged, and was left untouched. Restore it, or delete the file."
    ),
    "file_missing": N_("The saved game {path} has been moved or deleted."),
    "file_not_ours": N_("The saved game {path} was made with another key, and needs that identity.key."),
    "file_is_copy": N_("{path} is a second copy of “{name}”, and is ignored. Move it away or delete it."),
    "file_too_new": N_(
        "{path} is in format {found}, and this Regalia reads format {known}. Upgrade Regalia."
    ),
    "contents_too_new": N_("{path} was saved by a newer Regalia. Upgrade to open it."),
    "file_too_large": N_("{path} is larger than any real game: the limit is {most} bytes."),
    "file_refused": N_("The saved game {path} cannot be opened, and was left untouched. {cause}"),
    "cannot_read": N_("Cannot read {path}: {reason}."),
    "cannot_write": N_("Cannot write {path}: {reason}. Nothing was changed. Mend that, then try again."),
    "locked": N_("Another copy of Regalia is holding {path}. Nothing was changed: try again."),
    "key_damaged": N_("The key {path} is damaged. It was left untouched: restore it from a backup."),
    "key_missing": N_(
        "The key {path} is missing, and the saved games cannot be opened without it. "
        "Restore it from a backup, or move {games} and library.db away to start afresh."
    ),
    "library_damaged": N_(
        "The library {path} is damaged, and was left untouched. Your games still open. "
        "Move it away and a new one is made, with the default settings."
    ),
    # Records
    "bad_step": N_("Step {step} of the record is wrong. {cause}"),
    "header_unreadable": N_("The record's header makes no sense."),
    "entry_unreadable": N_("An entry makes no sense."),
    "entry_not_due": N_("An entry was made out of turn."),
    "step_incomplete": N_("It does not hold exactly the entries that were due."),
    "bad_signature": N_("An entry was not signed by the holder of its seat."),
    "bad_opening": N_("An opening does not match what was sealed."),
    "bad_roll": N_("A dice value is not the one that its holder had committed to."),
    "seal_misplaced": N_("A move has a seal that it should not have, or lacks one that it should."),
    "seal_unreadable": N_("A seal cannot be opened with this key."),
    "cache_differs": N_("The saved position is not the one that the record leads to."),
}


def explain(tr: Translator, problem: Problem, objections: Mapping[str, str] | None = None) -> str:
    """A game's own `objections` word the rules that only it has."""
    facts = {name: _fact(tr, fact, objections) for name, fact in problem.facts.items()}
    message = MESSAGES.get(problem.id) or (objections or {}).get(problem.id)
    return (
        tr(message, **facts) if message else tr("That breaks a rule of the game ({rule}).", rule=problem.id)
    )


def _fact(tr: Translator, fact: object, objections: Mapping[str, str] | None) -> object:
    match fact:
        case Problem():
            return explain(tr, fact, objections)
        case tuple():
            return tr.commas(str(_fact(tr, each, objections)) for each in fact)
        case OneOf(items):
            return tr(" or ").join(map(json.dumps, items))
        case SomeOf(items, fewest, most):
            return tr(
                "a list of {fewest} to {most} of {items}", fewest=fewest, most=most, items=json.dumps(items)
            )
        case Range(low, high, 1):
            return tr("a whole number from {low} to {high}", low=low, high=high)
        case Range(low, high, step):
            return tr("from {low} to {high} in steps of {step}", low=low, high=high, step=step)
        case Text(longest):
            return tr("a text of 1 to {longest} characters", longest=longest)
    return fact
