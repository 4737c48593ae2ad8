"""Two players: any game that can send garbage becomes a match of two boards."""
