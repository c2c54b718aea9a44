"""What happened in a game. Each family of findings is one module; `families` lists them."""
