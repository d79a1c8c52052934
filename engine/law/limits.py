"""What keeps any law from breaking a game.

Every device must agree on these, so they belong to the revision.
"""

LONGEST_PROSE = 1_000
LONGEST_CLAUSES = 2_000
# Clauses once their idioms are spelt out.
LONGEST_REWRITTEN = 8_000
LONGEST_NAME = 40
LONGEST_CLAN_NAME = 24
LONGEST_SPEECH = 500

DEEPEST_NESTING = 20
# One named value defined by another, and that by a third.
DEEPEST_DEFINITION = 5
# One rule set off by another, and that by a third.
DEEPEST_CHAIN = 12

LARGEST_WRITTEN = 1_000_000
LARGEST = 999_999_999
MOST_DICE = 20
MOST_SIDES = 1_000
MOST_CHOICES = 3
LONGEST_SUSPENSION = 99
LONGEST_SENTENCE = 9
LARGEST_JUDGMENT = 100

RULE_STEPS = 10_000
MOVE_STEPS = 200_000
# For each question that changes nothing, such as whether a ban applies.
READING_STEPS = 4_000
# A wait costs the players more than it does the machine.
ROLL_STEPS = 100
BALLOT_STEPS = 500

# Effects that wait for a later round.
MOST_WAITING = 100
MOST_OPTIONS = 12
MOST_LAWS = 500
MOST_CLANS = 12
MOST_CHARTER_ARTICLES = 20
MOST_DIRECTIVES = 3
MOST_OFFENCES = 48
# By one seat, in one trial.
MOST_SPEECHES = 3
# Moves that leave a seat still to play. After so many, only those that end its turn are on offer.
MOST_FREE_MOVES = 20
# For one seat: in one turn, and in one round.
MOST_PROPOSALS = 5
MOST_EXTRA_TURNS = 3
