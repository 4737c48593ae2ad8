"""A whole recording, from a source and options. The command and the public API both run these."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from gpu_puzzles.base.errors import RefusalError, WrongCallError
from gpu_puzzles.film import formats, recording, sources
from gpu_puzzles.film.clip import Clip, ended_after
from gpu_puzzles.film.flashes import FlashCheck, FlashReport
from gpu_puzzles.film.names import ATTRACT
from gpu_puzzles.film.offscreen import Pixels
from gpu_puzzles.film.options import Options
from gpu_puzzles.film.recording import ClipRenderer, Settings
from gpu_puzzles.film.reporter import Reporter
from gpu_puzzles.sim.replay_file import format_replay
from gpu_puzzles.sim.run import naming_desync
from gpu_puzzles.storage.files import write_text

PICTURE, REPLAY = ".png", ".replay"

_OF_FILES = ("mute", "no_music", "max_size", "encoder", "check_flashes", "force")
# The flags that mean nothing for a kind of file.
_NOT_FOR = {
    PICTURE: ("fade", "check_flashes"),
    REPLAY: ("fade", "check_flashes", "highlight", "motion_blur", "camera", "samples"),
}


def frames(source: str, options: Options, reporter: Reporter) -> Iterator[Pixels]:
    options.refuse(_OF_FILES, "frames that go to no file")
    sources.check_source(source, options)
    clip, settings = _prepare(source, None, options, reporter)
    film = ClipRenderer(clip, settings)

    def drawn() -> Iterator[Pixels]:
        for index in range(film.count):
            yield film.render(index)[::-1, :, :3].copy()
        _refuse_broken_show(source, clip)

    return drawn()


def record(
    source: str, path: Path | None, options: Options, reporter: Reporter
) -> FlashReport | None:
    """Without a path it only checks for flashes."""
    suffix = _suffix(path, options)
    sources.check_source(source, options)
    if path and suffix == REPLAY:
        _write_replay(source, path, options, reporter)
        reporter.tell(f"Wrote {path}")
        return None
    clip, settings = _prepare(source, path, options, reporter)
    check = FlashCheck(settings.fps) if options.check_flashes else None
    with naming_desync(source), reporter.working("Rendering") as progress:
        if path and suffix == PICTURE:
            recording.write_picture(clip, path, settings, progress)
        elif path:
            recording.write_film(clip, path, settings, progress, check)
        elif check:
            recording.check_film(clip, settings, progress, check)
    if path:
        reporter.tell(f"Wrote {path}")
    _refuse_broken_show(source, clip)
    return check.report(clip.source_time) if check else None


def _suffix(path: Path | None, options: Options) -> str | None:
    if path is None:
        if not options.check_flashes:
            raise WrongCallError("say what to write, with -o FILE")
        return None
    suffix, known = path.suffix.lower(), (*formats.MOVING, PICTURE, REPLAY)
    if suffix not in known:
        raise WrongCallError(f"{path}: the name must end in one of {', '.join(known)}")
    options.refuse(_NOT_FOR.get(suffix, ()), f"a {suffix} file")
    return suffix


def _prepare(
    source: str, path: Path | None, options: Options, reporter: Reporter
) -> tuple[Clip, Settings]:
    suffix = path.suffix.lower() if path else ""
    form = formats.MOVING.get(suffix)
    usual = form or formats.MOVING[".mp4"]
    size, fps = options.size or usual.size, formats.frame_rate(options.fps or usual.fps)
    if form:
        form.check(size, fps)
    if path:
        recording.check_destination(path, options.force)
    recording.check_driver(size)
    if suffix == PICTURE:
        options = structs.replace(options, duration=0.0)
    clip, look, _ = sources.footage(source, options, reporter)
    averaged = (options.motion_blur or 1, options.samples or 1)
    return clip, Settings(size, fps, look, not options.mute, options.fade, *averaged)


def _write_replay(source: str, path: Path, options: Options, reporter: Reporter) -> None:
    if not sources.is_one_game(source):
        raise WrongCallError(f"{source} is many games, so it has no one replay; name a game")
    recording.check_destination(path, options.force)
    with naming_desync(source):
        text = format_replay(ended_after(*sources.played(source, options, reporter)))
    with reporter.working("Writing"):  # a signal waits until the file is whole
        write_text(path, text)


def _refuse_broken_show(source: str, clip: Clip) -> None:
    """The recording is kept, but it is not the one that its seed should give."""
    if source == ATTRACT:
        from gpu_puzzles.attract.show import Show

        if isinstance(clip.source, Show) and clip.source.faults.count:
            raise RefusalError("the errors above cut part of the show short")
