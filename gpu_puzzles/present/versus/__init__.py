"""How a match is seen, heard and played, whatever its game."""
