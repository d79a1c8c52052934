"""Imperial Law: a Nomic, in which the players write the rules and the engine runs them."""
