"""Makes the weights of the value again, from a seed. It is not installed with the package."""
