"""Every refusal in words: its cause and, where there is one, its remedy."""

import json
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from enum import Enum

from engine.errors import Problem
from engine.offers import OneOf, Range, SomeOf, Text
from tui.text.host_problems import HOST_MESSAGES
from tui.text.translator import N_, Translator

MESSAGES = {
    # Moves
    "malformed_move": N_("That is not a move of this game ({detail}). `regalia moves` lists the legal ones."),
    "move_too_long": N_("A move may be at most {most} bytes long."),
    "move_not_offered": N_("“{move}” is not allowed now. The moves on offer are: {offered}."),
    "value_not_offered": N_("In “{move}”, “{field}” must be {offered}."),
    "secret_missing": N_("“{move}” needs a secret choice, under “secret”. `regalia moves` shows its form."),
    "secret_unwanted": N_("“{move}” is made in the open, and takes no “secret”."),
    "not_your_turn": N_("It is not that seat's turn."),
    "not_asked": N_("The game is waiting for something else."),
    "game_over": N_("The game is over."),
    "review_too_early": N_("A game can be reviewed only once it is over."),
    "level_too_new": N_("This game began before there were {level} bots, so the others may not have them."),
    "game_moved_on": N_("The game moved on in another window, so nothing was changed. Look again first."),
    "nothing_to_undo": N_(
        "There is nothing to undo. A move is final once it is sent, or once dice are rolled or a secret "
        "choice is revealed after it."
    ),
    "too_many_asides": N_("A seat may make at most {most} moves out of turn between two of its turns."),
    # Seats
    "no_such_seat": N_("There is no seat called “{name}”. The seats are: {known}."),
    "name_taken": N_("Someone here is called {name} already."),
    "host_full": N_("This host has reached its limit of {most}, and cannot add another. Ask its operator."),
    "too_many_tables": N_("You have {most} tables already. Close one first."),
    "table_gone": N_("That table has been closed."),
    "table_private": N_("That table is by invitation."),
    "table_started": N_("That game has started."),
    "table_paused": N_("The table is paused. Play goes on when its creator chooses More → Resume."),
    "creator_only": N_("Only the table's creator can do that."),
    "players_only": N_("Only the table's players can do that."),
    "table_in_use": N_("Others still play at this table. Give up your seat instead."),
    "seat_taken": N_("That seat is taken."),
    "one_seat_each": N_("You have had a seat in this game, and cannot take another."),
    "seat_has_secrets": N_(
        "That seat still holds its last player's secret choices. Try again once they are revealed."
    ),
    "player_present": N_("{name} is at the table. Only someone who is away can be replaced."),
    "no_proposal": N_("No replacement waits for your answer."),
    "not_for_this_host": N_(
        "That turn file gives you no seat on this host, and belongs to none of your games here. First hand "
        "your seat over to the contact card that this host shows you."
    ),
    "hand_over_the_turn": N_("The seats that you hand over to a host must include the one whose turn it is."),
    "cannot_listen": N_("Cannot listen on {address} port {port}: {reason}."),
    "host_needs_unix": N_(
        "Hosting needs Unix, such as Linux or macOS. On Windows, run `regalia host` inside WSL."
    ),
    "bad_host_key": N_("{path} is not an SSH private key. Restore it, or delete it to have a new one made."),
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
    "bad_data": N_("The game's numbers or cards are not valid: {detail}."),
    "no_data": N_("This game has no numbers or cards to change."),
    "data_mistake": N_("In {place}: {mistake}"),
    "data_too_large": N_("{path} is too large. A file of numbers and cards may have at most {most} bytes."),
    "data_not_utf8": N_(
        "{path} is not UTF-8 text. Save it again with the encoding UTF-8. In PowerShell, write it with "
        "`regalia data GAME --out FILE`, since > writes UTF-16."
    ),
    "unknown_revision": N_(
        "This game uses revision {found} of the rules, and this Regalia knows up to {known}. Upgrade Regalia."
    ),
    "seat_count": N_("This game seats {fewest} to {most}."),
    "seats_wanted": N_("This game seats {fewest} to {most}. Give one --seat for each player."),
    "name_empty": N_("A name cannot be empty."),
    "name_too_long": N_("That name is too long: the most is {most} characters."),
    "name_unprintable": N_("A name cannot hold control or invisible characters."),
    "name_blank": N_(
        "That name would look blank: it has only spaces, invisible characters or accents without a letter."
    ),
    "names_alike": N_(
        "“{name}” looks the same as “{other}”: they differ only in spaces, invisible characters or "
        "look-alike letters. Choose another name."
    ),
    "name_twice": N_("Two seats are called “{name}”. Each needs a name of its own."),
    "game_exists": N_("There is already a game called “{name}”. Choose another name."),
    "no_such_game": N_("There is no game called “{name}” here. `regalia list` shows them all."),
    "seed_needs_one_holder": N_("A seed makes the dice foreseeable, so it is only for games on one device."),
    "bad_seat": N_(
        "“{given}” is not a seat. Write NAME for a person here, NAME=bot or NAME=bot:LEVEL for a bot, and "
        "NAME=CARD or NAME=CONTACT for a player by mail. `regalia contacts` lists your contacts."
    ),
    "no_seat_here": N_("At least one seat of the game must be played on this device."),
    "bad_pair": N_("“{given}” should have the form {form}."),
    "simulation_stopped": N_("Interrupted after {played} of the {games} games."),
    "too_many_levels": N_("There are more bot levels than seats."),
    "needs_terminal": N_("The app needs a terminal. `regalia --help` lists the commands that do not."),
    "no_guide": N_("This game has no guided first game. Choose “Play against bots” to try it."),
    "not_a_game_of_law": N_("“{name}” is not a game of Imperial Law."),
    "cannot_amend": N_("The Law has no rule {number} that can be amended. One marked “procedure” cannot be."),
    # Files
    "not_utf8": N_("{path} is not UTF-8 text. Save it as that, and try again."),
    "export_in_the_way": N_(
        "{path} is there already, and is not an earlier copy of this export. Choose another name."
    ),
    "no_such_step": N_("The steps of that game run from 0 to {last}. `regalia log --steps` numbers them."),
    "no_such_rule": N_("No section of the rules has those words."),
    "unknown_setting": N_("There is no setting “{name}”. The settings are: {known}."),
    "bad_setting": N_("The setting “{name}” must be one of: {known}."),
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
    "cannot_write": N_("Cannot write {path}: {reason}. Nothing was changed. Fix the cause, then try again."),
    "locked": N_("Another copy of Regalia is holding {path}. Nothing was changed: try again."),
    "key_damaged": N_("The key {path} is damaged. It was left untouched: restore it from a backup."),
    "key_missing": N_(
        "The key {path} is missing, and the saved games cannot be opened without it. "
        "Restore it from a backup, or move {games} and library.db away to start afresh."
    ),
    "library_damaged": N_(
        "The library {path} is damaged, and was left untouched. Your games still open, since they are "
        "kept apart. It holds your name and address, your contacts, your mailbox's account and the "
        "invitations that have not become games. Restore it from a backup, or move it away to lose those."
    ),
    **HOST_MESSAGES,
    "record_full": N_(
        "The game would pass its limit of {entries} entries or {most} bytes. Nothing was changed."
    ),
    "no_such_file": N_("There is no file {path}."),
    "folder_missing": N_("There is no folder {path}."),
    "bad_path": N_("The path {path} holds a character that cannot be used in a file's name here."),
    "several_files": N_("{path} matches several files. Name just one."),
    "home_unknown": N_(
        "Cannot find the home folder that {path} starts with. Set REGALIA_HOME to a folder's full path."
    ),
    "path_taken": N_(
        "{path} is there already, and was left untouched. Move it away, or choose another name."
    ),
    "file_in_the_way": N_("{path} is there already, and is not a turn file. Choose another name."),
    # Keys
    "passphrase_needed": N_("That key has a passphrase. Type it at a terminal, or set REGALIA_PASSPHRASE."),
    "wrong_passphrase": N_("That is not the passphrase of {path}."),
    "passphrases_differ": N_("The two passphrases differ."),
    "new_passphrase_needed": N_("Type the new passphrase at a terminal, or set REGALIA_NEW_PASSPHRASE."),
    "not_a_backup": N_(
        "{path} is not a whole backup of a key. Look for a copy that `regalia key backup` wrote."
    ),
    "key_in_use": N_(
        "This device has games under another key, {fingerprint}. Replacing that key would lock you out of "
        "them. Restore into another folder by setting REGALIA_HOME."
    ),
    # Cards
    "not_a_card": N_(
        "That is not a contact card. A contact card is one line that starts with “regalia1-”: see `regalia "
        "card`."
    ),
    "card_damaged": N_("That contact card is cut short or mistyped. Copy all of it, up to its final 0."),
    "card_too_new": N_(
        "That contact card is in format {found}, and this Regalia reads format {known}. Upgrade Regalia."
    ),
    "several_cards": N_("That text holds more than one contact card. Give them one at a time."),
    "own_key": N_("That is this device's own contact card."),
    "bad_address": N_("“{given}” is not a mail address. Write one like ann@example.org."),
    "no_such_contact": N_(
        "“{name}” is neither a contact card nor a contact's name. `regalia contacts` lists your contacts."
    ),
    "contact_unnamed": N_("That contact card has no name on it. Give the contact a name."),
    "contact_exists": N_(
        "Your contact {name} has another key, {fingerprint}. Choose another name, or remove that contact "
        "first."
    ),
    # Turn files
    "turn_file_empty": N_("It is empty. Save the attachment again, or ask for it to be sent again."),
    "turn_file_absent": N_(
        "It holds no turn file. Give the .regalia attachment, the whole mail, or text from BEGIN REGALIA "
        "to END."
    ),
    "turn_file_is_card": N_(
        "It holds a contact card, not a turn file. Add it to your contacts: `regalia contacts add`."
    ),
    "turn_file_is_key": N_(
        "It is the backup of a key, not a turn file: see `regalia key restore`. Never send it."
    ),
    "turn_file_cut": N_("The turn file is cut short. Copy all of it, or ask for it to be sent again."),
    "turn_file_damaged": N_("The turn file was altered or damaged on its way. Ask for it to be sent again."),
    "turn_file_not_ours": N_(
        "The turn file is meant for someone else: it is not encrypted to your key, {fingerprint}. If you "
        "still have a seat, have the sender check your contact card or, on a new machine, run `regalia key "
        "restore`."
    ),
    "turn_file_needs_key": N_(
        "The turn file is meant for someone else, since this device has no key yet. Give the sender your "
        "contact card (`regalia card`) or, on a new machine, run `regalia key restore`. With no backup, ask "
        "the others to replace you with your new contact card: only your unrevealed secret choices are lost."
    ),
    "turn_file_format": N_(
        "The turn file is from a newer version: it is in format {found}, and your Regalia {release} reads "
        "format {known}. Upgrade Regalia."
    ),
    "turn_file_release": N_(
        "The turn file was written by Regalia {found}, and your Regalia {release} cannot read it. "
        "Upgrade to that version or a newer one."
    ),
    "turn_file_too_large": N_(
        "It is larger than any real game: the limit is {most} bytes. Ask for a new turn file."
    ),
    "too_many_entries": N_(
        "It is larger than any real game: the limit is {most} entries. Ask for a new turn file."
    ),
    "too_many_blocks": N_("It holds more than {most} turn files. Give the latest alone."),
    "mail_unreadable": N_("That mail is malformed. Save its attachment, and give that."),
    "too_many_parts": N_("That mail has more than {most} parts. Save its attachment, and give that."),
    "too_many_items": N_("It holds more than {most} mails and files. Save the latest mail, and give that."),
    "nested_too_deep": N_("It is packed more than {most} levels deep. Unpack it, and give what is inside."),
    "unpacks_too_large": N_("It would unpack to more than {most} bytes. Give the one mail or file alone."),
    "zip_unreadable": N_(
        "That zip is damaged, has a password, or is compressed in an unusual way. Unpack it, and give what "
        "is inside."
    ),
    "rich_text": N_(
        "It is saved as rich text ({kind}), which Regalia does not read. Give the attachment itself, or save "
        "it as plain text or as an .eml file."
    ),
    "turn_file_refused": N_(
        "The turn file, from Regalia {found}, is refused, and nothing was changed. {cause} Ask another "
        "player for their turn file, or make a motion to replace whoever sent this one."
    ),
    "newer_turn_file_refused": N_(
        "The turn file was written by Regalia {found}, and your Regalia {release} could not take it in. "
        "Nothing was changed. Upgrade to that version or a newer one, and import the file again. This is "
        "what your version objects to: {cause}"
    ),
    "too_slow_to_check": N_(
        "The turn file takes far longer to check than a usual one, so it was put aside and nothing was "
        "changed. If you trust its sender, save it and run: regalia receive --no-time-limit FILE"
    ),
    "other_table": N_("It belongs to another game."),
    "not_invited": N_("Its game has no seat for your key, or the motion that gave you one was withdrawn."),
    "invitation_unsigned": N_("The invitation is not signed by any player, so it cannot be trusted."),
    "not_accepted": N_("“{name}” is only an invitation so far. `regalia accept` accepts it."),
    "not_confirmed": N_(
        "“{name}” was restored from a turn file, and nothing is written in it until you confirm that the "
        "file is the latest. `regalia accept` confirms it."
    ),
    "nobody_to_remind": N_("The game is not waiting for anyone else."),
    # Invitations and their answers
    "guests_wanted": N_("An invitation needs at least one guest's mail address, and takes no contact cards."),
    "guest_twice": N_("{address} is invited twice. Give each guest once."),
    "guest_count": N_("This game seats {fewest} to {most}, and you, your guests and any bots make {found}."),
    "organiser_unnamed": N_("The guests need to know who invites them. Add --name with your name."),
    "guest_unnamed": N_(
        "Your answer needs your name. Run `regalia accept` or `regalia decline` on “{name}”, with --name."
    ),
    "call_unreadable": N_(
        "The invitation is damaged, or was made by a newer Regalia. Ask for it to be sent again."
    ),
    "answer_unreadable": N_(
        "The answer is damaged, or was made by a newer Regalia. Ask for it to be sent again."
    ),
    "answer_not_ours": N_("That is an answer to someone else's invitation. Only they can read it."),
    "answer_to_nothing": N_("{name} has answered an invitation that was not made on this device."),
    "own_call": N_("That is your own invitation. It is for your guests to answer."),
    "no_such_call": N_("No invitation called “{name}” is waiting. `regalia list` shows those that are."),
    "not_started": N_("“{name}” has not begun. `regalia list` shows what it is waiting for."),
    "call_over": N_("“{name}” has already begun."),
    "call_accepted": N_(
        "You have already accepted “{name}”. To leave it, ask the others for a motion that replaces you."
    ),
    "organiser_only": N_("Only {name}, who sent the invitation, can start the game."),
    "call_refused": N_(
        "The mail server refused to send “{game}” to {address}: {said}. If the address is wrong, write a "
        "file with `regalia send`, and mail that yourself."
    ),
    "call_delayed": N_(
        "The mail server cannot send “{game}” to {address} just now: {said}. It will be tried again."
    ),
    "not_as_called": N_("The game is not set up as its invitation said that it would be."),
    "answer_missing": N_("The game seats a player who did not accept its invitation."),
    "second_game": N_(
        "The invitation to “{name}” has already led to another game. In a second one, the organiser could "
        "foresee your dice. Ask for a new invitation."
    ),
    # Talk and orders
    "bad_order": N_(
        "That is not an order that {name} can leave now. Run the command without it, to see each kind of "
        "order with all its fields."
    ),
    "talk_empty": N_("There is nothing to say."),
    "talk_too_long": N_("A message may be at most {most} characters long."),
    "talk_full": N_("{name} has reached the limit of {most} bytes of messages in one game."),
    "whisper_to_nobody": N_("A whisper goes to another person's seat."),
    "no_orders": N_("This game takes no standing orders now."),
    # Motions and hand-overs
    "motion_open": N_("You have signed a motion, so you play no further until it is carried or declined."),
    "fork_open": N_("Play has stopped at a fork, until a motion settles it."),
    "no_motion": N_("No motion waits for your answer."),
    "no_such_motion": N_(
        "The id {given} does not name one motion that waits for your answer. `regalia motion` shows them."
    ),
    "motion_not_shown": N_(
        "The motion that waits is not the one that you were last shown, so nothing was signed. Read it with "
        "`regalia motion`, or name the one that you mean with --id."
    ),
    "several_motions": N_(
        "Several motions wait for your answer, so nothing was signed. Read them with `regalia motion`."
    ),
    "branch_in_a_count": N_(
        "A new game cannot start here, since it would show who voted how. Choose a step before the votes "
        "were counted, or after the sentence."
    ),
    "no_fork": N_("Neither a fork nor a motion has stopped play."),
    "no_such_branch": N_("The fork's branches are numbered 1 to {most}."),
    "bad_rewind": N_(
        "The game can go back to a step from {first} to {last}. `regalia log --steps` numbers them."
    ),
    "replace_self": N_("You cannot replace yourself by a motion. Hand your seat over on your turn."),
    "replace_by_same": N_("That is the contact card of the player to be replaced."),
    "motions_need_others": N_("Motions are for games on more than one device."),
    "motion_declined": N_("That motion has been declined."),
    "motion_unsound": N_(
        "That motion would make changes that its description leaves out, so it can only be declined."
    ),
    "hand_over_on_turn": N_(
        "Seats are handed over when a question is put to you alone, and not while several choose at once."
    ),
    # Mailboxes
    "no_mailbox": N_("No mailbox is set up. Run `regalia mail setup`, or attach the file by hand."),
    "bad_server": N_("“{given}” is not a server. Write HOST, HOST:PORT, or HOST:PORT:tls or :starttls."),
    "servers_wanted": N_("Name the IMAP and SMTP servers of that address, or its provider: {known}."),
    "password_wanted": N_("Give an app password, or a command that prints one."),
    "token_command_wanted": N_(
        "That mailbox signs in by OAuth2, so it needs a password command that prints an access token. "
        "Or attach turn files by hand, which needs no sign-in."
    ),
    "password_command_failed": N_("The password command printed no password ({said}). Your turns are kept."),
    "password_command_hung": N_(
        "The password command did not end in {seconds} seconds. Your turns are kept."
    ),
    "password_refused": N_(
        "{server} refused the password of {user} ({said}). Most providers refuse your ordinary password: "
        "make an app password in the account's security settings, and set the mailbox up again. Your turns "
        "are kept, and can also be attached by hand."
    ),
    "token_refused": N_(
        "{server} refused the OAuth2 token of {user} ({said}). Check that the password command prints a "
        "fresh access token, and that IMAP is on. Your turns are kept, and can also be attached by hand."
    ),
    "no_tls": N_("{server} offers no TLS, so no password was sent. Check the server and its port."),
    "bad_certificate": N_(
        "The certificate of {server} cannot be trusted ({reason}), so no password was sent. "
        "Check the server's name, or give its authority's certificate as the CA file."
    ),
    "server_unreachable": N_("Cannot reach {server}: {reason}. Your turns are kept for the next sync."),
    "server_refused": N_("{server} refused: {said}. Your turns are kept for the next sync."),
    "server_busy": N_("{server} cannot do it just now ({said}). Your turns are kept for the next sync."),
    "odd_reply": N_(
        "{server} gave an answer that cannot be read. Nothing is lost: the next sync asks again."
    ),
    "sloppy_certificate": N_(
        "The certificate of {server}, or its authority's, lacks something that Python 3.13 and later require "
        "({reason}), so no password was sent. Make them again. The authority's needs a critical "
        "basicConstraints of CA:TRUE, a keyUsage of keyCertSign and a subjectKeyIdentifier. The server's "
        "needs a subjectAltName and an authorityKeyIdentifier."
    ),
    "not_a_certificate": N_("{path} holds no certificate. It should begin with BEGIN CERTIFICATE."),
    "address_busy": N_(
        "The server cannot take “{game}” for {name} at {address} just now ({said}). It is tried again later."
    ),
    "address_refused": N_(
        "The server refused “{game}” for {name} at {address} ({said}). Correct the address and send it "
        "again, from the app's Send menu or with `regalia mail send --to`."
    ),
    "turn_bounced": N_(
        "“{game}” did not reach {name}: the mail to {address} came back ({said}). Correct the address and "
        "send it again, from the app's Send menu or with `regalia mail send --to`."
    ),
    "mail_bounced": N_("A mail about Regalia to {address} came back ({said}). Check the address."),
    "no_service_manager": N_(
        "Windows has neither systemd nor launchd. Let the Task Scheduler run `regalia mail watch` at sign-in."
    ),
    "no_address": N_(
        "{name} needs your turn file for “{game}”, but has no known mail address. Add one to that contact, "
        "or send the file by hand."
    ),
    "left_out": N_("By a motion of the others, the game goes on without you."),
    "seats_given_away": N_("You no longer hold a seat in this game."),
    "no_such_folder": N_(
        "Cannot open the mail folder “{folder}” ({said}). Set the mailbox up again with its right name."
    ),
    # Records
    "bad_entry": N_("An entry that claims to be from {names} is forged or illegal. {cause}"),
    "bad_aside": N_("A move out of turn is forged, has expired or has been played already."),
    "bad_hand_over": N_(
        "A player hands over a seat that is not theirs, or leaves out one of its secret choices."
    ),
    "bad_motion": N_("A motion does not say who plays each seat."),
    "bad_holder": N_("A player's key is unusable, or copies another's."),
    "too_many_holders": N_("A game may pass through at most {most} keys."),
    "bad_step": N_("Step {step} of the record is wrong. {cause}"),
    "header_unreadable": N_("The start of the game's record cannot be read."),
    "entry_unreadable": N_("An entry in the game's record cannot be read."),
    "entry_not_due": N_("An entry was made out of turn."),
    "step_incomplete": N_("It lacks an entry from a player whose turn it was, or has one too many."),
    "bad_signature": N_("An entry was not signed by the holder of its seat."),
    "bad_opening": N_("A secret choice, as revealed, is not the one that was made."),
    "bad_roll": N_("A player's part of a dice roll is not the one that they had fixed in advance."),
    "seal_misplaced": N_("A move has a secret choice that it should not have, or lacks one that it should."),
    "seal_unreadable": N_("A secret choice cannot be read with this key."),
    "cache_differs": N_("The saved position is not the one that the record leads to."),
}


