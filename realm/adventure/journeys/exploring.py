"""The moves that cross the map or stay on it: walking, sneaking, resting and searching."""

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.events import Moved, SecretFound, Shortcut, Stayed, Way
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus, notice, stat
from realm.adventure.heroes.tally import discover, heal, party_wounds, recharge
from realm.adventure.journeys import crossings
from realm.adventure.journeys.places import furnish, lay
from realm.adventure.places.events import Crossed
from realm.adventure.rules.context import Context
from realm.adventure.turn.verbs import bare_verb, verb
from realm.core.errors import Refused
from realm.model.land import EDGES, Secret


def enter(game: BaseAdventure, hero: Adventurer, place: str, way: Way) -> None:
    state = game.state
    region = state.world.clearing(place).region
    tile = state.world.tiles[region]
    toll = crossings.toll(game, hero, hero.place, place) if way != "home" else None
    hero.place = place
    crossings.settle(game, hero)
    game.say(Moved(hero.card, place, way))
    if toll:
        game.say(Crossed(hero.card, toll.kind, toll.forced))
        game.enact(Context(hero), toll.effects)
    if region and region not in state.entered:
        state.entered += (region,)
        game.record("region", hero, tile.card)
        # The six regions around Town are on everyone's map already.
        if game.ring(place) > 1:
            discover(game, hero)
    game.fire(Context(hero), "enter")


def sneak_limit(game: BaseAdventure, hero: Adventurer) -> int:
    rules = game.settings.adventure
    limit = rules.sneak + rules.sneak_per_wits * stat(game, hero, "wits")
    return max(0, limit + bonus(game, hero, "sneak"))


def recovery(game: BaseAdventure, hero: Adventurer) -> int:
    """The wounds that a rest in the wild heals."""
    rules = game.settings.adventure
    return max(0, rules.rest + hero.level // rules.rest_levels + bonus(game, hero, "recovery"))


def secrets_at(game: BaseAdventure, place: str) -> dict[str, Secret]:
    """What is still hidden in a clearing. The player sees only each one's clue and Wits."""
    world = game.state.world
    clearing = world.clearing(place)
    secrets = clearing.region and game.content.region[world.tiles[clearing.region].card].secrets
    if not secrets:
        return {}
    return {
        key: secret
        for index, secret in enumerate(secrets)
        if secret.at == clearing.spot and (key := f"{place}/{index}") not in game.state.secrets
    }


def _paths(game: BaseAdventure, hero: Adventurer) -> list[str]:
    world = game.state.world
    ways = world.neighbours(hero.place)
    return ways + world.closed_from(hero.place) if world.closed else ways


def _go(game: BaseAdventure, hero: Adventurer, place: str) -> None:
    hero.step = "walk"
    enter(game, hero, place, "walk")


def _exits(game: BaseAdventure, hero: Adventurer) -> list[str]:
    sides = game.state.world.open_sides(hero.place)
    return [EDGES[side] for side in sides] if sides else []


def _explore(game: BaseAdventure, hero: Adventurer, edge: str) -> None:
    hero.step = "walk"
    enter(game, hero, lay(game, hero.place, EDGES.index(edge), explored=True), "explore")
    game.fire(Context(hero), "explore")


def _needless(game: BaseAdventure, hero: Adventurer, place: str) -> Refused | None:
    closed = crossings.closed(game, hero, place) if game.state.world.closed else None
    return closed or (Refused("safe_there", clearing=place) if game.safe(place) else None)


def _stealthy_paths(game: BaseAdventure, hero: Adventurer) -> list[str]:
    return _paths(game, hero) if game.content.monster else []


def _sneak(game: BaseAdventure, hero: Adventurer, place: str) -> None:
    hero.step, hero.aim, hero.due = "creep", place, False
    game.say(Stayed(hero.card, "creep"))


def _rest(game: BaseAdventure, hero: Adventurer) -> None:
    game.say(Stayed(hero.card, "rest"))
    heal(game, hero, party_wounds(hero) if game.safe(hero.place) else recovery(game, hero))
    recharge(game, hero)
    camping = not game.safe(hero.place)
    game.fire(Context(hero), "rest")
    if camping:
        game.fire(Context(hero), "camp")


def _no_game(game: BaseAdventure) -> Refused | None:
    return Refused("safe_here") if game.safe(game.hero.place) else None


def _hunt(game: BaseAdventure, hero: Adventurer) -> None:
    hero.step = "hunt"
    game.say(Stayed(hero.card, "hunt"))


def _fruitless(game: BaseAdventure) -> Refused | None:
    """No turn is wasted: a search that would find nothing is refused."""
    hero = game.hero
    if game.state.journal and quests.sought_at(game, hero.place):
        return None
    secrets = secrets_at(game, hero.place)
    if not secrets:
        return Refused("no_clue")
    needed, wits = min(secret.wits for secret in secrets.values()), notice(game, hero)
    return Refused("search_wits", needed=needed, wits=wits) if needed > wits else None


def _search(game: BaseAdventure, hero: Adventurer) -> None:
    game.say(Stayed(hero.card, "search"))
    place, wits = hero.place, notice(game, hero)
    for key, secret in secrets_at(game, place).items():
        if secret.wits <= wits:
            game.state.secrets += (key,)
            growth = game.state.world.open_path(place, secret) if secret.path else None
            game.say(SecretFound(hero.card, growth.clearing if growth else None))
            if growth and growth.lowered:
                game.say(Shortcut(growth.lowered))
            furnish(game, game.state.world.clearing(place).region)
            discover(game, hero)
            game.enact(Context(hero), secret.do)
    for quest in quests.sought_at(game, place):
        quests.complete(game, hero, quest)
    game.fire(Context(hero), "search")


VERBS = (
    verb("go", _paths, _go, "no_path", crossings.closed, takes_turn=True),
    verb("explore", _exits, _explore, "no_exit", takes_turn=True),
    bare_verb("rest", _rest, takes_turn=True),
    bare_verb("hunt", _hunt, bars=_no_game, takes_turn=True),
    bare_verb("search", _search, bars=_fruitless, takes_turn=True),
    verb("sneak", _stealthy_paths, _sneak, "no_path", _needless, takes_turn=True),
)
