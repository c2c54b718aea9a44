"""A group's way of playing, and what a clue does under it."""
