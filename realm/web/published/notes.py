"""What a site remembers beside the saves: whose they are, and the pictures of bundles."""

import json
from hashlib import sha256
from pathlib import Path

from realm.storage.disk import write_file
from realm.storage.packs.art import IMAGE_SUFFIXES
from realm.web.published.bundle import Bundle

_FILE = "site.notes"
# The page knows a picture by this, and reads it from the files that it keeps.
_ART = "picture-"


class Notes:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        path = folder / _FILE
        self._written = path.read_bytes() if path.exists() else b'{"links": {}, "bundles": {}}'
        self._notes = json.loads(self._written)
        # The name of the save that each link began.
        self.links: dict[str, str] = self._notes["links"]
        # By a game's id, the key of the bundle that it is played with.
        self.bundles: dict[str, str] = self._notes["bundles"]

    def write(self) -> None:
        if (data := json.dumps(self._notes).encode()) != self._written:
            write_file(self._folder / _FILE, data, None)
            self._written = data

    def keep_art(self, bundle: Bundle) -> None:
        """A save holds no images. Those of bundles that were never played make way."""
        for path in self._folder.glob(f"{_ART}*.*"):
            if (
                path.suffix in IMAGE_SUFFIXES
                and path.name.split("-")[1] not in self.bundles.values()
            ):
                path.unlink()
        for entry, art in bundle.art.items():
            name = _stem(bundle.key, entry) + art.path.suffix.lower()
            (self._folder / name).write_bytes(art.read())

    def art(self, bundle: str, entry: str) -> str | None:
        """The name of the file that has the picture of `KIND/ID`."""
        names = (_stem(bundle, entry) + suffix for suffix in IMAGE_SUFFIXES)
        return next((name for name in names if (self._folder / name).exists()), None)


def _stem(bundle: str, entry: str) -> str:
    return f"{_ART}{bundle}-{sha256(entry.encode()).hexdigest()[:12]}"
