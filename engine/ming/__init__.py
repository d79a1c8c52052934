"""Ming Court: an Emperor, and up to fifteen offices that vie for prestige."""
