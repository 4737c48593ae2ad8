"""The words that a SOURCE may be, besides the name of a game or of a file."""

from pathlib import Path

LAST, ATTRACT, TRAILER = "last", "attract", "trailer"


def replay_path(source: str) -> Path:
    from gpu_puzzles.storage.library import latest_replay

    return latest_replay() if source == LAST else Path(source)
