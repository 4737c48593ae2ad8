"""Recording: frame sources, clips, readback and encoders."""
