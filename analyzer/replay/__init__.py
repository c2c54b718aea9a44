"""A log followed move by move: notation, unknown cards, hands as held, edits to a recording."""
