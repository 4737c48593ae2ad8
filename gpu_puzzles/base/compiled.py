"""Compiles an expert bot's hot search. Only expert modules import this: numba is slow to load."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from gpu_puzzles.base.errors import RefusalError

try:
    import numba
except ImportError as error:  # installed, but not for this NumPy or Python
    raise RefusalError(f"numba cannot be loaded ({error}); use --bot casual") from error

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Without fast-math, so that a bot plays the same game on every CPU."""
    try:
        return cast(F, numba.njit(cache=True)(function))
    except RuntimeError:  # no folder can hold the cache
        return cast(F, numba.njit(function))
