"""The fight that an approach leads to, with that approach's rules in force."""

from collections.abc import Sequence

from realm.adventure.approaches.state import Parley
from realm.adventure.base import BaseAdventure
from realm.adventure.fights.muster import muster
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.state import Den
from realm.combat.dice import Die
from realm.combat.fight import Fight
from realm.core.events import Event
from realm.model.rules import Power


def muster_after(
    game: BaseAdventure,
    party: Sequence[Adventurer],
    foes: Sequence[str],
    den: Den | None,
    parley: Parley,
    die: Die | None = None,
) -> tuple[Fight, list[Event]]:
    cards = game.content.approach
    extra = [Power("approach", key, rule) for key in parley.hampered for rule in cards[key].rules]
    return muster(game, party, foes, den, parley.hidden, die, extra)
