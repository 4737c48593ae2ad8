"""What decides a hash: games, random numbers, the clock, runs and replays."""
