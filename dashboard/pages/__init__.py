"""One module for each page. Each has a `layout` that takes a Visit."""
