"""A sheet of every entry repeats other packs' cells. What it does not alter stays theirs.

The pack that wrote a field decides whose marks it means, and the pace of a scene.
"""

import re
from typing import Any

from realm.storage.packs.files import Document
from realm.storage.packs.stacking import Stack
from realm.storage.words import folded


def without_restated(document: Document, stack: Stack) -> Document:
    tables: dict[str, Any] = {kind: {} for kind in document.data}
    for kind, entries in document.data.items():
        for name, fields in entries.items():
            base = stack.drafts[kind].get(name)
            if base and fields.get("change") is True:
                # The same path is another picture in another pack.
                same = base.fields.keys() & fields.keys() - {"art"}
                same = {key for key in same if _evened(fields[key]) == _evened(base.fields[key])}
                if isinstance(unset := fields.get("unset"), list):
                    same -= {*map(folded, unset)}
                fields = {key: value for key, value in fields.items() if key not in same}
                if len(fields) == 1:
                    continue
            tables[kind][name] = fields
    return document._replace(data=tables)


def _evened(value: Any) -> Any:
    """Without the wrapping of its lines. The order of a table's keys counts."""
    if isinstance(value, str):
        return [part.split() for part in re.split(r"\n\s*\n", value.strip())]
    if isinstance(value, dict):
        return [(folded(key), _evened(item)) for key, item in value.items()]
    return list(map(_evened, value)) if isinstance(value, list) else value
