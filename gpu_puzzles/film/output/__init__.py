"""Writes a clip to where it was asked to go: as a film, as sound or as stills."""
