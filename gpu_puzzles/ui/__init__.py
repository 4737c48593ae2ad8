"""Widgets, menu pages and their focus, for keys, pointer and pad."""
