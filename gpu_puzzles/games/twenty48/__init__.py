"""2048: slide, merge, double."""
