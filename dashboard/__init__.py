"""The Dash dashboard, the HTML report, and the console script."""
