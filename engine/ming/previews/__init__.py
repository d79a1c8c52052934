"""Looking ahead: what a move would do, and whether there is anything to choose."""
