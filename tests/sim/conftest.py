import pytest

from tests.helpers import write_pack
from tests.sim.common import COMMON
from tests.storage.packs.kit import fen_copy


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """Commands run in a folder that holds the packs `fen` and `common`."""
    fen_copy(tmp_path)
    write_pack(tmp_path / "common", COMMON, pack_id="common")
    monkeypatch.chdir(tmp_path)
    return tmp_path
