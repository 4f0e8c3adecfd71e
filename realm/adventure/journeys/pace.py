"""The steps that a mount or a spell lets a hero take without losing time."""

from attrs import evolve, frozen

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus
from realm.adventure.places.events import Hastened
from realm.adventure.turn.task import KINDS, Task


def free_steps(game: BaseAdventure, hero: Adventurer) -> int:
    """Those that are left today."""
    day, taken = game.state.geography.paces.get(hero.card, (0, 0))
    return max(0, bonus(game, hero, "pace") - (taken if day == game.day else 0))


def hasten(game: BaseAdventure, hero: Adventurer) -> None:
    """If this step is free, the hero moves again before the turn ends."""
    if not free_steps(game, hero):
        return
    agenda, paces, number = game.state.agenda, game.state.geography.paces, game.number(hero)
    day, taken = paces.get(hero.card, (0, 0))
    paces[hero.card] = game.day, (taken if day == game.day else 0) + 1
    # It waits just above the upkeep, so that heroes who ride together meet things together.
    if agenda[1:] and isinstance(waiting := agenda[1], Onward):
        agenda[1] = evolve(waiting, party=(*waiting.party, number))
    else:
        agenda.insert(1, Onward(number, (number,)))


@frozen
class Onward(Task):
    """Another move and encounter within this turn."""

    kind = "onward"
    shared = True

    party: tuple[int, ...]

    def run(self, game: BaseAdventure) -> bool:
        state = game.state
        state.agenda.pop()
        for hero in (state.heroes[number] for number in self.party):
            if hero.alive and not hero.delay and hero.step != "flee":
                game.say(Hastened(hero.card))
        # By their tags, since both of these tasks import the verbs that lead here.
        state.agenda += [KINDS[k](n) for k in ("encounter", "move") for n in self.party[::-1]]
        return False

    def verify(self, game: BaseAdventure) -> None:
        game.require_party(self.party)
