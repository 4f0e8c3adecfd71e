"""The moves that cross the map or stay on it: walking, sneaking, resting and searching."""

from realm.adventure.base import BaseAdventure, Verb, bare
from realm.adventure.campaigns import quests
from realm.adventure.events import Moved, SecretFound, Shortcut, Stayed, Way
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus, notice, stat
from realm.adventure.heroes.tally import discover, heal, party_wounds, recharge
from realm.adventure.journeys.places import lay
from realm.core.errors import Refused
from realm.model.land import EDGES, Secret


def enter(table: BaseAdventure, hero: Adventurer, place: str, way: Way) -> None:
    state = table.state
    region = state.world.atlas.clearings[place].region
    tile = state.world.tiles[region]
    if tile.terrain != table.terrain(hero.place):
        hero.kit = None
    hero.place = place
    table.say(Moved(hero.card, place, way))
    if region and region not in state.entered:
        state.entered += (region,)
        table.record("region", hero, tile.card)
        # The six regions around Town are on everyone's map already.
        if table.ring(place) > 1:
            discover(table, hero)
    table.fire(hero, "enter")


def sneak_limit(table: BaseAdventure, hero: Adventurer) -> int:
    rules = table.settings.adventure
    limit = rules.sneak + rules.sneak_per_wits * stat(table, hero, "wits")
    return max(0, limit + bonus(table, hero, "sneak"))


def recovery(table: BaseAdventure, hero: Adventurer) -> int:
    """The wounds that a rest in the wild heals."""
    rules = table.settings.adventure
    return max(0, rules.rest + hero.level // rules.rest_levels + bonus(table, hero, "recovery"))


def secrets_at(table: BaseAdventure, place: str) -> dict[str, Secret]:
    """What is still hidden in a clearing. The player sees only each one's clue and Wits."""
    world = table.state.world
    clearing = world.atlas.clearings[place]
    secrets = clearing.region and table.content.region[world.tiles[clearing.region].card].secrets
    if not secrets:
        return {}
    return {
        key: secret
        for index, secret in enumerate(secrets)
        if secret.at == clearing.spot and (key := f"{place}/{index}") not in table.state.secrets
    }


def _paths(table: BaseAdventure, hero: Adventurer) -> list[str]:
    return table.neighbours(hero.place)


def _go(table: BaseAdventure, hero: Adventurer, place: str) -> None:
    hero.step = "walk"
    enter(table, hero, place, "walk")


def _exits(table: BaseAdventure, hero: Adventurer) -> list[str]:
    sides = table.state.world.atlas.open_sides.get(hero.place)
    return [EDGES[side] for side in sides] if sides else []


def _explore(table: BaseAdventure, hero: Adventurer, edge: str) -> None:
    hero.step = "walk"
    enter(table, hero, lay(table, hero.place, EDGES.index(edge), explored=True), "explore")
    table.fire(hero, "explore")


def _needless(table: BaseAdventure, _hero: Adventurer, place: str) -> Refused | None:
    return Refused("safe_there", clearing=place) if table.safe(place) else None


def _sneak(table: BaseAdventure, hero: Adventurer, place: str) -> None:
    hero.step, hero.aim, hero.due = "creep", place, False
    table.say(Stayed(hero.card, "creep"))


def _rest(table: BaseAdventure, hero: Adventurer, _nothing: str) -> None:
    table.say(Stayed(hero.card, "rest"))
    heal(table, hero, party_wounds(hero) if table.safe(hero.place) else recovery(table, hero))
    recharge(table, hero)
    table.fire(hero, "rest")


def _no_game(table: BaseAdventure, hero: Adventurer) -> Refused | None:
    return Refused("safe_here") if table.safe(hero.place) else None


def _hunt(table: BaseAdventure, hero: Adventurer, _nothing: str) -> None:
    hero.step = "hunt"
    table.say(Stayed(hero.card, "hunt"))


def _fruitless(table: BaseAdventure, hero: Adventurer) -> Refused | None:
    """No turn is wasted: a search that would find nothing is refused."""
    if table.state.journal and quests.sought_at(table, hero.place):
        return None
    secrets = secrets_at(table, hero.place)
    if not secrets:
        return Refused("no_clue")
    needed, wits = min(secret.wits for secret in secrets.values()), notice(table, hero)
    return Refused("search_wits", needed=needed, wits=wits) if needed > wits else None


def _search(table: BaseAdventure, hero: Adventurer, _nothing: str) -> None:
    table.say(Stayed(hero.card, "search"))
    place, wits = hero.place, notice(table, hero)
    for key, secret in secrets_at(table, place).items():
        if secret.wits <= wits:
            table.state.secrets += (key,)
            growth = table.state.world.open_path(place, secret) if secret.path else None
            table.say(SecretFound(hero.card, growth.clearing if growth else None))
            if growth and growth.lowered:
                table.say(Shortcut(growth.lowered))
            discover(table, hero)
            table.enact(hero, secret.do)
    for quest in quests.sought_at(table, place):
        quests.complete(table, hero, quest)
    table.fire(hero, "search")


VERBS = (
    Verb("go", _paths, _go, "no_path", takes_turn=True),
    Verb("explore", _exits, _explore, "no_exit", takes_turn=True),
    Verb("rest", bare, _rest, "takes_nothing", takes_turn=True),
    Verb("hunt", bare, _hunt, "takes_nothing", bars=_no_game, takes_turn=True),
    Verb("search", bare, _search, "takes_nothing", bars=_fruitless, takes_turn=True),
    Verb("sneak", _paths, _sneak, "no_path", _needless, takes_turn=True),
)
