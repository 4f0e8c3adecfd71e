"""The few moves worth numbering on the map, best first."""

from collections.abc import Callable, Iterable

from realm.adventure.campaigns import nemesis, quests
from realm.adventure.heroes.boons import curses
from realm.adventure.heroes.sheet import hit_points
from realm.adventure.heroes.tally import party_wounds
from realm.adventure.journeys.exploring import sneak_limit
from realm.core.moves import Move
from realm.present.actions import OTHERS
from realm.present.adventure.features.items import magic
from realm.present.adventure.map.travel import LAIR, destinations
from realm.present.adventure.position import Position
from realm.present.adventure.words import PRESSING, SHOPS, SPARE, PageParts, Shop, fight_after
from realm.prose.words import count, series

# A screen leads with this many, and `more` makes one further.
_LEADING = 5
# What presses may take this many places from the ways out, which then fold into `paths`.
_URGENT = 2
PATHS = Move("paths")


def deadly_last(position: Position, moves: Iterable[Move]) -> list[Move]:
    def deadly(move: Move) -> bool:
        fight = fight_after(position, move) if move in position.legal else None
        return bool(fight and fight.fatal)

    return sorted(moves, key=deadly)


def roaming(position: Position, equips: list[Move], bound_for: str | None) -> list[Move]:
    """`equips` are the upgrades to urge, and `bound_for` the end of an interrupted journey."""
    onward = [Move.of("travel", bound_for)] if bound_for else []
    pressing = list(dict.fromkeys([*equips[:1], *onward, *_pressing(position)]))
    ways = deadly_last(position, [move for move in _ways(position) if move not in pressing])
    room = _LEADING - min(len(pressing), _URGENT)
    if len(ways) > room:
        ways = [*ways[: max(0, _LEADING - len(pressing) - 1)], PATHS]
    leading = dict.fromkeys([*pressing[: _LEADING - len(ways)], *ways, *_spare(position)])
    return [*deadly_last(position, list(leading)[:_LEADING]), OTHERS]


def _pressing(position: Position) -> list[Move]:
    offered = [move for part in PRESSING for move in part(position)]
    here = [move for verb in ("search", "raid", "choose") for move in position.moves(verb)]
    shops = _shops(position)
    # Whoever wants a word comes before the lesser counters.
    return [*_following(position), *_mending(position), *here, *shops[:3], *offered, *shops[3:]]


def _spare(position: Position) -> list[Move]:
    offered = [move for part in SPARE for move in part(position)]
    return [*_journeys(position), *offered, *_pastimes(position)]


def _others(position: Position) -> list[Move]:
    """All that is worth doing here, but for the ways out."""
    resting = position.moves("rest")
    return deadly_last(position, dict.fromkeys([*_pressing(position), *_spare(position), *resting]))


def _gist_of_others(position: Position) -> str:
    verbs = dict.fromkeys(move.verb for move in _others(position))
    return series([*verbs, "every other move"])


def _gist_of_ways(position: Position) -> str:
    game, ways = position.game, [move for move in _ways(position) if move.verb != "sneak"]
    dangers = sorted(game.danger(move.arg) for move in ways if move.verb == "go")
    span = " to ".join(map(str, dict.fromkeys([*dangers[:1], *dangers[-1:]])))
    return f"{count(len(ways), 'way')} out" + (f", danger {span}" if span else "")


def _list(
    about: str, title: str, gist: Callable[[Position], str], moves: Callable[[Position], list[Move]]
) -> Shop:
    """A list of options is stepped up to as a counter is, but has no place of its own."""
    return Shop(
        about,
        lambda position: position.roaming,
        gist,
        lambda position: PageParts(title, first=deadly_last(position, moves(position))),
        order=0,
        in_stock=lambda _position: False,
    )


SHOPS[PATHS.verb] = _list("List the ways out of here.", "Paths", _gist_of_ways, lambda p: _ways(p))
SHOPS[OTHERS.verb] = _list("List what else there is to do here.", "More", _gist_of_others, _others)


