"""What is known of a clearing before stepping into it."""

from realm.adventure.campaigns import quests
from realm.adventure.journeys.exploring import sneak_limit
from realm.model.content import Content, derived
from realm.present.adventure import staying
from realm.present.adventure.position import Position, Prospect
from realm.present.adventure.voice import percent
from realm.prose.words import count
from realm.world.pieces import TOWN


def hazard(sight: Position, place: str, later: int = 0) -> str:
    """`danger 4, 35% empty`, on arriving this turn or some turns `later`."""
    return _as_it_stands(sight, place, later) + staying.prowlers(sight, place, later)


def _as_it_stands(sight: Position, place: str, later: int) -> str:
    game = sight.game
    if game.safe(place):
        return "safe"
    danger = f"danger {game.danger(place)}"
    if waiting := sight.lurking(place):
        return f"{danger}, {waiting}"
    if place in sight.state.lurkers:
        return f"{danger}, monsters at peace with you"
    if game.quiet(place, later):
        return f"{danger}, quiet"
    # The odds change with the hour, so they are given only for this turn.
    return danger if later else f"{danger}, {percent(sight.risk(place).empty)} empty"


def landmarks(sight: Position, place: str) -> list[str]:
    """The sites, dens, quests and other heroes at a place."""
    voice, game, state = sight.voice, sight.game, sight.state
    marks = [voice.name("site", token.card) for token in state.sites.get(place, ())]
    marks += [voice.name(den.kind, den.card) for den in state.dens.get(place, ())]
    marks += [
        voice.name("quest", key)
        for key in quests.open_quests(game)
        if quests.destination(game, key) == place
    ]
    marks += [voice.who(h.card) for h in game.living() if h.place == place and h is not sight.hero]
    return list(dict.fromkeys(marks))


def step(sight: Position, place: str) -> str:
    terrain = sight.game.terrain(place)
    land = f"{sight.voice.name('terrain', terrain).lower()}, " if terrain else ""
    notes = landmarks(sight, place)
    if place != TOWN and sight.state.world.atlas.open_sides.get(place):
        notes.append("an unexplored exit")
    return "; ".join([land + hazard(sight, place), *([", ".join(notes)] if notes else [])])


def spotters(sight: Position, place: str) -> Prospect | None:
    """The fight with lurkers that are too many to sneak past."""
    waiting = sight.lurking(place)
    return (
        waiting
        if waiting and _danger(sight, waiting) > sneak_limit(sight.game, sight.hero)
        else None
    )


def _danger(sight: Position, waiting: Prospect) -> int:
    return sum(sight.content.monster[foe].danger for foe in waiting.foes)


def stealth(sight: Position, place: str) -> str:
    limit = sneak_limit(sight.game, sight.hero)
    against = hazard(sight, place, later=1)
    if waiting := sight.lurking(place):
        seen = f", so you are seen by {waiting}" if spotters(sight, place) else ""
        against = f"theirs is {_danger(sight, waiting)}{seen}{staying.prowlers(sight, place, 1)}"
    return f"two turns; unseen by foes of danger {limit} in all; {against}"


def beyond(sight: Position) -> str:
    """An exit's danger, from what any region card might print there."""
    low, high = _exit_numbers(sight.content)
    steps = sight.state.world.atlas.steps[sight.hero.place]
    span = str(low + steps) if low == high else f"{low + steps} to {high + steps}"
    return f"a new region, likely danger {span}"


def journey(sight: Position, goal: str) -> str:
    """`3 steps, worst danger 6`, and any foes that bar the way."""
    route, game = sight.route(goal), sight.game
    if not route:
        return "you are here"
    dealt = [p for n, p in enumerate(route) if not game.safe(p) and not game.quiet(p, n)]
    worst = f"worst danger {max(map(game.danger, dealt))}" if dealt else "all quiet"
    barred = [p for p in route if p in sight.state.lurkers and not game.safe(p)]
    return f"{count(len(route), 'step')}, {worst}" + (f", foes at {barred[0]}" if barred else "")


@derived
def _exit_numbers(content: Content) -> tuple[int, int]:
    printed = [r.clearings[spot] for r in content.region.values() for spot in r.exits.values()]
    numbers = [n for one in printed for n in ((one,) if isinstance(one, int) else one)]
    return min(numbers), max(numbers)
