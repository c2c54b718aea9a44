"""Example games, installed with the package for `demo`."""
