"""Town's stock, its healer, its tavern's hirelings and rumours, and its quest board."""

from collections.abc import Callable
from functools import partial

from realm.adventure.base import BaseAdventure, Verb, bare
from realm.adventure.campaigns import quests
from realm.adventure.campaigns.deadlines import in_time
from realm.adventure.encounters import sites
from realm.adventure.heroes import hirelings
from realm.adventure.heroes.boons import cure, curses
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.sheet import holds
from realm.adventure.heroes.tally import heal, party_wounds, pay, too_dear
from realm.adventure.settlements.trade import discounted, list_price
from realm.core.deck import Deck, spread
from realm.core.errors import Refused
from realm.core.rng import Rng
from realm.model.content import Content, derived
from realm.world.pieces import TOWN

# The cards looked through to fill a row, however large a pack makes it.
_MOST_DRAWS = 50_000


@derived
def market_cards(content: Content) -> list[str]:
    items = {
        key: int(item.class_.rarity == 0 and not item.great) if item.market is None else item.market
        for key, item in content.item.items()
    }
    return spread(items | {key: spell.market for key, spell in content.spell.items()})


@derived
def tavern_cards(content: Content) -> list[str]:
    return spread({key: ally.copies for key, ally in content.ally.items()})


@derived
def _posted(content: Content) -> list[str]:
    return sorted(key for key, quest in content.quest.items() if quest.board)


def restock(table: BaseAdventure) -> None:
    """The oldest wares, hireling and notice make way for new ones."""
    town, rules, rng = table.state.town, table.settings.town, table.state.streams["town"]
    content, purse = table.content, table.settings.adventure.gold + table.day - 1
    for row, deck, stale, size, price in (
        (town.stalls, town.market, rules.restock, rules.stalls, partial(list_price, content)),
        (town.benches, town.tavern, 1, rules.benches, lambda ally: content.ally[ally].cost),
    ):
        if len(row) >= size:
            deck.discards += row[:stale]
            del row[:stale]
        choice = min(rules.choice, _MOST_DRAWS // max(1, size))
        while len(row) < size and (card := _nearest(deck, choice, price, purse, rng)):
            row.append(card)
    fit = [
        key
        for key in _posted(table.content)
        if key not in table.state.journal
        and any(holds(table, hero, content.quest[key].if_) for hero in table.living())
        and in_time(table, key, TOWN)
    ]
    town.notices = [key for key in town.notices[1:] if key in fit]
    fresh = [key for key in fit if key not in town.notices]
    town.notices += rng.sample(fresh, rules.notices - len(town.notices))


def _nearest(
    deck: Deck, count: int, price: Callable[[str], int], purse: int, rng: Rng
) -> str | None:
    """Of the top cards, the one that best suits the purse, so that Town keeps pace."""
    drawn = [card for _ in range(count) if (card := deck.draw(rng))]
    if not drawn:
        return None
    drawn.sort(key=lambda card: abs(price(card) - purse))
    deck.discards += drawn[1:]
    return drawn[0]


def hiring_price(table: BaseAdventure, hero: Adventurer, ally: str) -> int:
    card = table.content.ally[ally]
    return discounted(table, hero, card.cost, card.faction)


def unwilling(table: BaseAdventure, ally: str) -> Refused | None:
    faction = table.content.ally[ally].faction
    if faction and table.state.standing[faction] < 0:
        return Refused("will_not_serve", ally=ally, faction=faction)
    return None


def _cannot_hire(table: BaseAdventure, hero: Adventurer, ally: str) -> Refused | None:
    return unwilling(table, ally) or too_dear(table, hiring_price(table, hero, ally))


def _hire(table: BaseAdventure, hero: Adventurer, ally: str) -> None:
    pay(table, hero, "hireling", ally, hiring_price(table, hero, ally))
    table.state.town.benches.remove(ally)
    hirelings.join(table, hero, Hireling(ally, hired=True))


def healing_price(table: BaseAdventure, hero: Adventurer) -> int:
    rules = table.settings.town
    price = -(-party_wounds(hero) // rules.healer) + (rules.cure if curses(table, hero) else 0)
    return discounted(table, hero, price, rules.faction)


def _cannot_heal(table: BaseAdventure, hero: Adventurer) -> Refused | None:
    if not party_wounds(hero) and not curses(table, hero):
        return Refused("unhurt")
    return too_dear(table, healing_price(table, hero))


def _heal(table: BaseAdventure, hero: Adventurer, _nothing: str) -> None:
    pay(table, hero, "healer", None, healing_price(table, hero))
    heal(table, hero, party_wounds(hero))
    cure(table, hero)


def _no_rumour(table: BaseAdventure, _hero: Adventurer) -> Refused | None:
    if table.state.town.rumour_day == table.day:
        return Refused("one_rumour")
    return too_dear(table, table.settings.town.rumour) or (
        None if sites.has_rumour(table) else Refused("no_rumours")
    )


def _rumour(table: BaseAdventure, hero: Adventurer, _nothing: str) -> None:
    pay(table, hero, "rumour", None, table.settings.town.rumour)
    table.state.town.rumour_day = table.day
    sites.tell_rumour(table)


VERBS = (
    Verb(
        "hire",
        lambda t, _h: dict.fromkeys(t.state.town.benches),
        _hire,
        "not_for_hire",
        _cannot_hire,
        bars=hirelings.no_room,
    ),
    Verb("heal", bare, _heal, "takes_nothing", bars=_cannot_heal),
    Verb("rumour", bare, _rumour, "takes_nothing", bars=_no_rumour),
    Verb(
        "accept",
        lambda t, _h: t.state.town.notices,
        quests.begin,
        "no_such_quest",
        bars=quests.journal_full,
    ),
)
