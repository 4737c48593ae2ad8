"""Which bot plays, where the one that was asked for cannot."""

from importlib.util import find_spec
from typing import Any

from gpu_puzzles.sim.game import Game, LazyBot

CASUAL, EXPERT = "casual", "expert"


def obstacle(game: Game[Any], bot: str) -> str | None:
    """Why the casual bot must stand in for this one. It finds out without loading numba."""
    if bot == EXPERT and bot not in game.bots:
        return f"{game.name} has no expert bot"
    if isinstance(game.bot_maker(bot), LazyBot) and find_spec("numba") is None:
        return f"the {game.name} expert needs numba, which is not installed"
    return None


def cast(game: Game[Any], bot: str) -> str:
    return CASUAL if obstacle(game, bot) else bot
