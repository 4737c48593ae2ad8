"""What the attract show draws over and between its games."""
