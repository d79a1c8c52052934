"""How the game is played, with this game's own numbers."""

from dataclasses import replace

import msgspec

from engine.ming.ballots import names_voters
from engine.ming.rules import POSTS
from engine.ming.state import Board
from tui.text import rulebook
from tui.text.ming import chapters
from tui.text.ming import names as n
from tui.text.ming.names import original
from tui.text.ming.offices import ABILITIES, TITLES, about, power_name, powers_in_full
from tui.text.rulebook import BASICS, PLAY, RULINGS, Chapters, Footnote, Section
from tui.text.translator import N_, Translator

_DAGGER = N_("† marks a house rule or number, which the original game leaves open.")

BROKEN = {
    "orders": "not_its_duty",
    "audience": "takes_no_orders outside_duties faction_full",
    "memorials": "at_most_half submits_no_memorials another_branch",
    "garden": "only_in_the_garden two_different_visitors cabinet_s_own_task",
    "stability": "in_a_crisis",
    "aim": "claim_too_high",
}


def _crises(tr: Translator, board: Board) -> list[str]:
    one, many = (
        "At {mark}, his abilities are suspended for one round.",
        "At {mark}, his abilities are suspended for {n} rounds.",
    )
    return [
        tr.plural(one, many, mark.rounds, mark=mark.stability)
        + (" " + tr("Every minister gains {n}†.", n=mark.windfall) if mark.windfall else "")
        for mark in board.rules.numbers.marks
    ]


def _in_force(drafted: chapters.Drafted, board: Board) -> Chapters:
    """The chapters, with the paragraphs that hold in this game."""

    def text(paragraph: str | chapters.Revised) -> str:
        if isinstance(paragraph, str):
            return paragraph
        return paragraph.now if board.rules.is_revised else paragraph.before

    return {id: tuple(filter(None, map(text, paragraphs))) for id, paragraphs in drafted.items()}


def _restoration(tr: Translator, board: Board) -> list[str]:
    numbers = board.rules.numbers
    said = tr(
        "The first lesser claim costs the throne {shock}† stability. If stability is {least}† or more when "
        "the last rounds end, the Emperor beats every lesser claim, and wins.",
        shock=numbers.claim_instability,
        least=numbers.restoration,
    )
    return [said] if numbers.restoration else []


def _troubles(tr: Translator, board: Board) -> list[str]:
    rules = board.rules
    said = tr(
        "Some orders hold off a trouble†, which breaks out if the order fails or is drawn and passed over. "
        "It then does harm at the end of each round, and the Emperor may pick its order in any round. It "
        "ends when that order succeeds, or when he takes the right advice."
    )
    listed = [
        tr(
            "{trouble}: {harm}. It ends by: {remedy}.",
            trouble=n.card(tr, board, each.id),
            harm=tr("{effects} a round", effects=n.terms(tr, each.harm)),
            remedy=tr(" or ").join(n.card(tr, board, card) for card in (each.order, *each.subjects)),
        )
        for each in rules.troubles
    ]
    return [said, *listed] if listed else []


def _postal(tr: Translator, board: Board) -> list[str]:
    rules, said = board.rules, []
    if rules.postal:
        said.append(
            tr(
                "In this postal game† each minister starts with {n} prestige, and the next round's orders "
                "are drawn with this round's last roll.",
                n=rules.numbers.starting_prestige,
            )
        )
    if rules.seals_in_audience:
        said.append(tr("A minister seals its memorial with its first move in the audience."))
    return said


def facts(tr: Translator, board: Board) -> dict[str, object]:
    numbers = board.rules.numbers
    goals = {"goals": tr.commas(map(tr.number, numbers.goals)), "least_goal": min(numbers.goals)}
    return msgspec.structs.asdict(numbers) | goals


def _great_court(tr: Translator, board: Board) -> list[str]:
    numbers = board.rules.numbers
    return [
        tr(
            "At a table of {seats} seats or more, {office} draws {extra}† beside its salary.",
            seats=numbers.great_court,
            office=tr(TITLES[office].english),
            extra=extra,
        )
        for office, extra in numbers.great_court_salaries
    ]


def sections(tr: Translator, board: Board) -> list[Section]:
    published = tr(
        "Once all are in, each vote will be published with the voter's name."
        if names_voters(board)
        else "A secret vote publishes only how many backed each side. A minister may abstain in secret too, "
        "or else in the open."
    )
    more = {
        "aim": _restoration(tr, board),
        "orders": _troubles(tr, board),
        "audience": _postal(tr, board),
        "reckoning": _great_court(tr, board),
        "tasks": [published],
        "memorials": [published],
        "garden": [
            f"{tr.stopped(power_name(tr, each))} {about(tr, board, each, marked=True)}" for each in ABILITIES
        ],
        "stability": [" ".join(_crises(tr, board))],
    }
    own = facts(tr, board)
    basics, play = _in_force(chapters.BASICS, board), _in_force(chapters.PLAY, board)

    def completed(section: Section) -> Section:
        paragraphs = [*section.paragraphs, *more.get(section.id, ())]
        if section.id != "board" and any("†" in each for each in paragraphs):
            paragraphs.append(Footnote(tr(_DAGGER)))
        return replace(section, paragraphs=paragraphs)

    posts = (
        Section(
            original(tr, TITLES[post].chinese, " ") + tr(TITLES[post].short),
            [
                *{tr(TITLES[post].english)} - {tr(TITLES[post].short)},
                *powers_in_full(tr, board, post, marked=True),
            ],
            post,
            tr("The offices"),
        )
        for post in POSTS
    )
    return [
        *map(completed, (*rulebook.sections(tr, {BASICS: basics, PLAY: play}, own), *posts)),
        *rulebook.sections(tr, {RULINGS: _in_force(chapters.FINE_POINTS, board)}, own),
    ]
