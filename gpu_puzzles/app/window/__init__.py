"""The window, its frame loop, and what differs between systems."""
