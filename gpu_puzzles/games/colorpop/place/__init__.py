"""Where it stands: on the sand, in a coral reef."""
