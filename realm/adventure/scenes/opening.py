"""Opening a scene, and the question that it asks."""

from collections.abc import Sequence

from realm.adventure.base import BaseAdventure
from realm.adventure.events import CutOff
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.rules import choices
from realm.adventure.rules.context import Context, Roles
from realm.adventure.scenes import casting, pace
from realm.adventure.scenes.events import SceneOpened
from realm.adventure.scenes.loops import looping
from realm.adventure.turn.task import Task
from realm.adventure.turn.verbs import verb
from realm.core.errors import Refused, require
from realm.core.records import frozen
from realm.model.rules import Conditions, Power, Rule
from realm.model.scenes import Scene
from realm.model.vocabulary.roles import ROLES

# Of a move's budget, which so allows about a thousand scenes.
_STEPS = 150
_OPENING = Rule(when="scene", do=())


def open_scene(game: BaseAdventure, context: Context, key: str) -> None:
    """Whatever its own fields say. It opens once the present step or fight is over."""
    opening = Opening(game.number(context.hero), key, context.roles, context.other)
    game.state.story.waiting += (opening,)
    game.state.story.lull = 0


def is_fresh(game: BaseAdventure, scene: Scene) -> bool:
    """Whether the campaign and its past openings leave a trigger or a deal free to open it."""
    if game.focused and scene.is_aside():
        return False
    if (opened := game.state.story.opened.get(scene.id)) is None:
        return True
    return scene.repeat and game.day - opened[1] >= scene.cooldown


def meet(game: BaseAdventure, party: Sequence[Adventurer], key: str) -> None:
    """A dealt scene falls to the first hero whom it fits."""
    scene = game.content.scene[key]
    fitted = [hero for hero in party if casting.cast(game, Context(hero), scene) is not None]
    # What was met before it in the same deal may have cost it a role, or been its twin.
    hero = (fitted or party)[0]
    if is_fresh(game, scene) and (fitted or not scene.cast) and pace.has_room(game, hero, scene):
        open_scene(game, Context(hero), key)


def lines_told(scene: Scene, held: Conditions) -> tuple[int, ...]:
    return tuple(at for at, line in enumerate(scene.lines()) if set(line.if_).issubset(held))


@frozen
class SceneTask(Task):
    """If its hero has died, the scene falls to whoever has their quests."""

    shared = True

    scene: str
    roles: Roles = ()

    def verify(self, game: BaseAdventure) -> None:
        game.require_known("scene", [self.scene])
        parts = game.content.scene[self.scene].roles()
        for name, player in self.roles:
            if name in parts and isinstance(self, Choosing):
                game.require_known(ROLES[parts[name].is_].kind, [player])


@frozen
class Opening(SceneTask):
    kind = "open_scene"

    other: str = ""

    def run(self, game: BaseAdventure) -> bool:
        state, story = game.state, game.state.story
        hero = game.hero if game.hero.alive else game.heir(game.hero)
        state.agenda.pop()
        if not self._affordable(game):
            return False
        context = Context(hero, other=self.other, roles=self.roles)
        written = game.content.scene[self.scene]
        roles = casting.best_cast(game, context, written, state.streams["scenes"])
        scene = casting.played(game.content, self.scene, roles)
        context = Context(hero, other=self.scene, roles=roles)
        held, earlier = casting.held(game, context, scene), story.opened.get(scene.id, (0, 0))[0]
        story.opened[scene.id], story.lull = (earlier + 1, game.day), 0
        # A settlement that welcomes the hero has its own story to put forward.
        story.accosted = pace.accosts(scene) or (story.accosted and scene.when != "arrive")
        game.say(SceneOpened(scene.id, hero.card, lines_told(scene, held), earlier, roles))
        effects = scene.do
        if scene.choices:
            # The scenes that it names do not come between its text and its choices.
            sequels = [effect.ref for effect in effects if effect.verb == "scene"]
            effects = tuple(effect for effect in effects if effect.verb != "scene")
            number = game.number(hero)
            state.agenda += [Opening(number, key, roles, scene.id) for key in sequels[::-1]]
            state.agenda.append(Choosing(number, scene.id, roles, held, earlier))
        game.enact(context, effects)
        return False

    def _affordable(self, game: BaseAdventure) -> bool:
        budget, source = game.budget, ("scene", self.scene)
        loops = self.scene in looping(game.content).get("scene", ())
        endless = loops and not budget.admits(Power(*source, _OPENING))
        if not endless and budget.spend(_STEPS):
            return True
        if source not in budget.told:
            budget.told.add(source)
            game.say(CutOff(*source))
        return False


def scene_asked(game: BaseAdventure) -> Scene:
    task = game.question(Choosing)
    return casting.played(game.content, task.scene, task.roles)


def _choose(game: BaseAdventure, hero: Adventurer, word: str) -> None:
    scene, roles = scene_asked(game), game.question(Choosing).roles
    game.state.agenda.pop()
    choices.take(game, hero, scene, word, roles)


def _closed(game: BaseAdventure, hero: Adventurer, word: str) -> Refused | None:
    return choices.closed(game, hero, scene_asked(game), word)


@frozen
class Choosing(SceneTask):
    """`held` keeps the text as it was told, whatever has changed since."""

    kind = "scene"
    answers = (
        verb(
            "choose",
            lambda game, hero: choices.on_show(game, hero, scene_asked(game)),
            _choose,
            "no_such_choice",
            _closed,
        ),
    )

    held: Conditions = ()
    earlier: int = 0

    def run(self, game: BaseAdventure) -> bool:
        agenda, hero = game.state.agenda, game.hero
        if not hero.alive:
            heir = game.number(game.heir(hero))
            agenda[-1] = Choosing(heir, self.scene, self.roles, self.held, self.earlier)
            return False
        fit_wounds(game, hero)
        if any(_closed(game, hero, word) is None for word in scene_asked(game).choices):
            return True
        agenda.pop()
        return False

    def verify(self, game: BaseAdventure) -> None:
        super().verify(game)
        require(self.earlier >= 0, "a scene's openings are not below zero")
