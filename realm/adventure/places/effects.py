"""The effects and conditions that name a place."""

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.heroes.sheet import MEASURES
from realm.adventure.journeys.exploring import enter
from realm.adventure.places.leads import named_place, site_at
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import declare, when
from realm.model.rules import Effect

# How far from Town a place is put, if it has no hex of its own.
_RING = 2


def mapped(game: BaseAdventure, card: str) -> bool:
    return bool(site_at(game, card) or game.state.world.number_of(card))


def _visited(game: BaseAdventure, _context: Context, card: str) -> bool:
    return any(game.state.world.tiles[number].card == card for number in game.state.entered)


MEASURES |= {
    "region": lambda g, c, card: g.state.world.tile_of(c.place).card == card,
    "site": lambda g, c, card: any(each.card == card for each in g.state.sites.get(c.place, ())),
    "clearing": lambda g, c, spot: g.state.world.clearing(c.place).spot == spot,
    "mapped": lambda g, _c, card: mapped(g, card),
    "visited": _visited,
    "looked": lambda g, _c, sight: sight in g.state.geography.looked,
    "safe": lambda g, c, _r: g.safe(c.place),
}


@declare(
    "reveal", steps=20, tried=False, needless=when(lambda b, e: mapped(b.game, e.ref), "no_change")
)
def _reveal(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    named_place(game, effect.ref, _RING)


@declare("carry", steps=20, tried=False, renews="enter")
def _carry(game: BaseAdventure, context: Context, effect: Effect) -> None:
    hero, place = context.hero, named_place(game, effect.ref, _RING)
    if place != hero.place:
        hero.step = "stay" if hero.step in ("flee", "creep") else hero.step
        enter(game, hero, place, "home")
        quests.arrive(game, hero)
