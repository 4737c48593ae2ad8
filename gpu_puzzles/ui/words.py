"""Wording that the games share."""

from gpu_puzzles.sim.clock import TICK_RATE


def stopwatch(ticks: int) -> str:
    """Such as 1:02.50. Like any stopwatch, it never rounds up."""
    minutes, hundredths = divmod(ticks * 100 // TICK_RATE, 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def bot_called(player: str) -> str:
    return f"{player.lower().removesuffix('bot').strip()} bot"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
