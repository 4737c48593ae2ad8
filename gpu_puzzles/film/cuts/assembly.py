"""Turns a cut list into something to film. Every clip is ready before the first frame."""

from pathlib import Path

from msgspec import structs

from gpu_puzzles import catalog
from gpu_puzzles.audio.ambience import NOWHERE
from gpu_puzzles.audio.music import Tune
from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave
from gpu_puzzles.base.errors import RefusalError, WrongCallError
from gpu_puzzles.base.resources import resource
from gpu_puzzles.film.clips import sources
from gpu_puzzles.film.clips.clip import Clip
from gpu_puzzles.film.clips.frame_source import ReplaySource
from gpu_puzzles.film.clips.names import TRAILER
from gpu_puzzles.film.clips.sources import Footage
from gpu_puzzles.film.cuts.cut_list import CutList, Entry, load_cut_list
from gpu_puzzles.film.cuts.montage import Cut, Montage
from gpu_puzzles.film.cuts.music_file import load_music
from gpu_puzzles.film.cuts.parts import CARD_SECONDS, Card, ClipPart
from gpu_puzzles.film.options import Options
from gpu_puzzles.film.reporter import Reporter
from gpu_puzzles.sim.rng import MAX_SEED

_SHORT_BY_SECONDS = 0.02  # less than this is rounding
_MUSIC_SPARE_SECONDS = 2.0  # past the end, so that music which goes on is known to, and faded


def cut_footage(source: str, options: Options, reporter: Reporter) -> Footage:
    path = resource("assets/trailer.toml") if source == TRAILER else Path(source)
    cut_list = load_cut_list(path, options)
    montage = _montage(path, cut_list, options, reporter)
    start = options.start or 0.0
    if start > montage.seconds:
        lasts = f"the film lasts {montage.seconds:.2f} s"
        raise WrongCallError(f"--start {start:g} is past the end: {lasts}")
    rest = (montage.seconds - start) / options.speed
    seconds = rest if options.duration is None else min(options.duration, rest)
    bed = None
    if isinstance(cut_list.music, Path) and seconds:
        bed = _bed(cut_list.music, start, seconds, reporter)
    look = sources.look_for(options, directed=True)
    return Footage(Clip(montage, start, seconds, options.speed), look, bed)


def _montage(path: Path, cut_list: CutList, options: Options, reporter: Reporter) -> Montage:
    title, ending, music, entries = cut_list
    tune = catalog.presentation(music).tune if music in catalog.PACKAGES else None
    tune = tune and tune._replace(ambience=NOWHERE)  # its own place is not the film's
    unseeded = any(one.source in catalog.PACKAGES and one.options.seed is None for one in entries)
    seed = sources.told_seed(options, reporter) if unseeded else 0
    clips, start = [], CARD_SECONDS * bool(title)
    for index, entry in enumerate(entries):
        name = f"{path}: clip {index + 1}"
        try:
            part = _clip_part(entry, (seed + index) & MAX_SEED, tune, start, reporter)
        except RefusalError as error:
            raise RefusalError(f"{name}: {str(error).replace('--start', 'start')}") from error
        if part.seconds < (entry.options.duration or 0.0) - _SHORT_BY_SECONDS:
            reporter.warn(f"{name} lasts only {part.seconds:.2f} s, since its game ends")
        clips.append(part)
        start += part.seconds
    cuts = [Cut(part, entry.fades_in) for part, entry in zip(clips, entries, strict=True)]
    if title:
        cuts.insert(0, Cut(Card(title, clips[0], closes=False), fades_in=False))
    if ending:
        cuts.append(Cut(Card(ending, clips[-1], closes=True), fades_in=True))
    return Montage(cuts, tune, own_tunes=music is None)


def _clip_part(
    entry: Entry, seed: int, tune: Tune | None, start: float, reporter: Reporter
) -> ClipPart:
    options = entry.options
    if entry.source in catalog.PACKAGES and options.seed is None:
        options = structs.replace(options, seed=seed)
    clip, look, _ = sources.footage(entry.source, options, reporter, entry.steady)
    assert isinstance(clip.source, ReplaySource)
    lead = 0.0
    if tune and clip.climax is not None:
        beat = 60 / tune.beats_per_minute
        lead = (start + clip.climax + beat / 2) % beat - beat / 2
    return ClipPart(clip, look, clip.source.builder.run.replay, entry.caption, lead)


def _bed(path: Path, start: float, seconds: float, reporter: Reporter) -> Wave | None:
    bed = load_music(path, start + seconds + _MUSIC_SPARE_SECONDS)[round(start * SAMPLE_RATE) :]
    if (lasts := len(bed) / SAMPLE_RATE) < seconds - _MUSIC_SPARE_SECONDS:
        reporter.warn(f"{path} ends {seconds - lasts:.1f} s before the film does")
    return bed if bed.any() else None
