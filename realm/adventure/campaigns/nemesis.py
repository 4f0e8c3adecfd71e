"""The nemesis's lair, clock and weakness."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.events import LairRevealed, NemesisSlain, OmenStruck, WeaknessRevealed
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.journeys.places import add_den, find_place
from realm.adventure.rules.context import Context
from realm.adventure.state import Den, NemesisState


def at_large(game: BaseAdventure) -> NemesisState | None:
    nemesis = game.state.nemesis
    return nemesis if nemesis and not nemesis.slain else None


def secrets_left(game: BaseAdventure) -> int:
    nemesis = at_large(game)
    if nemesis is None:
        return 0
    weaknesses = game.content.nemesis[nemesis.card].weaknesses
    return (nemesis.lair is None) + (nemesis.weakness is None and bool(weaknesses))


def has_secret(game: BaseAdventure) -> bool:
    return secrets_left(game) > 0


def reveal_secret(game: BaseAdventure) -> None:
    """Reveal the lair, or else the weakness."""
    nemesis = at_large(game)
    assert nemesis is not None
    card = game.content.nemesis[nemesis.card]
    if nemesis.lair is None:
        lair = find_place(game, card.ring, None, remote=True)
        add_den(game, lair, Den("nemesis", card.id, (card.monster, *card.guards)))
        game.state.nemesis = evolve(nemesis, lair=lair)
        game.say(LairRevealed(card.id, lair))
    else:
        weakness = game.state.streams["story"].choice(sorted(card.weaknesses))
        game.state.nemesis = evolve(nemesis, weakness=weakness)
        game.say(WeaknessRevealed(card.id, weakness))


def next_omen_day(game: BaseAdventure) -> int | None:
    nemesis = at_large(game)
    if nemesis is None or nemesis.omens >= len(game.content.nemesis[nemesis.card].omens):
        return None
    return nemesis.first_day + game.content.nemesis[nemesis.card].omens[nemesis.omens].day - 1


def strike_omens(game: BaseAdventure, hero: Adventurer) -> None:
    while (day := next_omen_day(game)) is not None and day <= game.day:
        nemesis = game.state.nemesis
        assert nemesis is not None
        game.state.nemesis = evolve(nemesis, omens=nemesis.omens + 1)
        game.say(OmenStruck(nemesis.card, nemesis.omens))
        if nemesis.lair is None:
            reveal_secret(game)
        omen = game.content.nemesis[nemesis.card].omens[nemesis.omens]
        game.enact(Context(hero, other=nemesis.card), omen.do)


def slay(game: BaseAdventure, hero: Adventurer) -> None:
    nemesis = game.state.nemesis
    assert nemesis is not None
    game.state.nemesis = evolve(nemesis, slain=True)
    game.say(NemesisSlain(nemesis.card))
    game.record("nemesis", hero, nemesis.card)
