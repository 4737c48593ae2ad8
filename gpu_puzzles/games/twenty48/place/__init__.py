"""Where it stands: a lake at dusk, among lanterns."""
