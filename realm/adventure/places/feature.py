"""How the land joins the turn."""

from realm.adventure.base import BaseAdventure
from realm.adventure.journeys import crossings
from realm.adventure.journeys.places import furnish
from realm.adventure.places import effects, glimpses, looking  # noqa: F401
from realm.adventure.places.promises import lay_out_to
from realm.adventure.turn.feature import Feature
from realm.core.game import View
from realm.core.rng import Rng
from realm.model.content import Content
from realm.model.land import EDGES
from realm.world.world import fixed_regions


def _used(content: Content) -> bool:
    cards = content.region.values()
    placed = any(card.sites or card.ring or card.start or card.glimpse for card in cards)
    return bool(placed or content.path or content.sight)


def _before_move(game: BaseAdventure) -> None:
    crossings.settle(game, game.hero)
    glimpses.look_out(game, game.hero)


def _upkeep(game: BaseAdventure) -> None:
    """Prowlers have neither wings nor ropes."""
    crossings.settle(game, None)


def _view(game: BaseAdventure) -> View:
    world, hero = game.state.world, game.hero
    if FEATURE not in game.steps.features:
        return {}
    beyond = {EDGES[n]: glimpses.beyond(game, hero.place, n) for n in world.open_sides(hero.place)}
    return {
        "glimpses": {edge: card.glimpse for edge, card in beyond.items() if card},
        "sights": list(looking.in_sight(game, hero)),
        "closed_paths": world.closed_from(hero.place),
    }


def _verify(game: BaseAdventure) -> None:
    geography = game.state.geography
    game.require_known("site", geography.raised)
    game.require_known("sight", geography.looked)
    game.require_on_map(end for path in geography.built for end in path)


def _furnish_all(game: BaseAdventure) -> None:
    for region in range(1, len(game.state.world.tiles)):
        furnish(game, region)


def _start(game: BaseAdventure) -> None:
    _furnish_all(game)
    for card in game.content.region.values():
        if card.start:
            place = lay_out_to(game, card.id, card.start)
            game.state.entered += (game.state.world.clearing(place).region,)
            for hero in game.state.heroes:
                hero.place = place
    crossings.settle(game, game.hero)


def _redeal(game: BaseAdventure, _rng: Rng) -> None:
    """Nobody knows where a promised region lies before seeing it."""
    world, cards = game.state.world, game.content.region
    seen = game.state.geography.glimpsed
    known = tuple((at, card) for at, card in world.waiting if not cards[card].ring or at in seen)
    if known != world.waiting:
        world.waiting = known
        world.hide_promised(game.content)


def _refit(game: BaseAdventure) -> None:
    world, content = game.state.world, game.content
    fixed = fixed_regions(content)
    world.waiting = tuple(
        (cell, card)
        for cell, card in world.waiting
        if card in content.region and cell not in fixed and not content.region[card].at
    )
    world.hide_promised(content)
    geography = game.state.geography
    geography.looked = tuple(key for key in geography.looked if key in content.sight)
    if not content.path:
        world.closed = world.hard = ()
    if all(tile.card in content.region for tile in world.tiles[1:]):
        _furnish_all(game)


FEATURE = Feature(
    used=_used,
    verbs=looking.VERBS,
    start=_start,
    upkeep=_upkeep,
    before_move=_before_move,
    view=_view,
    redeal=_redeal,
    verify=_verify,
    refit=_refit,
)
