"""Carries clauses out."""
