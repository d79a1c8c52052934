"""Positions of Imperial Law worth a picture."""

from engine.law import gallery
from engine.law import moves as m
from engine.values import Cast, Decision, Pass
from tests.support import players

SEATS = ("Justinian", "Caterina", "Theodora", "李雷", "[b]Narses")
TEMPLATES = {each.title: each for each in gallery.templates()}


def play(table, move):
    table.submit(table.view.waiting_for[0], Decision(move), table.view)


def proclaim(table, title):
    text = TEMPLATES[title].fill()
    table.aside(0, m.Proclaim(text.prose, text.clauses))


def court(home, seats=SEATS, name="Byzantium"):
    """A few laws and clans in, on Caterina's turn. Everyone is at this keyboard."""
    table = home.create("law", name, players(*seats), seed=1)
    for title in ("A tax", "Property", "A new office"):
        proclaim(table, title)
    fine = next(each for each in gallery.figures(table.view.state.board) if each.name == "refusal fine")
    table.aside(0, m.Proclaim(fine.amended(2).prose, fine.amended(2).clauses, fine.rule))
    table.aside(0, m.Annul(3))
    table.aside(0, m.Direct("Something must be done about the price of titles."))
    table.aside(0, m.Use("appoint Grand Vizier", 2))
    dues = TEMPLATES["Dues"].fill()
    play(table, m.Found("Heron", dues.prose, dues.clauses))
    table.aside(3, m.Apply(1))
    table.aside(3, m.Deposit(1, 6))
    play(table, m.Use("buy vineyards"))
    return table


def ruling(home):
    table = court(home)
    clauses = "When a round starts: every Beggar gains 2 gold.\nWhen a round ends: the author wins."
    play(table, m.Propose("Beggars shall be given bread, at no cost to anyone.", clauses))
    return table


def amendment(home):
    table = court(home)
    price = next(each for each in gallery.figures(table.view.state.board) if each.name == "county price")
    play(table, m.Propose(price.amended(20).prose, price.amended(20).clauses, price.rule))
    return table


def debate(home):
    table = ruling(home)
    play(table, m.Refuse())
    table.aside(2, m.Complain(1, "Subversion"))
    table.aside(2, m.Speak("She hid a victory behind a loaf of bread."))
    play(table, m.Speak("It was a slip of the pen."))
    return table


def tie(home, votes=(0, 2, 1, 0, 2), name="Byzantium"):
    """Five jurors have voted, and the Emperor must choose between two sentences."""
    table = court(home, (*SEATS, "Zeno", "Anicia", "Verina"), name)
    play(table, m.Propose("A small toll, for the roads."))
    play(table, m.Refuse())
    table.aside(2, m.Complain(1, "Subversion"))
    play(table, m.Speak("I only ever wanted better roads."))
    play(table, Pass())
    for seat, turns in zip(table.view.waiting_for, votes, strict=True):
        table.submit(seat, Decision(Cast(), m.Sentence(turns)), table.view)
    return table


def peers(home):
    """The Assembly sits, and the Emperor has proclaimed against it."""
    table = court(home)
    clauses = "When this law is enacted: every player gains 60 gold; the last 3 players become Counts."
    table.aside(0, m.Proclaim("Honours for my friends.", clauses))
    proclaim(table, "A tithe")
    return table


def petition(home):
    table = court(home)
    table.aside(
        0,
        m.Proclaim(
            "Caterina is a Duke.", "When this law is enacted: Caterina gains 50 gold and becomes a Duke."
        ),
    )
    play(table, m.Use("petition for the Chancellorship"))
    return table


def finished(home):
    table = petition(home)
    play(table, m.Vote(True))
    return table


def twelve(home):
    return court(
        home, (*SEATS, "Pulcheria", "Eudocia", "Belisarius the Great", "Anicia", "Zoë", "Zeno", "Verina")
    )


SCENES = {
    "turn": (court, ()),
    "twelve": (twelve, ()),
    "code": (court, ("l", *"fine", "down")),
    "gallery": (court, ("enter", "down", "down", "down")),
    "template": (court, ("enter", *"lottery", "enter", "2")),
    "desk": (court, ("enter", *"own", "enter", *"Alms.", "enter", *"When a turn ends: the player gians 1")),
    "ruling": (ruling, ()),
    "amendment": (amendment, ()),
    "jury": (debate, ("enter", "enter", "enter", "down")),
    "tie": (tie, ()),
    "veto": (peers, ()),
    "standings": (finished, ()),
    "new_game": (lambda home: None, ("right", "right", "n")),
}
