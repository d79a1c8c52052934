"""One module an office, each with its `OFFICE`."""
