"""Live tables. The host holds every seat in the record, and keeps who sits where."""
