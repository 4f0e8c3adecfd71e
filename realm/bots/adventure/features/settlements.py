"""What a bot makes of settlements, roads, holdings and tales."""

from collections.abc import Iterator
from functools import partial

from realm.adventure.campaigns import nemesis
from realm.adventure.campaigns.quests import open_quests
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import active_rules, bonus
from realm.adventure.journeys.risk import standing_at
from realm.adventure.settlements import holdings, roads, tales, trade, visits
from realm.adventure.settlements.directory import known
from realm.bots.adventure.aims import AIMS, Aim
from realm.bots.adventure.answers import FREE_MOVES
from realm.bots.adventure.evaluator import TURN, Evaluator
from realm.bots.adventure.worth import WORTHS
from realm.core.moves import Move
from realm.model.rules import Effect

# A gear deck of this many cards will last.
_WELL_STOCKED = 16
_FIRST_VISIT = 18.0
_SAFE_BED = 14.0
# Only places this many steps away are priced.
_NEAR = 8


def _tale(evaluator: Evaluator, key: str) -> float:
    game, hero = evaluator.game, evaluator.hero
    if key in tales.heard(game, hero):
        return 0.0
    want = max(0, _WELL_STOCKED - len(hero.deck.cards()) - len(hero.hand))
    each = max(0.0, 1 + want * 0.6 - tales.misfit(game, hero, key) / 2)
    return each * len(evaluator.content.tale[key].cards) * min(1, evaluator.turns_left / 12)


def _lore(evaluator: Evaluator, _: Effect) -> float:
    left = tales.unheard(evaluator.game, evaluator.hero)
    return _tale(evaluator, left[0]) if left else 0.0


WORTHS.update(
    {
        "besiege": lambda _evaluator, _effect: -10.0,
        "sack": lambda _evaluator, _effect: -25.0,
        "restore": lambda ev, effect: 15.0 * (effect.ref in ev.state.holdings.fortunes),
        "fortune": lambda ev, effect: 0.0 if ev.content.fortune[effect.ref].safe else -20.0,
        "directions": lambda ev, effect: 4.0 * (effect.ref not in known(ev.game)),
        "signpost": lambda ev, _effect: 4.0 * bool(ev.state.holdings.hidden),
        "ride": lambda ev, effect: -TURN if effect.ref in ev.state.holdings.visited else TURN,
        "withdraw": lambda _evaluator, _effect: -TURN,
        "tale": lambda evaluator, effect: _tale(evaluator, effect.ref),
        "lore": _lore,
    }
)


def _net(evaluator: Evaluator, worth: float, price: int) -> float:
    return worth - price * evaluator.coin if price <= evaluator.spare_gold else 0.0


def _idle(evaluator: Evaluator, price: int) -> float:
    """Gold that nothing else is asking for might as well be put into something that lasts."""
    return min(60, max(0, evaluator.spare_gold - price - 15) * 0.6)


def _read(evaluator: Evaluator, key: str) -> float:
    return _net(evaluator, _tale(evaluator, key), evaluator.content.tale[key].price)


def _build(evaluator: Evaluator, move: Move) -> float:
    """A road is worth the steps that it saves to where the hero must go."""
    game, foe = evaluator.game, nemesis.at_large(evaluator.game)
    falls = roads.plans(game, evaluator.hero.place)[move].falls
    goals = [*game.state.settlements, *(entry.place for entry in open_quests(game).values())]
    saved = sum(falls.get(place or "", 0) for place in (*goals, foe and foe.lair))
    worth, price = 2 * TURN * saved + min(15, sum(falls.values())), roads.price(game)
    idle = _idle(evaluator, price)
    return max(idle, _net(evaluator, worth + idle, price))


