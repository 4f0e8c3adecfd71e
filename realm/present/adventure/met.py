"""Help on the story so far: each card that has been met, and how each scene went."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from realm.adventure.scenes.known import met
from realm.model.scenes import Scene
from realm.present.adventure.features.scenes import scene_picture
from realm.present.adventure.position import Position
from realm.present.blocks import Block, Passage
from realm.present.presenter import Topics
from realm.present.text import Text, headed
from realm.present.topics import topics
from realm.prose.casting import narrated
from realm.prose.words import paragraphs, sentence

Page = Callable[[], Sequence[Block]]


def met_topics(position: Position) -> Topics:
    known = frozenset(met(position.game))
    pages = dict(topics(position.content, known))
    scenes: dict[str, list[Page]] = defaultdict(list)
    for key in (key for kind, key in sorted(known) if kind == "scene"):
        name = " ".join(position.content.scene[key].name.casefold().split())
        for word in {name, name.removeprefix("the ")} & pages.keys():
            scenes[word].append(partial(_recalled, position, position.content.scene[key]))
    return pages | {word: partial(_all, [pages[word], *more]) for word, more in scenes.items()}


def _all(pages: Sequence[Page]) -> list[Block]:
    return [block for page in pages for block in page()]


def _recalled(position: Position, scene: Scene) -> list[Block]:
    """The lines that are always told, and the last choice. Nothing of the choices not taken."""
    story = position.state.story
    taken = [each for each in story.decisions if (each.kind, each.card) == ("scene", scene.id)]
    roles = taken[-1].roles if taken else ()
    told = partial(narrated, position.content, scene, roles, naming=position.voice.name)
    text = "\n\n".join(line.variants()[0] for line in scene.lines() if not line.if_)
    lines: list[Text] = [*paragraphs(told(text))]
    if taken and (choice := scene.choices.get(taken[-1].choice)):
        outcome = choice.failure if taken[-1].lucky is False else choice.success
        lines.append(headed("You chose", sentence(told(choice.text))))
        lines += [each for prose in (choice.says, outcome) for each in paragraphs(told(prose))]
    return [
        Passage(
            f"{scene.name}, day {story.opened[scene.id][1]}", lines, scene_picture(scene, roles)
        )
    ]
