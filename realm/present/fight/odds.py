"""Forecasts in words."""

from fractions import Fraction

from realm.combat.forecast import Forecast
from realm.model.approaches import Defeat
from realm.present.fight.names import FighterNames
from realm.present.voice import percent
from realm.prose.words import count, series

# From this chance of a hero's death, a move counts as fatal.
FATAL = Fraction(1, 4)
# An estimate plays out too few fights to tell this chance of losing from a certainty.
_LIKELY = Fraction(4, 5)


class StakedNames(FighterNames):
    """With what a fall means if it is not death: when no hireling stands, and when one does."""

    defeats: tuple[Defeat | None, Defeat | None] = (None, None)


def stake(names: FighterNames, outlook: Forecast | None = None) -> Defeat | None:
    """A rescue is counted on only if some hireling is sure to be left standing."""
    if not isinstance(names, StakedNames):
        return None
    rescuer = outlook is not None and any(
        one.role == "ally" and one.side == "party" and one.wounds < one.hp
        for name, one in names.entrants.items()
        if name not in outlook.deaths
    )
    return names.defeats[rescuer]


def is_lost(outlook: Forecast) -> bool:
    return outlook.lost >= _LIKELY


def _is_likely_lost(outlook: Forecast) -> bool:
    return not outlook.exact and is_lost(outlook)


def outcome(
    names: FighterNames, outlook: Forecast, brief: bool = False, short: tuple[int, int] = (0, 0)
) -> str:
    """`win in 2 rounds, 3 wounds`. What is not certain has its chance, or says "about".

    `short` has the hit points that the foes would keep after a loss, and have in all.
    """
    endings = (("win", outlook.won), ("standoff", outlook.standoff), ("lose", outlook.lost))
    ending = ", ".join(_perhaps(word, chance) for word, chance in endings if chance)
    ending = "likely lose" if _is_likely_lost(outlook) else ending
    # Among options, one word is warning enough for a guess at a wound or two.
    routine = brief and outlook.won == 1 and not outlook.any_death
    ending = "likely win" if routine and not outlook.exact else ending
    if not ending:
        ending = f"undecided after {_about(outlook.rounds, 'round')}"
    elif not brief:
        ending += f" in {_about(outlook.rounds, 'round')}"
    parts = [ending, *_costs(names, outlook, brief)]
    parts += [f"foes left with about {short[0]} of {short[1]} hp"] if short[0] else []
    return ", ".join(parts) if routine else _marked(outlook, parts)


def price(names: FighterNames, outlook: Forecast) -> str:
    """What a flight costs."""
    if not (outlook.hero_wounds or outlook.ally_wounds):
        return _marked(outlook, ["no wounds"])
    return _marked(outlook, _costs(names, outlook, brief=False))


def peril(names: FighterNames, chance: Fraction, exact: bool) -> str:
    victim = "you" if names.voice.solo else "a hero"
    defeat = stake(names)
    fate = f"leave {victim} {defeat.fate}" if defeat else f"kill {victim}"
    if not exact and chance >= _LIKELY:
        return f"that is likely to {fate}"
    return f"that is forecast to {fate}" + (f" ({percent(chance)})" if chance < 1 else "")


def tone(outlook: Forecast) -> str:
    if outlook.hero_death >= FATAL:
        return "bad"
    return "warn" if outlook.any_death or outlook.won < 1 else "good"


def deaths(names: FighterNames, outlook: Forecast) -> list[str]:
    defeat = stake(names, outlook)

    def fall(name: str) -> str:
        hero = name in names.entrants and names.entrants[name].role == "hero"
        deed = f"are {defeat.fate}" if defeat and hero else "die"
        return f"you {deed}" if names.called(name) == "you" else names.does(name, deed)

    def told(name: str, chance: Fraction) -> str:
        likely = not outlook.exact and chance >= _LIKELY
        return f"probably {fall(name)}" if likely else _perhaps(fall(name), chance)

    return [told(name, chance) for name, chance in outlook.deaths.items()]


def _costs(names: FighterNames, outlook: Forecast, brief: bool) -> list[str]:
    if outlook.lost == 1 or _is_likely_lost(outlook):
        return deaths(names, outlook)
    spent = [
        names.voice.name("ware", card)
        + (f" x{round(used)}" if round(used) > 1 else " perhaps" if used < 1 else "")
        for card, used in outlook.tricks.items()
    ]
    using = [f"using {series(spent)}"] if spent else []
    setbacks = outlook.curses, outlook.escapes, outlook.harms
    for odds, loss in zip(setbacks, ("a curse", "a foe gets away", "lasting harm"), strict=True):
        using += [loss if odds >= 1 else f"{loss} ({percent(odds)})"] if odds else []
    return [*(_wounds(names, outlook, brief) or ["unhurt"]), *deaths(names, outlook), *using]


def _wounds(names: FighterNames, outlook: Forecast, brief: bool) -> list[str]:
    """The heroes', then each escort's, then the hirelings'."""
    told = []
    if outlook.hero_wounds:
        wounds = _about(outlook.hero_wounds, "wound")
        if outlook.exact and outlook.worst_hero_wounds > outlook.hero_wounds and not brief:
            wounds += f" (at worst {outlook.worst_hero_wounds})"
        if outlook.hero_wounds > outlook.wounds_after:
            wounds += f", healed to {_about(outlook.wounds_after, 'wound')}"
        told.append(wounds)
    for name, taken in outlook.escort_wounds.items():
        told.append(f"{_about(taken, 'wound')} to {names.called(name)}")
    if others := outlook.ally_wounds - sum(outlook.escort_wounds.values()):
        told.append(f"{_about(others, 'wound')} to hirelings")
    return told


def _perhaps(text: str, chance: Fraction) -> str:
    return text if chance == 1 else f"{text} {percent(chance)}"


def _about(mean: Fraction, noun: str) -> str:
    if mean.denominator == 1:
        return count(int(mean), noun)
    return f"about {max(0.1, float(mean)):.1f} {noun}s"


def _marked(outlook: Forecast, parts: list[str]) -> str:
    return ", ".join(parts) + ("" if outlook.exact else " (an estimate)")
