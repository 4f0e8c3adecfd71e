"""The written rules or the house rules: which settings a game is played under."""

from typing import TypeVar

from attrs import evolve

from realm.core.game import Game
from realm.core.games import TAVERN_GAMES
from realm.model.content import Content, derived
from realm.model.house import Variant, house_rules

S = TypeVar("S")


def under(content: Content, variant: Variant) -> Content:
    """The content with this variant's settings in the place of each game's own."""
    return _housed(content) if variant == "house" else content


@derived
def _housed(content: Content) -> Content:
    changed = {
        game: evolve(getattr(content.settings, game), **changes)
        for game in TAVERN_GAMES
        if (changes := house_rules(content.settings, game))
    }
    return evolve(content, settings=evolve(content.settings, **changed))


class TavernGame(Game[Content, S]):
    """Its state has a `variant`. `content` stays as the packs wrote it, for a save to hold."""

    def in_force(self) -> Content:
        return under(self.content, self.state.variant)  # type: ignore[attr-defined]
