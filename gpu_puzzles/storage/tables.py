"""Which score table a game belongs on, and what that table is called."""

import hashlib
from datetime import date
from typing import Any, NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.sim.game import Game
from gpu_puzzles.sim.ranking import Timed
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.storage import daily

DAILY = "daily="  # starts the variant of a day's table


class Table(NamedTuple):
    """Scores on one table are comparable."""

    game: str
    mode: str
    variant: str = ""  # the options that differ from the mode's own and the board file, or the day

    @classmethod
    def of(cls, header: Header, for_parts: bool = False) -> "Table":
        """A part's best holds across the menu's options, such as the level to start from."""
        game, setup = header.game, header.setup
        words = [
            f"{option.key}={str(setup.options[option.key]).lower()}"
            for option in game.options
            if setup.options[option.key] != option.default_in(setup.mode)
            and not (option.handling or (for_parts and option.menu_step))
        ]
        if setup.board is not None:
            digest = hashlib.blake2b(setup.board.encode(errors="replace"), digest_size=4)
            words.append(f"board={digest.hexdigest()}")
        day = daily.day_of(setup.seed)
        if day and not (words or for_parts) and setup.mode == daily.mode_of(game):
            return cls.of_day(game.name, day)
        return cls(game.name, setup.mode, " ".join(words))

    @classmethod
    def of_day(cls, game: str, day: date) -> "Table":
        return cls(game, daily.mode_of(catalog.game(game)), f"{DAILY}{day}")

    @property
    def day(self) -> date | None:
        try:
            return date.fromisoformat(self.variant.partition(DAILY)[2])
        except ValueError:
            return None

    @property
    def timed(self) -> Timed | None:
        return self._rules.ranking.timed_in(self.mode) if self._rules else None

    @property
    def name(self) -> str:
        """Such as "Custom, width 24, no guessing"."""
        if day := self.day:
            return f"Daily {self.mode}, {day.day} {day:%b %Y}"
        options = self._rules.options if self._rules else ()
        labels = {option.key: option.label.lower() for option in options}
        words = [self.mode.replace("_", " ").capitalize()]
        for key, _, value in (word.partition("=") for word in self.variant.split()):
            label = labels.get(key, "your own board" if key == "board" else key)
            words.append({"true": label, "false": f"{label} off"}.get(value, f"{label} {value}"))
        return ", ".join(words)

    @property
    def _rules(self) -> Game[Any] | None:
        return catalog.game(self.game).in_mode(self.mode) if self.game in catalog.PACKAGES else None
