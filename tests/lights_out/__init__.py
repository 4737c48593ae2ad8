"""A tiny sixth game, which docs/adding-a-game.md walks through."""
