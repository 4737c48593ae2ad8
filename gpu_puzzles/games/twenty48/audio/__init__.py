"""Its sounds and its tune."""
