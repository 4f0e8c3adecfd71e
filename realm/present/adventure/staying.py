"""What may find a hero who spends or loses turns in a clearing."""

from realm.adventure.encounters.encounter import at_peace
from realm.adventure.heroes.sheet import scales
from realm.model.rules import Effects
from realm.present.adventure.position import Position, Prospect
from realm.present.voice import percent
from realm.prose.words import series

_LINGERING = "; lingering here risks an encounter"


def risks(position: Position, outcomes: list[Effects], takes_turn: bool) -> str:
    """To end the detail of a move that has one of these outcomes; empty if there are none."""
    fight, turns = _summoned(position, outcomes), _turns(position, outcomes, takes_turn)
    return (f" ({fight.verdict})" if fight else "") + _warning(position, turns)


def worst_fight(position: Position, outcomes: list[Effects], takes_turn: bool) -> Prospect | None:
    fights = [_summoned(position, outcomes)]
    if _turns(position, outcomes, takes_turn):
        fights.append(position.lurking(position.hero.place))
    return max(filter(None, fights), key=lambda fight: fight.outlook.hero_death, default=None)


def _summoned(position: Position, outcomes: list[Effects]) -> Prospect | None:
    for effects in outcomes:
        if foes := [effect.ref for effect in effects if effect.verb == "summon"]:
            return position.prospect(position.hero.place, foes)
    return None


def _turns(position: Position, outcomes: list[Effects], takes_turn: bool) -> range:
    """The most turns that may pass in this clearing; 0 is the present one."""

    def spent(effects: Effects) -> int:
        if any(effect.verb in ("home", "leap") for effect in effects):
            return 0
        delays = [e.bound(scales(game, hero)).amount for e in effects if e.verb == "delay"]
        return (takes_turn and position.roaming) + sum(max(0, delay) for delay in delays)

    # A question on the road is asked after this turn's encounter.
    game, hero, first = position.game, position.hero, int(not position.roaming)
    return range(first, first + max(map(spent, outcomes)))


def _warning(position: Position, turns: range) -> str:
    game, place = position.game, position.hero.place
    if not turns or game.safe(place, turns[-1]):
        return ""
    risk = ""
    if waiting := position.lurking(place):
        risk = f"; then {waiting}"
    elif game.quiet(place, turns[-1]) or (place in position.state.lurkers and len(turns) == 1):
        pass
    # The odds change with the hour, so they are given only for this turn.
    elif turns == range(1):
        risk = f"{_LINGERING} ({percent(1 - position.risk(place).empty)})"
    else:
        risk = _LINGERING
    return risk + prowlers(position, place, turns[-1])


def prowlers(position: Position, place: str, later: int) -> str:
    """The monsters that nightfall may bring to a clearing within some turns."""
    game, state = position.game, position.state
    day = game.settings.adventure.turns_per_day
    nights = (state.turn + later) // day - max(state.turn // day, state.geography.lulled)
    if nights <= 0 or not state.lurkers or game.safe(place, later):
        return ""
    # Those that stand with the hero have nowhere better to go.
    within = state.world.distances([place], within=nights)
    near = [p for p in within if p not in (place, position.hero.place)]
    origins = {p: [f for f in state.lurkers.get(p, ()) if not at_peace(game, f)] for p in near}
    foes = [foe for group in origins.values() for foe in group]
    if not foes:
        return ""
    where = series(origin for origin, group in origins.items() if group)
    verdict = position.prospect(place, foes).verdict
    return f"; at nightfall {position.voice.foes(foes)} may prowl in from {where}: {verdict}"
