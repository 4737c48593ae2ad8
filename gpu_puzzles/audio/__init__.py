"""Sound synthesis, mixing and playback."""
