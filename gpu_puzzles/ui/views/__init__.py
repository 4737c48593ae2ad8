"""How each screen and page is laid out and drawn."""
