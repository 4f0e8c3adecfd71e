"""Realm and its libraries as Python source, taken from this installation.

Bytecode and compiled modules belong to one Python on one system, so neither is shipped.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import Distribution, PackageNotFoundError, PackagePath, distribution
from pathlib import Path

import realm
from realm.core.errors import RealmError
from realm.storage.packs.bundles import zipped
from realm.storage.packs.cache import SHIPPED
from realm.storage.packs.files import is_clutter

_PACKAGE = Path(realm.__file__).parent
_NOT_PLAYED = ("cli/", "authoring/", "content/", "web/static/", "web/preview/", "web/publishing/")
_LIBRARIES = (
    *("attrs", "cattrs", "charset-normalizer", "filelock", "markdown-it-py", "networkx"),
    *("openpyxl", "platformdirs", "rich", "tomli"),
)
# rich only measures text here.
_LEFT_OUT = ("pygments",)
_LICENCE = re.compile("licen[cs]e|copying|notice|authors", re.IGNORECASE)


@cache
def zips() -> Mapping[str, bytes]:
    return {"engine.zip": zipped(_sources()), "packs.zip": zipped(_shipped_packs())}


@cache
def libraries() -> list[Distribution]:
    """Those that a game uses, and all that they require."""
    found: dict[str, Distribution] = {}
    waiting = list(_LIBRARIES)
    for name in waiting:
        if name in found or name in _LEFT_OUT:
            continue
        try:
            found[name] = library = distribution(name)
        except PackageNotFoundError:
            raise RealmError(f"{name} is not installed. Install Realm again with pip.") from None
        # What has a marker is for an extra, another system or an older Python.
        needs = (re.match(r"[\w.-]+(?!.*;)", each) for each in library.requires or ())
        waiting += [re.sub(r"[_.]", "-", need[0].lower()) for need in needs if need]
    return list(found.values())


def _sources() -> dict[str, bytes]:
    files = {
        f"realm/{name}": path.read_bytes()
        for name, path in _files_in(_PACKAGE)
        if path.suffix in (".py", ".json") and not name.startswith(_NOT_PLAYED)
    }
    for library in libraries():
        for file in _listed(library):
            if file.suffix == ".py" and not {"tests", ".."}.intersection(file.parts):
                files[file.as_posix()] = file.read_binary()
    return dict(sorted(files.items()))


def _shipped_packs() -> dict[str, bytes]:
    """A player's bundle may require any of them."""
    return {name: path.read_bytes() for name, path in _files_in(SHIPPED) if path.suffix == ".toml"}


def licence(library: Distribution) -> str:
    texts = [
        file.read_binary().decode(errors="replace").strip()
        for file in _listed(library)
        if file.parts[0].endswith(".dist-info") and _LICENCE.match(file.name)
    ]
    if not texts:
        raise _incomplete(library, "its licence")
    return "\n\n".join([f"{library.name} {library.version}", *texts])


def _listed(library: Distribution) -> list[PackagePath]:
    if not library.files:
        raise _incomplete(library, "a list of its files")
    return sorted(library.files)


def _incomplete(library: Distribution, lack: str) -> RealmError:
    return RealmError(
        f"A site must hold {library.name}, which was installed without {lack}. "
        "Install Realm with pip in a new virtual environment."
    )


def _files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    named = ((path.relative_to(folder), path) for path in folder.rglob("*") if path.is_file())
    kept = ((name.as_posix(), path) for name, path in named if not any(map(is_clutter, name.parts)))
    yield from sorted(kept)
