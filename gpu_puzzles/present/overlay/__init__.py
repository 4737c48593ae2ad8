"""What is drawn flat over a game: the HUD, call-outs, prompts, titles and results."""
