"""A game's sample replay, for the menu, attract mode and benchmarks."""

from gpu_puzzles import catalog
from gpu_puzzles.bots.autopilot import perform_round
from gpu_puzzles.bots.choosing import CASUAL
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.replay import Header, Replay

SEED, PLAY_TICKS = 1, ticks(40)


def sample_replay(name: str) -> Replay:
    """The bundled one. A game that has none yet gets one from its casual bot, on the spot."""
    if catalog.bundled_path(name).exists():
        return catalog.bundled_replay(name)
    game = catalog.game(name)
    header = Header(game, game.setup(seed=SEED), CASUAL)
    batches = perform_round(header, PLAY_TICKS)
    return Replay(header, (record for batch in batches for record in batch))
