"""Merging two records of one game, and reading off the forks and motions in the result."""
