"""A settlement's stock, its healer, its tavern's hirelings and rumours, and its quest board."""

from collections.abc import Callable
from functools import partial

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.campaigns.deadlines import timely
from realm.adventure.encounters import sites
from realm.adventure.heroes import hirelings
from realm.adventure.heroes.boons import cure, curses
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.sheet import holds
from realm.adventure.heroes.tally import heal, party_wounds, pay, too_dear
from realm.adventure.rules.context import Context
from realm.adventure.settlements import trade, wagers
from realm.adventure.settlements.trade import discounted, list_price
from realm.adventure.state import Service, Settlement
from realm.adventure.turn.verbs import HeroVerb, bare_verb, verb
from realm.core.deck import Deck, spread
from realm.core.errors import Refused
from realm.core.rng import Rng
from realm.model.content import Content, derived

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


def restock(game: BaseAdventure) -> None:
    """In each settlement the oldest wares, hireling and notice make way for new ones."""
    content, rules = game.content, game.settings.town
    for place, here in game.state.settlements.items():
        if "market" in here.services:
            price = partial(list_price, content)
            _refill(game, here.stalls, here.market, rules.restock, rules.stalls, price)
        if "hirelings" in here.services:
            _refill(
                game, here.benches, here.tavern, 1, rules.benches, lambda a: content.ally[a].cost
            )
        if "board" in here.services:
            _post_notices(game, place, here)


def _refill(
    game: BaseAdventure,
    row: list[str],
    deck: Deck,
    stale: int,
    size: int,
    price: Callable[[str], int],
) -> None:
    if len(row) >= size:
        deck.discards += row[:stale]
        del row[:stale]
    purse, rng = game.settings.adventure.gold + game.day - 1, game.state.streams["town"]
    choice = min(game.settings.town.choice, _MOST_DRAWS // max(1, size))
    while len(row) < size and (card := _nearest(deck, choice, price, purse, rng)):
        row.append(card)


def _post_notices(game: BaseAdventure, place: str, here: Settlement) -> None:
    heroes = [Context(hero) for hero in game.living()]
    fit = [
        key
        for key in _posted(game.content)
        if key not in game.state.journal
        and any(holds(game, hero, game.content.quest[key].if_) for hero in heroes)
    ]
    fit = timely(game, fit, place)
    here.notices = [key for key in here.notices[1:] if key in fit]
    fresh, room = [key for key in fit if key not in here.notices], game.settings.town.notices
    here.notices += game.state.streams["town"].sample(fresh, room - len(here.notices))


def _here(game: BaseAdventure) -> Settlement:
    return game.state.settlements[game.hero.place]


def _nearest(
    deck: Deck, count: int, price: Callable[[str], int], purse: int, rng: Rng
) -> str | None:
    """Of the top cards, the one that best suits the purse, so that the stock keeps pace."""
    drawn = [card for _ in range(count) if (card := deck.draw(rng))]
    if not drawn:
        return None
    drawn.sort(key=lambda card: abs(price(card) - purse))
    deck.discards += drawn[1:]
    return drawn[0]


def hiring_price(game: BaseAdventure, hero: Adventurer, ally: str) -> int:
    card = game.content.ally[ally]
    return discounted(game, hero, card.cost, card.faction)


def unwilling(game: BaseAdventure, ally: str) -> Refused | None:
    faction = game.content.ally[ally].faction
    if faction and game.state.standing[faction] < 0:
        return Refused("will_not_serve", ally=ally, faction=faction)
    return None


def _cannot_hire(game: BaseAdventure, hero: Adventurer, ally: str) -> Refused | None:
    return unwilling(game, ally) or too_dear(game, hiring_price(game, hero, ally))


def _hire(game: BaseAdventure, hero: Adventurer, ally: str) -> None:
    pay(game, hero, "hireling", ally, hiring_price(game, hero, ally))
    _here(game).benches.remove(ally)
    hirelings.join(game, hero, Hireling(ally, hired=True, home=hero.place))


def healing_price(game: BaseAdventure, hero: Adventurer) -> int:
    rules = game.settings.town
    price = -(-party_wounds(hero) // rules.healer) + (rules.cure if curses(game, hero) else 0)
    return discounted(game, hero, price, rules.faction)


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
        None if sites.has_rumour(game) else Refused("no_rumours")
    )


def _rumour(game: BaseAdventure, hero: Adventurer) -> None:
    pay(game, hero, "rumour", None, game.settings.town.rumour)
    _here(game).rumour_day = game.day
    sites.tell_rumour(game)


_HIRE = verb(
    "hire",
    lambda game, _hero: dict.fromkeys(_here(game).benches),
    _hire,
    "not_for_hire",
    _cannot_hire,
    bars=lambda game: hirelings.no_room(game, game.hero),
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
}
