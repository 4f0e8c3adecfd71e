"""Opinions that wait for something that never happens."""

from collections.abc import Iterator

from realm.model.content import KINDS, Content
from realm.model.people import Opinion
from realm.model.vocabulary import TRIGGERS
from realm.storage.faults import Fault, listed


def opinion(card: Opinion, content: Content) -> Iterator[Fault]:
    world = [name for name, trigger in TRIGGERS.items() if "world" in trigger.contexts]
    if card.when is None:
        return
    if card.when not in world:
        cause = f"no trigger `{card.when}` calls for an opinion"
        yield Fault(("when",), cause, f"use {listed(world)}", (card.when, world))
    elif card.about and (about := TRIGGERS[card.when].about) == "":
        fix = "leave it out, or test what you mean with `if`"
        yield Fault(("about",), f"`{card.when}` is about nothing", fix, in_key=True)
    elif card.about:
        kinds = [*(about.split("|") if about else KINDS), *["approach"] * (card.when == "bypass")]
        words = {key for kind in kinds for key in content.table(kind)}
        for kind in {"monster", "person"}.intersection(kinds):
            words.update(tag for each in getattr(content, kind).values() for tag in each.tags)
        if card.about not in words:
            cause = f"`{card.when}` is never about `{card.about}`"
            yield Fault(("about",), cause, "name an id or a tag that exists", (card.about, words))
