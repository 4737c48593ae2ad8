"""The menu pages that open over a screen."""
