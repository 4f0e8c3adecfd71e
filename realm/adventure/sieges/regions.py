"""The regions that a nemesis takes, what they deal, and how they are won back."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.sieges.deeds import note
from realm.adventure.sieges.events import RegionContested
from realm.world.hexes import apart

WARNING_DAYS = 2
_LARGEST_PATROL = 4


def region_of(game: BaseAdventure, place: str) -> int:
    return game.state.world.clearing(place).region


def creatures(game: BaseAdventure) -> tuple[str, ...]:
    foe = game.state.nemesis
    return game.content.nemesis[foe.card].creatures if foe and not foe.slain else ()


def is_held(game: BaseAdventure, place: str) -> bool:
    held = game.state.war.held
    return bool(held) and region_of(game, place) in held


def patrol(game: BaseAdventure, place: str) -> tuple[str, ...]:
    """What a held clearing deals. It takes no draw, so the player can be told beforehand."""
    if not is_held(game, place) or game.safe(place):
        return ()
    monsters, room = game.content.monster, game.danger(place)
    ranked = sorted(creatures(game), key=lambda key: -monsters[key].danger)
    # Neighbouring clearings are led by different creatures.
    lead = game.state.world.clearings_in(region_of(game, place)).index(place)
    band: list[str] = []
    while len(band) < _LARGEST_PATROL and (
        fit := [k for k in ranked if monsters[k].danger <= room]
    ):
        band.append(fit[0 if band else lead % len(fit)])
        room -= monsters[band[-1]].danger
    return tuple(band or ranked[-1:])


def coveted(game: BaseAdventure) -> list[int]:
    """The regions that it could take: those on its road to Town, and then those nearest to it."""
    state, world = game.state, game.state.world
    assert state.nemesis
    assert state.nemesis.lair
    lair = state.nemesis.lair
    road = [region_of(game, place) for place in world.way_to_town(lair)]
    barred = {region_of(game, place) for place in (lair, *state.settlements)}
    barred |= {*state.war.held, *dict(state.war.threatened)}
    origin = world.tile_of(lair).cell
    free = [region for region in range(len(world.tiles)) if region not in barred]
    return sorted(free, key=lambda n: (n not in road, apart(world.tiles[n].cell, origin)))


def _card(game: BaseAdventure) -> str:
    assert game.state.nemesis
    return game.state.nemesis.card


def threaten(game: BaseAdventure, regions: int) -> None:
    day = game.day + WARNING_DAYS
    for region in coveted(game)[:regions]:
        game.state.war.threatened += ((region, day),)
        game.say(RegionContested(_card(game), region, "threatened", day))


def _unthreaten(game: BaseAdventure, region: int) -> None:
    war = game.state.war
    war.threatened = tuple(pair for pair in war.threatened if pair[0] != region)


def take(game: BaseAdventure, region: int) -> None:
    _unthreaten(game, region)
    if region not in game.state.war.held:
        game.state.war.held += (region,)
        game.say(RegionContested(_card(game), region, "taken"))


def take_due(game: BaseAdventure) -> None:
    for region, day in game.state.war.threatened:
        if day <= game.day:
            take(game, region)


def camps(game: BaseAdventure) -> dict[int, str]:
    """By region, the lieutenant who holds it."""
    posts = game.state.war.posts.items()
    return {region_of(game, post.place): key for key, post in posts if post.stage == "camp"}


def contested(game: BaseAdventure) -> list[int]:
    """Those that can be won back."""
    war, kept = game.state.war, camps(game)
    return [region for region in (*war.held, *dict(war.threatened)) if region not in kept]


def free(game: BaseAdventure, hero: Adventurer, region: int) -> None:
    war = game.state.war
    if region not in contested(game):
        return
    game.say(RegionContested(_card(game), region, "freed" if region in war.held else "saved"))
    war.held = tuple(other for other in war.held if other != region)
    _unthreaten(game, region)
    war.freed += 1
    note(game, "freed", hero, game.state.world.tiles[region].card)


def prevail(game: BaseAdventure, hero: Adventurer, place: str) -> None:
    """The hero has got the better of foes here. Any that still lurk keep the region."""
    war = game.state.war
    if (war.held or war.threatened) and place not in game.state.lurkers:
        free(game, hero, region_of(game, place))


def liberate(game: BaseAdventure, hero: Adventurer, regions: int) -> None:
    world = game.state.world
    here = world.tile_of(hero.place).cell
    for region in sorted(contested(game), key=lambda n: apart(world.tiles[n].cell, here))[:regions]:
        free(game, hero, region)
