"""The hall of floating stone that Blockfall stands in."""
