"""Replay, review and store games of Hanabi."""
