"""What is kept on disk: settings, scores and the replay library."""
