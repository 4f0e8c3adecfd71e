"""Talking takes no time, and gains nothing by being done again on the same day."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.people.directory import introduce, life, note, present, regard
from realm.adventure.people.events import Recalled, Spoke
from realm.adventure.rules.context import Context
from realm.adventure.scenes import casting, pace
from realm.adventure.scenes.opening import is_fresh, open_scene
from realm.adventure.turn.verbs import verb
from realm.model.content import Content, derived
from realm.model.people import COLD
from realm.model.scenes import Scene


@derived
def _own_scenes(content: Content) -> dict[str, list[Scene]]:
    """By person, the highest priority first. Those left to chance are promised to nobody."""
    found: dict[str, list[Scene]] = {}
    for scene in sorted(content.scene.values(), key=lambda scene: (-scene.priority, scene.id)):
        if scene.when == "talk" and scene.about and scene.chance == 100:
            found.setdefault(scene.about, []).append(scene)
    return found


def new_scene(game: BaseAdventure, hero: Adventurer, key: str) -> Scene | None:
    context, opened = Context(hero, other=key), game.state.story.opened
    unseen = (s for s in _own_scenes(game.content).get(key, ()) if s.id not in opened)
    fresh = (s for s in unseen if is_fresh(game, s))
    return next((s for s in fresh if casting.cast(game, context, s) is not None), None)


def holds_back(game: BaseAdventure, hero: Adventurer, key: str) -> bool:
    """Whether they have a story that they will not put forward as yet."""
    scene = new_scene(game, hero, key)
    return scene is not None and not pace.is_pressed(game, scene)


def urgency(game: BaseAdventure, hero: Adventurer, key: str) -> int:
    """A story under way, then one that leads somewhere, then any other, then none."""
    scene = new_scene(game, hero, key)
    return 0 if scene is None else 3 if scene.follows_up() else 1 + scene.leads_on()


def _greetings(game: BaseAdventure, hero: Adventurer, key: str) -> list[int]:
    """Those that hold. Somebody who is cold keeps their everyday ones to themselves."""
    context, cold = Context(hero, other=key), regard(game, key) <= COLD
    lines = enumerate(game.content.person[key].greetings)
    return [at for at, line in lines if (holds(game, context, line.if_) if line.if_ else not cold)]


def _of_friends(game: BaseAdventure, key: str) -> dict[str, Recalled]:
    """What they have yet to bring up, by the note that they keep of having done so."""
    own, friends = life(game, key), game.content.person[key].friends
    found = [Recalled(key, each, "dead") for each in friends if life(game, each).fate == "dead"]
    if own.memory and own.memory.friend:
        how = own.memory.amount > 0
        found.append(Recalled(key, own.memory.friend, "helped" if how else "wronged"))
    notes = {f"{each.how}/{each.friend}": each for each in found}
    return {name: each for name, each in notes.items() if name not in own.said}


def has_news(game: BaseAdventure, hero: Adventurer, key: str) -> bool:
    """Whether a talk is sure to bring something that has not been heard."""
    own, lines = life(game, key), game.content.person[key].greetings
    if not own.met or new_scene(game, hero, key) or _of_friends(game, key):
        return True
    # One new remark a day is enough to be pressed for.
    return own.talked < game.day and any(
        lines[at].if_ and f"greeting/{at}" not in own.said for at in _greetings(game, hero, key)
    )


def remember_saying(game: BaseAdventure, key: str, what: str) -> bool:
    """Whether it is the first time."""
    said = life(game, key).said
    if what not in said:
        note(game, key, said=(*said, what))
    return what not in said


def _greet(game: BaseAdventure, key: str, fit: list[int]) -> None:
    own = life(game, key)
    text = ""
    if fit:
        new = (at for at in fit if f"greeting/{at}" not in own.said)
        at = next(new, fit[own.talks % len(fit)])
        variants = game.content.person[key].greetings[at].variants()
        text = variants[own.talks // len(fit) % len(variants)]
        remember_saying(game, key, f"greeting/{at}")
    game.say(Spoke(key, text))


def _talk(game: BaseAdventure, hero: Adventurer, key: str) -> None:
    own, story, context = life(game, key), game.state.story, Context(hero, other=key)
    # All is judged before they count as met, so that `not met` can choose their first words.
    scene, fit, waiting = new_scene(game, hero, key), _greetings(game, hero, key), story.waiting
    told = len(game.events)
    if own.talked < game.day:
        game.fire(context, "talk")
    if scene and story.waiting == waiting:
        open_scene(game, context, scene.id)
    fired = game.events[told:]
    del game.events[told:]
    introduce(game, key)
    recalled = _of_friends(game, key)
    for name, event in recalled.items():
        remember_saying(game, key, name)
        game.say(event)
    if story.waiting == waiting and not recalled:
        _greet(game, key, fit)
    game.events += fired
    note(game, key, talked=game.day, talks=own.talks + 1)
    game.state.people.talking = key


VERBS = (verb("talk", present, _talk, "nobody_here"),)
