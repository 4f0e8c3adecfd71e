"""The few moves worth numbering outside a fight, best first."""

from realm.adventure.campaigns import nemesis, quests
from realm.adventure.heroes.boons import curses
from realm.adventure.heroes.sheet import hit_points
from realm.adventure.heroes.tally import party_wounds
from realm.adventure.journeys.exploring import sneak_limit
from realm.model.rules import Effects
from realm.present.adventure.describing import fight_after
from realm.present.adventure.map.travel import LAIR, destinations
from realm.present.adventure.position import Position
from realm.present.adventure.shops import COUNTERS
from realm.world.pieces import TOWN

# Paths and what is pressing are always listed; the rest only fill up to this many.
_ENOUGH = 9


def answers(sight: Position) -> list[str]:
    """The replies to a question."""
    legal = sight.legal
    if sight.question in ("loot", "draft"):
        return sorted(legal, key=lambda move: _prize(sight, move), reverse=True)
    return sorted(legal, key=lambda move: _deadly(sight, move))


def roaming(sight: Position, equips: list[str], bound_for: str | None) -> list[str]:
    """`equips` are the upgrades to urge, and `bound_for` the end of an interrupted journey."""
    pressing = [*equips, *_following(sight), *_mending(sight), *_business(sight)]
    pressing += [f"travel {bound_for}"] if bound_for else []
    ways = _ways(sight)
    room = max(2, _ENOUGH - len(pressing) - len(ways))
    spare = [move for move in _journeys(sight) + _pastimes(sight) if move not in pressing][:room]
    listed = dict.fromkeys([*pressing, *ways, *spare])
    return sorted(listed, key=lambda move: move in sight.legal and _deadly(sight, move))


def upgrades(sight: Position) -> list[str]:
    gains = {move: sight.advantage(move.split()[1]) for move in sight.moves("equip")}
    return [move for move in sorted(gains, key=lambda move: -gains[move]) if gains[move] > 0][:2]


def flights(sight: Position) -> list[str]:
    """A flight arrives next turn."""
    game = sight.game

    def peril(move: str) -> tuple[bool, bool, bool, int]:
        place = move.split()[1]
        lurking = place in sight.state.lurkers
        return not game.safe(place), lurking, not game.quiet(place, 1), game.danger(place)

    return sorted(sight.moves("flee"), key=peril)


def _deadly(sight: Position, move: str) -> bool:
    fight = fight_after(sight, move)
    return bool(fight and fight.fatal)


def _prize(sight: Position, move: str) -> tuple[int, ...]:
    """The finest card first, since it has the fewest drops to choose from."""
    words = move.split()
    if len(words) == 1:
        return (0,)
    grade = sight.content.item[words[1]].class_
    return 1, sight.advantage(words[1]) > 0, grade.rarity, grade.treasure


def _following(sight: Position) -> list[str]:
    """Keeping up with a hero who has just walked on."""
    game = sight.game
    before = sight.state.heroes[: game.number(sight.hero)]
    steps = (f"go {hero.place}" for hero in before if hero.alive and hero.step == "walk")
    return [move for move in steps if move in sight.legal]


def _hurt(sight: Position) -> bool:
    return 3 * sight.hero.wounds >= hit_points(sight.game, sight.hero)


def _mending(sight: Position) -> list[str]:
    hero = sight.hero
    if sight.game.safe(hero.place):
        ailing = party_wounds(hero) or any(hero.spells.values())
        healer = sight.moves("heal") if _hurt(sight) or curses(sight.game, hero) else []
        return [*healer, *(["rest"] if ailing else [])]
    if not _hurt(sight):
        return []
    return [*(m for m in sight.moves("cast") if _heals(_magic(sight, m))), "rest"]


def _business(sight: Position) -> list[str]:
    """What there is to do on this very spot."""
    counters = [name for name, counter in COUNTERS.items() if counter.is_open(sight)]
    if not sight.state.town.notices and "board" in counters:
        counters.remove("board")
    return [*sight.moves("search"), *sight.moves("raid"), *sight.moves("choose"), *counters]


def _ways(sight: Position) -> list[str]:
    """New ground first, and of that the mildest; the way home first for the hurt."""
    game, steps = sight.game, sight.state.world.atlas.steps
    here, hurt = sight.hero.place, _hurt(sight)

    def rank(move: str) -> tuple[bool, int]:
        verb, place = move.split()
        if verb == "explore":
            return hurt, steps[here]
        stale = steps[place] < steps[here] or game.quiet(place)
        return stale != hurt, game.danger(place)

    ways = sorted([*sight.moves("go"), *sight.moves("explore")], key=rank)
    limit, monsters = sneak_limit(game, sight.hero), sight.content.monster
    return ways + [
        move
        for move in sight.moves("sneak")
        if 0 < sum(monsters[foe].danger for foe in sight.state.lurkers.get(move[6:], ())) <= limit
        and (waiting := sight.lurking(move[6:]))
        and waiting.outlook.hero_wounds
    ]


def _journeys(sight: Position) -> list[str]:
    game, here = sight.game, sight.hero.place
    named = destinations(game)
    errands = quests.open_quests(game)
    words = sorted(named.keys() & errands, key=lambda key: (errands[key].last_day or 9999, key))[:2]
    words += [LAIR] if nemesis.at_large(game) and LAIR in named else []
    words.insert(0 if _hurt(sight) else len(words), TOWN)
    places = {named[word]: word for word in reversed(words)}
    near = (here, *game.neighbours(here))
    return [f"travel {w}" for w in words if named[w] not in near and places[named[w]] == w]


def _pastimes(sight: Position) -> list[str]:
    hero = sight.hero
    resting = ["rest"] if party_wounds(hero) or any(hero.spells.values()) else []
    magic = [
        move
        for move in sight.moves("cast") + sight.moves("use")
        if _hurt(sight) or not _heals(_magic(sight, move))
    ]
    return [
        *resting,
        *sight.moves("heal"),
        *upgrades(sight),
        *_cycling(sight),
        *sight.moves("hunt"),
        *magic,
    ]


def _cycling(sight: Position) -> list[str]:
    """The card that is furthest from being dropped, if that is far."""

    def distance(move: str) -> int:
        grade = sight.content.item[move.split()[1]].class_
        return grade.treasure + grade.rarity - sight.hero.level - 3

    moves = sight.moves("cycle") if sight.hero.deck.cards() else []
    return [move for move in sorted(moves, key=distance)[-1:] if distance(move) > 0]


def _magic(sight: Position, move: str) -> Effects:
    verb, card = move.split()
    return (sight.content.spell[card] if verb == "cast" else sight.content.item[card]).field


def _heals(effects: Effects) -> bool:
    return any(effect.verb == "heal" for effect in effects)
