"""A log followed move by move: notation, unknown cards, hands as held, and who sat where."""
