"""What the settlements' effects do, and how their conditions are measured."""

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import MEASURES, Measure
from realm.adventure.journeys.exploring import enter
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import Bill, declare, when
from realm.adventure.scenes.casting import CASTS
from realm.adventure.settlements import placing, tales
from realm.adventure.settlements.directory import fortune_of, known, set_fortune
from realm.model.rules import Effect
from realm.model.settlements import BESIEGED, FALLEN, THRIVING

_BROUGHT = {"besiege": BESIEGED, "sack": FALLEN, "restore": THRIVING}


def _has(fortune: str) -> Measure:
    return lambda game, _context, key: fortune_of(game, key) == fortune


MEASURES.update(
    {
        **{fortune: _has(fortune) for fortune in _BROUGHT.values()},
        "at": lambda g, c, key: known(g).get(key) == c.place,
        "in_settlement": lambda g, c, _r: c.place in g.state.settlements,
        "located": lambda g, _c, key: key in known(g),
        "been_to": lambda g, _c, key: key in g.state.holdings.visited,
        "fortune": lambda g, _c, key: fortune_of(g, g.content.fortune[key].of) == key,
        "built": lambda g, _c, key: key in g.state.holdings.stages,
        "roads": lambda g, _c, _r: g.state.holdings.roads,
        "told": lambda g, c, key: key in tales.heard(g, c.hero),
    }
)


def _nearest(game: BaseAdventure, context: Context) -> list[str]:
    places = {place: key for key, place in known(game).items() if key in game.content.settlement}
    layers = game.state.world.outward_from([context.place])
    return next(([places[p]] for layer in layers for p in layer if p in places), [])


CASTS["settlement"] = _nearest


def _change(game: BaseAdventure, effect: Effect) -> tuple[str, str]:
    """The settlement that an effect is about, and the fortune that it brings."""
    if effect.verb in _BROUGHT:
        return effect.ref, _BROUGHT[effect.verb]
    return game.content.fortune[effect.ref].of, effect.ref


def _as_it_is(bill: Bill, effect: Effect) -> bool:
    key, fortune = _change(bill.game, effect)
    return fortune_of(bill.game, key) == fortune


@declare("fortune", *_BROUGHT, needless=when(_as_it_is, "no_change"))
def _fortune(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    set_fortune(game, *_change(game, effect))


@declare(
    "directions",
    steps=2000,
    tried=False,
    needless=when(lambda b, e: e.ref in known(b.game), "way_known"),
)
def _directions(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    placing.reveal(game, effect.ref)


@declare(
    "signpost",
    steps=2000,
    tried=False,
    needless=when(lambda b, e: len(b.game.state.holdings.hidden) <= b.count(e.verb), "way_known"),
)
def _signpost(game: BaseAdventure, context: Context, _effect: Effect) -> None:
    if key := placing.nearest_hidden(game, context.place):
        placing.reveal(game, key)


def _carry(game: BaseAdventure, hero: Adventurer, place: str) -> None:
    # A flight or a sneak that was under way has no road left to follow.
    if hero.step in ("flee", "creep"):
        hero.step = "stay"
    if hero.place != place:
        enter(game, hero, place, "walk")
        quests.arrive(game, hero)


@declare(
    "ride",
    steps=2000,
    tried=False,
    needless=when(lambda b, e: known(b.game).get(e.ref) == b.hero.place, "no_change"),
)
def _ride(game: BaseAdventure, context: Context, effect: Effect) -> None:
    _carry(game, context.hero, placing.reveal(game, effect.ref))


@declare(
    "withdraw",
    lacking=when(lambda b, _e: not b.game.state.holdings.seat, "no_holding"),
    needless=when(lambda b, _e: b.game.state.holdings.seat == b.hero.place, "no_change"),
)
def _withdraw(game: BaseAdventure, context: Context, _effect: Effect) -> None:
    _carry(game, context.hero, game.state.holdings.seat or context.hero.place)


@declare("tale", steps=10, needless=when(lambda b, e: e.ref in tales.heard(b.game, b.hero), "told"))
def _tale(game: BaseAdventure, context: Context, effect: Effect) -> None:
    tales.hear(game, context.hero, effect.ref)


@declare("lore", steps=30, needless=when(lambda b, _e: not tales.unheard(b.game, b.hero), "told"))
def _lore(game: BaseAdventure, context: Context, _effect: Effect) -> None:
    tales.hear_next(game, context.hero)
