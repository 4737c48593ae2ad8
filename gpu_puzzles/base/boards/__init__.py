"""What the reading of boards has in common, from a path or a link to rows of cells."""
