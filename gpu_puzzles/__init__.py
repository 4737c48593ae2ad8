"""GPU Puzzles: five arcade games on one deterministic engine."""
