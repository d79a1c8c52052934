"""Ways to say what happens."""

import re

from engine.law.language.idioms.rewriting import Idiom, clause_before, number_of

_SUM = "(?:<n>|[0-9]*d[0-9]+|half|all|twice)\\b"
_CHANCE = "(?:(<n>) percent|(<n>) in (<n>))"
_ONE_EFFECT = r"(?:(?! if | unless )[^.:;,()]){1,200}?"
_STOP = "(?=[.;)]|,? otherwise)"
_PLAIN = "(?:the (?:richest |poorest )?<word>|<word>)"
_FACTORS = {"double": "multiplied by 2", "triple": "multiplied by 3", "halve": "divided by 2"}


def _odds(match: re.Match[str], first: int) -> str:
    percent, top, bottom = match.group(first, first + 1, first + 2)
    sides = 100 if percent else number_of(bottom)
    return f"1d{sides} is at most {number_of(percent or top)}"


def _turns(match: re.Match[str]) -> str:
    return "{1}" if match[1] else "1"


def _plain_verb(said: str) -> str:
    gerunds = {"losing": "lose", "winning": "win", "becoming": "become", "being": "are", "be": "are"}
    return gerunds.get(said, said.removesuffix("ing"))


def _one(match: re.Match[str], group: int) -> str:
    return f"the first of {{{group}}}" if "est " in match[group] else f"{{{group}}}"


def _swap(match: re.Match[str]) -> str:
    """Names both players first, since the richest is someone else half way through."""
    one, other, what = (1, 2, 3) if match[1] else (4, 6, 5)
    ones, others = f"the swapper's {{{what}}}", f"the swappee's {{{what}}}"
    names = f"let the swapper be {_one(match, one)}; let the swappee be {_one(match, other)}"
    return f"({names}; let the swapped be {ones}; set {ones} to {others}; set {others} to the swapped)"


def _the_roll(match: re.Match[str]) -> str | None:
    is_named = re.search(r"\b(?:let|called) (?:the )?result", match.string)
    return "the roll" if "roll " in clause_before(match) and not is_named else None


