"""People speak up about what the hero does in their company."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.sheet import holds
from realm.adventure.people.directory import bystanders, following, life, note
from realm.adventure.people.events import Spoke
from realm.adventure.people.fates import shift
from realm.adventure.people.state import Memory
from realm.adventure.rules.context import Context
from realm.model.content import Content, derived
from realm.model.vocabulary.triggers import PLACE, TRIGGERS


@derived
def _occasions(content: Content) -> set[str | None]:
    return {opinion.when for person in content.person.values() for opinion in person.opinions}


def _subjects(game: BaseAdventure, context: Context, trigger: str | None) -> set[str | None]:
    found: set[str | None] = {None, context.other, *(player for _, player in context.roles)}
    for kind in ("monster", "person"):
        found.update(getattr(game.content.table(kind).get(context.other), "tags", ()))
    if trigger and TRIGGERS[trigger].about == PLACE:
        found.add(game.state.world.tile_of(context.place).card)
        found.update(site.card for site in game.state.sites.get(context.place, ()))
    return found


def voice(game: BaseAdventure, context: Context, trigger: str | None = None) -> None:
    """Each who is there gives one opinion at most. Strangers keep theirs to themselves."""
    if trigger not in _occasions(game.content):
        return
    hero = context.hero
    for key in (*following(game, hero), *bystanders(game, hero)):
        if not (own := life(game, key)).met:
            continue
        voiced = dict(own.voiced)
        for number, opinion in enumerate(game.content.person[key].opinions):
            if opinion.when != trigger:
                continue
            if number in voiced and not (opinion.repeat and voiced[number] < game.day):
                continue
            about = opinion.about in _subjects(game, context, trigger)
            if about and holds(game, context, opinion.if_):
                note(game, key, voiced=tuple({**voiced, number: game.day}.items()))
                game.say(Spoke(key, opinion.says))
                shift(game, key, Memory(opinion.regard))
                break
