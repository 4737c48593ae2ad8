"""What a bot sees, how it decides, and the note that it leaves."""
