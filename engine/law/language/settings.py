"""The names by which clauses change the procedure itself, from revision 3 of the rules."""

FIRST_REVISION = 3

# Values that are groups of players.
GROUPS = (
    "turn order",  # Those who play first in a round, in that order. The others follow by seat.
    "legislature",  # Who rules on a Proposal. Several vote on it.
    "proclaimers",  # Who may proclaim, issue directives and give judgments.
    "charter judge",  # Who judges a challenged article.
    "depositors",  # Who may pay into a clan's bank.
    "givers",  # Who may give gold.
    "complainants",  # Who may complain.
    "jury",  # Who votes in a trial, except the accused.
    "tie breaker",  # Who chooses between sentences that tie.
)

# Values that are numbers.
NUMBERS = (
    "proposal limit",  # Proposals and Opinions in one turn.
    "proposal threshold",  # The share of a legislature's votes that the ayes must exceed.
    "conviction threshold",  # The share of a jury's votes that those for a suspension must exceed.
    "founding allowance",  # Clans that a player may found in one turn.
    "membership allowance",  # Clans that a player may belong to.
)

# What a ban can bar, and the phrases for it. A player who may not play has no turn, and an Emperor who may
# not play has no purse, clan or chance of winning either.
ACTS = {"play": "play|take a turn|take turns"}

# What a clause can answer, and the phrases for it. Each brings "the player".
OCCASIONS = {"eliminated": "a player is eliminated|a player is put out of the game"}
