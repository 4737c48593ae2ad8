"""The deterministic core: ticks, games, bots, runs and replays. Nothing here draws."""
