import pytest

from tests.workshop.balance.toys import Coin


@pytest.fixture
def coin(install):
    return install(Coin())
