"""Hiding settlements round the compass, and putting each on the map when word of it comes."""

from itertools import count, islice
from math import atan2, degrees, sqrt

from realm.adventure.base import BaseAdventure
from realm.adventure.places import promises
from realm.adventure.scenes.events import Surprised
from realm.adventure.settlements.directory import known, open_doors
from realm.adventure.settlements.events import SettlementFound, Source
from realm.adventure.settlements.state import Settlement
from realm.adventure.settlements.stock import market_cards, restock_at, tavern_cards
from realm.core.deck import Deck
from realm.core.rng import Rng
from realm.model import settlements as cards
from realm.model.content import Content, derived
from realm.world.hexes import Hex, ring, ring_of

# A signpost tells of a settlement within this many degrees of the hero's own bearing.
_SIGHT = 50
# The degrees off its bearing that are as bad as one ring out of its way.
_RING = 25


@derived
def _by_region(content: Content) -> dict[str, cards.Settlement]:
    return {card.region: card for card in content.settlement.values() if card.region}


@derived
def _to_hide(content: Content) -> list[str]:
    """Those whose regions nothing else would lay."""
    regions = content.region
    return sorted(s.id for key, s in _by_region(content).items() if not regions[key].in_supply())


def hide(game: BaseAdventure, rng: Rng) -> None:
    """Draw the settlements that are still to be found, and give each a bearing."""
    left = _left(game)
    room = game.settings.town.settlements - (len(_to_hide(game.content)) - len(left))
    # Each edit of the packs comes here, so with none to draw the stream must stay as it is.
    if number := max(room, sum(game.content.settlement[key].always for key in left)):
        _draw(game, rng, number)


def redeal(game: BaseAdventure, rng: Rng) -> None:
    """As many stay hidden. Directions to one that was never drawn take no other's place."""
    _draw(game, rng, len(game.state.holdings.hidden))


def _left(game: BaseAdventure) -> list[str]:
    found = known(game)
    return [key for key in _to_hide(game.content) if key not in found]


def _draw(game: BaseAdventure, rng: Rng, number: int) -> None:
    holdings, left = game.state.holdings, _left(game)
    if not left:
        holdings.hidden = {}
        return
    chosen = [key for key in left if game.content.settlement[key].always][:number]
    chosen += rng.sample([key for key in left if key not in chosen], number - len(chosen))
    rng.shuffle(chosen)
    north = rng.below(360)
    holdings.hidden = {key: (north + 360 * n // len(chosen)) % 360 for n, key in enumerate(chosen)}


def _bearing(cell: Hex) -> int:
    q, r = cell
    return round(degrees(atan2(1.5 * q, -sqrt(3) * (r + q / 2)))) % 360


def _off(cell: Hex, bearing: int) -> int:
    return abs((_bearing(cell) - bearing + 180) % 360 - 180)


def nearest_hidden(game: BaseAdventure, place: str) -> str | None:
    hidden, cell = game.state.holdings.hidden, game.state.world.tile_of(place).cell
    return min(hidden, key=lambda key: (_off(cell, hidden[key]), key), default=None)


def read_signpost(game: BaseAdventure, place: str) -> None:
    """Whoever walks towards a hidden settlement learns of it a region before its own."""
    holdings, world = game.state.holdings, game.state.world
    if (region := world.clearing(place).region) in holdings.signposts:
        return
    holdings.signposts += (region,)
    # That there is no signpost is news too.
    game.say(Surprised())
    cell = world.tile_of(place).cell
    while (key := nearest_hidden(game, place)) and _off(cell, holdings.hidden[key]) <= _SIGHT:
        if ring(cell) < game.content.settlement[key].ring - 1:
            return
        reveal(game, key, "signpost")


def reveal(game: BaseAdventure, key: str, by: Source = "word") -> str:
    """The clearing of a settlement, after laying the map out to it if need be."""
    settle(game)
    if key not in known(game):
        _lay_out(game, game.content.settlement[key])
        settle(game, by)
    return known(game)[key]


def _lay_out(game: BaseAdventure, card: cards.Settlement) -> None:
    assert card.region is not None
    bearing = game.state.holdings.hidden.get(card.id)
    if bearing is not None and not game.state.world.cell_for(game.content, card.region):
        taken = promises.taken(game)
        free = (cell for out in count(card.ring) for cell in ring_of(out) if cell not in taken)
        nearby = islice(free, 12 * card.ring)
        cell = min(nearby, key=lambda cell: _off(cell, bearing) + _RING * ring(cell))
        promises.promise(game, card.region, cell)
    promises.lay_out_to(game, card.region, out=card.ring)


def settle(game: BaseAdventure, by: Source = "sight") -> None:
    """Put settlements in the regions that have been laid since the last look."""
    holdings, world = game.state.holdings, game.state.world
    if holdings.surveyed == len(world.tiles):
        return
    for index in range(holdings.surveyed, len(world.tiles)):
        card = _by_region(game.content).get(world.tiles[index].card)
        if card and card.id not in known(game):
            spots = {world.clearing(place).spot: place for place in world.clearings_in(index)}
            _found(game, card.id, spots.get(card.clearing or "", world.clearings_in(index)[0]), by)
    holdings.surveyed = len(world.tiles)


def _found(game: BaseAdventure, key: str, place: str, by: Source) -> None:
    state, rng = game.state, game.state.streams["town"]
    decks = (Deck.shuffled(deck(game.content, key), rng) for deck in (market_cards, tavern_cards))
    here = state.settlements[place] = Settlement(next(decks), next(decks), card=key)
    state.holdings.hidden.pop(key, None)
    open_doors(game, here)
    restock_at(game, place)
    game.say(SettlementFound(key, place, by))
