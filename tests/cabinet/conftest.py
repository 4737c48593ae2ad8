import pytest

from tests.cabinet.rig import Rig


@pytest.fixture
def rig():
    with Rig() as cabinet:
        yield cabinet
