"""The screens that only a host has."""
