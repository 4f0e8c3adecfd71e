"""What the chronicle keeps besides the annals and the choices."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.sieges.state import Deed, DeedKind

# The kind of entry that each kind of deed names.
CARDS = {
    "approach": "approach", "defeat": "defeat", "way": "way", "ousted": "lieutenant",
    "freed": "region", "besieged": "settlement", "fell": "settlement", "stand": "nemesis",
    "milestone": "milestone",
}  # fmt: skip


def note(game: BaseAdventure, kind: DeedKind, hero: Adventurer, card: str, other: str = "") -> None:
    state = game.state
    state.war.deeds += (Deed(state.turn, len(state.annals), kind, hero.card, card, other),)
