"""Why a move or a clause is refused."""

from engine.law.language.errors import BadClause
from tui.text.problems import explain
from tui.text.translator import N_, Translator

OBJECTIONS = {
    # Moves
    "banned": N_("{rule} forbids that."),
    "terms_not_met": N_("That is not open to this seat on the terms of {rule}."),
    "procedure_is_fixed": N_("§{number} is procedure, which the program carries out, and cannot be changed."),
    "rule_is_repealed": N_("§{number} has been repealed. To bring it back, propose its text as a new law."),
    "no_law_allows": N_("No rule now in force allows that."),
    "out_of_the_game": N_("That seat has been put out of the game."),
    "plan_runs_on": N_(
        "The plan must stop before move {number}: the turn is over by then, or waits for others."
    ),
    "no_such_clan": N_("There is no clan of that number."),
    "members_only": N_("Only a member of clan {clan} may do that."),
    "gold_short": N_("That takes {amount} gold, and the player has {gold}."),
    "no_offence": N_("A complaint needs a fresh offence of that kind by that player."),
    "bad_clan_name": N_("A clan's name is 1 to {most} printable characters."),
    "clan_name_taken": N_("“{name}” is the name of a clan or a player already."),
    "bad_clauses": N_("In the clauses, at line {line}, column {column}: {flaw}"),
    "mendable": N_("{flaw} Try: {fix}"),
    # Reading clauses
    "clauses_too_long": N_("Clauses may run to {most} characters."),
    "too_nested": N_("This is nested more than {most} deep. Give a part of it a name, with “let”."),
    "number_too_large": N_("A number may be at most {most}."),
    "bad_dice": N_("A roll is of 1 to {dice} dice, each with 2 to {sides} sides."),
    "bad_name": N_("A name is 1 to {most} characters, and does not start with #."),
    "too_many_choices": N_("A move may ask for at most {most} choices."),
    "stray_character": N_("The character {character} means nothing here."),
    "quote_unclosed": N_("This quotation mark is never closed."),
    "unknown_occasion": N_(
        "That is not one of the occasions that a law can wait for, such as “a turn ends”. A condition goes "
        "after one: When a turn ends, if …"
    ),
    "whole_numbers_only": N_("Numbers are whole."),
    "clause_wanted": N_(
        "A clause is of the form “When …: effects”, “Someone may …: effects”, “Someone may not …”, or “The "
        "name is a value”."
    ),
    "occasion_wanted": N_(
        "An effect needs an occasion before it. To go on with the clause before, use a semicolon."
    ),
    "move_needs_effects": N_(
        "A move needs a name, its terms, a colon and its effects, as in “Any player may buy a barony, for "
        "5 gold: the player becomes a Baron”."
    ),
    "subject_wanted": N_("Say who does it."),
    "only_with_a_condition": N_("After “only”, this could be read two ways. Write “Nobody may … unless …”."),
    "misspelt": N_("This word seems to be misspelt."),
    "sign_missing": N_("Something is missing after this."),
    "own_word": N_("“{word}” is a word of the language, so a name with it needs quotes."),
    "word_wanted": N_("This cannot come here. These words can: {expected}"),
    "end_wanted": N_("The clause should end before this, with a full stop."),
    "phrase_wanted": N_("A name or a number should come here."),
    "text_wanted": N_("Words in quotes should come here."),
    "law_number_wanted": N_("A law is wanted here by its number, such as “law 21”."),
    "owner_wanted": N_("A counter or a list belongs to every player, to every clan or to the table."),
    "own_priority_only": N_("A law can state only its own priority."),
    "fact_wanted": N_("Say which fact is meant, and whose it is."),
    "no_such_effect": N_(
        "“{words}” has no verb that the program can carry out, such as gains, loses, pays, takes, is fined, "
        "becomes or wins."
    ),
    "no_such_test": N_("“{words}” has no verb that the program can test, such as is, has or mentions."),
    "no_such_occasion": N_("“{name}” is neither an occasion, such as “a turn ends”, nor a move of the Law."),
    "too_many_options": N_("A choice may be among at most {most} things."),
    "bad_draw": N_("A draw is of 1 to {most} lots."),
    "option_wanted": N_("One of these should come here: {options}"),
    # What could be read in another way
    "ambiguous": N_("This can be read in more than one way. Write the one that you mean: {readings}"),
    "percent_of_what": N_("Say what this is a percentage of, as in “10 percent of their gold”."),
    "fraction_of_what": N_("Numbers are whole. A fraction needs “of”, as in “a third of their gold”."),
    "share_wanted": N_(
        "A ballot needs a share, as in “needing 60 percent”. To count votes, write “if the number of ayes is "
        "at least 3”."
    ),
    "idle_unit": N_("“{name}” would be ignored here, since only a number can stand in this place."),
    "per_round": N_("For something that happens in every round, begin the clause “When a round ends”."),
    "value_with_a_condition": N_(
        "A value can depend only on the player that it is for, as in “The toll is 1 for Nobles”."
    ),
    "term_in_a_name": N_(
        "“{word}” would be only a part of the move's name. A move's terms are “once a turn”, “for 2 gold” "
        "and “if …”. If it is the name, put it in quotes."
    ),
    "price_in_a_name": N_("A move's name costs nothing. Give the price after it, as in “, for 5 gold”."),
    "price_of_a_sale": N_(
        "“For” gives what the player pays. To sell, write “for 1 sheep: the player gains 2 gold”."
    ),
    "overrides_nothing": N_(
        "Nothing here conflicts with rule {number}, so it would go on as before. To stop it, repeal it or "
        "make players exempt from it."
    ),
    "paid_twice": N_("The player has paid this already, as the move's price. Leave out one of the two."),
    "how_much": N_("Say how much, as in “1 {name}” or “all {name}”."),
    "counter_is_no_purse": N_(
        "“{name}” is a counter. Change it with “add 2 to the {name}” or “set the {name} to 0”."
    ),
    "declared_twice": N_("“{name}” is declared twice, and only the first would count."),
    "round_has_just_begun": N_("Nothing has been done yet when a round starts. Begin “When a round ends”."),
    "is_nobody": N_("To ask whether there is nobody, write “is vacant”."),
    # What the language cannot say
    "instead_of_what": N_(
        "To replace what another law does, leave out “instead” and add “This law overrides law …”."
    ),
    "say_when": N_(
        "Say when this happens, as in “When this law is enacted: …” or “When a round ends: …”. To go on "
        "with the clause before, use a semicolon."
    ),
    "one_roll": N_("There is one roll at a time. For a roll each, write “for each player: roll 1d6; …”."),
    "value_for_each": N_(
        "For a value that some players have, write “2 for Nobles”. To multiply, write “2 times the number "
        "of Nobles”."
    ),
    "one_gift": N_("A ban sees one gift at a time. To add gifts up, keep a counter: When a gift is made: …"),
    "no_entrenchment": N_("No clause can shield one particular law from repeal or amendment."),
    "rounds_down": N_("Division always rounds down. To round up, add to the number before dividing it."),
    "rounds_only": N_("Time is counted in rounds, as in “in 3 rounds” or “every 5 rounds”."),
    "no_secrets": N_("A clause cannot keep a secret, except the votes in a ballot."),
    "no_duties": N_(
        "A clause cannot make a player act. Forbid something with “may not”, or fine whoever has not acted."
    ),
    "no_ceiling": N_(
        "Only an act can be barred. Say what happens to the excess, as in “When a player gains gold, if the "
        "player has more than 100 gold: set the player's gold to 100”."
    ),
    "only_acts_are_barred": N_(
        "Only what a player does can be barred. To spare someone a law's effects, write “… is exempt from "
        "law …”."
    ),
    "no_last_occasion": N_(
        "No clause runs as the game starts or ends. Use “When this law is enacted” or “At the end of round "
        "…”."
    ),
    # Their sense
    "not_a_value": N_("The Law gives no number that is called “{name}”."),
    "toward_whom": N_(
        "“{name}” belongs to two players. Name both, as in “add 1 to the player's {name} toward the rival”."
    ),
    "not_of_a_pair": N_("“{name}” is not a counter that one player holds toward another."),
    "no_trial_here": N_("There is no trial here. Begin “When a complaint is filed”."),
    "unknown_name": N_("Nothing is called “{name}”."),
    "unknown_fact": N_("“{name}” is not something that is known of {owner}."),
    "nobody_meant": N_("Nothing here says who or what “{name}” is. For all of them, write “every {kind}”."),
    "say_who": N_("More than one player has been spoken of. Name the one that is meant."),
    "which_one": N_(
        "Say which: “the {kind}”, “every {kind}”, “a random {kind}”, or one that a move is “choosing”."
    ),
    "of_what": N_("Say what this is an amount of: add “in gold” or “in {name}”."),
    "negative_amount": N_("An amount cannot be negative. Say who loses it."),
    "player_defined": N_(
        "{name} is a player. To change their lot: When this law is enacted: {name} becomes …"
    ),
    "value_is_set_by_law": N_(
        "“{name}” is a value of the Law. Amend its rule, or write “The {name} is …” and override that rule."
    ),
    "passing_is_free": N_("Passing cannot be barred, but it can be priced: When a player passes: …"),
    "whose": N_("Say whose."),
    "wrong_sort": N_("This stands for {found}, and {wanted} should come here."),
    "wrong_unit": N_("That is the wrong unit."),
    "not_a_counter": N_(
        "“{name}” is neither gold nor a counter. To make one: Every player has a counter called {name}."
    ),
    "not_a_list": N_("“{name}” is not a list. To make one: Every player has a list called {name}."),
    "not_a_title": N_("“{name}” is not a title that can be given. To make one: {name} is a title."),
    "not_a_move": N_("“{name}” is neither a move of the Law nor an act such as “propose” or “give gold”."),
    "title_follows_a_rule": N_("“{name}” is held by whoever fits its rule, and is not given or taken."),
    "name_is_built_in": N_("“{name}” has a meaning already. Choose another name."),
    "name_in_use": N_("“{name}” is the name of something else in the Law. Choose another."),
    "circular": N_("“{name}” is defined by itself, or by too long a chain of other names."),
    "no_such_law": N_("No rule {number} is in force."),
    "no_chance_here": N_("Dice and lots belong among the effects. Roll or draw first, with “let”."),
    "no_ballot_here": N_(
        "No ballot has been called before this. Call one with “ask”, or begin “When a ballot ends”."
    ),
    "no_proposal_here": N_("There is no Proposal here. Begin “When a proposal is made” or “refused”."),
    "already_decided": N_(
        "By then the Proposal has been decided. To decide it by law, begin “When a proposal is made”."
    ),
    "no_application_here": N_("There is no application here. Begin “When a player applies”."),
    "charter_reaches_out": N_("A charter can touch only its own members and its own bank."),
    "charter_mints": N_("A charter cannot make gold. Have the clan or a member pay it."),
    "charter_changes_law": N_(
        "That is for the Law: a charter can neither change it nor free anyone from it."
    ),
    # The sorts of phrase
    "NUMBER": N_("a number"),
    "PLAYERS": N_("players"),
    "CLANS": N_("clans"),
    "LAWS": N_("laws"),
    "TREASURY": N_("the treasury"),
    "PROPOSAL": N_("the Proposal"),
    "ITEM": N_("a kind of item"),
    "OPTION": N_("one of some named choices"),
    "UNKNOWN": N_("something repealed"),
}


def flaw_in_words(tr: Translator, flaw: BadClause) -> str:
    return explain(tr, flaw.with_fix(), OBJECTIONS)
