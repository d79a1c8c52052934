"""Help with writing clauses: menus that build one, and completion for those who type."""
