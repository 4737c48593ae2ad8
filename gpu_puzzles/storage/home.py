"""Where things are kept: the platform's folders, or all under GPU_PUZZLES_HOME."""

import os
from pathlib import Path

import platformdirs

APP = "gpu-puzzles"


def _folder(usual: Path, under_home: str = "") -> Path:
    home = os.environ.get("GPU_PUZZLES_HOME")
    return Path(home) / under_home if home else usual


def config_folder() -> Path:
    return _folder(platformdirs.user_config_path(APP, appauthor=False))


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path(APP, appauthor=False))


def cache_folder() -> Path:
    return _folder(platformdirs.user_cache_path(APP, appauthor=False), "cache")


def captures_folder() -> Path:
    """Screenshots and clips."""
    return _folder(platformdirs.user_pictures_path() / "GPU Puzzles", "captures")
