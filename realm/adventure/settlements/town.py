"""A settlement's healer, its tavern's hirelings and rumours, and its quest board."""

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.encounters import sites
from realm.adventure.heroes import hirelings
from realm.adventure.heroes.boons import cure, curses
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.tally import heal, party_wounds, pay, too_dear
from realm.adventure.people import directory
from realm.adventure.settlements import placing, roads, tales, trade
from realm.adventure.settlements.state import Settlement
from realm.adventure.settlements.trade import local_price
from realm.adventure.taverns import wagers
from realm.adventure.turn.verbs import HeroVerb, bare_verb, verb
from realm.core.errors import Refused
from realm.model.settings import Service


def _here(game: BaseAdventure) -> Settlement:
    return game.state.settlements[game.hero.place]


def for_hire(game: BaseAdventure, place: str) -> list[str]:
    """Those on the benches, but for any person who is dead, gone or somewhere else."""
    here, people = game.state.settlements.get(place), directory.companions(game.content)

    def seated(key: str) -> bool:
        about = directory.is_about(game, game.hero, key) and not directory.leader(game, key)
        return about and directory.whereabouts(game, key) in (None, place)

    return [a for a in (here.benches if here else ()) if a not in people or seated(people[a])]


def hiring_price(game: BaseAdventure, hero: Adventurer, ally: str) -> int:
    card = game.content.ally[ally]
    return local_price(game, hero, card.cost, card.faction)


def unwilling(game: BaseAdventure, ally: str) -> Refused | None:
    faction = game.content.ally[ally].faction
    if faction and game.state.standing[faction] < 0:
        return Refused("will_not_serve", ally=ally, faction=faction)
    return None


def _cannot_hire(game: BaseAdventure, hero: Adventurer, ally: str) -> Refused | None:
    refused = hirelings.unavailable(game, ally) or unwilling(game, ally)
    # Room comes after these, or a hero would dismiss somebody for one who will not come.
    refused = refused or hirelings.no_room(game, hero)
    return refused or too_dear(game, hiring_price(game, hero, ally))


def _hire(game: BaseAdventure, hero: Adventurer, ally: str) -> None:
    pay(game, hero, "hireling", ally, hiring_price(game, hero, ally))
    _here(game).benches.remove(ally)
    hirelings.join(game, hero, Hireling(ally, hired=True, home=hero.place))


def healing_price(game: BaseAdventure, hero: Adventurer) -> int:
    rules = game.settings.town
    price = -(-party_wounds(hero) // rules.healer) + (rules.cure if curses(game, hero) else 0)
    return local_price(game, hero, price, trade.faction_at(game, hero.place))


def _cannot_heal(game: BaseAdventure) -> Refused | None:
    hero = game.hero
    if not party_wounds(hero) and not curses(game, hero):
        return Refused("unhurt")
    return too_dear(game, healing_price(game, hero))


def _heal(game: BaseAdventure, hero: Adventurer) -> None:
    pay(game, hero, "healer", None, healing_price(game, hero))
    heal(game, hero, party_wounds(hero))
    cure(game, hero)


def _no_rumour(game: BaseAdventure) -> Refused | None:
    if _here(game).rumour_day == game.day:
        return Refused("one_rumour")
    return too_dear(game, game.settings.town.rumour) or (
        None if sites.has_rumour(game) or game.state.holdings.hidden else Refused("no_rumours")
    )


def _rumour(game: BaseAdventure, hero: Adventurer) -> None:
    pay(game, hero, "rumour", None, game.settings.town.rumour)
    _here(game).rumour_day = game.day
    way = placing.nearest_hidden(game, hero.place)
    if sites.has_rumour(game):
        sites.tell_rumour(game)
    if way:
        placing.reveal(game, way)


_HIRE = verb(
    "hire",
    lambda game, hero: dict.fromkeys(for_hire(game, hero.place)),
    _hire,
    "not_for_hire",
    _cannot_hire,
)
_ACCEPT = verb(
    "accept",
    lambda g, _h: _here(g).notices,
    quests.begin,
    "no_such_quest",
    bars=quests.journal_full,
)
VERBS: dict[Service, tuple[HeroVerb, ...]] = {
    "market": trade.VERBS,
    "hirelings": (_HIRE,),
    "healer": (bare_verb("heal", _heal, bars=_cannot_heal),),
    "rumours": (bare_verb("rumour", _rumour, bars=_no_rumour),),
    "board": (_ACCEPT,),
    "games": wagers.VERBS,
    # Lessons are taken with `visit`, which needs no service.
    "teacher": (),
    "library": tales.VERBS,
    "works": roads.VERBS,
}
