"""The rules of pacing, held against the feats of real games. Nothing is drawn."""

from itertools import islice, pairwise

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.attract.show import Show
from gpu_puzzles.attract.show_file import NO_FILE, Entry
from gpu_puzzles.attract.supply import Samples
from gpu_puzzles.attract.tables import TABLE_SECONDS
from tests.attract.pacing import broken_rules

GAMES = tuple(catalog.PACKAGES)


@pytest.mark.parametrize(
    ("name", "mode", "seeds"),
    [
        ("mines", None, 9), ("blockfall", None, 2), ("bricks", None, 1), ("2048", None, 1),
        ("colorpop", "versus", 1),
    ],
)  # fmt: skip
def test_a_bots_rounds_are_well_paced(name, mode, seeds):
    """The cheaper its bot, the more seeds a game gets. benchmarks/pacing.py has more of each."""
    entry = Entry(name, mode)
    for seed in range(seeds):
        show = Show(Schedule(GAMES, "casual", seed, file=NO_FILE._replace(rounds=(entry,))))
        on = show.at(0.0).round
        assert not on.demo.stands_in and not broken_rules(on.demo, on.edits[on.demo]), on.demo


@pytest.mark.parametrize("name", GAMES)
def test_so_is_each_stand_in(name):
    demo = Samples()[name]
    assert not broken_rules(demo, demo.cut(20.0, directed=True))


def test_every_game_has_been_on_within_two_minutes_and_the_mix_has_every_kind_of_round():
    entries = list(islice(Schedule(GAMES, "casual", 1).entries(), 14))
    last_game = max(next(n for n, one in enumerate(entries) if one.game == name) for name in GAMES)
    longest = [TABLE_SECONDS if entry.scores else 25.0 for entry in entries]
    assert sum(longest[:last_game]) < 115
    assert {entry.game for entry in entries if entry.mode == "versus"} == {"blockfall", "colorpop"}
    assert all(any(getattr(one, kind) for one in entries) for kind in ("scores", "wall", "replay"))
    assert all(one != other for one, other in pairwise(entries))


def test_a_round_that_names_no_game_takes_the_next_that_has_its_mode():
    file = NO_FILE._replace(rounds=(Entry(), Entry(mode="versus")))
    entries = Schedule(("mines", "2048", "blockfall"), "casual", 1, file=file).entries()
    assert [one.game for one in islice(entries, 4)] == ["mines", "blockfall", "mines", "blockfall"]
