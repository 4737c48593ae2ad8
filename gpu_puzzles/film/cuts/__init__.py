"""Cut lists: finished films made of several clips."""
