"""A first game, in which the learner starts with one nation and a little power ends it."""

from engine.imperial import moves as m
from engine.imperial.events import FlagTaken, InterestPaid, Taxed
from tui.text import guide as g
from tui.text.guide import Guide, Lesson
from tui.text.imperial import rulebook
from tui.text.translator import N_

LESSONS = (
    Lesson(
        N_("The aim"),
        N_(
            "You are an investor, not a nation. You hold bonds, which are loans to the six powers. At the "
            "end, a bond scores more the more powerful its nation is, and cash scores too. The richest "
            "investor wins."
        ),
        g.AT_ONCE,
    ),
    Lesson(
        N_("The tables"),
        N_(
            "Credit shows what each player has lent each nation, by its letter: B is Britain and G Germany. "
            "A ⚑ marks who governs, and ♛ who would win now. For a nation, 7×1 is 7 power, which makes each "
            "bond score once."
        ),
        g.AT_ONCE,
    ),
    Lesson(
        N_("The rondel"),
        N_(
            "Whoever has lent a nation most governs it, and you govern one. Each turn you move it round "
            "this ring of actions: {free_steps} spaces are free, and each further one costs you "
            "{step_cost}m. Its first move is to any space."
        ),
        g.offered(m.Advance),
    ),
    g.how_to_choose(g.AT_ONCE),
    Lesson(
        N_("Factories"),
        N_(
            "A nation pays from its treasury, which is not your cash. A factory costs it {factory_cost}m. "
            "A ■ makes armies and a ▼ makes fleets, and each adds {factory_revenue}m to the nation's revenue."
        ),
        g.offered(m.Build),
    ),
    Lesson(
        N_("Production"),
        N_(
            "Each factory may now make a unit, free. On the map, A2 is two Austrian armies and a2 two "
            "fleets. Units win land and seas, but each costs {unit_pay}m in pay when the nation taxes."
        ),
        g.offered(m.Produce),
    ),
    Lesson(
        N_("Maneuver"),
        N_(
            "Move fleets first, then armies. Pick a unit, and the places that it can reach light up. Go for "
            "empty seas and neutral lands. Where nations meet, either may fight, and each then loses one "
            "unit."
        ),
        g.asked_in("maneuver"),
    ),
    Lesson(
        N_("Chips"),
        N_(
            "A sea or a neutral land with only one nation's units gets its chip, such as •A. The chip stays "
            "when they move on, and adds {chip_revenue}m to that nation's revenue. v switches a small "
            "screen between the map and the tables."
        ),
        lambda cue: cue.offers(m.Advance) and bool(cue.board.active.chips),
    ),
    Lesson(
        N_("Investing"),
        N_(
            "The ◆ Investor card goes round the table, and lets you buy a bond or upgrade one. Your money "
            "goes into that nation's treasury. Buy nations that you expect to grow, whoever governs them."
        ),
        g.offered(m.Invest),
    ),
    Lesson(
        N_("Interest"),
        N_(
            "A nation that stops on Investor pays each of its bonds' interest from its treasury. That is "
            "how a nation's money becomes yours, and your own nation can do it too."
        ),
        lambda cue: g.after(InterestPaid)(cue) or g.offered(m.Advance, 6)(cue),
    ),
    Lesson(
        N_("Taxation and power"),
        N_(
            "A nation has taxed. Its factories and chips bring money to its treasury and, for each million "
            "above {lowest_tax}, one power. Every {power_per_factor} power multiplies its bonds once more. "
            "This game ends at {goal} power."
        ),
        g.after(Taxed),
    ),
    Lesson(
        N_("Flags change hands"),
        N_(
            "Whoever lends a nation more than its government has lent takes it over. It can happen to you, "
            "and you can do it to others. Losing a flag is no defeat: your bonds still score, and a player "
            "with no flag invests more often."
        ),
        lambda cue: g.after(FlagTaken)(cue) or g.offered(m.Invest, 6)(cue),
    ),
    g.help_at_hand(g.offered(m.Advance, 2)),
    Lesson(
        N_("You know the game"),
        N_(
            "A full game runs to {full_power} power, so bonds outweigh cash and Europe fills up. Then come "
            "wars, convoys and blocked factories, which the rules, under ?, explain."
        ),
        g.at_the_end,
    ),
)

GUIDE = Guide(6, 0, {"goal": 5}, 10, LESSONS, rulebook.facts)
