"""The type and colours that every game and menu shares. Sizes are in HUD units."""

from gpu_puzzles.fx.color import rgb

TEXT = rgb(0xF6F7FF)
MUTED = rgb(0xB9C0E0)
PANEL = rgb(0x090B1C)
PLATE = rgb(0x11142C)
PANEL_ALPHA = 0.84
EDGE_ALPHA = 0.13
DANGER = rgb(0xFF7A86)
GOLD = rgb(0xFFD45E)

CAPTION_SIZE = 13.0
CAPTION_TRACKING = 0.14  # ems
RADIUS = 16.0
GAP = 12.0
