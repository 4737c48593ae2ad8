"""The look that a person's settings ask for."""

from pathlib import Path

from gpu_puzzles.gfx.look import Look, hud_parts
from gpu_puzzles.present.piece_colors import color_of
from gpu_puzzles.storage.settings import Settings


def look_of(settings: Settings, quality: str, backgrounds: Path | None) -> Look:
    return Look(
        quality,
        settings["reduced_motion"],
        settings["shake"] / 100,
        settings["flash"] / 100,
        hud=hud_parts("full", settings["status_line"], settings["bot_view"]),
        backgrounds=backgrounds,
        piece_colors=tuple(
            (game, piece, color_of(name))
            for game, chosen in settings.table("colors").items()
            for piece, name in chosen.items()
        ),
    )
