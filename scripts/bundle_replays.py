"""Makes the replays that ship with the program: uv run python scripts/bundle_replays.py [GAME…]

Each is a bot's game whose last 45 s are worth watching, for attract mode, previews and `bench`.
"""

import sys

from gpu_puzzles import catalog
from gpu_puzzles.sim.autopilot import Autopilot
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.sim.replay_file import format_replay
from gpu_puzzles.sim.resources import resource

SHOWN_SECONDS = 45
# Game: mode, seed, options and how many seconds the bot plays.
RECIPES = {
    "2048": ("classic", 1, {}, 275),
    "bricks": ("campaign", 1, {"level": 5, "ramp_every": 6}, 60),
}


def bundle(name: str) -> None:
    mode, seed, options, seconds = RECIPES[name]
    game = catalog.game(name)
    pilot = Autopilot(Header(game, game.setup(mode, seed, options), "casual"))
    pilot.play_until(ticks(seconds))
    pilot.finish(game.let_go + game.finale)
    played = pilot.run.replay
    shown_from = played.length - ticks(SHOWN_SECONDS + 5)
    kept = (r for r in played.records if r.kind != "note" or r.tick >= shown_from)
    text = format_replay(Replay(played.header, kept))
    resource(f"assets/replays/{name}.replay").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or RECIPES:
        bundle(name)
