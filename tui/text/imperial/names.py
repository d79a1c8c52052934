"""What the regions, nations, spaces and units are called."""

from collections.abc import Iterable

from engine.imperial.phases.rondel import action_of
from tui.text.translator import N_, Translator

# A name, and a short one of five cells at most for the map.
REGIONS = {
    "vienna": (N_("Vienna"), N_("Vien")),
    "budapest": (N_("Budapest"), N_("Buda")),
    "prague": (N_("Prague"), N_("Prag")),
    "lemberg": (N_("Lemberg"), N_("Lemb")),
    "trieste": (N_("Trieste"), N_("Trie")),
    "rome": (N_("Rome"), N_("Rome")),
    "naples": (N_("Naples"), N_("Napl")),
    "florence": (N_("Florence"), N_("Flor")),
    "genoa": (N_("Genoa"), N_("Genoa")),
    "venice": (N_("Venice"), N_("Venic")),
    "paris": (N_("Paris"), N_("Paris")),
    "bordeaux": (N_("Bordeaux"), N_("Bord")),
    "brest": (N_("Brest"), N_("Brest")),
    "dijon": (N_("Dijon"), N_("Dijon")),
    "marseille": (N_("Marseille"), N_("Mars")),
    "london": (N_("London"), N_("Lond")),
    "liverpool": (N_("Liverpool"), N_("Liver")),
    "sheffield": (N_("Sheffield"), N_("Sheff")),
    "edinburgh": (N_("Edinburgh"), N_("Edinb")),
    "dublin": (N_("Dublin"), N_("Dubl")),
    "berlin": (N_("Berlin"), N_("Berl")),
    "hamburg": (N_("Hamburg"), N_("Hamb")),
    "cologne": (N_("Cologne"), N_("Colog")),
    "munich": (N_("Munich"), N_("Munic")),
    "danzig": (N_("Danzig"), N_("Danz")),
    "moscow": (N_("Moscow"), N_("Mosc")),
    "odessa": (N_("Odessa"), N_("Odess")),
    "kiev": (N_("Kiev"), N_("Kiev")),
    "warsaw": (N_("Warsaw"), N_("Wars")),
    "st_petersburg": (N_("St. Petersburg"), N_("StPet")),
    "portugal": (N_("Portugal"), N_("Port")),
    "spain": (N_("Spain"), N_("Spain")),
    "morocco": (N_("Morocco"), N_("Moroc")),
    "algeria": (N_("Algeria"), N_("Alger")),
    "tunis": (N_("Tunis"), N_("Tunis")),
    "belgium": (N_("Belgium"), N_("Belg")),
    "holland": (N_("Holland"), N_("Holl")),
    "denmark": (N_("Denmark"), N_("Denm")),
    "norway": (N_("Norway"), N_("Norw")),
    "sweden": (N_("Sweden"), N_("Swed")),
    "west_balkan": (N_("West Balkan"), N_("Balk")),
    "romania": (N_("Romania"), N_("Roman")),
    "bulgaria": (N_("Bulgaria"), N_("Bulg")),
    "greece": (N_("Greece"), N_("Greec")),
    "turkey": (N_("Turkey"), N_("Turk")),
    "north_atlantic": (N_("North Atlantic"), N_("Atlan")),
    "bay_of_biscay": (N_("Bay of Biscay"), N_("Bisc")),
    "english_channel": (N_("English Channel"), N_("Chan")),
    "north_sea": (N_("North Sea"), N_("North")),
    "baltic_sea": (N_("Baltic Sea"), N_("Balt")),
    "western_med": (N_("Western Mediterranean"), N_("W.Med")),
    "ionian_sea": (N_("Ionian Sea"), N_("Ion")),
    "eastern_med": (N_("Eastern Mediterranean"), N_("E.Med")),
    "black_sea": (N_("Black Sea"), N_("Black")),
}
# A name, a code of two letters, and one letter for the map.
NATIONS = {
    "AH": (N_("Austria-Hungary"), N_("AH"), N_("A")),
    "IT": (N_("Italy"), N_("IT"), N_("I")),
    "FR": (N_("France"), N_("FR"), N_("F")),
    "GB": (N_("Britain"), N_("GB"), N_("B")),
    "GE": (N_("Germany"), N_("GE"), N_("G")),
    "RU": (N_("Russia"), N_("RU"), N_("R")),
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
    return tr(REGIONS[str(id)][0])


def regions(tr: Translator, ids: Iterable[str]) -> str:
    return tr.series(region(tr, id) for id in ids)


def nation(tr: Translator, id: object) -> str:
    return tr(NATIONS[str(id)][0])


def code(tr: Translator, id: str) -> str:
    return tr(NATIONS[id][1])


def space(tr: Translator, id: str) -> str:
    return tr(PHASES[action_of(id)])


def piece(tr: Translator, kind: object) -> str:
    return tr(_PIECES[str(kind)])


def money(tr: Translator, millions: int, signed: bool = False) -> str:
    return tr("{amount}m", amount=tr.number(millions, signed=signed))
