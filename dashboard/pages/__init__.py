"""The pages. Each has a `register` that adds it and its callbacks to the app."""
