"""Scenes that open by a trigger, or on an appointed day."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import midway
from realm.adventure.rules.context import Context
from realm.adventure.scenes import casting, pace
from realm.adventure.scenes.events import Surprised
from realm.adventure.scenes.opening import Opening, is_fresh, open_scene
from realm.adventure.scenes.state import Appointment
from realm.core.rng import Rng
from realm.model.content import Content, derived
from realm.model.scenes import Scene
from realm.model.vocabulary.triggers import PLACE, TRIGGERS

# However many heroes there are, each of these is one firing.
_SHARED = ("start", "dawn", "dusk", "weather", "season", "feast")
# Of the triggers that come unasked, these come again, so a scene with no room goes back unspent.
_RECURRING = ("enter", "explore", "dawn", "dusk", "rest", "camp", "victory", "discover")
# These do not, so it waits.
_PASSING = ("midway", "weather", "season", "feast", "level")


@derived
def _listening(content: Content) -> dict[str, dict[str | None, list[Scene]]]:
    """By trigger, and then by what it must be about."""
    found: dict[str, dict[str | None, list[Scene]]] = {}
    for _, scene in sorted(content.scene.items()):
        if scene.when:
            found.setdefault(scene.when, defaultdict(list))[scene.about].append(scene)
    return found


def by_weight(rng: Rng, weights: Sequence[int]) -> int:
    """The index that a lot falls on. One alone takes no draw."""
    lot = rng.below(sum(weights)) if weights[1:] else 0
    return next(at for at, total in enumerate(accumulate(weights)) if lot < total)


def triggered(game: BaseAdventure, context: Context, trigger: str) -> None:
    if game.state.ending:
        return
    if trigger == "enter":
        midway.walked(game, context.hero)
    if (listening := _listening(game.content).get(trigger)) is None:
        return
    contexts = [context]
    if trigger in _SHARED:
        # By the last hero's firing, every hero's own rules have run.
        if context.hero is not game.living()[-1]:
            return
        contexts = [context._replace(hero=hero) for hero in game.living()]
    scenes = [s for about in _subjects(game, context, trigger) for s in listening.get(about, ())]
    state, rng = game.state, game.state.streams["scenes"]
    due = {t.scene for t in (*state.story.waiting, *state.agenda) if isinstance(t, Opening)}
    due |= {a.scene for a in state.story.appointments if trigger in _PASSING and _is_paced(game, a)}
    standing: list[tuple[Scene, Context]] = []
    for scene in sorted(scenes, key=lambda scene: -scene.priority):
        if standing and scene.priority < standing[0][0].priority:
            break
        if not is_fresh(game, scene) or (scene.id in due and (scene.cooldown or not scene.repeat)):
            continue
        fit = next((c for c in contexts if casting.cast(game, c, scene) is not None), None)
        # Whoever goes to a scene's own place has asked for it.
        unasked = trigger in _RECURRING and not scene.about
        if fit and unasked and not pace.has_room(game, fit.hero, scene):
            continue
        if fit and scene.chance < 100:
            game.say(Surprised())
        if fit and (scene.chance == 100 or rng.chance(scene.chance)):
            standing.append((scene, fit))
    if standing:
        scene, fit = standing[by_weight(rng, [scene.weight for scene, _ in standing])]
        roles = casting.best_cast(game, fit, scene, rng)
        if trigger in _PASSING and pace.is_crowded(game, scene):
            quest = fit.other if trigger == "midway" else ""
            held = Appointment(game.day, game.number(fit.hero), scene.id, roles, quest)
            state.story.appointments = (held, *state.story.appointments)
        else:
            open_scene(game, fit._replace(roles=roles), scene.id)


def _is_paced(game: BaseAdventure, appointment: Appointment) -> bool:
    return bool(game.content.scene[appointment.scene].pace)


def _subjects(game: BaseAdventure, context: Context, trigger: str) -> list[str | None]:
    subjects = [None, context.other]
    if TRIGGERS[trigger].about == PLACE:
        subjects.append(game.state.world.tile_of(context.place).card)
        subjects += [site.card for site in game.state.sites.get(context.place, ())]
    return list(dict.fromkeys(subjects))


def keep_appointments(game: BaseAdventure) -> None:
    """Open the first that is due. The next is judged once that scene is over."""
    story, journal = game.state.story, game.state.journal
    if not story.appointments:
        return
    story.appointments = tuple(
        each
        for each in story.appointments
        if not each.quest or (each.quest in journal and journal[each.quest].status == "open")
    )
    for due, context in pace.due(game):
        if not pace.is_crowded(game, game.content.scene[due.scene]):
            story.appointments = tuple(each for each in story.appointments if each is not due)
            game.state.agenda.append(Opening(game.number(context.hero), due.scene, due.roles))
            return
