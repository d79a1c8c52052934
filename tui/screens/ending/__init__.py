"""The end of a game: its scene, the standings, the turning points and the chart."""
