"""Ways to name a winner."""

from engine.law.language.idioms.rewriting import Idiom

IDIOMS = (
    Idiom(
        r"<clause>the first (?:player|subject|one) (?:to|who) (?:ha(?:ve|s)|holds?|owns?|reach(?:es)?|amass"
        r"(?:es)?) (<words>) wins",
        "Whoever has {1} wins",
    ),
    Idiom(
        r"<clause>the first clan (?:to|that) (?:ha(?:ve|s)|holds?|reach(?:es)?) (<words>) wins",
        "Every clan that has {1} wins",
    ),
    Idiom(
        r"<clause>the first (?:player|subject|one) (?:to|who) becomes? (<noun>) wins", "Whoever is {1} wins"
    ),
    Idiom(
        r"<clause>(?:if|when|once|as soon as) (?:an?|any) (<noun>) (?:has|holds|reaches) "
        r"([^.:;,]{1,160})[:,] (?:then )?"
        r"(?:<they>|it|th(?:e|at) \1) wins?(?: the game)?\.",
        "Every {1} who has {2} wins.",
    ),
    Idiom(
        r"<clause>((?:an?|any) <noun>) wins(?: the game)? (?:if|when) (?:<they>|it) (?=ha|hold|reach|are|is)"
        r"(<words>)\.",
        "{1} who {2} wins.",
    ),
    Idiom(r"\b(who|whoever) reach(?:es)? ", "{1} has "),
    Idiom(r"<clause>(whoever <words>) (at the end of <words>) wins(?: the game)?\.", "{2}: {1} wins."),
    Idiom(
        r"<clause>(?:an?|any) clan wins(?: the game)? (?:if|when) its (<words>)\.",
        "Every clan whose {1} wins.",
    ),
    Idiom(
        r"<clause>(the (?!game)<noun>) wins(?: the game)? (?:if|when) <they> (?=ha|hold|are|is)(<words>)\.",
        "{1} who {2} wins.",
    ),
    Idiom(
        r"(?<=[:,] )if (?:an?|any) (player|<word>) (has [^.:;,]{1,120})[:,] (?:then )?(?:<they>|that \1) "
        r"(?=<verb>\b[^.:;,]*\.)",
        "every {1} who {2} ",
    ),
    Idiom(
        r"<clause>(?:(after)|from) round (<n>)(?: on(?:wards?)?)?, ([^.:]{1,200}?) (?:each|every|per) "
        r"round\.",
        lambda match: (
            "When a round ends, if the round is " + ("more than" if match[1] else "at least") + " {2}: {3}."
        ),
    ),
)
