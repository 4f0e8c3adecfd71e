"""Finding settlements, what their streets offer, and what the heroes build and hear."""

from collections import defaultdict
from collections.abc import Iterator

from realm.adventure.base import BaseAdventure
from realm.adventure.settlements import events as e
from realm.adventure.settlements import holdings, roads, visits
from realm.adventure.settlements.directory import card_of, fortune_of, known
from realm.core.moves import Move
from realm.model.content import Content
from realm.model.encounters import Choice
from realm.model.rules import Effects
from realm.model.settlements import BESIEGED, FALLEN, THRIVING
from realm.present.adventure import paths
from realm.present.adventure.features.offers import offer_text, outcomes_of
from realm.present.adventure.map.marks import MARKS
from realm.present.adventure.map.names import called
from realm.present.adventure.position import Position
from realm.present.adventure.words import (
    HERE,
    JOURNAL,
    PRESSING,
    REFUSALS,
    SHOPS,
    SPARE,
    PageParts,
    Shop,
    Telling,
    tells,
    verb,
)
from realm.present.blocks import Block, Row, Table, prose
from realm.present.map_block import Mark
from realm.present.text import Text, headed, styled
from realm.prose.effects import effects_text
from realm.prose.fortunes import fortune_gist, services_text
from realm.prose.words import count, sentence, series

_ELSE = "Choose something else, or move on."
REFUSALS |= {
    "way_known": "You know the way already. " + _ELSE,
    "no_holding": "You have no holding. Found one in an empty clearing first.",
    "told": "You have heard all that there is to tell. " + _ELSE,
}
_NEWS = {
    THRIVING: ("good", "It is itself again."),
    BESIEGED: ("warn", "It is besieged: prices are up by half, and no new wares get in."),
    FALLEN: ("bad", "It has fallen, and has nothing left to offer."),
}
_SOURCES = {
    "signpost": "A signpost points to {}, at {}.",
    "word": "You learn the way to {}, at {}.",
    "sight": "{} lies at {}.",
}
_STREETS = {"visit": "errand", "read": "tale", "build": "road"}
# So many clearings are named for each fall in danger.
_FEW = 5


def _description(content: Content, key: str, fortune: str) -> str:
    if fortune in content.fortune:
        return content.fortune[fortune].text
    card = card_of(content, key)
    return {THRIVING: card.text, BESIEGED: card.besieged, FALLEN: card.fallen}[fortune]


def _fortune_name(content: Content, fortune: str) -> str:
    return content.fortune[fortune].name if fortune in content.fortune else fortune


def _here(position: Position) -> list[Block]:
    game, content, place = position.game, position.content, position.hero.place
    if here := position.state.settlements.get(place):
        if (fortune := fortune_of(game, here.card)) == THRIVING:
            return []
        name = f"{card_of(content, here.card).name}, {_fortune_name(content, fortune)}"
        text = _description(content, here.card, fortune) or _NEWS.get(fortune, ("", ""))[1]
        return [*prose([headed(name, text, "warn")])]
    stage = holdings.present_stage(game)
    if stage and place == position.state.holdings.seat:
        return [*prose([headed(stage.name, "your own holding.", "gold")])]
    return []


def _journal(position: Position) -> list[Block]:
    game, content, state = position.game, position.content, position.state
    rows = []
    for key, place in known(game).items():
        fortune = fortune_of(game, key)
        notes = [] if fortune == THRIVING else [_fortune_name(content, fortune)]
        notes += [paths.journey(position, place)]
        notes += [services_text(content, state.settlements[place].services)]
        name = card_of(content, key).name + ("" if place == game.home else f", {place}")
        rows.append(Row(name, (), "; ".join(filter(None, notes)), ("settlement", key)))
    if stage := holdings.present_stage(game):
        seat = state.holdings.seat
        note = f"yours; {paths.journey(position, seat)}"
        rows.append(Row(f"{stage.name}, {seat}", (), note, ("holding", stage.id)))
    return [Table("Places", rows)] if rows[1:] or state.holdings.fortunes.get(game.home) else []


def _at_the_seat(position: Position) -> list[Move]:
    at_home = position.hero.place == position.state.holdings.seat
    return position.moves("found") + position.moves("visit") if at_home else []


def _spare(position: Position) -> list[Move]:
    """A holding, where it would save a long walk."""
    return position.moves("found") if position.game.ring(position.hero.place) > 1 else []


def _marks(game: BaseAdventure) -> Iterator[tuple[str, Mark]]:
    for key, place in known(game).items():
        if place != game.home:
            yield place, Mark("settlement", game.content.settlement[key].name, ("settlement", key))
    if stage := holdings.present_stage(game):
        yield game.state.holdings.seat, Mark("holding", stage.name, ("holding", stage.id))


MARKS.append(_marks)
HERE.append(_here)
JOURNAL.append(_journal)
PRESSING.append(_at_the_seat)
SPARE.append(_spare)


def _on_offer(position: Position) -> str:
    sizes = {noun: len(position.offers(word)) for word, noun in _STREETS.items()}
    return ", ".join(count(size, noun) for noun, size in sizes.items() if size)


def _streets(position: Position) -> PageParts:
    moves = [move for word in _STREETS for move in position.moves(word)]
    closed = [move for word in _STREETS for move in position.closed(word)]
    return PageParts("Streets", [], moves, closed)


