"""The parts of a person's game, which `screens.play` puts together."""
