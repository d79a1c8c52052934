"""What the regions, nations, spaces and units are called."""

from collections.abc import Iterable

from engine.imperial.phases.rondel import action_of
from tui.text.translator import N_, Translator

REGIONS = {
    "vienna": N_("Vienna"),
    "budapest": N_("Budapest"),
    "prague": N_("Prague"),
    "lemberg": N_("Lemberg"),
    "trieste": N_("Trieste"),
    "rome": N_("Rome"),
    "naples": N_("Naples"),
    "florence": N_("Florence"),
    "genoa": N_("Genoa"),
    "venice": N_("Venice"),
    "paris": N_("Paris"),
    "bordeaux": N_("Bordeaux"),
    "brest": N_("Brest"),
    "dijon": N_("Dijon"),
    "marseille": N_("Marseille"),
    "london": N_("London"),
    "liverpool": N_("Liverpool"),
    "sheffield": N_("Sheffield"),
    "edinburgh": N_("Edinburgh"),
    "dublin": N_("Dublin"),
    "berlin": N_("Berlin"),
    "hamburg": N_("Hamburg"),
    "cologne": N_("Cologne"),
    "munich": N_("Munich"),
    "danzig": N_("Danzig"),
    "moscow": N_("Moscow"),
    "odessa": N_("Odessa"),
    "kiev": N_("Kiev"),
    "warsaw": N_("Warsaw"),
    "st_petersburg": N_("St. Petersburg"),
    "portugal": N_("Portugal"),
    "spain": N_("Spain"),
    "morocco": N_("Morocco"),
    "algeria": N_("Algeria"),
    "tunis": N_("Tunis"),
    "belgium": N_("Belgium"),
    "holland": N_("Holland"),
    "denmark": N_("Denmark"),
    "norway": N_("Norway"),
    "sweden": N_("Sweden"),
    "west_balkan": N_("West Balkan"),
    "romania": N_("Romania"),
    "bulgaria": N_("Bulgaria"),
    "greece": N_("Greece"),
    "turkey": N_("Turkey"),
    "north_atlantic": N_("North Atlantic"),
    "bay_of_biscay": N_("Bay of Biscay"),
    "english_channel": N_("English Channel"),
    "north_sea": N_("North Sea"),
    "baltic_sea": N_("Baltic Sea"),
    "western_med": N_("Western Mediterranean"),
    "ionian_sea": N_("Ionian Sea"),
    "eastern_med": N_("Eastern Mediterranean"),
    "black_sea": N_("Black Sea"),
}
# A name, one of nine cells at most for the tables, and the letter that stands for the nation everywhere.
NATIONS = {
    "AH": (N_("Austria-Hungary"), N_("Austria"), N_("A")),
    "IT": (N_("Italy"), N_("Italy"), N_("I")),
    "FR": (N_("France"), N_("France"), N_("F")),
    "GB": (N_("Britain"), N_("Britain"), N_("B")),
    "GE": (N_("Germany"), N_("Germany"), N_("G")),
    "RU": (N_("Russia"), N_("Russia"), N_("R")),
}
PHASES = {
    "setup": N_("Set-up"),
    "rondel": N_("Rondel"),
    "factory": N_("Factory"),
    "production": N_("Production"),
    "import": N_("Import"),
    "maneuver": N_("Maneuver"),
    "battle": N_("Battle"),
    "chips": N_("Chips"),
    "investor": N_("Investor"),
    "taxation": N_("Taxation"),
    "over": N_("The end"),
}
_PIECES = {"army": N_("an army"), "hostile": N_("a hostile army"), "fleet": N_("a fleet")}


def region(tr: Translator, id: object) -> str:
    return tr(REGIONS[str(id)])


def regions(tr: Translator, ids: Iterable[str]) -> str:
    return tr.series(region(tr, id) for id in ids)


def nation(tr: Translator, id: object) -> str:
    return tr(NATIONS[str(id)][0])


def short_nation(tr: Translator, id: str) -> str:
    return tr(NATIONS[id][1])


def code(tr: Translator, id: str) -> str:
    return tr(NATIONS[id][2])


def space(tr: Translator, id: str) -> str:
    return tr(PHASES[action_of(id)])


def piece(tr: Translator, kind: object) -> str:
    return tr(_PIECES[str(kind)])


def money(tr: Translator, millions: int, signed: bool = False) -> str:
    return tr("{amount}m", amount=tr.number(millions, signed=signed))
