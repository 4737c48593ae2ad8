"""What is filmed: a source of frames, and the stretch of it that was asked for."""
