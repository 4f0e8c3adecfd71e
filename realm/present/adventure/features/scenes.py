"""Scenes, endings and counters."""

from collections.abc import Iterable

from realm.adventure.heroes.hero import Adventurer
from realm.adventure.rules.context import Roles
from realm.adventure.scenes import counters
from realm.adventure.scenes import events as e
from realm.adventure.scenes.opening import Choosing, lines_told, scene_asked
from realm.model.scenes import Counter, Scene
from realm.model.vocabulary.roles import ROLES
from realm.present.adventure import words
from realm.present.adventure.position import Position
from realm.present.adventure.words import PageParts, Telling, question, tells
from realm.present.blocks import Block, Passage, Prose, Told
from realm.present.pictured import pictured
from realm.present.text import Text, headed, styled
from realm.present.voice import Voice
from realm.prose.casting import narrated
from realm.prose.effects import cards_called
from realm.prose.words import capital, count, paragraphs

# The status line has room for no more.
_MOST_IN_STATUS = 2


def scene_text(
    voice: Voice, scene: Scene, lines: Iterable[int], turn: int, roles: Roles
) -> list[Text]:
    variants = [scene.lines()[at].variants() for at in lines]
    told = "\n\n".join(each[turn % len(each)] for each in variants)
    return [*paragraphs(narrated(voice.content, scene, roles, told, voice.name))]


def scene_picture(scene: Scene, roles: Roles) -> tuple[str, str] | None:
    """Its own, or else that of whoever plays in it."""
    parts = scene.roles()
    players = ((ROLES[parts[name].is_].kind, key) for name, key in roles if name in parts)
    return pictured("scene", scene) or next(players, None)


@question(Choosing, "choose what to do")
def _scene(position: Position) -> PageParts:
    task, scene = position.game.question(Choosing), scene_asked(position.game)
    text = scene_text(position.voice, scene, lines_told(scene, task.held), task.earlier, task.roles)
    passage = Passage("", text, scene_picture(scene, task.roles))
    return PageParts(scene.name, [passage], position.legal, position.closed("choose"))


@tells(e.SceneOpened)
def _opened(telling: Telling, event: e.SceneOpened) -> list[Passage]:
    game, voice = telling.game, telling.voice
    task = game.task if game.state.agenda else None
    asked = isinstance(task, Choosing) and (task.scene, task.earlier) == (
        event.scene,
        event.earlier,
    )
    # Its page tells it, unless it must come before what it has brought about.
    if asked and game.events[-1] is event:
        return []
    scene = voice.content.scene[event.scene]
    whose = "" if voice.solo else f" ({voice.who(event.hero)})"
    text = scene_text(voice, scene, event.lines, event.earlier, event.roles)
    return [Passage(scene.name + whose, text, scene_picture(scene, event.roles))]


@tells(e.EndingReached)
def _ending(telling: Telling, event: e.EndingReached) -> list[Told]:
    ending = telling.voice.content.ending[event.ending]
    name, text = styled("good" if ending.won else "bad", ending.name), paragraphs(ending.text)
    picture = pictured("ending", ending)
    return [name, Passage("", text, picture)] if picture else [name, *text]


def _level(counter: Counter, value: int) -> str:
    return f"{value}/{counter.most}" if counter.most and not counter.least else str(value)


@tells(e.Counted)
def _counted(telling: Telling, event: e.Counted) -> list[Text]:
    voice, counter = telling.voice, telling.voice.content.counter[event.counter]
    whose = f" for {voice.who(event.hero)}" if counter.each and not voice.solo else ""
    change = f"{capital(counter.name)} {event.amount:+}{whose}, now {_level(counter, event.value)}."
    return [[("", change), *telling.flavour("counter", counter.id)]]


@tells(e.Rolled)
def _rolled(telling: Telling, event: e.Rolled) -> list[Text]:
    roll = telling.voice.content.roll[event.roll]
    result = roll.results[event.result]
    says = paragraphs(result.says) or ([] if result.do else ["Nothing comes of it."])
    return [*(text for _, text in telling.flavour("roll", roll.id)), *says]


@tells(e.Surprised)
def _surprised(_telling: Telling, _event: e.Surprised) -> list[Text]:
    return []


@tells(e.DealBiased)
def _biased(telling: Telling, event: e.DealBiased) -> list[Text]:
    cards = cards_called(telling.voice.content, event.cards)
    if event.days is None:
        return [f"You have drawn {cards} to you."]
    return [f"You will keep {cards} away for {count(event.days, 'day')}."]


def _in_play(position: Position, hero: Adventurer) -> list[tuple[Counter, str]]:
    """The shown counters that the story has come to, with their levels."""
    story, found = position.state.story, []
    # A hero's own resource is shown with their talents.
    own = {getattr(card, "resource", None) for card in position.content.hero.values()}
    for key, value in counters.shown(position.game, hero).items():
        counter = position.content.counter[key]
        if key in own:
            continue
        if story.key(counter, hero.card) in story.counts or (value and not counter.each):
            found.append((counter, _level(counter, value)))
    return found


def _listed(position: Position, hero: Adventurer, each: bool) -> list[Block]:
    levels = _in_play(position, hero)
    return [Prose(headed(capital(c.name), f"{level}.")) for c, level in levels if c.each == each]


def _status(position: Position) -> list[Text]:
    levels = sorted(_in_play(position, position.hero), key=lambda pair: not pair[0].each)
    return [f"{counter.name} {level}" for counter, level in levels[:_MOST_IN_STATUS]]


words.JOURNAL.append(lambda position: _listed(position, position.hero, each=False))
words.SHEET.append(lambda position, hero: _listed(position, hero, each=True))
words.STATUS.append(_status)
