"""What a reply's entries look like."""

from typing import Any

from realm.model.content import Content
from realm.present.app.library import Library


def illustrate(reply: dict[str, Any], content: Content, library: Library) -> dict[str, Any]:
    """The icon and the art of each entry in a reply, by `KIND/ID`."""
    return {}
