"""Who is where, and how things stand with them."""

from collections import defaultdict
from typing import Any

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.people.events import Introduced
from realm.adventure.people.state import Life
from realm.adventure.rules.context import Context
from realm.model.content import Content, derived
from realm.model.people import MOST_REGARD

_UNTOUCHED = Life()


@derived
def _residents(content: Content) -> dict[str, list[str]]:
    found = defaultdict(list)
    for person in content.person.values():
        if person.home:
            found[person.home].append(person.id)
    return dict(found)


@derived
def companions(content: Content) -> dict[str, str]:
    """Each companion, by the card of the hireling that they are."""
    return {person.ally: key for key, person in content.person.items() if person.ally}


def life(game: BaseAdventure, key: str) -> Life:
    return game.state.people.lives.get(key, _UNTOUCHED)


def note(game: BaseAdventure, key: str, **changes: Any) -> None:
    game.state.people.lives[key] = evolve(life(game, key), **changes)


def regard(game: BaseAdventure, key: str) -> int:
    total = game.content.person[key].regard + life(game, key).regard
    return max(-MOST_REGARD, min(MOST_REGARD, total))


def introduce(game: BaseAdventure, key: str) -> None:
    if not life(game, key).met:
        note(game, key, met=True, heard_of=True)
        game.say(Introduced(key))


def following(game: BaseAdventure, hero: Adventurer) -> list[str]:
    who = companions(game.content)
    return [who[ally.card] for ally in hero.allies if ally.card in who]


def leader(game: BaseAdventure, key: str) -> Adventurer | None:
    if card := game.content.person[key].ally:
        return next((h for h in game.living() if any(a.card == card for a in h.allies)), None)
    return None


def is_about(game: BaseAdventure, hero: Adventurer, key: str) -> bool:
    """Whether they are to be found at all."""
    conditions = game.content.person[key].if_
    alive = life(game, key).fate == "alive"
    return alive and (not conditions or holds(game, Context(hero, other=key), conditions))


def is_satisfied(game: BaseAdventure, hero: Adventurer, key: str) -> bool:
    conditions = game.content.person[key].satisfied
    return bool(conditions) and holds(game, Context(hero, other=key), conditions)


def clearing_of(game: BaseAdventure, card: str) -> str | None:
    """Of a settlement, a site or a region, if it is on the map."""
    state = game.state
    if card in game.content.site and card not in game.content.settlement:
        return next((p for p, all_ in state.sites.items() if card in (s.card for s in all_)), None)
    if card in game.content.region and card not in game.content.settlement:
        number = state.world.number_of(card)
        return None if number is None else state.world.clearings_in(number)[0]
    return next((place for place, here in state.settlements.items() if here.card == card), None)


def whereabouts(game: BaseAdventure, key: str) -> str | None:
    if hero := leader(game, key):
        return hero.place
    if not is_about(game, game.hero, key):
        return None
    if walk := game.state.people.walks.get(key):
        return walk.place
    home = game.content.person[key].home
    return clearing_of(game, home) if home else None


def _placed(game: BaseAdventure, hero: Adventurer) -> list[str]:
    """Those whose home or walk is in the hero's clearing, whether or not they are about."""
    state, place, residents = game.state, hero.place, _residents(game.content)
    walks = state.people.walks
    homes = [state.world.tile_of(place).card, *(site.card for site in state.sites.get(place, ()))]
    homes += [state.settlements[place].card] if place in state.settlements else []
    found = [
        key
        for home in dict.fromkeys(homes)
        if home in residents and clearing_of(game, home) == place
        for key in residents[home]
        if key not in walks
    ]
    return found + [key for key, walk in walks.items() if walk.place == place]


def bystanders(game: BaseAdventure, hero: Adventurer) -> list[str]:
    """Those in the hero's clearing who follow nobody."""
    found = _placed(game, hero)
    return [key for key in found if is_about(game, hero, key) and not leader(game, key)]


def is_with(game: BaseAdventure, hero: Adventurer, key: str) -> bool:
    """Whether one person is `present`. It asks after no other, whose `if` may be what is asking."""
    if key in _placed(game, hero) and not leader(game, key) and is_about(game, hero, key):
        return True
    return any(key in following(game, h) for h in game.state.heroes if h.place == hero.place)


def present(game: BaseAdventure, hero: Adventurer) -> list[str]:
    """Everybody whom the hero can talk to, other heroes' companions included."""
    party = [each for each in game.state.heroes if each.place == hero.place]
    return [*bystanders(game, hero), *(key for each in party for key in following(game, each))]
