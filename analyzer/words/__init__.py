"""Findings put into words. The terminal, the dashboard and the report all use these."""
