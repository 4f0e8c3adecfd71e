"""The image files that entries name as their `art`."""

from collections.abc import Iterator

from realm.model.content import KINDS
from realm.storage.faults import LOST, Fault, quoted
from realm.storage.packs.loading import Loaded
from realm.storage.packs.named import NamedFile

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
LARGEST_IMAGE = 4_000_000


class Art(NamedFile):
    suffixes = IMAGE_SUFFIXES
    largest = LARGEST_IMAGE


def gallery(loaded: Loaded) -> dict[tuple[str, str], Art]:
    """By kind and id, sound or not."""
    found = {}
    for kind in KINDS if loaded.content else ():
        assert loaded.content
        for key, entry in loaded.content.table(kind).items():
            # An entry with an error may be `LOST`, or have fields that are.
            written = None if entry is LOST else entry.art
            if type(written) is not str or not written:
                continue
            if place := loaded.stack.locate((kind, key, "art")):
                folder = loaded.folder_of(place)
                found[kind, key] = Art(folder.path, written, folder.archive)
    return found


def art_faults(loaded: Loaded) -> Iterator[Fault]:
    for (kind, key), art in gallery(loaded).items():
        if fault := art.fault():
            fix = "give the path of an image, from the folder that holds pack.toml"
            yield Fault((kind, key, "art"), f"{quoted(art.written)} {fault}", fix)
