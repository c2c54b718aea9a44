"""Words that need no review: phrases, terms, what clues mean, and the coach's reasons."""