IDIOMS = (
    # Words that add nothing
    Idiom(r" (?:must|shall|will) be ", " is "),
    Idiom(
        r" (?:must|shall|will|immediately|also|automatically|instantly|hereby|each|all|both|then(?<!, then)"
        r"(?<!; then)) (?=<verb>\b)",
        " ",
    ),
    Idiom(r" (is|are) (?:immediately|also|automatically|hereby|each|all) (?=[a-z]+ed\b)", " {1} "),
    Idiom(r"(?<=[;:] )(?:and )?then,? ", ""),
    Idiom(r"(?<=; )and ", ""),
    Idiom(r" and then ", " and "),
    Idiom(r"\b(?:otherwise|else|if not(?=[,:]))[,:] ", "otherwise "),
    Idiom(r"(?<=[^,;]) or else ", " otherwise "),
    Idiom(r"[,;]? otherwise nothing happens\b", ""),
    Idiom(r" instead(?=[.;][^:]*overrides)", ""),
    # Turns
    Idiom(
        r" (?:takes?|gets?|gains?|has|have|receives?|plays?) (?:an extra|another|an additional|(<n>) "
        r"(?:extra|more|additional)) turns?\b",
        lambda match: f" takes extra turns {_turns(match)}",
    ),
    Idiom(r" takes? (\([^.;:]{1,160}\)|the <noun>) extra turns?\b", " takes extra turns {1}"),
    Idiom(r" miss(?:es)? (\([^.;:]{1,160}\)|the (?!next)<noun>) turns?\b", " misses turns {1}"),
    Idiom(
        r" (?:loses?|miss(?:es)?|skips?|forfeits?) (?:a|<their>(?: next)?|the next|(?:<their> next |the "
        r"next )?(<n>)) turns?\b",
        lambda match: f" misses turns {_turns(match)}",
    ),
    Idiom(r"(suspended|sentenced to|suspended for) (?:a|<their> next) (?:turn|round)\b", "{1} 1 turn"),
    Idiom(r"(suspended for <n>) rounds?\b", "{1} turns"),
    Idiom(r"\bthe turn order is (reverse|shuffle)d\b", "{1} the turn order"),
    # Chance
    Idiom(
        rf"<effect>(?:with|there is) an? {_CHANCE} (?:chance|probability)(?:(:)|,| that)? ",
        lambda match: f"if {_odds(match, 1)}{match[4] or ','} ",
    ),
    Idiom(
        rf"<effect>(<noun>) (?:has|have) an? {_CHANCE} chance (?:to (?=[a-z]+\b)|of (?=(?:gain|los|winn|pay"
        rf"|becom|be)ing))([a-z]+)({_ONE_EFFECT}|){_STOP}",
        lambda match: f"for each of ({{1}}), (if {_odds(match, 2)}, they {_plain_verb(match[5])}{{6}})",
    ),
    Idiom(
        rf"<effect>((?:every|each|all) <noun>) (<verb>\b{_ONE_EFFECT}),? with an? {_CHANCE} (?:chance"
        r"|probability)",
        lambda match: f"(for each of ({{1}}), if {_odds(match, 3)}, they {{2}})",
    ),
    Idiom(rf",? with an? {_CHANCE} (?:chance|probability)", lambda match: f" if {_odds(match, 1)}"),
    Idiom(r"<effect>(?:the player|they) rolls? (?=an? |<n> |[0-9]*d[0-9])", "roll "),
    Idiom(r"\broll (?:an?|one) (<n>)-sided die\b", lambda match: f"roll 1d{number_of(match[1])}"),
    Idiom(r"\broll (<n>) (?:six-sided )?di(?:c)?e\b", lambda match: f"roll {number_of(match[1])}d6"),
    Idiom(r"<effect>(?:the player )?(?:flips?|toss(?:es)?) a coin\b", "roll 1d2"),
    Idiom(
        r"\b(?:if|on) (?:it is |the coin (?:is|shows|lands(?: on)?) )?(heads|tails)\b",
        lambda match: f"if the roll is {1 if match[1] == 'heads' else 2}",
    ),
    Idiom(r"<effect>on an? (?:roll of )?(?=[0-9])", "if the roll is "),
    Idiom(r"\bthe (?:result|number rolled)\b", _the_roll),
    Idiom(
        r"<effect>(?:choose|pick|select|draw) (an? random <words>),? (?:called|as) (<noun>)(?=[;,.])",
        "let {2} be {1}",
    ),
    Idiom(
        r"<effect>(?:choose|pick|select|draw) (an? random (<word>)[^.:;,]{0,120})([;,] (?:and )?)(?:<they>"
        r"|the chosen \2)\b",
        "let the chosen {2} be {1}{3}the chosen {2}",
    ),
    Idiom(r"\bif (?:they|the player) rolls? (?:an? )?(?=<bound> |<n>)", "if the roll is "),
    Idiom(r"(\broll [^.]{1,200}?)\bthat (?:much|many) (?=[a-z_])", "{1}the roll in "),
    Idiom(
        r"(?<=: )((?:every|each) <noun>) rolls (a die|[0-9]*d[0-9]+)(?: and (?=<verb>)|; (?=(if the roll)))",
        lambda match: "for each of ({1}): roll {2}; " + ("" if match[3] else "they "),
    ),
    Idiom(r"(\broll (?:a die|[0-9]*d[0-9]+)),? and (?=(?:gain|lose|pay|receive)s )", "{1}; the player "),
    Idiom(r"(\broll (?:a die|[0-9]*d[0-9]+)),? and adds (?:it|the roll) ", "{1}; add the roll "),
    Idiom(
        r"(\broll (?:a die|[0-9]*d[0-9]+)[;,] (?:and )?)(?:if it is|on) (?:an? )?(?=<bound> |<n>|even|odd)",
        "{1}if the roll is ",
    ),
    # Later
    Idiom(r"<effect>(?:after (<n> rounds?)|(<n> rounds?) later),? ", "in {1}{2}, "),
    Idiom(r"<effect>at the end of (?:the )?next round,? ", "in 1 round, "),
    Idiom(
        rf"(?<=[:;,] )(?!in )({_ONE_EFFECT}) (?:(?:in|after) (<n> rounds?)|(<n> rounds?) later){_STOP}",
        lambda match: "{1} in {2}{3}" if " and " in match[1] else "(in {2}{3}, {1})",
    ),
    # Orders
    Idiom(r"<effect>(?:give|grant|award) (<n> <noun>) to (<words>)<end>", "{2} gains {1}"),
    Idiom(r"(?<=[:;] )(?=(?:gain|lose|pay|take|steal|receive|get|become|win|join|leave)\b)", "the player "),
    Idiom(rf"(?<=[:;,] )(?:give|grant|award) (<noun>) (?={_SUM})", "{1} gains "),
    Idiom(rf"<effect>fine (<noun>) (?={_SUM})", "{1} is fined "),
    Idiom(r"<effect>suspend (<noun>) for ", "{1} is suspended for "),
    Idiom(
        r"<effect>(pardon|repeal|dissolve|eliminate) (?!the accused is)([^.:;]{1,120}?)(?=[.;)]| if | "
        r"unless )",
        lambda match: f"{{2}} is {match[1].removesuffix('e')}ed",
    ),
    Idiom(
        r"<effect>(?:make|appoint) (the <word>|a random <word>|the (?:richest|poorest) player|<word>) "
        r"(?:as )?(?=(?:an?|the) <noun><end>)",
        "{1} becomes ",
    ),
    Idiom(r"<effect>(?:transfer|move) (<words>) from (<words>) to ", "{2} pays {1} to "),
    Idiom(r"<effect>(?:subtract|deduct) ", "remove "),
    Idiom(r"<effect>(?:increase|raise) (<words>) by ", "{1} is increased by "),
    Idiom(r"<effect>(?:decrease|reduce|lower) (<words>) by ", "{1} is decreased by "),
    Idiom(
        r"<effect>(double|triple|halve) ((?:the|every|each|<their>) <noun>|<word>'s <noun>)<end>",
        lambda match: f"{{2}} is {_FACTORS[match[1]]}",
    ),
    Idiom(r"<effect>reset (<words>) to ", "set {1} to "),
    Idiom(r"<effect>(?:mark|flag) (<noun>) as (<noun>)<end>", "set ({1})'s {2} to 1"),
    Idiom(r"<effect>(<noun>) (?:is|are) marked as (<noun>)(?=[.;)])", "set ({1})'s {2} to 1"),
    Idiom(
        r"<effect>the proposal is (?:automatically )?(accept|refuse|reject|enact)e?d\b(?=[.;)]| if | unless "
        r"|,? otherwise)",
        lambda match: f"{'accept' if match[1] in ('accept', 'enact') else 'refuse'} the proposal",
    ),
    Idiom(
        rf"<effect>(?:({_PLAIN}) and ({_PLAIN}) (?:swap|exchange) (?:<their> )?(<word>)|({_PLAIN}) (?:swaps"
        rf"|exchanges) (?:<their> )?(<word>) with ({_PLAIN}))<end>",
        _swap,
    ),
    Idiom(r"<effect>reset (<words>)(?=[.;)])", "set {1} to 0"),
    Idiom(r"<effect>(?:clear|empty) (the <noun>)(?=[.;,)])", "remove {1} from {1}"),
    Idiom(
        r"<effect>(the <noun>|everyone) elects? (?:an?|the) (?:new )?(<noun>)(?=[.;)])",
        '(ask {1} "Who shall be {2}?" among the players; the winner becomes {2})',
    ),
    Idiom(r"(?<=[a-z]) (double|halve)s(?=[.;)])", " is {1}d"),
    Idiom(r"<effect>(<n> <noun>) (?:is|are) added to ", "add {1} to "),
    Idiom(
        r"<effect>(<n> <noun>) (?:is|are) (?:paid|given) to ((?:(?! from )[^.:;,]){1,80})(?=[.;)])",
        "{2} gains {1}",
    ),
    Idiom(r"<effect>(?:all (?:the )?gold in )?the treasury goes to ", "the treasury splits all gold among "),
    Idiom(r"<effect>the (?:office of )?(<noun>) is chosen at random\b", "a random player becomes {1}"),
    Idiom(r"<effect>the (?:office|title) of (<noun>) passes to (<words>)(?=[.;)])", "{2} becomes {1}"),
    # Other words for a deed
    Idiom(r" (?:is|are) (double|triple|halve)d\b", lambda match: f" is {_FACTORS[match[1]]}"),
    Idiom(r" (?:increases?|rises?|grows?|goes up|go up|(?:is|are) raised) by ", " is increased by "),
    Idiom(
        r" (?:decreases?|falls?|drops?|goes down|go down|(?:is|are) (?:reduced|lowered)) by ",
        " is decreased by ",
    ),
    Idiom(r" (?:(?:is|are) reset|resets?|returns?) to (?=<n>)", " is set to "),
    Idiom(r" becomes (?=<n><end>)", " is set to "),
    Idiom(
        rf" (?:(?:is|are) (?:paid|awarded|given|granted|refunded)|collects?|wins?) (?={_SUM}|the (?!game"
        r"|title)|an? (?!title))",
        " gains ",
    ),
    Idiom(
        rf" (?:(?:is|are) (?:charged|taxed)|spends?|donates?|contributes?|repays?) (?={_SUM}|the )", " pays "
    ),
    Idiom(rf" (?:forfeits?|discards?) (?={_SUM}|an? )", " loses "),
    Idiom(
        r" (?:(?:is|are) (?:made|appointed|named|elected)|(?:gains?|receives?|gets?|(?:is|are) (?:given"
        r"|granted|awarded)) the (?:title|office)(?: of)?) (?!count\))(?=[a-z_\"])",
        " becomes ",
    ),
    Idiom(
        r" (?:loses?|(?:is|are) stripped of) (?:all (?:of )?(?:<their> )?|every |<their> |any )(office"
        r"|title)s?\b(?! of)",
        " ceases to be a {1}",
    ),
    Idiom(r" (?:loses?|(?:is|are) stripped of) (?:the|<their>) (?:title|office) (?:of )?", " ceases to be "),
    Idiom(r" stops? being ", " ceases to be "),
    Idiom(
        r"<effect>(?:all|every) offices? (?:is|are|becomes?|falls?) (?:vacated|(?<!is )(?<!are )vacant)\b",
        "every player ceases to be an office",
    ),
    Idiom(
        r"<effect>the (?:office of )?(<noun>) (?:is vacated|(?:becomes|falls) vacant)\b",
        "the {1} ceases to be {1}",
    ),
    Idiom(r" (?:is|are) (?:expelled|removed) from (?=<their> clan|the clan|every clan|all)", " leaves "),
    Idiom(r" (?:shares?|divides?|distributes?) (?=[^.;:]{1,80} (?:among|amongst|between) )", " splits "),
    Idiom(r"( splits? [^.;:]{1,80}?) (?:(?:equally|evenly) )?(?:among|amongst|between) ", "{1} among "),
    Idiom(
        r"<effect>the treasury is (?:split|shared|divided)(?: out)? (?:(?:equally|evenly) )?(?:among"
        r"|between) ",
        "the treasury splits all gold among ",
    ),
    Idiom(r'(?<="),? (?:needing|requiring) (?:an? )?(?:simple )?majority\b', " needing more than 50 percent"),
    Idiom(
        r'(?<="),? (?:needing|requiring) (?:unanimity|everyone|all|a unanimous vote)(?=[;,.])',
        " needing 100 percent",
    ),
    Idiom(r'(?<="),? (?:needing|requiring) ', " needing "),
    Idiom(r'(?<="),? for a number between (<words>) and ', " for a number from {1} to "),
    Idiom(
        r'(?<="),? (?:for a player from|choosing (?:among|from|between)|to choose (?:among|from|between)) ',
        " among ",
    ),
)
