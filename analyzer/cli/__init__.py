"""The terminal commands. They import what they need late, so that each starts quickly."""
