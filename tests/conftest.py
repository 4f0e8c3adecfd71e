import signal
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    """No test touches the player's own cache, even while it is being collected."""
    # A run in the background ignores Ctrl-C, and the programs that tests start would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Likewise a hang-up under nohup. A handler that does nothing is not inherited.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)
    folder, patch = TemporaryDirectory(prefix="realm-cache-"), pytest.MonkeyPatch()
    patch.setenv("REALM_CACHE", folder.name)
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)


@pytest.fixture(autouse=True)
def saves_folder(tmp_path, monkeypatch):
    """No test touches the player's own saves."""
    folder = tmp_path / "saves"
    monkeypatch.setenv("REALM_SAVES", str(folder))
    return folder


@pytest.fixture(scope="session")
def base():
    from realm.storage.packs import load_packs

    return load_packs(["base"])


@pytest.fixture(scope="session")
def released():
    """The release's `base`, which never changes: for tests that depend on its cards or seeds."""
    from tests.helpers import released_content

    return released_content()
