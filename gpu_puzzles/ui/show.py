"""Folds a game's events into its scene, and keeps what all games share: cues, score and mood."""

from typing import Any, NamedTuple

from gpu_puzzles.fx.cues import Cue
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.fx.tracks import Spring, Track
from gpu_puzzles.sim.game import Events
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.ui.presentation import Presentation

SCORE_ROLL = Spring.critical(13.0)
TENSION_DRIFT = Spring.critical(2.5)


class Show(NamedTuple):
    scene: Any  # the game's own
    cues: tuple[Cue, ...]
    status: str
    score: Track
    tension: Track
    ended_at: float | None


class ShowPresenter:
    def __init__(self, header: Header, presentation: Presentation[Any, Any]) -> None:
        self._seed = header.setup.seed
        self._game = header.game
        self._presentation = presentation

    def open(self, state: Any) -> Show:
        effects = Effects(self._seed, 0)
        scene = self._presentation.open(state, effects)
        summary = self._game.summary(state)
        return Show(
            scene,
            tuple(effects.cues),
            effects.status,
            Track(SCORE_ROLL, summary.score),
            Track(TENSION_DRIFT, self._presentation.tension(state)),
            None if summary.outcome == "playing" else 0.0,
        )

    def present(self, show: Show, state: Any, events: Events, tick: int, /) -> Show:
        effects = Effects(self._seed, tick, show.cues, show.status)
        scene = self._presentation.present(show.scene, state, events, effects)
        summary, now = self._game.summary(state), effects.now
        ended_at = now if show.ended_at is None else show.ended_at
        return Show(
            scene,
            tuple(effects.cues),
            effects.status,
            show.score.toward(summary.score, now),
            show.tension.toward(self._presentation.tension(state), now),
            None if summary.outcome == "playing" else ended_at,
        )
