"""Changes to the party's gold, renown and standing, and to its health."""

from typing import Any

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Changed, Health, Paid, Recharged
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import hit_points
from realm.adventure.rules.context import Context
from realm.core.errors import Refused


def add(game: BaseAdventure, hero: Adventurer, what: Any, amount: int) -> None:
    tally = game.state.tally
    amount = max(amount, -tally[what])
    if amount:
        tally[what] += amount
        game.say(Changed(hero.card, what, amount))


def discover(game: BaseAdventure, hero: Adventurer) -> None:
    add(game, hero, "discoveries", 1)
    game.fire(Context(hero), "discover")


def shift_standing(game: BaseAdventure, hero: Adventurer, faction: str, amount: int) -> None:
    standing, most = game.state.standing, game.settings.adventure.standing
    amount = max(-most, min(most, standing[faction] + amount)) - standing[faction]
    if amount:
        standing[faction] += amount
        game.say(Changed(hero.card, "standing", amount, faction))


def too_dear(game: BaseAdventure, price: int) -> Refused | None:
    gold = game.state.tally["gold"]
    return Refused("too_dear", price=price, gold=gold) if price > gold else None


def pay(game: BaseAdventure, hero: Adventurer, reason: Any, card: str | None, price: int) -> None:
    game.state.tally["gold"] -= price
    game.say(Paid(hero.card, reason, card, price))


def party_wounds(hero: Adventurer) -> int:
    total = hero.wounds + hero.spared
    for ally in hero.allies:
        total += ally.wounds + ally.spared
    return total


def heal(game: BaseAdventure, hero: Adventurer, amount: int) -> None:
    """Heal the hero and each hireling. Wounds that were set aside heal last."""
    fit_wounds(game, hero)
    if healed := min(amount, hero.wounds + hero.spared):
        hero.spared -= max(0, healed - hero.wounds)
        hero.wounds = max(0, hero.wounds - healed)
        game.say(Health(hero.card, -healed))
    for at, ally in enumerate(hero.allies):
        if healed := min(amount, ally.wounds + ally.spared):
            spared = ally.spared - max(0, healed - ally.wounds)
            hero.allies[at] = evolve(ally, wounds=max(0, ally.wounds - healed), spared=spared)
            game.say(Health(ally.card, -healed, ally.id))


def wound(game: BaseAdventure, hero: Adventurer, amount: int) -> None:
    """Only a fight, which the player can forecast and flee, may kill."""
    fit_wounds(game, hero)
    amount = min(amount, hit_points(game, hero) - hero.wounds - 1)
    if amount > 0:
        hero.wounds += amount
        game.say(Health(hero.card, amount))


def recharge(game: BaseAdventure, hero: Adventurer) -> None:
    if any(hero.spells.values()):
        hero.spells = dict.fromkeys(hero.spells, 0)
        game.say(Recharged(hero.card))
