"""Warnings of the parts of a story that a game would never read."""

from collections.abc import Iterator

from realm.authoring.lint.survey import Survey
from realm.model.content import ENCOUNTER_KINDS, Content, encounters
from realm.storage.faults import Fault


def _unread(content: Content, survey: Survey) -> Iterator[Fault]:
    appointed = {effect.ref for effect in survey.effects["later"]}
    for key, scene in content.scene.items():
        unread = {
            "priority": (scene.priority and not scene.when, "a `when`"),
            "copies": (scene.copies != 1 and not scene.danger, "a `danger`"),
            "repeat": (scene.repeat and not (scene.when or scene.danger), "a `when` or a `danger`"),
            "if": (
                scene.if_ and not (scene.when or scene.danger or scene.cast or key in appointed),
                "a `when`, a `danger` or a `later`",
            ),
        }
        for field, (idle, needed) in unread.items():
            if idle:
                cause = f"`{field}` counts only with {needed}: the effect `scene` always opens it"
                yield Fault(("scene", key, field), cause, "leave it out", in_key=True)


def _after_endings(_: Content, survey: Survey) -> Iterator[Fault]:
    endings = {path[:-1]: path[-1] for path, effect in survey.placed if effect.verb == "ending"}
    for path, effect in survey.placed:
        at = endings.get(path[:-1])
        if at is not None and (effect.verb == "scene" or int(path[-1]) > int(at)):
            fix = "move the `ending` into that scene" if effect.verb == "scene" else "put it first"
            yield Fault(path, "the game has ended before this happens", fix)


def _biases(content: Content, survey: Survey) -> Iterator[Fault]:
    cards = encounters(content)
    tags = {tag for card in cards.values() for tag in getattr(card, "tags", ())}
    words = {*ENCOUNTER_KINDS, "scene", *cards, *tags}
    for path, effect in survey.placed:
        if effect.verb in ("lure", "repel") and effect.ref not in words:
            cause = f"no encounter card has the id, tag or kind `{effect.ref}`"
            yield Fault(path, cause, near=(effect.ref, sorted(words)))


CHECKS = (_unread, _after_endings, _biases)