# On a host, it stands in for a problem that would name one of the host's files.
CONCEAL = ContextVar[Callable[[Problem], Problem] | None]("conceal", default=None)


def explain(tr: Translator, problem: Problem, objections: Mapping[str, str] | None = None) -> str:
    """Puts a problem into words. A game's own `objections` word the rules that only it has."""
    if "path" in problem.facts and (conceal := CONCEAL.get()):
        problem = conceal(problem)
    facts = {name: _fact(tr, fact, objections) for name, fact in problem.facts.items()}
    if problem.id in ("cannot_read", "cannot_write"):
        facts["path"] = _shortened(str(facts.get("path")))
    message = MESSAGES.get(problem.id) or (objections or {}).get(problem.id)
    return (
        tr(message, **facts) if message else tr("That breaks a rule of the game ({rule}).", rule=problem.id)
    )


def _shortened(path: str) -> str:
    """Cuts the middle out of a very long path, which would push the cause after it off a form."""
    return path if len(path) <= 150 else f"{path[:30]}…{path[-30:]}"


def _fact(tr: Translator, fact: object, objections: Mapping[str, str] | None) -> object:
    match fact:
        case Problem():
            return explain(tr, fact, objections)
        case Enum():
            return tr((objections or {}).get(fact.name, fact.name))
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
        case Text(longest, _, optional):
            return tr("a text of {fewest} to {longest} characters", fewest=int(not optional), longest=longest)
    return fact
