"""What every menu is made of: pages of rows, their focus, and their common parts."""
