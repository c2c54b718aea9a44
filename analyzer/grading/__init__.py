"""One grade for every move, in points of the score that the team can expect."""
