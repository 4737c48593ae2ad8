"""Attract mode: the one show that the window and the recorder both play."""
