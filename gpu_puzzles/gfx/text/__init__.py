"""What `gfx.font` is made of: typefaces, shaping, and the glyphs' distance fields."""
