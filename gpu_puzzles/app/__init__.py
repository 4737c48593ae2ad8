"""The window, its input devices and its screens."""
