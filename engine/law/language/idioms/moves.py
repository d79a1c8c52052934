"""Ways to add a move."""

from engine.law.language.idioms.rewriting import Idiom

_TERM = "(?:at any time|(?:once|twice|<n> times) (?:a|per|each|every) (?:turn|round|game))"
_TERMS = f"{_TERM}(?:,? (?:and )?{_TERM})?"
_MAY = "<clause>(<who> may) (?!not |never )"
_PRICE = "(?:<n>|an?) <noun>"
# What a move's name can itself say that the move does.
_DOES = '(?:gain|receive|get|take|steal|become|fine|suspend|pardon|repeal|give|lose) [^.:;,"]{1,34}?'
_BEFORE_THE_COLON = "(?=[^.:]{0,300}:)"

IDIOMS = (
    # How often, which goes to the front until the move has a colon to stand before
    Idiom(
        r"\b(once|twice|<n> times) (?:in|during) (?:an?|the|each|any|one|<their>) (turn|round|game)\b",
        "{1} a {2}",
    ),
    Idiom(rf"\b(?:only|up to|at most|no more than) (?={_TERM})", ""),
    Idiom(r"\b(?:whenever they (?:like|wish|want)|(?<!at )any ?time|out of turn)(?=[:,.])", "at any time"),
    Idiom(r"<clause>(?:on|in|during) <their> (?:own )?turn, (?=[^.:]{1,120} may )", ""),
    Idiom(
        r"( may\b[^.:]{0,120}?),? (?:on|in|during) <their> (?:own )?turn\b(?:(?<=may on their turn),)?", "{1}"
    ),
    Idiom(
        r"( may [^.:]{1,120}?) (?:only )?(once|twice|<n> times)(?: only| ever)?(?=[:,.]| for )",
        "{1} {2} a game",
    ),
    Idiom(rf"<clause>(<who> may),? ({_TERMS}),? ", "{2}, {1} "),
    Idiom(rf"{_MAY}([^.:]{{1,200}}?),? ({_TERMS})\.", "{3}, {1} {2}."),
    Idiom(rf"<clause>({_TERMS}),? (?=[^.:]{{1,120}} may )", "{1}. "),
    # What it costs
    Idiom(
        r"( may [^.:]{1,200}?),? (?:at a (?:cost|price) of|for a (?:cost|price|fee) of|costing|by (?:paying"
        r"|spending)|paying) ",
        "{1}, for ",
    ),
    Idiom(
        rf"{_MAY}(?:pay|spend) ({_PRICE}) to (?:the treasury to )?(?!the |an? |any|every|each|another)"
        rf"(<noun>)(?=[:,]| {_TERM}| if | unless | choosing )",
        "{1} {3}, for {2}",
    ),
    Idiom(
        rf"{_MAY}(?:pay|spend) ({_PRICE}) to (?!the |an? |any|every|each|another)(<words>)\.",
        "{1} {3}, for {2}.",
    ),
    # A move that says what it does, and so needs no colon
    Idiom(
        rf"{_MAY}(buy (?:the title (?:of )?)(<noun>)),? for (<words>)\.",
        '{1} "{2}", for {4}: the player becomes a {3}.',
    ),
    Idiom(rf"{_MAY}(buy ({_PRICE})),? for (<words>)\.", '{1} "{2}", for {4}: the player gains {3}.'),
    Idiom(
        rf"{_MAY}((?:sell|trade|exchange) ({_PRICE})),? for (<words>)\.",
        '{1} "{2}", for {3}: the player gains {4}.',
    ),
    Idiom(
        rf"{_MAY}((?:remove|discard|erase) (?:one of <their> )?(<noun>)), for (<words>)\.",
        '{1} "{2}", for {4}: the player loses {3}.',
    ),
    Idiom(rf"{_MAY}be pardoned,? for (<words>)\.", '{1} "buy a pardon", for {2}: the player is pardoned.'),
    Idiom(rf"{_MAY}win(?: the game)?,? for (<words>)\.", '{1} "claim victory", for {2}: the player wins.'),
    Idiom(rf"{_MAY}({_DOES}),? for ((?:<n>) (?!turn|round)<noun>)\.", '{1} "{2}", for {3}: {2}.'),
    Idiom(rf"(<clause>{_TERMS}\. <who> may) ({_DOES})\.", '{1} "{2}": {2}.'),
    Idiom(rf"<clause>({_TERMS})\. ([^.:]{{1,400}})(?=[:.])", "{2}, {1}"),
    Idiom(rf"({_TERM}),? and (?={_TERM})", "{1}, "),
    # What is chosen
    Idiom(
        r"( may (?![^.:]*choosing)[^.:]{1,200})(: (?:(?!another|any other)[^.]){0,300}?)(?:another player"
        r"|any other player)(?: of <their> choice)?(?![^.]*another)",
        "{1}, choosing the target from the other players{2}the target",
    ),
    Idiom(
        r"( may (?![^.:]*choosing)[^.:]{1,200})(: [^.]{0,300}?)(?:an?|any) (<word>) of <their> choice",
        "{1}, choosing the target from every {3}{2}the target",
    ),
    Idiom(
        rf"( may [^.:]{{1,200}}?),? (?:and )?(?:picking|naming|selecting) {_BEFORE_THE_COLON}",
        "{1}, choosing ",
    ),
    Idiom(
        r"(choosing <words>),? and (?:choosing )?(?=(?:the|an?) <noun> (?:from|among|between) )",
        "{1}, choosing ",
    ),
    Idiom(r"choosing (<noun>) between (<words>) and ", "choosing {1} from {2} to "),
    Idiom(
        r"choosing (?:an?|(another)) (player|subject)((?:,[^.:]{1,160})?: (?:(?!that |the "
        r"chosen )[^.]){0,300})(?:that|the chosen) \2\b(?![^.]*\b(?:that|the chosen) \2)",
        lambda match: "choosing the target from every " + ("other " if match[1] else "") + "{2}{3}the target",
    ),
    Idiom(r"choosing (<noun>) from among ", "choosing {1} from "),
    Idiom(
        r"choosing (?:an?|another) (?:other )?(<word>) (?:called|as) (<noun>)(?=[:,])",
        lambda match: "choosing {2} from every " + ("other {1}" if "other" in match[0] else "{1}"),
    ),
    Idiom(
        r"choosing (<noun>) from (?=<noun>(?:, <noun>){0,10},? or <noun>[:,])(?!the |every|all )",
        "choosing {1} among ",
    ),
    Idiom(r"choosing (<noun>) among (?=(?:the|every|all) (?![^:]{1,80} or ))", "choosing {1} from "),
    # An offer within a clause, which is a question and no move
    Idiom(
        r"(?<=[:;] )(the <word>) may (?:pay|spend) (<n> <word>) to (<verb> [^.:;,\"]{1,80})(?=[.;])",
        '(if {1} has {2}, ask {1} "Will you pay {2} to {3}?", if the ballot passes, {1} pays {2} and {3})',
    ),
)
