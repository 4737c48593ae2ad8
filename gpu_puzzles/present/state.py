"""Folds events into what is presented: a game's animation, its cues, the score and the mood."""

from typing import Any, NamedTuple

from gpu_puzzles.fx.cues import Cues
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.fx.tracks import Spring, Track
from gpu_puzzles.present.presentation import Presentation
from gpu_puzzles.sim.game import Events
from gpu_puzzles.sim.replay import Header

SCORE_ROLL = Spring.critical(13.0)
TENSION_DRIFT = Spring.critical(2.5)


class PresentationState(NamedTuple):
    animation: Any  # the game's own
    cues: Cues
    status: str
    score: Track
    tension: Track
    ended_at: float | None


class StatePresenter:
    def __init__(self, header: Header, presentation: Presentation[Any, Any, Any]) -> None:
        self._seed = header.setup.seed
        self._game = header.game
        self._presentation = presentation

    def open(self, state: Any) -> PresentationState:
        effects = Effects(self._seed, 0)
        animation = self._presentation.open(state, effects)
        summary = self._game.summary(state)
        return PresentationState(
            animation,
            effects.cues(),
            effects.status,
            Track(SCORE_ROLL, summary.score),
            Track(TENSION_DRIFT, self._presentation.tension(state)),
            None if summary.outcome == "playing" else 0.0,
        )

    def present(
        self, before: PresentationState, state: Any, events: Events, tick: int, /
    ) -> PresentationState:
        effects = Effects(self._seed, tick, before.cues, before.status)
        animation = self._presentation.present(before.animation, state, events, effects)
        summary, now = self._game.summary(state), effects.now
        ended_at = now if before.ended_at is None else before.ended_at
        return PresentationState(
            animation,
            effects.cues(),
            effects.status,
            before.score.toward(summary.score, now),
            before.tension.toward(self._presentation.tension(state), now),
            None if summary.outcome == "playing" else ended_at,
        )
