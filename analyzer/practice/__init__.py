"""Puzzles and what-if, as plain data."""
