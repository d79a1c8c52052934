"""How bots play: the easy bot, how it judges a draft, and what the strong bot searches."""
