"""Color Pop: falling pairs of jellies, and the chains that they set off."""
