"""How the story joins the turn."""

from realm.adventure.base import BaseAdventure
from realm.adventure.rules.context import Context
from realm.adventure.scenes import counters, effects, triggers  # noqa: F401
from realm.adventure.scenes.loops import all_rules
from realm.adventure.scenes.opening import Choosing, SceneTask, open_scene
from realm.adventure.scenes.pace import accosts
from realm.adventure.turn import agenda
from realm.adventure.turn.feature import Feature
from realm.core.errors import require
from realm.model.content import Content, encounters


def _used(content: Content) -> bool:
    return bool(content.scene) or any(rule.when == "midway" for rule in all_rules(content))


def _triggered(game: BaseAdventure, context: Context, trigger: str) -> None:
    triggers.triggered(game, context, trigger)
    if trigger == "start" and context.hero is game.living()[-1] and not game.focused:
        for hero in game.living():
            if opening := game.content.hero[hero.card].opening:
                open_scene(game, Context(hero), opening)


def _turn_spent(game: BaseAdventure, _hero: object, _verb: str) -> None:
    game.state.story.lull += 1
    game.state.story.busy = False


def _dawn(game: BaseAdventure) -> None:
    story, scenes = game.state.story, game.content.scene
    story.accosted = story.accosted and any(
        key in scenes and accosts(scenes[key]) and game.day - day < (scenes[key].pace or 0)
        for key, (_, day) in story.opened.items()
    )


def _verify(game: BaseAdventure) -> None:
    story, counted = game.state.story, game.content.counter
    for key, value in story.counts.items():
        game.require_known("counter", [name := key.partition("/")[0]])
        require(counted[name].within(value) == value, f"the counter {name} is within its bounds")
    require(story.lull >= 0, "the turns since a scene are not below zero")
    for task in story.waiting:
        require(isinstance(task, SceneTask), "only scenes wait for a fight")
        game.require_party((task.hero,))
        task.verify(game)
    for due in story.appointments:
        game.require_party((due.hero,))
        game.require_known("scene", [due.scene])
    game.require_known("quest", story.midways)
    game.require_known("hero", {decision.hero for decision in story.decisions})
    if story.ending:
        game.require_known("ending", [story.ending])
    require(game.state.ending or not story.ending, "an ending ends the game")
    require(story.ending or game.state.ending != "story", "a story ends by an ending")


def _refit(game: BaseAdventure) -> None:
    """What was edited out of the story is forgotten, and what it has been through is kept."""
    state, story, content = game.state, game.state.story, game.content
    story.counts = {
        key: counter.within(value)
        for key, value in story.counts.items()
        if (counter := content.counter.get(key.partition("/")[0]))
    }
    story.met = tuple(key for key in story.met if key in encounters(content))
    story.appointments = tuple(due for due in story.appointments if due.scene in content.scene)

    def stands(task: object) -> bool:
        return not isinstance(task, SceneTask) or task.scene in content.scene

    in_scene = bool(state.agenda) and isinstance(game.task, Choosing)
    story.waiting = tuple(filter(stands, story.waiting))
    state.agenda[:] = filter(stands, state.agenda)
    # The scene on show may be gone, or be left with no open choice.
    if in_scene:
        agenda.advance(game)


FEATURE = Feature(
    used=_used,
    dawn=_dawn,
    turn_spent=_turn_spent,
    before_move=triggers.keep_appointments,
    triggered=_triggered,
    view=lambda game: {"counters": counters.shown(game, game.hero)},
    verify=_verify,
    refit=_refit,
)
