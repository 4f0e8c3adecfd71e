"""The nemesis's lair, clock, weakness and end."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.events import LairRevealed, NemesisSlain, OmenStruck, WeaknessRevealed
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.journeys.places import add_den, find_place, remove_den
from realm.adventure.rules.context import Context
from realm.adventure.sieges import lieutenants, ways
from realm.adventure.sieges.deeds import note
from realm.adventure.sieges.events import NemesisSettled
from realm.adventure.state import Den, NemesisState


def at_large(game: BaseAdventure) -> NemesisState | None:
    nemesis = game.state.nemesis
    return nemesis if nemesis and not nemesis.slain else None


def den(game: BaseAdventure) -> Den | None:
    nemesis = at_large(game)
    dens = game.state.dens.get(nemesis.lair, ()) if nemesis and nemesis.lair else ()
    return next((each for each in dens if each.kind == "nemesis"), None)


def found_lair(game: BaseAdventure) -> str | None:
    """It cannot act on the map without showing where it is."""
    if (nemesis := at_large(game)) and nemesis.lair is None:
        reveal_secret(game)
    nemesis = at_large(game)
    return nemesis.lair if nemesis else None


def secrets_left(game: BaseAdventure) -> int:
    nemesis = at_large(game)
    if nemesis is None:
        return 0
    weaknesses = game.content.nemesis[nemesis.card].weaknesses
    own = (nemesis.lair is None) + (nemesis.weakness is None and bool(weaknesses))
    return own + len(ways.unheard(game))


def has_secret(game: BaseAdventure) -> bool:
    nemesis = at_large(game)
    return nemesis is not None and (nemesis.lair is None or secrets_left(game) > 0)


def reveal_secret(game: BaseAdventure) -> None:
    """Reveal the lair, or else the weakness, or else another way to end it."""
    nemesis = at_large(game)
    assert nemesis is not None
    card = game.content.nemesis[nemesis.card]
    if nemesis.lair is None:
        lair = find_place(game, card.ring, None, remote=True)
        add_den(game, lair, Den("nemesis", card.id, (card.monster, *card.guards)))
        game.state.nemesis = evolve(nemesis, lair=lair)
        game.say(LairRevealed(card.id, lair))
    elif nemesis.weakness or not card.weaknesses:
        ways.clue(game, game.state.streams["story"].choice(sorted(ways.unheard(game))))
    else:
        weakness = game.state.streams["story"].choice(sorted(card.weaknesses))
        game.state.nemesis = evolve(nemesis, weakness=weakness)
        game.say(WeaknessRevealed(card.id, weakness))


def next_omen_day(game: BaseAdventure) -> int | None:
    nemesis = at_large(game)
    if nemesis is None or nemesis.omens >= len(game.content.nemesis[nemesis.card].omens):
        return None
    chapter = game.content.campaign[game.state.campaign].chapters[game.state.chapter]
    omen = game.content.nemesis[nemesis.card].omens[nemesis.omens]
    return nemesis.first_day + chapter.omen_day(omen) - 1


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
    lieutenants.disband(game)


def settle(game: BaseAdventure, hero: Adventurer, way: str) -> None:
    """End it without killing it. Its guards go with it."""
    state, nemesis = game.state, game.state.nemesis
    assert nemesis is not None
    if nemesis.lair and (lair := den(game)):
        remove_den(game, nemesis.lair, lair)
    state.nemesis = evolve(nemesis, slain=True)
    state.war.settled += (way,)
    game.say(NemesisSettled(way))
    note(game, "way", hero, way)
    lieutenants.disband(game)
    game.enact(Context(hero, other=nemesis.card), game.content.way[way].reward)
