"""Judging a replayed game. docs/findings.md gives the rules in words."""
