"""What may find a hero who spends or loses turns in a clearing."""

from realm.adventure.encounters.encounter import at_peace
from realm.adventure.heroes.sheet import scales
from realm.model.rules import Effects
from realm.present.adventure.position import Position
from realm.present.adventure.voice import percent
from realm.prose.words import series


def lost_turns(sight: Position, effects: Effects) -> int:
    delays = [effect for effect in effects if effect.verb == "delay"]
    return sum(max(0, delay.bound(scales(sight.game, sight.hero)).amount) for delay in delays)


def turns_here(sight: Position, effects: Effects, takes_turn: bool = False) -> range:
    """The turns that a move with these effects passes in this clearing; 0 is the present one."""
    if any(effect.verb == "home" for effect in effects):
        return range(0)
    # A question on the road is asked after this turn's encounter.
    first = int(sight.question != "move")
    return range(first, first + takes_turn + lost_turns(sight, effects))


def warning(sight: Position, turns: range = range(1)) -> str:
    """The risk of passing these turns here, to end an option with; empty if there is none."""
    game, place = sight.game, sight.hero.place
    if not turns or game.safe(place):
        return ""
    risk = ""
    if waiting := sight.lurking(place):
        risk = f"; then {waiting}"
    elif place not in sight.state.lurkers or len(turns) > 1:
        # The odds change with the hour, so they are given only for this turn.
        if turns == range(1):
            risk = (
                ""
                if game.quiet(place)
                else f"; then a deal, {percent(sight.risk(place).empty)} empty"
            )
        elif not game.quiet(place, turns[-1]):
            risk = f"; then a deal of danger {game.danger(place)}"
    return risk + prowlers(sight, place, turns[-1])


def prowlers(sight: Position, place: str, later: int) -> str:
    """The monsters that nightfall may bring to a clearing within some turns."""
    game, state = sight.game, sight.state
    day = game.settings.adventure.turns_per_day
    nights = (state.turn + later) // day - state.turn // day
    if not nights or not state.lurkers or game.safe(place):
        return ""
    layers = zip(range(nights + 1), state.world.atlas.outward_from([place]), strict=False)
    # Those that stand with the hero have nowhere better to go.
    near = [p for steps, layer in layers if steps for p in layer if p != sight.hero.place]
    origins = {p: [f for f in state.lurkers.get(p, ()) if not at_peace(game, f)] for p in near}
    foes = [foe for group in origins.values() for foe in group]
    if not foes:
        return ""
    where = series(origin for origin, group in origins.items() if group)
    coming = sight.prospect(place, foes)
    return f"; at nightfall {sight.voice.foes(foes)} may prowl in from {where}: {coming.verdict}"
