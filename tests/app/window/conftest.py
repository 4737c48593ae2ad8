import shutil

import pytest

from tests.app.window.desktop import desktop


@pytest.fixture
def display():
    """A test that asks for it is left out on other systems than Linux."""
    if not all(map(shutil.which, ("Xvfb", "openbox", "xdotool"))):
        pytest.skip("needs xvfb, openbox and xdotool")
    with desktop() as name:
        yield name
