"""Games as the data that the scripts in assets/ draw."""
