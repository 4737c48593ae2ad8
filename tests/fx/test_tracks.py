import pytest

from gpu_puzzles.fx.tracks import Spring, Track


@pytest.mark.parametrize("spring", [Spring(600, 16), Spring.critical(9)])
def test_retargeting_a_track_keeps_its_value_and_velocity(spring):
    before = Track(spring).toward(5, 0.0)
    after = before.toward(-3, 0.1)
    assert after.at(0.1) == pytest.approx(before.at(0.1))
    assert after.at(0.100001) == pytest.approx(before.at(0.100001), abs=1e-7)
    assert after.at(9) == -3
