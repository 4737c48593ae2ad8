"""The `record` command."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError, WrongCallError, quoted
from gpu_puzzles.cli import flags, output, sources
from gpu_puzzles.cli.sources import ATTRACT, LAST, Given
from gpu_puzzles.film import formats
from gpu_puzzles.gfx.camera import LEVEL
from gpu_puzzles.gfx.look import HUDS, Look, hud_parts
from gpu_puzzles.gfx.sampling import MOST_SAMPLES

if TYPE_CHECKING:
    from gpu_puzzles.film.clip import Clip, ClipRequest
    from gpu_puzzles.film.flashes import FlashCheck
    from gpu_puzzles.film.recording import Settings

DAY_SECONDS = 24 * 3600
PICTURE, REPLAY = ".png", ".replay"

# The flags that mean nothing for a kind of file or of source.
_NOT_FOR_FILE = {
    PICTURE: ("fade", "check_flashes"),
    REPLAY: ("fade", "check_flashes", "highlight", "motion_blur", "camera", "samples"),
}
_SHOW_FLAGS = ("games", "wall")
_GAME_FLAGS = ("opponent", "mode", "settings", "board")


@click.command(
    epilog=f"SOURCE is a replay file, `{LAST}` (the latest game played), `{ATTRACT}`, "
    f"or a game for a bot: {', '.join(catalog.PACKAGES)}."
)
@click.argument("source")
@click.option("-o", "--output", "path", type=Path, metavar="FILE", help="What to write.")
@click.option(
    "--start", type=flags.Number(0, DAY_SECONDS), metavar="SECONDS", help="From the first tick."
)
@click.option(
    "--duration",
    type=flags.Number(0, DAY_SECONDS, min_open=True),
    metavar="SECONDS",
    help="Of the recording.  [default: 20 of a bot, all of a replay]",
)
@click.option(
    "--fps", type=flags.Number(1, 240), metavar="N", help="[default: 60; 25 for .gif and .webp]"
)
@click.option(
    "--speed", type=flags.Number(1 / 64, 64), default=1.0, metavar="X", help="Below 1 is slow."
)
@click.option(
    "--hud",
    type=click.Choice(list(HUDS), case_sensitive=False),
    help="`clean` is the score and the call-outs alone.  [default: full]",
)
@click.option("--no-hud", is_flag=True, help="The same as `--hud none`.")
@click.option("--bot-view", is_flag=True, help="Also show what a bot is thinking.")
@click.option("--fade", is_flag=True, help="From and to black and silence.")
@click.option("--highlight", is_flag=True, help="Cut to the best stretch.")
@click.option(
    "--motion-blur", type=click.IntRange(1, 64), metavar="N", help="Average N sub-frames."
)
@click.option(
    "--samples",
    type=click.IntRange(1, MOST_SAMPLES),
    metavar="N",
    help="Average N renders a frame, for true depth of field, soft shadows and clean edges.",
)
@click.option(
    "--camera",
    type=flags.CameraAngle(),
    metavar="play|YAW,PITCH[,ZOOM]",
    help="Hold the camera so many degrees round and above the play view.  [default: play]",
)
@click.option("--check-flashes", is_flag=True, help="Report flashing. FILE may be left out.")
@click.option("--force", is_flag=True, help="Overwrite FILE.")
@click.option("--games", metavar="A,B", help=f"For `{ATTRACT}`: show only these.")
@click.option("--wall", is_flag=True, help=f"For `{ATTRACT}`: show them all at once.")
@flags.game
@flags.bot
@flags.drawing
def record(source: str, path: Path | None, **given: Any) -> int:
    """Render to .mp4, .webm, .gif, .webp, .png or .replay. Needs no display."""
    from gpu_puzzles.film import recording
    from gpu_puzzles.film.clip import ClipRequest
    from gpu_puzzles.film.flashes import FlashCheck
    from gpu_puzzles.sim.run import naming_desync

    suffix = _suffix(path, given)
    _check_source(source, suffix, given)
    settings = _settings(suffix, given)
    if path:
        recording.check_destination(path, given["force"])
    duration = 0.0 if suffix == PICTURE else given["duration"]
    request = ClipRequest(given["start"], duration, given["speed"], given["highlight"])
    check = FlashCheck(settings.fps) if given["check_flashes"] else None
    with naming_desync(source):
        if path and suffix == REPLAY:
            _write_replay(source, request, given, path)
        else:
            recording.check_driver(settings.size)
            clip = sources.clip(source, request, given)
            _render(clip, path, settings, check)
    if path:
        click.echo(f"Wrote {path}", err=True)
    status = _report_flashes(check, clip) if check else 0
    if source == ATTRACT:
        _refuse_broken_show(clip)
    return status


def _refuse_broken_show(clip: "Clip") -> None:
    """The recording is kept, but it is not the one that its seed should give."""
    from gpu_puzzles.attract.show import Show

    if isinstance(clip.source, Show) and clip.source.faults.count:
        raise RefusalError("the errors above cut part of the show short")


def _suffix(path: Path | None, given: Given) -> str | None:
    if path is None:
        if not given["check_flashes"]:
            raise WrongCallError("say what to write, with -o FILE")
        return None
    suffix, known = path.suffix.lower(), (*formats.MOVING, PICTURE, REPLAY)
    if suffix not in known:
        raise WrongCallError(f"{path}: the name must end in one of {', '.join(known)}")
    _refuse_flags(given, _NOT_FOR_FILE.get(suffix, ()), f"a {suffix} file")
    return suffix


def _check_source(source: str, suffix: str | None, given: Given) -> None:
    if source == ATTRACT:
        _refuse_flags(given, (*_GAME_FLAGS, "highlight"), "attract mode")
        if suffix == REPLAY:
            raise WrongCallError("attract mode is many games, so it has no one replay; name a game")
    elif source in catalog.PACKAGES:
        _refuse_flags(given, _SHOW_FLAGS, "one game")
    elif source == LAST or Path(source).suffix or os.path.lexists(source):
        _refuse_flags(given, (*_GAME_FLAGS, "seed", *_SHOW_FLAGS), "a replay, which has its own")
    else:
        known = ", ".join((*catalog.PACKAGES, LAST, ATTRACT))
        raise WrongCallError(f"{quoted(source)} is neither a replay file nor one of: {known}")


def _refuse_flags(given: Given, names: tuple[str, ...], what: str) -> None:
    for name in names:
        if given[name] is not None and given[name] is not False and given[name] != ():
            flag = "set" if name == "settings" else name.replace("_", "-")
            raise WrongCallError(f"--{flag} does not apply to {what}; leave it out")


def _settings(suffix: str | None, given: Given) -> "Settings":
    from gpu_puzzles.film.recording import Settings

    form = formats.MOVING.get(suffix or "")
    usual = form or formats.MOVING[".mp4"]
    size, fps = given["size"] or usual.size, formats.frame_rate(given["fps"] or usual.fps)
    if form:
        form.check(size, fps)
    look = Look(
        given["quality"] or "high",
        given["reduced_motion"],
        hud=hud_parts(_hud(given), advice=given["bot_view"]),
        camera=given["camera"] or LEVEL,
        backgrounds=given["backgrounds"],
    )
    averaged = (given["motion_blur"] or 1, given["samples"] or 1)
    return Settings(size, fps, look, not given["mute"], given["fade"], *averaged)


def _hud(given: Given) -> str:
    name: str = given["hud"] or ("none" if given["no_hud"] else "full")
    if given["no_hud"] and name != "none":
        raise WrongCallError(f"--no-hud and --hud {name} disagree; leave one out")
    if name == "none":
        _refuse_flags(given, ("bot_view",), "a recording with no HUD")
    return name


def _write_replay(source: str, request: "ClipRequest", given: Given, path: Path) -> None:
    from gpu_puzzles.film.clip import ended_after
    from gpu_puzzles.sim.replay_file import format_replay
    from gpu_puzzles.storage.files import write_text

    replay, request = sources.played(source, request, given)
    text = format_replay(ended_after(replay, request))
    with output.working("Writing"):  # a signal waits until the file is whole
        write_text(path, text)


def _render(
    clip: "Clip", path: Path | None, settings: "Settings", check: "FlashCheck | None"
) -> None:
    from gpu_puzzles.film import recording

    with output.working("Rendering") as progress:
        if path and path.suffix.lower() == PICTURE:
            recording.write_picture(clip, path, settings, progress)
        elif path:
            recording.write_film(clip, path, settings, progress, check)
        elif check:
            recording.check_film(clip, settings, progress, check)


def _report_flashes(check: "FlashCheck", clip: "Clip") -> int:
    from gpu_puzzles.film.flashes import LARGEST_SHARE

    for kind, start, end, share in check.breaches:
        in_game = f"{clip.source_time(start):.2f} to {clip.source_time(end):.2f} s of the game"
        click.echo(
            f"{start:.2f} to {end:.2f} s ({in_game}): more than three {kind} flashes a second, "
            f"over {share:.1%} of the screen"
        )
    click.echo(
        f"Flash check {'failed' if check.breaches else 'passed'}: in {check.frames:,} frames, "
        f"at most {check.worst_share:.1%} of the screen flashed too often "
        f"(the limit is {LARGEST_SHARE:.1%}). Counting motion too, "
        f"{check.worst_flicker:.1%} flickered."
    )
    return 1 if check.breaches else 0