SHOPS["streets"] = Shop(
    "See what else a settlement has to offer.",
    lambda position: (
        position.hero.place in position.state.settlements and bool(_on_offer(position))
    ),
    _on_offer,
    _streets,
    order=4,
)


def _choice(position: Position, move: Move) -> Choice:
    return visits.venue(position.game, position.hero.place).choices[move.arg]


def _lots(position: Position, move: Move) -> list[Effects]:
    return outcomes_of(position, _choice(position, move))


@verb(
    "visit OFFER",
    "Spend a turn on what a settlement or your holding offers.",
    lambda position, move: _choice(position, move).text.rstrip("."),
    stays=True,
    outcomes=_lots,
)
def _visit(position: Position, move: Move) -> str:
    return offer_text(position, move, _choice(position, move))


def _finds(content: Content, tale: str) -> str:
    items = (content.item[key] for key in content.tale[tale].cards)
    return series(f"{item.name} {item.class_}" for item in items)


@verb(
    "read TALE",
    "Read a tale in a library, and add its cards to your gear deck.",
    "Read {tale}",
    refusals={"no_such_tale": "{which}To read here: {offers}."},
)
def _read(position: Position, move: Move) -> str:
    price = position.content.tale[move.arg].price
    return f"{price} gold: your gear deck gains {_finds(position.content, move.arg)}"


def _road_label(position: Position, move: Move) -> str:
    spot = position.voice.spot
    return f"Build a road from {spot(move.arg)} to {spot(move.after('to'))}"


@verb(
    "build FROM to PLACE",
    "Pay a road gang for a new path, which lowers the dangers beyond it.",
    _road_label,
    in_full=True,
    refusals={"no_such_road": "{which}Roads worth building: {offers}."},
)
def _build(position: Position, move: Move) -> str:
    game = position.game
    by_fall: dict[int, list[str]] = defaultdict(list)
    for place, fall in roads.plans(game, position.hero.place)[move].falls.items():
        by_fall[fall].append(place)
    parts = []
    for fall, places in sorted(by_fall.items(), reverse=True):
        more = [f"{len(places) - _FEW} more"] if places[_FEW:] else []
        parts.append(f"by {fall} at {series(places[:_FEW] + more)}")
    return f"{roads.price(game)} gold: danger falls {'; '.join(parts)}"


@verb(
    "found HOLDING",
    "Found a holding in an empty clearing, or build up the one that you have.",
    "Build {holding}",
    in_full=True,
    refusals={
        "no_such_holding": "You cannot build that here. Go to an empty clearing of the wild to "
        "found your one holding, or back to it to build it up.",
    },
)
def _found(position: Position, move: Move) -> str:
    content, card = position.content, position.content.holding[move.arg]
    gains = [] if card.grows_from else ["this clearing is safe for good"]
    gains += [position.today(card.do)] if card.do else []
    gains += [f"each dawn, {effects_text(content, card.each_dawn)}"] if card.each_dawn else []
    gains += [f"{count(len(card.choices), 'thing')} to do there"] if card.choices else []
    return f"{card.cost} gold and a turn for {card.name}: {'; '.join(gains) or 'no change'}"


@tells(e.SettlementFound)
def _settlement_found(telling: Telling, event: e.SettlementFound) -> list[Text]:
    news = _SOURCES[event.by].format(telling.voice.name("settlement", event.card), event.clearing)
    return [[("gold", news), ("dim", f" To go there: travel {event.card}.")]]


@tells(e.Arrived)
def _arrived(telling: Telling, event: e.Arrived) -> list[Text]:
    card = card_of(telling.voice.content, event.card)
    thriving = fortune_of(telling.game, event.card) == THRIVING
    return [headed(card.name, card.text, "gold")] if event.first and card.text and thriving else []


@tells(e.FortuneChanged)
def _fortune_changed(telling: Telling, event: e.FortuneChanged) -> list[Text]:
    content = telling.voice.content
    if fortune := content.fortune.get(event.fortune):
        style, news = "warn", sentence(fortune_gist(content, fortune) or fortune.name)
    else:
        style, news = _NEWS[event.fortune]
    return [headed(f"News of {card_of(content, event.card).name}", news, style)]


@tells(e.RoadBuilt)
def _road_built(telling: Telling, event: e.RoadBuilt) -> list[Text]:
    one, other = called(telling.game, event.one), called(telling.game, event.other)
    return [styled("gold", f"A new road runs from {one} to {other}.")]


@tells(e.HoldingBuilt)
def _holding_built(telling: Telling, event: e.HoldingBuilt) -> list[Text]:
    place = called(telling.game, event.clearing)
    deed = f"build {telling.voice.name('holding', event.card)} at {place}."
    return [
        [("gold", telling.voice.does(event.hero, deed)), *telling.flavour("holding", event.card)]
    ]


@tells(e.TaleHeard)
def _tale_heard(telling: Telling, event: e.TaleHeard) -> list[Text]:
    content = telling.voice.content
    card = content.tale[event.card]
    deed = f"add {_finds(content, card.id)} to the gear deck."
    told = [headed(card.name, card.text, "gold")] if card.text else []
    return [*told, telling.voice.does(event.hero, deed)]
