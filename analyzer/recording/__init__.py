"""A game written down at a table: its entries, drafts, slips and corrections."""