def upgrades(position: Position) -> list[Move]:
    gains = {move: position.advantage(move.arg) for move in position.moves("equip")}
    return [move for move in sorted(gains, key=lambda move: -gains[move]) if gains[move] > 0][:2]


def flights(position: Position) -> list[Move]:
    """A flight arrives next turn."""

    def peril(move: Move) -> tuple[bool, bool, bool, int]:
        game, place = position.game, move.arg
        lurking = place in game.state.lurkers
        return not game.safe(place), lurking, not game.quiet(place, 1), game.danger(place)

    return sorted(position.moves("flee"), key=peril)


def _following(position: Position) -> list[Move]:
    """Keeping up with a hero who has just walked on."""
    before = position.state.heroes[: position.game.number(position.hero)]
    walked = [hero.place for hero in before if hero.alive and hero.step == "walk"]
    return [move for move in position.moves("go") if move.arg in walked]


def _hurt(position: Position) -> bool:
    return 3 * position.hero.wounds >= hit_points(position.game, position.hero)


def _resting(position: Position) -> list[Move]:
    hero = position.hero
    return position.moves("rest") if party_wounds(hero) or any(hero.spells.values()) else []


def _heals(position: Position, move: Move) -> bool:
    return any(effect.verb == "heal" for effect in magic(position, move))


def _mending(position: Position) -> list[Move]:
    game, hero = position.game, position.hero
    if game.safe(hero.place):
        healer = position.moves("heal") if _hurt(position) or curses(game, hero) else []
        return healer + _resting(position)
    cures = [move for move in position.moves("cast") if _heals(position, move)]
    return cures + position.moves("rest") if _hurt(position) else []


def _shops(position: Position) -> list[Move]:
    shops = sorted(SHOPS.items(), key=lambda named: named[1].order)
    return [Move(name) for name, s in shops if s.is_open(position) and s.in_stock(position)]


def _ways(position: Position) -> list[Move]:
    """New ground first, and of that the mildest; the way home first for the hurt."""
    game, steps = position.game, position.state.world.steps
    here, hurt = position.hero.place, _hurt(position)

    def rank(move: Move) -> tuple[bool, int]:
        if move.verb == "explore":
            return hurt, steps(here)
        stale = steps(move.arg) < steps(here) or game.quiet(move.arg)
        return stale != hurt, game.danger(move.arg)

    limit = sneak_limit(game, position.hero)
    return sorted([*position.moves("go"), *position.moves("explore")], key=rank) + [
        move
        for move in position.moves("sneak")
        if 0 < position.danger_of(game.state.lurkers.get(move.arg, ())) <= limit
        and (waiting := position.lurking(move.arg))
        and waiting.outlook.hero_wounds
    ]


def _journeys(position: Position) -> list[Move]:
    game, here = position.game, position.hero.place
    named, taken = destinations(game), quests.open_quests(game)
    words = sorted(named.keys() & taken, key=lambda key: (taken[key].last_day or 9999, key))[:2]
    words += [LAIR] if nemesis.at_large(game) and LAIR in named else []
    words.insert(0 if _hurt(position) else len(words), game.home)
    places = {named[word]: word for word in reversed(words)}
    near = (here, *game.neighbours(here))
    return [Move.of("travel", w) for w in words if named[w] not in near and places[named[w]] == w]


def _pastimes(position: Position) -> list[Move]:
    tricks = position.moves("cast") + position.moves("use")
    useful = [move for move in tricks if _hurt(position) or not _heals(position, move)]
    care = _resting(position) + position.moves("heal") + upgrades(position)
    return care + _cycling(position) + position.moves("hunt") + useful


def _cycling(position: Position) -> list[Move]:
    """The card that is furthest from being dropped, if that is far."""

    def distance(move: Move) -> int:
        grade = position.content.item[move.arg].class_
        return grade.treasure + grade.rarity - position.hero.level - 3

    moves = position.moves("cycle") if position.hero.deck.cards() else []
    return [move for move in sorted(moves, key=distance)[-1:] if distance(move) > 0]
