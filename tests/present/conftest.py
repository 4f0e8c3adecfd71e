import pytest

from tests.helpers import write_pack
from tests.present.kit import VALE


@pytest.fixture(autouse=True)
def bugs_are_raised(monkeypatch):
    """The shell apologises for a bug and plays on, which would hide it from a test."""
    monkeypatch.setenv("REALM_DEBUG", "1")


@pytest.fixture(scope="session")
def pack(tmp_path_factory):
    """The flags that load the small realm."""
    return "--pack", str(write_pack(tmp_path_factory.mktemp("packs") / "vale", VALE))
