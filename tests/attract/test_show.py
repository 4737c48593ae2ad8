import numpy as np

from gpu_puzzles.attract.schedule import ROUND_SECONDS, SHORTEST_DEMO_SECONDS, Schedule, Slot
from gpu_puzzles.attract.show import SPOTLIGHT_SECONDS, Show
from gpu_puzzles.gfx.look import Look
from tests.film.films import frames_of, sound_of
from tests.support import cli, offscreen


def test_short_games_are_followed_by_more_until_the_round_is_full():
    slot, lasted = Slot(), []
    while slot.round == 0:
        lasted.append(min(11.0, slot.seconds))
        slot = slot.after(lasted[-1])
    assert ROUND_SECONDS - SHORTEST_DEMO_SECONDS < sum(lasted) <= ROUND_SECONDS
    assert slot == Slot(1)


def test_the_show_is_the_same_for_one_seed_whichever_way_it_is_read():
    size, look = (160, 90), Look("low")
    played, sought, other = (Show(Schedule(["bricks"], "casual", seed)) for seed in (5, 5, 6))
    heard = [sound for n in range(500) for sound in played.sounds(n / 10, (n + 1) / 10)]
    one, two, three = (
        offscreen(size).render(show.frame(2.0, size, look)) for show in (played, sought, other)
    )
    assert np.array_equal(one, two) and not np.array_equal(one, three)
    assert heard == sought.sounds(0.0, 50.0) and heard[0].birth < 5 and heard[-1].birth > 45


def test_the_walls_spotlight_goes_round_and_takes_the_music_with_it():
    show = Show(Schedule(["mines", "colorpop"], "casual", 1), wall=True)
    times = [SPOTLIGHT_SECONDS * turn + 1 for turn in range(3)]
    assert [show.playing(time).demo.name for time in times] == ["mines", "colorpop", "mines"]
    first, second, third = (show.music(time)[0] for time in times)
    assert first is third is not second


def test_the_wall_is_recorded_with_sound_and_every_game_moving(tmp_path):
    flags = ("--games", "bricks,colorpop", "--bot", "casual", "--seed", 1, "--quality", "low")
    timing = ("--start", 2, "--duration", 2, "--fps", 5, "--size", "320x120")
    result = cli("record", "attract", "--wall", *flags, *timing, "-o", tmp_path / "wall.mp4")
    assert result.status == 0, result.err
    frames = frames_of(tmp_path / "wall.mp4")
    assert len(frames) == 10 and np.abs(sound_of(tmp_path / "wall.mp4")).max() > 0.02
    left, right = np.hsplit(np.abs(frames[-1] - frames[0]).max(axis=2) > 60, 2)
    assert left.sum() > 30 and right.sum() > 30


def test_only_attract_mode_has_a_wall(tmp_path):
    result = cli("record", "mines", "--wall", "-o", tmp_path / "a.png")
    assert result.status == 2 and "--wall" in result.err
