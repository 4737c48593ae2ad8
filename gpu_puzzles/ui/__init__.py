"""What games and screens share above the renderer: layout, HUD, widgets and controls."""
