"""The healer, and the tavern's hirelings and rumours."""

from realm.adventure.campaigns import nemesis
from realm.adventure.encounters import sites
from realm.adventure.heroes.boons import curses
from realm.adventure.heroes.hero import Hireling
from realm.adventure.heroes.hirelings import wage
from realm.adventure.heroes.tally import party_wounds
from realm.adventure.settlements import town
from realm.core.moves import Move
from realm.present.adventure.features.wagers import leading_games
from realm.present.adventure.position import Position
from realm.present.adventure.wares import hireling_gist
from realm.present.adventure.words import SHOPS, PageParts, Shop, verb
from realm.prose.words import count, series

_TAVERN = ("hirelings", "rumours", "games")


def _has_tavern(position: Position) -> bool:
    here = position.state.settlements.get(position.hero.place)
    return here is not None and any(service in here.services for service in _TAVERN)


def _company(position: Position) -> str:
    hiring = "hirelings" in position.state.settlements[position.hero.place].services
    parts = [f"{len(position.offers('hire')) or 'nobody'} for hire"] if hiring else []
    parts += ["a rumour"] if position.moves("rumour") else []
    parts += ["card games"] if position.moves("wager") or position.moves("challenge") else []
    return ", ".join(parts) or "quiet today"


def _tavern(position: Position) -> PageParts:
    game, hero = position.game, position.hero
    moves = [*position.moves("hire"), *position.moves("rumour"), *leading_games(position)]
    cards = position.offered("ally", "hire", lambda ally: town.hiring_price(game, hero, ally))
    return PageParts("Tavern", [cards], moves, position.closed("hire"))


SHOPS["tavern"] = Shop("Step into a settlement's tavern.", _has_tavern, _company, _tavern, order=2)


@verb(
    "hire HIRELING",
    "Take on a hireling, who fights for a wage each dawn.",
    "Hire {ally}",
    refusals={
        "not_for_hire": "{which}For hire: {offers}.",
        "no_room": "You have room for no more hirelings: the limit is {most}. Dismiss one first.",
        "will_not_serve": "{ally} will not serve while your standing with {faction} is below 0. "
        "Do them a good turn first, or hire somebody else.",
    },
)
def _hire(position: Position, move: Move) -> str:
    game, hero, ally = position.game, position.hero, move.arg
    cost, daily = town.hiring_price(game, hero, ally), wage(game, hero, Hireling(ally))
    return f"{cost} gold, {daily} a day: {hireling_gist(game.content, ally)}"


@verb(
    "heal",
    "Pay the healer to mend all wounds and curses at once.",
    "See the healer",
    refusals={"unhurt": "Nobody is wounded or cursed. Type moves to see what you can do."},
)
def _heal(position: Position, _: Move) -> str:
    game, hero = position.game, position.hero
    ills = [count(party_wounds(hero), "wound")] if party_wounds(hero) else []
    ills += [position.voice.name("boon", curse) for curse in curses(game, hero)]
    return f"{town.healing_price(game, hero)} gold: mend {series(ills)}, in no time"


@verb(
    "rumour",
    "Buy the day's rumour, of the nemesis or of a site.",
    "Buy a rumour",
    refusals={
        "one_rumour": "You have heard today's rumour. Ask again tomorrow.",
        "no_rumours": "There are no rumours left to hear. "
        "Type journal to see what you have learned.",
    },
)
def _rumour(position: Position, _: Move) -> str:
    enemy, news = position.state.nemesis, "where a site lies"
    if enemy and nemesis.has_secret(position.game):
        secret = "the weakness of" if enemy.lair else "the lair of"
        if enemy.lair and (enemy.weakness or not position.content.nemesis[enemy.card].weaknesses):
            secret = "another way to end"
        news = f"{secret} {position.voice.name('nemesis', enemy.card)}"
    if position.state.holdings.hidden:
        way = "the way to a settlement"
        news = f"{news}, and {way}" if sites.has_rumour(position.game) else way
    return f"{position.game.settings.town.rumour} gold: learn {news}"
