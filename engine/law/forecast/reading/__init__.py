"""What a bill could do at worst, found by reading its clauses."""
