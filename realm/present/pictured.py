"""How a block names an entry whose id would spoil a story."""

from zlib import crc32

from realm.model.content import Content, derived
from realm.model.fields import Entry

SECRET_KINDS = ("scene", "ending")


def _alias(key: str) -> str:
    return f"#{crc32(key.encode()):08x}"


def pictured(kind: str, entry: Entry) -> tuple[str, str] | None:
    """A block's `entry`. A secret one has an alias, and only if it has a picture to show."""
    if kind not in SECRET_KINDS:
        return kind, entry.id
    return (kind, _alias(entry.id)) if entry.icon or entry.art else None


@derived
def aliases(content: Content) -> dict[str, str]:
    """The id that each alias stands for."""
    return {_alias(key): key for kind in SECRET_KINDS for key in content.table(kind)}
