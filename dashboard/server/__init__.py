"""The Dash app, its guards, and the web server that runs it."""
