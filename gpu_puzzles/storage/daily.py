"""The daily game. Its seed holds its UTC date, so any replay says whether it is one."""

from collections.abc import Container
from datetime import UTC, date, datetime, timedelta
from typing import Any

from gpu_puzzles.sim.game import Game

SEED_BASE = 1_000_000_000  # plus YYYYMMDD; seeds that are picked at random lie below it
YEARS = range(2000, 3000)


def today() -> date:
    return datetime.now(UTC).date()


def mode_of(game: Game[Any]) -> str:
    return game.ranking.daily_mode or game.modes[0]


def seed_of(day: date) -> int:
    return SEED_BASE + day.year * 10_000 + day.month * 100 + day.day


def day_of(seed: int) -> date | None:
    year, rest = divmod(seed - SEED_BASE, 10_000)
    try:
        return date(year, *divmod(rest, 100)) if year in YEARS else None
    except ValueError:
        return None


def streak(finished: Container[str]) -> int:
    """Of days in a row, given as ISO dates. It stands until today is over."""
    last = today() - timedelta(days=today().isoformat() not in finished)
    days = 0
    while (last - timedelta(days=days)).isoformat() in finished:
        days += 1
    return days
