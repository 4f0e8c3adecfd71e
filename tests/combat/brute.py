"""Best play found the slow way, to check forecasts against."""

from fractions import Fraction

from hypothesis import assume


def escaped(fight):
    return sum(one.fate == "escaped" and one.role == "monster" for one in fight.members())


def what_happened(start, end):
    """The numbers of a forecast, in the order in which best play minimises them."""
    pairs = list(zip(start.members(), end.members(), strict=False))

    def total(role, measure):
        return sum(
            measure(after) - measure(before)
            for before, after in pairs
            if before.role == role
            and (before.identity or not before.joined)
            and (before.side == "party" or before.held)
        )

    def spent(*verbs):
        casters = [n for n, one in enumerate(start.party) for t in one.tricks if t.verb in verbs]
        return sum(pairs[n][0].charges["trick"] - pairs[n][1].charges["trick"] for n in casters)

    return (
        total("hero", lambda member: not member.alive),
        end.result in ("lost", "standoff"),
        total("ally", lambda member: not member.alive),
        total("hero", lambda member: member.suffered) + 2 * (escaped(end) - escaped(start)),
        total("ally", lambda member: member.suffered),
        spent("use"),
        spent("cast", "act"),
        end.round - start.round + (end.result is not None),
    )


def foretold(fight, outlook):
    heroes = [member.name for member in fight.members() if member.role == "hero"]
    hero_deaths = sum(outlook.deaths.get(name, 0) for name in heroes)
    return (
        hero_deaths,
        outlook.lost + outlook.standoff,
        sum(outlook.deaths.values()) - hero_deaths,
        outlook.hero_wounds + 2 * outlook.escapes,
        outlook.ally_wounds,
        sum(outlook.tricks.values()),
        outlook.rounds,
    )


def with_tricks_summed(numbers):
    return (*numbers[:5], numbers[5] + numbers[6], numbers[7])


def outcomes(fight, move, rolls=()):
    """Each way in which a move can turn out, with its chance."""
    after, asked = fight.clone(), []

    def die(weights):
        asked.append(weights)
        return rolls[len(asked) - 1]

    try:
        after.flee(die) if move == "flee" else after.play(move, die)
    except IndexError:
        falls = range(len(asked[-1]))
        return [way for fall in falls for way in outcomes(fight, move, (*rolls, fall))]
    chance = 1
    for weights, fall in zip(asked, rolls, strict=True):
        chance *= Fraction(weights[fall], sum(weights))
    return [(chance, after)]


def brute_force(fight, seen, limit, moves=None):
    """Tries every move and every roll, through the same door as a player."""
    # Best play takes wounds to prevent lasting harm, which these numbers leave out.
    if fight.setbacks()[2]:
        assume(False)
    if fight.result:
        return (0,) * 8
    numbers = (fight.wounds, fight.worst, fight.left, fight.statuses, fight.sides, fight.notes)
    more = (fight.damage, fight.armor, fight.charges, fight.aimed, fight.quiet, fight.melee)
    key = repr((numbers, more, [one.hp for one in fight.joined], min(fight.round, 5), fight.opened))
    if key not in seen:
        assume(len(seen) < limit)
        values = []
        for move in moves or fight.moves():
            value = [0] * 8
            for chance, after in outcomes(fight, move):
                parts = zip(
                    what_happened(fight, after), brute_force(after, seen, limit), strict=True
                )
                value = [old + chance * (a + b) for old, (a, b) in zip(value, parts, strict=True)]
            values.append(tuple(value))
        seen[key] = min(values)
    return seen[key]
