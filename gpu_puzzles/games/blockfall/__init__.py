"""Blockfall: falling blocks that uncover a picture."""
