"""The few moves worth numbering on the map, best first."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from realm.adventure.campaigns import quests
from realm.adventure.heroes.boons import curses
from realm.adventure.heroes.sheet import hit_points
from realm.adventure.heroes.tally import party_wounds
from realm.adventure.journeys.exploring import recovery, sneak_limit
from realm.adventure.people import talking
from realm.adventure.scenes.counters import value
from realm.core.moves import Move
from realm.present.actions import OTHERS
from realm.present.adventure.features.items import magic
from realm.present.adventure.features.sieges import parley_before
from realm.present.adventure.position import Position
from realm.present.adventure.threads import HARD, Thread, threads, way_to
from realm.present.adventure.words import (
    PRESSING,
    SHOPS,
    SPARE,
    VERBS,
    PageParts,
    Shop,
    fight_after,
)
from realm.prose.words import count

# A screen leads with this many, and `more` makes one further.
_LEADING = 5
# What presses may take this many places from the ways out, which then fold into `paths`.
_URGENT = 2
# The live threads that are led to, where little else presses.
_LEADS = 2
PATHS = Move("paths")
# What `more` says that it holds, the first few of these.
_OTHERS = {
    "market": "market", "board": "board", "tavern": "tavern",
    "streets": "streets", "do": "talents", "cast": "spells", "use": "items",
    "rest": "rest", "hunt": "hunt",
}  # fmt: skip
_MOST_NAMED = 4


def deadly_last(position: Position, moves: Iterable[Move]) -> list[Move]:
    def deadly(move: Move) -> bool:
        fight = fight_after(position, move) if move in position.legal else None
        return bool(fight and fight.fatal and not parley_before(position, move))

    return sorted(moves, key=deadly)


def roaming(position: Position, equips: list[Move], bound_for: str | None) -> list[Move]:
    """`equips` are the upgrades to urge, and `bound_for` the end of an interrupted journey."""
    onward = [Move.of("travel", bound_for)] if bound_for else []
    goal = position.destinations.get(bound_for or "", bound_for)
    # Whoever is hurt, or has come upon a clue or a story, should think before going on.
    before = [*position.moves("finish"), *equips[:1], *_mending(position) * _must_mend(position)]
    before += [*position.moves("search"), *_stories(position)[: bool(onward)]]
    before += _plot(position) if position.game.focused and not onward else []
    pressing = list(dict.fromkeys([*before, *onward, *_pressing(position)]))
    # What might be begun elsewhere does not crowd out what can be done here.
    wanted = [t for t in threads(position) if t.is_live or not (t.caution or pressing[_URGENT:])]
    hard = [t for t in threads(position) if t.rank == HARD and t.entry and t.entry[0] != "site"]
    wanted = [t for t in threads(position) if t in (*wanted, *hard[:1])]
    led = [move for move in _leads(position, wanted) if move not in pressing]
    led = led[: 0 if onward else 1 if pressing[1:] else _LEADS]
    same = [Move.of("go", goal)] if goal else []
    ways = deadly_last(position, [m for m in _ways(position) if m not in (*pressing, *led, *same)])
    room = _LEADING - len(led)
    # Gear is changed in no time, so it takes no place from the cures of one who is hurt.
    urgent = _URGENT + bool(equips and _must_mend(position))
    if len(ways) > room - min(len(pressing), urgent):
        ways = [*ways[: max(0, room - len(pressing) - 1)], PATHS]
    leading = dict.fromkeys([*pressing[: room - len(ways)], *led, *ways, *_spare(position)])
    return [*deadly_last(position, list(leading)[:_LEADING]), OTHERS]


def _plot(position: Position) -> list[Move]:
    """The next step of the nemesis's story. With no lead, that is to be met on the road."""
    for thread in threads(position):
        if thread.is_live and thread.place and thread.entry:
            if thread.place == position.hero.place:
                return position.moves("raid")
            return _leads(position, [thread])
    return _ways(position)[:1] if position.hero.place == position.game.home else []


# A page asks for these again, to say what `more` and `paths` hold.
@lru_cache(maxsize=1)
def _pressing(position: Position) -> list[Move]:
    offered = [move for part in PRESSING for move in part(position)]
    here = [move for verb in ("search", "raid", "choose") for move in position.moves(verb)]
    here = [move for move in here if not _is_idle(position, move)]
    mending = [*_following(position), *_mending(position)]
    return [*mending, *here, *offered, *_shops(position), *_talents(position)]


