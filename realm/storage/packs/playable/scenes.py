"""Scenes that name what the vocabulary lacks, or that evidently open each other without end."""

from collections.abc import Iterator

from realm.model.content import ENCOUNTER_KINDS, Content
from realm.model.rules import Effects
from realm.model.scenes import Scene
from realm.model.vocabulary.roles import ROLES
from realm.storage.faults import Fault, Trail, indefinite, listed
from realm.storage.packs.playable.loops import refuse_loop
from realm.storage.packs.playable.triggers import when_and_about


def scene(card: Scene, content: Content) -> Iterator[Fault]:
    yield from when_and_about(card.when, card.about, content, "opens a scene")
    yield from _cast(card, content)
    for kind in ENCOUNTER_KINDS if card.danger else ():
        if card.id in content.table(kind):
            cause = f"`{card.id}` is the id of both the {kind} and the dealt scene"
            yield Fault((), cause, "rename one, because the encounter deck mixes them")


def _cast(card: Scene, content: Content) -> Iterator[Fault]:
    for name, role in card.roles().items():
        path = ("cast", name)
        if role.is_ not in ROLES:
            cause = f"no kind of role `{role.is_}`"
            yield Fault(path, cause, f"use {listed(ROLES)}", (role.is_, ROLES))
            continue
        entries = content.table(kind := ROLES[role.is_].kind)
        if strangers := [key for key in role.among if key not in entries]:
            cause = f"no {kind} `{strangers[0]}`"
            yield Fault((*path, "among"), cause, "name one that exists", (strangers[0], entries))
        elif not any(map(role.admits, entries.values())):
            tagged = f" with the tag `{role.tag}`" if role.tag else ""
            cause = f"the role `{name}` can never be cast: there is no {kind}{tagged} for it"
            yield Fault(path, cause, f"add {indefinite(kind)}{tagged}, or change the role")


def chains(content: Content) -> Iterator[Fault]:
    graph: dict[str, dict[str, Trail]] = {}

    def link(node: str, effects: Effects, path: Trail) -> None:
        if all(effect.verb != "ending" for effect in effects):
            for at, effect in enumerate(effects):
                if effect.verb in ("scene", "roll"):
                    graph.setdefault(node, {})[f"{effect.verb} {effect.ref}"] = (*path, "do", at)

    for key, card in content.scene.items():
        if not card.choices:
            link(f"scene {key}", card.do, ("scene", key))
    for key, roll in content.roll.items():
        if len(roll.results) == 1 and not roll.results[0].if_:
            link(f"roll {key}", roll.results[0].do, ("roll", key, "results", 0))
    yield from refuse_loop(graph, "give one of the scenes a choice, or let it open no other")
