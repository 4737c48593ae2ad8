"""What a game's look implements, and the frame builder that turns it into frames."""
