"""The slow part of the start. The worker keeps an image of the memory that it leaves.

So nothing here may depend on the author's packs or the player's saves, or keep a file open.
"""

import gc
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from zipimport import zipimporter

# The worker lays out these folders and files.
SAVES, SHIPPED, GAME = Path("/saves"), Path("/packs"), Path("/game.zip")
# The packages of Realm that a game needs, lowest first.
_PACKAGES = (
    *("core", "model", "combat", "world", "tavern", "adventure", "bots", "prose"),
    *("storage", "session", "present"),
)
_BUNDLES_ONLY = "realm.storage.packs.sheets"


class _Importer(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The standard one compiles the module to answer, which doubles the cost of an import."""
        end = "/__init__.py" if self.is_package(fullname) else ".py"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{end}"


def prepare() -> Iterator[float]:
    """Yields the share of the work that is done."""
    gc.disable()
    warnings.simplefilter("ignore")
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()
    from realm.storage.packs import cache

    # They cannot lie beside the code, which is in a zip.
    cache.SHIPPED = SHIPPED
    for done, package in enumerate(_PACKAGES, 1):
        _import_all(f"realm.{package}")
        yield done / (len(_PACKAGES) + 2)
    _rehearse()
    os.environ["REALM_SAVES"] = str(SAVES)
    gc.freeze()
    gc.set_threshold(5_000)
    gc.enable()


def serve() -> Callable[[str], str]:
    """What answers the page, once the saves are in their folder."""
    from realm.web.published.host import Host

    return Host(GAME).handle


def _import_all(name: str) -> None:
    """A module that was left until its first use would be compiled in mid-move, at every visit."""
    for found in iter_modules(getattr(import_module(name), "__path__", [])):
        if f"{name}.{found.name}" != _BUNDLES_ONLY:
            _import_all(f"{name}.{found.name}")


def _rehearse() -> None:
    """Readers and writers are generated at their first use. The tutorial is in every site."""
    from realm.web.published.host import Host

    os.environ["REALM_SAVES"] = "/tmp/rehearsal"
    host = Host(GAME)
    reply = host.answer({"begin": "", "resume": None})
    for line in ("tutorial", "1", "quit", "continue", "quit"):
        reply = host.answer({"line": line, "number": reply["number"]})
