"""Plants an error in one part of one game."""

from gpu_puzzles.attract import supply
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.state import StatePresenter
from gpu_puzzles.sim.run import Run

# A function to break, and how to tell from its first argument which game it works for.
PARTS = {
    "start": (Run, "_verify", lambda run: run.game.name),
    "rules": (Run, "_step", lambda run: run.game.name),
    "effects": (StatePresenter, "present", lambda presenter: presenter._game.name),
    "sounds": (FrameBuilder, "sounds", lambda builder: builder.run.game.name),
    "frame": (FrameBuilder, "frame", lambda builder: builder.run.game.name),
    "sample": (supply, "sample_replay", lambda name: name),
    "bot": (Autopilot, "step", lambda pilot: pilot.run.game.name),
}


def spoiler(monkeypatch):
    def spoil(part, *names):
        owner, attribute, game_of = PARTS[part]
        original = getattr(owner, attribute)

        def faulty(first, *others, **named):
            if game_of(first) in names:
                raise ZeroDivisionError(f"a bug in the {part}")
            return original(first, *others, **named)

        monkeypatch.setattr(owner, attribute, faulty)

    return spoil
