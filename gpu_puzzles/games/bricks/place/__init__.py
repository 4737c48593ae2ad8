"""Where it stands: on a gantry over a highway, on a wet night."""
