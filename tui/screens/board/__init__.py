"""Drawing a game's board: what each game supplies, and the stage on which its events are played."""
