"""A review laid out for the terminal, and as JSON."""
