"""A whole recording, from a source and options. The command and the public API both run these."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from gpu_puzzles.base.errors import RefusalError, WrongCallError
from gpu_puzzles.bots.choosing import bot_named
from gpu_puzzles.film.clips import sources
from gpu_puzzles.film.clips.clip import Clip, ended_after
from gpu_puzzles.film.clips.names import ATTRACT
from gpu_puzzles.film.clips.sources import Footage
from gpu_puzzles.film.cuts.assembly import cut_footage
from gpu_puzzles.film.encoding import formats
from gpu_puzzles.film.flashes import FlashCheck, FlashReport
from gpu_puzzles.film.offscreen import OffscreenRenderer, Pixels
from gpu_puzzles.film.options import Options
from gpu_puzzles.film.output import stills
from gpu_puzzles.film.output.destination import Sequence, check_destination
from gpu_puzzles.film.progress import ignore_progress
from gpu_puzzles.film.rendering import ClipRenderer, Settings
from gpu_puzzles.film.reporter import Reporter
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.replay_file import format_replay
from gpu_puzzles.sim.run import naming_desync
from gpu_puzzles.storage.files import write_text

PICTURE, SOUND, REPLAY = ".png", ".wav", ".replay"

_OF_VIDEO = ("max_size", "encoder")
_OF_FILES = (*_OF_VIDEO, "mute", "no_music", "check_flashes", "force")
_OF_PICTURES = (*_OF_VIDEO, "check_flashes", "motion_blur", "samples", "transparent")
_OF_TIME = ("fade", "loop", "check_flashes")


def frames(source: str, options: Options, reporter: Reporter) -> Iterator[Pixels]:
    options.refuse(_OF_FILES, "frames that go to no file")
    sources.check_flags(source, options := _with_own_bot(options))
    footage, settings = _footage(source, options, _settings(options), reporter)

    def drawn() -> Iterator[Pixels]:
        yield from ClipRenderer(footage.clip, settings).arrays(ignore_progress)
        _refuse_broken_show(source, footage.clip)

    return drawn()


def record(
    source: str, path: Path | None, options: Options, reporter: Reporter
) -> FlashReport | None:
    """Without a path it only checks for flashes."""
    if path is None and not options.check_flashes:
        raise WrongCallError("say what to write, with -o FILE")
    suffix = path.suffix.lower() if path else ""
    if path and suffix not in _WRITERS:
        raise WrongCallError(f"{path}: the name must end in one of {', '.join(_WRITERS)}")
    sources.check_flags(source, options := _with_own_bot(options))
    with naming_desync(source):
        if path:
            clip, check = _WRITERS[suffix](source, path, options, reporter)
            reporter.tell(f"Wrote {path}")
        else:
            clip, check = _check_only(source, options, reporter)
    if clip:
        _refuse_broken_show(source, clip)
    return check.report(clip.source_time) if clip and check else None


_Written = tuple[Clip | None, FlashCheck | None]


def _film(source: str, path: Path, options: Options, reporter: Reporter) -> _Written:
    form = formats.MOVING[suffix := path.suffix.lower()]
    options.refuse(("transparent",) * (not form.alpha_format), f"a {suffix} file")
    options.refuse(("max_size",) * (not form.quality), f"a {suffix} file")
    settings = _settings(options, form)
    form.check(settings.size, settings.fps)
    check_destination(path, options.force)

    from gpu_puzzles.film.encoding import hardware
    from gpu_puzzles.film.output import fitting, recording  # only now is PyAV known to load

    limit, asked = options.max_size, options.encoder or hardware.AUTO
    if limit and asked.lower() in form.hardware:
        raise WrongCallError("--max-size encodes in software; leave out --encoder")
    if (limit or options.loop) and asked.lower() == hardware.AUTO:
        asked = hardware.SOFTWARE
    encoder = hardware.chosen_hardware(asked, suffix, settings.size, settings.fps)
    if encoder or options.encoder:
        reporter.tell(f"Encoder: {encoder or form.video_codec}")
    (clip, _, bed), settings = _footage(
        source, options, replace(settings, hardware=encoder), reporter
    )
    if limit:
        fitting.check_room(limit, settings.seconds(clip), settings.sound and bool(form.audio_codec))
    check = _flash_check(options, settings)
    with reporter.working("Rendering") as progress:
        given_up = recording.write_film(clip, path, settings, progress, check, bed)
    if given_up:
        size = fitting.in_words(path.stat().st_size)
        reporter.warn(f"It fits, at {size}, by changing {', '.join(given_up)}")
    elif limit:
        reporter.tell(f"It fits as it is, at {fitting.in_words(path.stat().st_size)}")
    return clip, check


def _pictures(source: str, path: Path, options: Options, reporter: Reporter) -> _Written:
    if sequence := Sequence.named_by(path):
        options.refuse(_OF_VIDEO, f"{PICTURE} files")
        sequence.check(options.force)
    else:
        options.refuse((*_OF_VIDEO, *_OF_TIME), f"a {PICTURE} file")
        check_destination(path, options.force)
        options = structs.replace(options, duration=0.0)
    (clip, _, _), settings = _footage(source, options, _settings(options), reporter)
    check = _flash_check(options, settings)
    with reporter.working("Rendering") as progress:
        if sequence:
            stills.write_sequence(clip, sequence, settings, progress, check)
        else:
            stills.write_picture(clip, path, settings, progress)
    return clip, check


def _sound(source: str, path: Path, options: Options, reporter: Reporter) -> _Written:
    options.refuse((*_OF_PICTURES, "mute"), f"a {SOUND} file")
    formats.require_codecs(formats.WAV.codecs)
    check_destination(path, options.force)

    from gpu_puzzles.film.output import recording

    clip, _, bed = _filmed(source, options, reporter)
    with reporter.working("Mixing") as progress:
        recording.write_sound(clip, path, _settings(options), progress, bed)
    return clip, None


def _replay(source: str, path: Path, options: Options, reporter: Reporter) -> _Written:
    of_films = (*_OF_PICTURES, *_OF_TIME, "highlight", "slow_motion", "camera")
    options.refuse(of_films, f"a {REPLAY} file")
    if not sources.is_one_game(source):
        raise WrongCallError(f"{source} is many games, so it has no one replay; name a game")
    check_destination(path, options.force)
    text = format_replay(ended_after(*sources.played(source, options, reporter)))
    with reporter.working("Writing"):  # a signal waits until the file is whole
        write_text(path, text)
    return None, None


_WRITERS = {
    **dict.fromkeys(formats.MOVING, _film),
    PICTURE: _pictures,
    SOUND: _sound,
    REPLAY: _replay,
}


def _check_only(source: str, options: Options, reporter: Reporter) -> _Written:
    options.refuse(_OF_VIDEO, "a check that writes no file")
    (clip, _, _), settings = _footage(source, options, _settings(options), reporter)
    check = FlashCheck(settings.fps)
    with reporter.working("Rendering") as progress:
        deque(ClipRenderer(clip, settings).arrays(progress, check), maxlen=0)
    return clip, check


def _with_own_bot(options: Options) -> Options:
    """Only here, since options that were read from a file must never name code."""
    return structs.replace(options, bot=options.bot and bot_named(options.bot))


def _settings(options: Options, form: formats.Format = formats.MOVING[".mp4"]) -> Settings:
    return Settings(
        options.size or form.size,
        formats.frame_rate(options.fps or form.fps),
        Look(),
        sound=not options.mute,
        music=not options.no_music,
        fade=options.fade,
        loop=options.loop,
        sub_frames=options.motion_blur or 1,
        samples=options.samples or 1,
        most_bytes=options.max_size,
    )


def _footage(
    source: str, options: Options, settings: Settings, reporter: Reporter
) -> tuple[Footage, Settings]:
    OffscreenRenderer(settings.size)  # a missing driver is refused before the bot plays
    footage = _filmed(source, options, reporter)
    return footage, replace(settings, look=footage.look)


def _filmed(source: str, options: Options, reporter: Reporter) -> Footage:
    find = cut_footage if sources.is_cut_list(source) else sources.footage
    return find(source, options, reporter)


def _flash_check(options: Options, settings: Settings) -> FlashCheck | None:
    return FlashCheck(settings.fps) if options.check_flashes else None


def _refuse_broken_show(source: str, clip: Clip) -> None:
    """The recording is kept, but it is not the one that its seed should give."""
    if source == ATTRACT:
        from gpu_puzzles.attract.show import Show

        if isinstance(clip.source, Show) and clip.source.faults.count:
            raise RefusalError("the errors above cut part of the show short")
