import pytest

from tests.storage.packs.kit import fen_copy


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """Commands run in a folder that holds the pack `fen`."""
    fen_copy(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path
