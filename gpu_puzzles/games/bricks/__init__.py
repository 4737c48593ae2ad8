"""Bricks: a paddle, a ball with spin, and walls that blow up."""
