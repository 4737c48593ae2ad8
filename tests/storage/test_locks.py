import sqlite3

import pytest

from gpu_puzzles.storage import locks


def test_a_lock_is_held_for_the_work_and_no_longer(tmp_path):
    with locks.locked(tmp_path / "a.toml"):
        (lock,) = tmp_path.iterdir()
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            locks.take(lock)
    locks.take(lock).close()