def _is_idle(position: Position, move: Move) -> bool:
    """A site's offer that would only heal, when nobody is hurt."""
    if move.verb != "choose" or party_wounds(position.hero):
        return False
    effects = [each for lot in VERBS["choose"].outcomes(position, move) for each in lot]
    return bool(effects) and all(each.verb == "heal" for each in effects)


def _stories(position: Position) -> list[Move]:
    game, hero = position.game, position.hero
    told = {move: talking.urgency(game, hero, move.arg) for move in position.moves("talk")}
    pressed = [m for m in told if told[m] and not talking.holds_back(game, hero, m.arg)]
    return sorted(pressed, key=lambda move: -told[move])


def _leads(position: Position, wanted: Iterable[Thread]) -> list[Move]:
    """The way to each. Two in one place are one journey."""
    found: dict[str | None, Move] = {}
    for thread in wanted:
        if way := way_to(position, thread):
            found.setdefault(thread.place, way)
    return list(found.values())


def _talents(position: Position) -> list[Move]:
    """One that spends the hero's resource, when that is full and any more would be lost."""
    content, hero = position.content, position.hero
    key = content.hero[hero.card].resource
    if not key or value(position.game, hero, key) != content.counter[key].most:
        return []
    return [
        move
        for move in position.moves("do")
        if any(each.verb == "spend" and each.ref == key for each in content.talent[move.arg].do)
    ][:1]


@lru_cache(maxsize=1)
def _spare(position: Position) -> list[Move]:
    offered = [move for part in SPARE for move in part(position)]
    home = _journeys(position)[:1] * _hurt(position)
    return [*home, *position.moves("do")[:1], *offered, *_pastimes(position)]


def _others(position: Position) -> list[Move]:
    """All that is worth doing here, but for the ways out."""
    resting = position.moves("rest")
    return deadly_last(position, dict.fromkeys([*_pressing(position), *_spare(position), *resting]))


def _gist_of_others(position: Position) -> str:
    rest = (move.verb for move in _others(position) if move not in position.leading)
    verbs = dict.fromkeys(_OTHERS[verb] for verb in rest if verb in _OTHERS)
    return ", ".join([*list(verbs)[:_MOST_NAMED], "and every other move"]).removeprefix("and ")


def _gist_of_ways(position: Position) -> str:
    game, ways = position.game, [move for move in _ways(position) if move.verb != "sneak"]
    dangers = sorted(game.danger(move.arg) for move in ways if move.verb == "go")
    span = " to ".join(map(str, dict.fromkeys([*dangers[:1], *dangers[-1:]])))
    far = f"; {count(n, 'journey')}" if (n := len(_journeys(position))) else ""
    return f"{count(len(ways), 'way')} out" + (f", danger {span}" if span else "") + far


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


SHOPS[PATHS.verb] = _list(
    "List the ways out of here, and the journeys.",
    "Paths",
    _gist_of_ways,
    lambda p: [*_ways(p), *_journeys(p)],
)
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


def _must_mend(position: Position) -> bool:
    """A rest in the wild heals so little that a focused story waits only for the half dead."""
    game, hero = position.game, position.hero
    if game.focused and not game.safe(hero.place):
        return 2 * hero.wounds > hit_points(game, hero)
    return _hurt(position)


def _rest_heals(position: Position) -> bool:
    game, hero = position.game, position.hero
    return bool(party_wounds(hero) and (game.safe(hero.place) or recovery(game, hero)))


def _resting(position: Position) -> list[Move]:
    useful = _rest_heals(position) or any(position.hero.spells.values())
    return position.moves("rest") if useful else []


def _heals(position: Position, move: Move) -> bool:
    return any(effect.verb == "heal" for effect in magic(position, move))


def _mending(position: Position) -> list[Move]:
    game, hero = position.game, position.hero
    if game.safe(hero.place):
        healer = position.moves("heal") if _hurt(position) or curses(game, hero) else []
        return healer + _resting(position)
    cures = [move for move in position.moves("cast") if _heals(position, move)]
    return cures + position.moves("rest") * _rest_heals(position) if _hurt(position) else []


def _shops(position: Position) -> list[Move]:
    """The board comes second for one with nothing in hand."""
    early = ("market", "board") if not quests.open_quests(position.game) else ()
    shops = sorted(SHOPS.items(), key=lambda named: (named[0] not in early, named[1].order))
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
    """To the live threads, and home; home first for the hurt."""
    game, leads = position.game, _leads(position, threads(position))
    far = game.home not in (position.hero.place, *game.neighbours(position.hero.place))
    home = [Move.of("travel", game.home)] * far
    moves = [*home, *leads] if _hurt(position) else [*leads, *home]
    return [move for move in dict.fromkeys(moves) if move.verb == "travel"]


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
