"""When Python's garbage collector may walk every object, which drops about four frames.

Reference counts free nearly all that play and the show leave behind, so the walk can wait.
"""

import gc

# Each counts collections of the younger objects since the last full one.
DUE_AFTER, FORCED_AFTER = 50, 2000


def defer() -> None:
    """Call it once the modules and models that are here to stay have been loaded."""
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], FORCED_AFTER)


def catch_up() -> None:
    """Call it while the picture stands still."""
    if gc.get_count()[2] >= DUE_AFTER:
        gc.collect()
