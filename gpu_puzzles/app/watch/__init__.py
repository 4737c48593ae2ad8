"""The parts of the replay viewer, which `screens.watch` puts together."""
