"""Traits and scars: the deeds that earn them, and their passing."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import declare, when
from realm.adventure.talents.events import Became
from realm.model.content import Content, derived
from realm.model.rules import Effect
from realm.model.talents import Trait


@derived
def _by_deed(content: Content) -> dict[str, list[Trait]]:
    found: dict[str, list[Trait]] = {}
    for trait in content.trait.values():
        if trait.when:
            found.setdefault(trait.when, []).append(trait)
    return found


def note_deed(game: BaseAdventure, context: Context, trigger: str) -> None:
    hero = context.hero
    for trait in _by_deed(game.content).get(trigger, ()):
        if hero.alive and trait.id not in hero.traits and holds(game, context, trait.if_):
            hero.deeds[trait.id] = hero.deeds.get(trait.id, 0) + 1
            if hero.deeds[trait.id] >= trait.times:
                game.enact(Context(hero), (Effect("trait", trait.id),))


@declare(
    "trait",
    steps=30,
    is_cost=lambda b, e: b.game.content.trait[e.ref].scar,
    needless=when(lambda b, e: e.ref in b.hero.traits, "no_change"),
)
def _gain(game: BaseAdventure, context: Context, effect: Effect) -> None:
    hero, trait = context.hero, game.content.trait[effect.ref]
    new = trait.id not in hero.traits
    hero.traits[trait.id] = trait.days and game.day + trait.days - 1
    hero.deeds.pop(trait.id, None)
    if new:
        game.say(Became(hero.card, "trait", trait.id))
        # Once a day at most, or a trait that is shed and earned by turns would never settle.
        if not hero.today.get(key := f"trait {trait.id}"):
            hero.today[key] = 1
            game.fire(Context(hero, other=trait.id), "trait")


@declare("shed", needless=when(lambda b, e: e.ref not in b.hero.traits, "no_change"))
def _shed(game: BaseAdventure, context: Context, effect: Effect) -> None:
    if effect.ref in context.hero.traits:
        _lose(game, context.hero, effect.ref)


def _lose(game: BaseAdventure, hero: Adventurer, trait: str) -> None:
    del hero.traits[trait]
    game.say(Became(hero.card, "trait", trait, lost=True))


def lapse(game: BaseAdventure, hero: Adventurer) -> None:
    for trait, last in list(hero.traits.items()):
        if last is not None and last < game.day:
            _lose(game, hero, trait)
