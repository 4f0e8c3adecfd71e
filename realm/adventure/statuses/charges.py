"""Items and actions whose charges outlast a fight."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer


def item_charges(game: BaseAdventure, hero: Adventurer, item: str) -> int:
    """The uses left in all the copies in a hero's bag."""
    whole = hero.bag.count(item) * game.content.item[item].charges
    return max(0, whole - game.state.charges.items.get(item, 0))


def spend_item(game: BaseAdventure, hero: Adventurer, item: str, uses: int = 1) -> None:
    card, spent = game.content.item[item], game.state.charges.items
    total = spent.pop(item, 0) + uses
    while not card.recharge and total >= card.charges and item in hero.bag:
        hero.bag.remove(item)
        total -= card.charges
    if total:
        spent[item] = total


def action_charges(game: BaseAdventure, identity: str | None, action: str) -> int | None:
    most = game.content.action[action].charges
    return most and max(0, most - game.state.charges.actions.get(f"{identity}/{action}", 0))


def restore(game: BaseAdventure, hero: Adventurer, time: str) -> None:
    """`time` is `rest` or `day`. A day restores even what nobody carries."""
    spent, content = game.state.charges, game.content
    if not (spent.items or spent.actions):
        return
    party = {hero.card, *(ally.id for ally in hero.allies)}
    for item in list(spent.items):
        if content.item[item].recharge == time and (time == "day" or item in hero.bag):
            del spent.items[item]
    for key in list(spent.actions):
        identity, _, action = key.rpartition("/")
        if identity in party and content.action[action].per == time:
            del spent.actions[key]
