"""Foes that could not hurt anyone."""

from collections.abc import Sequence

from realm.adventure.approaches.events import Routed
from realm.adventure.approaches.spoils import Spoils, award, thin_den
from realm.adventure.approaches.suiting import greatest, suiting
from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.rules.context import Context
from realm.adventure.sieges.regions import prevail
from realm.adventure.state import Den
from realm.combat.dice import Weights
from realm.combat.fight import Fight
from realm.combat.forecast import forecast
from realm.combat.muster import PARTY
from realm.combat.outlook import play_out
from realm.combat.tactics import quick_action
from realm.model.approaches import Rout

# Counted in attacks tried. A fight with dice that is too large to solve in this many is asked.
_EFFORT = 150


def rout_of(game: BaseAdventure, hero: Adventurer, foes: Sequence[str]) -> Rout | None:
    """Some rout must suit each foe. That of the most dangerous is told."""
    if not (content := game.content).rout:
        return None
    context = Context(hero)

    def first(foe: str) -> Rout | None:
        routs = suiting(content, "rout", foe)
        return next((rout for rout in routs if holds(game, context, rout.if_)), None)

    return first(greatest(content, foes)) if all(map(first, foes)) else None


def harmless(fight: Fight) -> bool:
    """Whether the party is sure to win without a wound, and with nothing spent."""
    bare, rolls = fight.preferring(keep=("use", "cast", "act")), list[Weights]()

    def die(weights: Weights) -> int:
        rolls.append(weights)
        return len(weights) - 1

    end = play_out(bare, quick_action, die)
    if end.result != "won" or any(end.suffered[who] for who in fight.living[PARTY]):
        return False
    if any(end.setbacks()):
        return False
    if not rolls:
        return True
    outlook = forecast(bare, _EFFORT, 0, 0)
    return outlook.exact and outlook.won == 1 and not (outlook.hero_wounds or outlook.ally_wounds)


def put_to_flight(
    game: BaseAdventure, party: Sequence[Adventurer], foes: Sequence[str], den: Den | None
) -> None:
    hero, place = party[0], party[0].place
    rout = rout_of(game, hero, foes)
    assert rout is not None
    paying = [foe for foe in foes if (own := rout_of(game, hero, [foe])) and own.reward]
    game.say(Routed(rout.id, tuple(foes)))
    if den:
        thin_den(game, hero, place, den, ())
    prevail(game, hero, place)
    quests.count_kills(game, hero, [game.content.monster[foe] for foe in foes])
    award(game, party, hero, Spoils([(foe, 100) for foe in foes], foes, paying))
