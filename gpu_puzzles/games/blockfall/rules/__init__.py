"""The state, how it steps, and board files."""
