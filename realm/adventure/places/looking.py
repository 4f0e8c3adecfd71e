"""Looking at things. It takes no time, and only the first look does anything."""

from collections.abc import Callable, Iterable

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.places.events import Looked
from realm.adventure.rules.context import Context
from realm.adventure.turn.verbs import verb
from realm.model.content import Content, derived
from realm.model.land import Sight

# For features: the ids of their cards that are where a hero is.
PRESENT: list[Callable[[BaseAdventure, Adventurer], Iterable[str]]] = []


@derived
def _sights_on(content: Content) -> dict[str, list[Sight]]:
    found: dict[str, list[Sight]] = {}
    for sight in content.sight.values():
        found.setdefault(sight.on, []).append(sight)
    return found


def present(game: BaseAdventure, hero: Adventurer) -> list[str]:
    """The cards that are where the hero is, the nearest to hand first."""
    state, place = game.state, hero.place
    tile = state.world.tile_of(place)
    return [
        *(game.task.cards if state.agenda else ()),
        *(card for part in PRESENT for card in part(game, hero)),
        *(site.card for site in state.sites.get(place, ())),
        *(foe for den in state.dens.get(place, ()) for foe in den.foes),
        *state.lurkers.get(place, ()),
        *((tile.card, tile.terrain) if tile.card else (game.home,)),
        *(ally.card for ally in hero.allies),
        *hero.items(),
        state.weather.today,
    ]


def in_sight(game: BaseAdventure, hero: Adventurer) -> dict[str, Sight]:
    """By the word that the player types. Of two with one name, a new one comes first."""
    sights = _sights_on(game.content)
    if not sights:
        return {}
    found: dict[str, Sight] = {}
    spot, looked = game.state.world.clearing(hero.place).spot, game.state.geography.looked
    for card in filter(sights.__contains__, present(game, hero)):
        for sight in sights[card]:
            if sight.clearing in (None, spot) and holds(game, Context(hero, other=card), sight.if_):
                word = sight.word
                if word not in found or (found[word].id in looked and sight.id not in looked):
                    found[word] = sight
    return found


def unseen(game: BaseAdventure, hero: Adventurer) -> list[str]:
    looked = game.state.geography.looked
    return [word for word, sight in in_sight(game, hero).items() if sight.id not in looked]


def _look(game: BaseAdventure, hero: Adventurer, word: str) -> None:
    sight = in_sight(game, hero)[word]
    game.state.geography.looked += (sight.id,)
    game.say(Looked(hero.card, sight.name, sight.text, bool(sight.do)))
    game.enact(Context(hero, other=sight.on), sight.do)


VERBS = (verb("examine", unseen, _look, "nothing_to_see"),)
