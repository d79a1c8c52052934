"""The name of each privilege, and a line to argue over."""

from engine.doges.rules import Card
from engine.doges.state import Board
from tui.text.translator import N_, Translator

CARDS = {
    "salt_monopoly": (N_("Salt Monopoly"), N_("Everyone needs salt. Someone keeps the key.")),
    "arsenal_contracts": (N_("Arsenal Contracts"), N_("A galley a day, at a price among friends.")),
    "golden_book": (N_("The Golden Book"), N_("Who is noble? Whoever holds the pen.")),
    "council_of_ten": (N_("Council of Ten"), N_("It pardons quietly, and accuses more quietly.")),
    "grain_reserve": (N_("Grain Reserve"), N_("Bread for the hungry, or for the highest bidder.")),
    "rialto_tolls": (N_("Rialto Tolls"), N_("There is only the one bridge.")),
    "sumptuary_law": (N_("Sumptuary Law"), N_("Pearls are a vice in other people.")),
    "murano_furnaces": (N_("Murano Furnaces"), N_("The secret of glass stays on the island.")),
    "spice_convoy": (N_("Spice Convoy"), N_("Fortunes are made far from the palace.")),
    "printers_licence": (N_("Printer's Licence"), N_("A free press, for those who own one.")),
    "chair_at_padua": (N_("Chair at Padua"), N_("Learning is its own reward, but not its only one.")),
    "holy_office": (N_("Holy Office"), N_("Absolution and accusation share a desk.")),
    "ducal_mint": (N_("Ducal Mint"), N_("More coin, and dearer everything.")),
    "night_watch": (N_("Night Watch"), N_("The streets are safe. Stay indoors.")),
    "gondola_guild": (N_("Gondola Guild"), N_("Be in two places before vespers.")),
    "forced_loan": (N_("Forced Loan"), N_("The Republic thanks you for volunteering.")),
    "ballot_boy": (N_("The Ballot Boy"), N_("An innocent hand draws the lots.")),
    "lions_mouth": (N_("The Lion's Mouth"), N_("Post your neighbour's sins here.")),
    "sea_walls": (N_("Sea Walls"), N_("Built to last, like the levy that pays for them.")),
    "lazaretto": (N_("The Lazaretto"), N_("Forty days, for your own good.")),
    "broglio": (N_("The Broglio"), N_("Votes are not sold here. They are strolled with.")),
    "ducal_oath": (N_("Ducal Oath"), N_("The higher you sit, the more you must swear.")),
    "mainland_estates": (N_("Mainland Estates"), N_("Land does not sink, but it does rise up.")),
    "scuola_grande": (N_("Scuola Grande"), N_("Charity, with the donor's name above the door.")),
    "german_warehouse": (N_("German Warehouse"), N_("All trade under one roof, and one landlord.")),
    "state_galleys": (N_("State Galleys"), N_("A berth for every cousin, or an oar.")),
    "saints_relics": (N_("Saint's Relics"), N_("Smuggled in pork, and no less holy.")),
    "ridotto": (N_("The Ridotto"), N_("Masks on. The house always governs.")),
    "eastern_embassy": (N_("Eastern Embassy"), N_("Gifts go out; news and favours come back.")),
    "censors": (N_("The Censors"), N_("Fair speech for all who are allowed to speak.")),
    "carnival": (N_("Carnival"), N_("Somebody will get the bill.")),
    "high_water": (N_("High Water"), N_("It finds every cellar but one.")),
    "papal_interdict": (N_("Papal Interdict"), N_("Rome has written. Who reads the letter out?")),
    "conspiracy": (N_("Conspiracy"), N_("For liberty, or for the conspirators.")),
    "hired_blade": (N_("Hired Blade"), N_("The only question is what to take.")),
    "plague_ship": (N_("Plague Ship"), N_("Burn the cargo, or send it to a friend.")),
    "bank_run": (N_("Bank Run"), N_("A whisper at noon, a queue by one.")),
    "wedding_the_sea": (N_("Wedding the Sea"), N_("One ring, and a seat on the golden barge.")),
    "arsenal_fire": (N_("Arsenal Fire"), N_("Pass a bucket, or sell timber.")),
    "forged_letter": (N_("Forged Letter"), N_("The hand is nearly theirs.")),
    "book_burning": (N_("Book Burning"), N_("Ledgers burn as well as heresies.")),
    "corsairs": (N_("Corsairs"), N_("They fly whichever flag pays.")),
    "jubilee": (N_("Jubilee"), N_("All is forgiven. Fees may apply.")),
    "bread_riot": (N_("Bread Riot"), N_("A crowd is a kind of argument.")),
    "banishment": (N_("Banishment"), N_("The Republic distrusts a famous name.")),
}


def name_of(tr: Translator, card: Card) -> str:
    """A card's own name, or else its usual one. A card that has neither is named after its id."""
    return card.name.strip() or _usual_name(tr, card.id)


def card_name(tr: Translator, board: Board, card: str) -> str:
    """The name of the card with this id in a game's deck."""
    return name_of(tr, board.rules.card[card]) if card in board.rules.card else _usual_name(tr, card)


def flavour(tr: Translator, card: Card) -> str:
    """A card's own text. Its usual line goes only with its usual name."""
    return card.text if card.text or card.name or card.id not in CARDS else tr(CARDS[card.id][1])


def _usual_name(tr: Translator, card: str) -> str:
    return tr(CARDS[card][0]) if card in CARDS else card.replace("_", " ").title().strip()
