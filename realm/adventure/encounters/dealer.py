"""The dealer, who reveals cards until a clearing's danger is exceeded."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Deal, Reveal
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.places.belonging import foreign, printed_sites
from realm.adventure.rules.context import Context
from realm.core.deck import spread
from realm.model.content import Content, derived, encounters


class _Fates(NamedTuple):
    kept: Reveal
    unfit: Reveal
    excess: Reveal


@derived
def encounter_cards(content: Content) -> list[str]:
    cards, printed = encounters(content), printed_sites(content)
    return spread({key: max(0, card.copies - printed[key]) for key, card in cards.items()})


@derived
def _fates(content: Content) -> dict[str, _Fates]:
    return {
        key: _Fates(*(Reveal(key, card.danger, fate) for fate in ("kept", "unfit", "excess")))
        for key, card in encounters(content).items()
    }


@derived
def _natives(content: Content) -> dict[str, frozenset[str]]:
    cards = encounters(content)
    return {
        terrain: frozenset(k for k, c in cards.items() if not c.terrains or terrain in c.terrains)
        for terrain in content.terrain
    }


def fitter(
    game: BaseAdventure,
    hero: Adventurer,
    terrain: str,
    danger: int,
    others: Sequence[Adventurer] = (),
) -> Callable[[str], bool]:
    """The test of whether a card fits a clearing, for the hero or any who share the deal."""
    cards, natives = encounters(game.content), _natives(game.content)[terrain]
    journal, contexts = game.state.journal, [Context(each) for each in (hero, *others)]
    barred = foreign(game, hero.place)

    def fits(key: str) -> bool:
        if key not in natives or key in barred or key in journal:
            return False
        card = cards[key]
        if danger < card.min_danger or (card.max_danger is not None and danger > card.max_danger):
            return False
        return not card.if_ or any(holds(game, context, card.if_) for context in contexts)

    return fits


def deal(game: BaseAdventure, hero: Adventurer, *others: Adventurer) -> list[str]:
    """Deal the hero's clearing. Every revealed card ends in the discard pile, and the kept ones
    are returned; a site is taken out again when it is met."""
    state, place = game.state, hero.place
    deck, rng = state.encounters, state.streams["encounters"]
    terrain, danger = game.terrain(place), game.danger(place)
    fits, fates = fitter(game, hero, terrain, danger, others), _fates(game.content)
    revealed, kept, total = [], [], 0
    while key := deck.draw(rng):
        fate = fates[key]
        if not fits(key):
            revealed.append(fate.unfit)
            continue
        total += fate.kept.danger
        if total > danger:
            revealed.append(fate.excess)
            break
        revealed.append(fate.kept)
        kept.append(key)
    deck.discards += [reveal.card for reveal in revealed]
    state.dealt[place] = state.turn
    game.say(Deal(place, terrain, danger, revealed))
    return kept
