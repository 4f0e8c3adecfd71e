"""Opinions that wait for something that never happens."""

from collections.abc import Iterator, Sequence

from realm.model.content import Content
from realm.model.people import Opinion
from realm.storage.faults import Fault
from realm.storage.packs.playable.triggers import when_and_about


def opinion(card: Opinion, content: Content) -> Iterator[Fault]:
    def others(kinds: Sequence[str]) -> list[str]:
        tagged = (getattr(content, kind) for kind in ("monster", "person") if kind in kinds)
        tags = [tag for table in tagged for each in table.values() for tag in each.tags]
        return [*tags, *(content.approach if card.when == "bypass" else ())]

    return when_and_about(card.when, card.about, content, "calls for an opinion", others)
