"""Drawing a game's board: what each game supplies, and the playback of moves."""
