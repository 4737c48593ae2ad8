"""Turns the SOURCE of a recording, with its options, into something to film."""

import os
from pathlib import Path
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.audio.synth import Wave
from gpu_puzzles.base.errors import WrongCallError, quoted
from gpu_puzzles.bots import setting_up
from gpu_puzzles.bots.choosing import EXPERT, refuse_people
from gpu_puzzles.film.clips.bot_game import bot_game
from gpu_puzzles.film.clips.clip import Clip, ClipRequest, of_endless, of_replay
from gpu_puzzles.film.clips.names import ATTRACT, LAST, TRAILER, replay_path
from gpu_puzzles.film.options import DIRECTOR, Options
from gpu_puzzles.film.reporter import Reporter
from gpu_puzzles.gfx.camera import LEVEL, Pose
from gpu_puzzles.gfx.look import Look, hud_parts
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.sim.run import naming_desync

_SHOW_FLAGS = ("games", "wall", "show")
_GAME_FLAGS = ("opponent", "mode", "set", "board")


class Footage(NamedTuple):
    clip: Clip
    look: Look
    bed: Wave | None = None  # stereo music, from the film's first sample


def is_cut_list(source: str) -> bool:
    return source == TRAILER or source.lower().endswith(".toml")


def is_one_game(source: str) -> bool:
    return source != ATTRACT and not is_cut_list(source)


def check_source(source: str, options: Options) -> None:
    """Refuses all that can be known without a bot playing or a replay being read."""
    check_flags(source, options)
    if source in catalog.PACKAGES:
        _bot_header(source, options, options.seed or 0, lambda text: None)


def check_flags(source: str, options: Options) -> None:
    """Reads no file, since a board may come through a pipe."""
    if source == ATTRACT:
        options.refuse((*_GAME_FLAGS, "highlight", "transparent"), "attract mode")
    elif is_cut_list(source):
        options.refuse((*_GAME_FLAGS, *_SHOW_FLAGS, "highlight", "slow_motion"), "a cut list")
    elif source in catalog.PACKAGES:
        options.refuse(_SHOW_FLAGS, "one game")
    elif source == LAST or Path(source).suffix or os.path.lexists(source):
        options.refuse((*_GAME_FLAGS, "seed", *_SHOW_FLAGS), "a replay, which has its own")
    else:
        known = ", ".join((*catalog.PACKAGES, LAST, ATTRACT, TRAILER))
        raise WrongCallError(f"{quoted(source)} is neither a file nor one of: {known}")
    look_for(options, _is_directed(source, options))


def footage(source: str, options: Options, reporter: Reporter, steady: bool = False) -> Footage:
    directed = _is_directed(source, options)
    look = look_for(options, directed)
    if source == ATTRACT:
        return Footage(_show(options, directed, reporter), look)
    replay, request = played(source, options, reporter)
    request = request._replace(directed=directed, steady=steady or request.steady)
    with naming_desync(source), reporter.working("Checking the replay") as progress:
        clip = of_replay(replay, request, progress)
    if moment := clip.highlight:
        found = f"{moment.label} at {moment.climax:.2f} s"
        reporter.tell(f"Highlight: {found}; starting at {clip.start:.2f} s")
    elif request.highlight:
        reporter.tell(f"Nothing stands out; starting at {clip.start:.2f} s")
    return Footage(clip, look)


def played(source: str, options: Options, reporter: Reporter) -> tuple[Replay, ClipRequest]:
    """A stored game, or a bot's with what the options left open filled in."""
    if source not in catalog.PACKAGES:
        return catalog.load_replay(replay_path(source)), _request(options)
    seed = setting_up.chosen_seed(options.seed)
    header = _bot_header(source, options, seed, reporter.warn)
    if options.seed is None:  # only now, so that a refusal stands alone
        reporter.tell(f"seed {seed}")
    with reporter.waiting("The bot is playing") as progress:
        return bot_game(header, _request(options), progress)


def look_for(options: Options, directed: bool) -> Look:
    hud = options.hud or ("none" if options.no_hud else "clean" if directed else "full")
    if options.no_hud and hud != "none":
        raise WrongCallError(f"--no-hud and --hud {hud} disagree; leave one out")
    if hud == "none":
        options.refuse(("bot_view",), "a recording with no HUD")
    return Look(
        options.quality or "high",
        options.reduced_motion,
        hud=hud_parts(hud, advice=options.bot_view),
        camera=options.camera if isinstance(options.camera, Pose) else LEVEL,
        backgrounds=options.backgrounds,
        transparent=options.transparent,
    )


def _is_directed(source: str, options: Options) -> bool:
    if options.reduced_motion or options.camera:
        return not options.reduced_motion and options.camera == DIRECTOR
    return bool(options.highlight) or source in catalog.PACKAGES or not is_one_game(source)


def _request(options: Options) -> ClipRequest:
    return ClipRequest(
        options.start,
        options.duration,
        options.speed,
        highlight=options.highlight > 0,
        slow_motion=options.slow_motion,
        nth=options.highlight or 1,
        steady=options.reduced_motion,
    )


def told_seed(options: Options, reporter: Reporter) -> int:
    """Tells one that it had to pick, so that the film can be made again."""
    seed = setting_up.chosen_seed(options.seed)
    if options.seed is None:
        reporter.tell(f"seed {seed}")
    return seed


def _bot_header(name: str, options: Options, seed: int, tell: setting_up.Tell) -> Header:
    mode, settings = setting_up.with_opponent(options.mode, options.set, options.opponent)
    bot = setting_up.chosen_bot(options.bot or EXPERT, [name], mode, tell)
    demos = catalog.game(name).demos
    if demos and mode is None and not settings and options.board is None:
        mode = demos.mode
    game, setup = setting_up.set_up(name, mode, seed, settings, options.board, tell)
    game.start(setup)  # which may refuse it
    refuse_people(header := Header(game, setup, bot))
    return header


def _show(options: Options, directed: bool, reporter: Reporter) -> Clip:
    from gpu_puzzles.attract.show import recorded_show

    names = catalog.named(options.games)
    if options.wall:
        names = list(dict.fromkeys(names))
    bot = setting_up.chosen_bot(options.bot or EXPERT, names, None, reporter.warn)
    path = None if options.show is None else Path(options.show)
    show = recorded_show(names, bot, told_seed(options, reporter), options.wall, path, directed)
    clip = of_endless(show, ClipRequest(options.start, options.duration, options.speed))
    with reporter.waiting("The bots are playing"):
        show.prepare(clip.start)  # which plays every round up to there
    return clip
