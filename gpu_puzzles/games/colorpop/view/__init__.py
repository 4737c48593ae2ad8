"""How it is drawn and controlled."""