def _transport(evaluator: Evaluator, buyer: Adventurer, ware: str) -> float:
    """A mount or a boat is worth the turns that it will save."""
    game, item = evaluator.game, evaluator.content.item.get(ware)
    if not item or item.slot or not (item.rules or item.keywords):
        return 0.0
    if (price := trade.price(game, buyer, ware)) > evaluator.spare_gold:
        return 0.0
    before, after = evaluator.at_home, evaluator.at_home.clone()
    after.bag.append(ware)
    steps = bonus(game, after, "free_step") - bonus(game, before, "free_step")
    afloat = "boat" in active_rules(game, after).flat.keys() - active_rules(game, before).flat
    return _net(evaluator, _days(evaluator) * (steps * TURN * 0.6 + afloat * 0.7), price)


def _days(evaluator: Evaluator) -> int:
    return min(15, evaluator.turns_left // evaluator.game.settings.adventure.turns_per_day)


FREE_MOVES["buy"] = lambda evaluator, move: _transport(evaluator, evaluator.hero, move.arg)
FREE_MOVES["read"] = lambda evaluator, move: _read(evaluator, move.arg)
FREE_MOVES["build"] = _build


def _errands(evaluator: Evaluator, place: str) -> Iterator[Aim]:
    game, visitor = evaluator.game, standing_at(evaluator.hero, place)
    for name in visits.offers(game, visitor):
        choice = visits.venue(game, place).choices[name]
        worth, lasting = evaluator.choice(choice), choice.uses is not None
        if worth > (0 if lasting else TURN):
            worth += _idle(evaluator, 0) / 3 * lasting
            closed = partial(visits.closed, game, visitor, name)
            yield Aim(place, worth, Move.of("visit", name), closed=closed)


def _business(evaluator: Evaluator, place: str) -> float:
    """What the free moves there would be worth. None of it may fade on the way."""
    game, here = evaluator.game, evaluator.state.settlements[place]
    visitor, offers = standing_at(evaluator.hero, place), [0.0]
    if "library" in here.services:
        offers += [_read(evaluator, key) for key in tales.shelf(game, visitor)]
    idle = _idle(evaluator, roads.price(game))
    if idle and "works" in here.services and roads.plans(game, place):
        offers.append(idle)
    wares = trade.wares(game, visitor)
    offers += [_transport(evaluator, visitor, ware) for ware in wares]
    if place == game.home or not here.safe:
        return max(offers)
    for ware in wares if evaluator.strategy.plans else ():
        if ware in evaluator.content.item and ware not in (*visitor.bag, *game.state.unearthed):
            price = trade.price(game, visitor, ware)
            if price <= evaluator.spare_gold:
                offers.append(_net(evaluator, evaluator.upgrade(ware) - 3, price))
    unseen = here.card not in evaluator.state.holdings.visited
    new = unseen * (_FIRST_VISIT + _idle(evaluator, 0))
    return max(offers) + new + visitor.wounds * evaluator.wound


def _stage(evaluator: Evaluator, key: str) -> float:
    card = evaluator.content.holding[key]
    days = _days(evaluator)
    worth = _SAFE_BED + evaluator.effects(card.do) + days * evaluator.effects(card.each_dawn) / 2
    return _net(evaluator, worth + _idle(evaluator, card.cost), card.cost)


def _aims(evaluator: Evaluator) -> Iterator[Aim]:
    game, hero, seat = evaluator.game, evaluator.hero, evaluator.state.holdings.seat
    if not (game.content.settlement or game.content.holding):
        return
    near = game.state.world.distances([hero.place], within=_NEAR)
    for place in game.state.settlements:
        if place in near:
            yield from _errands(evaluator, place)
            if (worth := _business(evaluator, place)) > 0:
                yield Aim(place, worth)
    if seat in near:
        yield from _errands(evaluator, seat)
        yield Aim(seat, hero.wounds * evaluator.wound)
    site = seat or hero.place
    if site in near and game.ring(site) > 1 and holdings.is_site_for(game, site):
        for key in holdings.next_stages(game):
            worth = _stage(evaluator, key)
            if worth > 0 and not holdings.cannot_build(game, standing_at(hero, site), key):
                yield Aim(site, worth, Move.of("found", key))


AIMS.append(_aims)
