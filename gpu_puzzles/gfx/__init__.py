"""Scenes, views and overlays as plain data. Only `gfx.gpu` talks to GL."""
