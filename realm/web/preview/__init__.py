"""Live preview: `realm web` follows the edits to a pack's folder.

Its parts are imported only when there is a folder to follow.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from realm.present.app.application import Application
from realm.storage.packs.folders import shipped_ids

if TYPE_CHECKING:
    from realm.web.preview.library import EditedLibrary
    from realm.web.preview.live import Live


def previewed_library(packs: Sequence[str]) -> "EditedLibrary | None":
    """None if the packs are all shipped ones. Raises `PackError` if they cannot be played."""
    if set(packs).issubset(shipped_ids()):
        return None
    from realm.web.preview.library import EditedLibrary

    return EditedLibrary(packs)


def previewing(application: Application, library: "EditedLibrary") -> "Live | None":
    """None if no pack is a folder of the author's, as with a zip."""
    if not library.own:
        return None
    from realm.web.preview.live import Live
    from realm.web.preview.state import Preview

    return Live(Preview(application, library))
