"""Odds for a new hero: of a clearing's deal, and of a fight."""

from typing import Any, NamedTuple

from attrs import evolve

from realm.adventure.encounters.dealer import deck_copies, fitter
from realm.adventure.fights.skirmish import Skirmish
from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions, SkirmishOptions
from realm.adventure.setup import first_state
from realm.combat.forecast import THOROUGH, Forecast, flight_forecast, forecast
from realm.model.characters import Hero
from realm.model.content import Content, encounters
from realm.sim.deals import Stack


class Clearing(NamedTuple):
    terrain: str
    danger: int
    ring: int = 1
    night: bool = False


class _Imagined(Adventure):
    """An adventure whose hero stands in a clearing that need not be on its map."""

    clearing: Clearing

    @property
    def night(self) -> bool:
        return self.clearing.night

    def terrain(self, place: str) -> str:
        return self.clearing.terrain

    def danger(self, place: str) -> int:
        return self.clearing.danger

    def ring(self, place: str) -> int:
        return self.clearing.ring


def fitting_cards(
    content: Content, clearing: Clearing, hero: str | None = None
) -> dict[str, Stack]:
    """What the dealer would count in this clearing on the first day of a game."""
    if not content.hero:
        # A pack's deck can be studied before it has a hero.
        tables: dict[str, Any] = {"hero": {"nobody": Hero(id="nobody", name="Nobody", hp=1)}}
        content = evolve(content, **tables)
    options = AdventureOptions(heroes=(hero,) if hero else ())
    if content.region:
        state = Adventure.start(content, 0, options)[0].state
    else:
        state = first_state(content, 0, options)
    game = _Imagined(content, state)
    game.clearing = clearing
    game.hero.place = "imagined"
    fits = fitter(game, game.hero, clearing.terrain, clearing.danger)
    return {
        key: Stack(card.danger, deck_copies(content)[key])
        for key, card in sorted(encounters(content).items())
        if card.copies and fits(key)
    }


def fight_odds(content: Content, sides: SkirmishOptions) -> tuple[Forecast, Forecast | None]:
    """The outcome of best play, and of fleeing at once if the party can."""
    fight = Skirmish.start(content, 0, sides)[0].state.fight
    flight = flight_forecast(fight, THOROUGH) if fight.can_flee() else None
    return forecast(fight, THOROUGH), flight
