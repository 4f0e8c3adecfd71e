"""The image files that entries name as their `art`."""

from collections.abc import Iterator

from realm.model.content import KINDS
from realm.storage.faults import LOST, Fault, quoted
from realm.storage.packs.folders import Folder
from realm.storage.packs.loading import Loaded
from realm.storage.packs.named import NamedFile

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
LARGEST_IMAGE = 4_000_000
# In pixels.
LONGEST_SIDE = 4096
ART_FIX = "give the path of an image, from the folder that holds pack.toml"


class Art(NamedFile):
    suffixes = IMAGE_SUFFIXES
    largest = LARGEST_IMAGE


def written(loaded: Loaded, field: str) -> dict[tuple[str, str], str]:
    """Each entry's `icon` or `art`, by kind and id, where it has one."""
    found = {}
    for kind in KINDS if loaded.content else ():
        assert loaded.content
        for key, entry in loaded.content.table(kind).items():
            # An entry with an error may be `LOST`, or have fields that are.
            value = None if entry is LOST else getattr(entry, field)
            if type(value) is str and value:
                found[kind, key] = value
    return found


def gallery(loaded: Loaded) -> dict[tuple[str, str], Art]:
    """By kind and id, sound or not."""
    found = {}
    for (kind, key), name in written(loaded, "art").items():
        if place := loaded.stack.locate((kind, key, "art")):
            folder = loaded.folder_of(place)
            found[kind, key] = Art(folder.path, name, folder.archive)
    return found


def backs_of(folder: Folder) -> dict[str, Art]:
    """A pack's pictures for the backs of printed cards, by deck, sound or not."""
    return {
        deck: Art(folder.path, name, folder.archive) for deck, name in folder.pack.backs.items()
    }


def art_faults(loaded: Loaded) -> Iterator[Fault]:
    for (kind, key), art in gallery(loaded).items():
        if fault := art.fault():
            yield Fault((kind, key, "art"), f"{quoted(art.written)} {fault}", art.hint() or ART_FIX)
