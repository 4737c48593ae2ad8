"""From the flags of a command that opens a window to that window's options."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gpu_puzzles.app.launch import WindowOptions


def window_options(given: dict[str, Any], **show: Any) -> "WindowOptions":
    from gpu_puzzles.app.launch import WindowOptions

    return WindowOptions(
        size=given["size"],
        fullscreen=False if given["windowed"] else None,
        monitor=given["monitor"],
        quality=given["quality"],
        reduced_motion=given["reduced_motion"] or None,
        backgrounds=given["backgrounds"],
        muted=given["mute"],
        announce=given["announce"],
        **show,
    )
