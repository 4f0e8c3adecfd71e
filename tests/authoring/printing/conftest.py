import pytest


@pytest.fixture
def desk():
    """These tests write their own packs, and look at what else is in the folder."""
