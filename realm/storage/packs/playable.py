"""Refuses content whose fields are each well formed, but which the engine could not play."""

from collections.abc import Collection, Iterator, Mapping

from realm.model.content import Content
from realm.storage.faults import Fault


def faults_of(content: Content, ids: Mapping[str, Collection[str]]) -> Iterator[Fault]:
    for hero in content.hero.values():
        for index, name in enumerate(hero.equipped):
            if name in content.item and content.item[name].slot is None:
                yield Fault(("hero", hero.id, "equipped", index), f"`{name}` has no slot")
