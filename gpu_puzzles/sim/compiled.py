"""Compiles an expert bot's hot search. Only expert modules import this: numba is slow to load."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Without fast-math, so that a bot plays the same game on every CPU."""
    try:
        return cast(F, numba.njit(cache=True)(function))
    except RuntimeError:  # no folder can hold the cache
        return cast(F, numba.njit(function))
