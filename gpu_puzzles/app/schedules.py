"""The schedule of each attract show that the window opens."""

import secrets

from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.storage.scores import Scores


class Schedules:
    def __init__(self, options: WindowOptions, scores: Scores) -> None:
        self._options, self._scores = options, scores
        self._seed = options.seed
        self._latest_scores = scores.latest()  # as the last show knew them

    def next(self) -> Schedule:
        """Only a run's first show takes the seed that was asked for. A new score opens one."""
        options = self._options
        seed, self._seed = secrets.randbits(60) if self._seed is None else self._seed, None
        known, self._latest_scores = self._latest_scores, self._scores.latest()
        news = not self._latest_scores.items() <= known.items()
        return Schedule(options.games, options.bot, seed, options.wall, options.show_file, news)
