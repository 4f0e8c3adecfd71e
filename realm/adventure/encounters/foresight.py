"""Clearings that were dealt before anybody came."""

from realm.adventure.base import BaseAdventure
from realm.adventure.encounters.dealer import deal, fitter
from realm.adventure.events import Foes, Quiet
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.sieges.regions import patrol
from realm.adventure.talents.events import Scried


def unseen(game: BaseAdventure, origin: str, steps: int) -> list[str]:
    """The other clearings so near that would deal, and have not been foreseen."""
    state = game.state
    known = {origin, *state.lurkers, *state.geography.foreseen}
    return [
        place
        for place in state.world.distances([origin], steps)
        if not (place in known or game.safe(place) or game.quiet(place) or patrol(game, place))
    ]


def foresee(game: BaseAdventure, hero: Adventurer, place: str) -> None:
    there, told = hero.clone(), len(game.events)
    there.place = place
    kept = game.state.geography.foreseen[place] = tuple(deal(game, there))
    del game.events[told:], game.state.dealt[place]
    game.say(Scried(place, kept))


def awaiting(game: BaseAdventure, hero: Adventurer, place: str) -> list[str] | None:
    """What a hero who stood there would meet. Monsters wait, and other cards must still fit."""
    if (cards := game.state.geography.foreseen.get(place)) is None:
        return None
    fits = fitter(game, hero, game.terrain(place), game.danger(place))
    return [card for card in cards if card in game.content.monster or fits(card)]


def meet(game: BaseAdventure, hero: Adventurer, *others: Adventurer) -> list[str]:
    """The cards of the hero's clearing: those that were foreseen, or else a deal."""
    place = hero.place
    if (kept := awaiting(game, hero, place)) is None:
        return deal(game, hero, *others)
    del game.state.geography.foreseen[place]
    game.state.dealt[place] = game.state.turn
    if foes := tuple(card for card in kept if card in game.content.monster):
        game.say(Foes(foes, place, "met"))
    elif not kept:
        game.say(Quiet(place))
    return kept
