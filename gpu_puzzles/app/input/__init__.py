"""Keys and pads, before they reach a screen."""
