"""What the window shows and gives input to."""
