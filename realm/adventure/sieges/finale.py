"""The last stand, and the closing scene to which a won campaign leads."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.encounters.encounter import Encounter
from realm.adventure.events import Moved
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.journeys import crossings
from realm.adventure.journeys.places import add_den, remove_den
from realm.adventure.rules.context import Context
from realm.adventure.scenes.opening import open_scene
from realm.adventure.sieges import ways
from realm.adventure.sieges.deeds import note
from realm.adventure.sieges.events import NemesisNears
from realm.adventure.state import Den
from realm.adventure.turn.task import Task
from realm.adventure.turn.verbs import bare_verb
from realm.core.errors import Refused, require
from realm.core.records import frozen

_NOTICE = 3


def is_coming(game: BaseAdventure) -> bool:
    foe = nemesis.at_large(game)
    return bool(foe and game.state.last_day and game.content.nemesis[foe.card].stand)


def has_come(game: BaseAdventure) -> bool:
    return bool(game.state.nemesis and game.state.nemesis.lair == game.home)


def draw_near(game: BaseAdventure) -> None:
    state, foe = game.state, game.state.nemesis
    if not (foe and state.last_day and is_coming(game)) or has_come(game):
        return
    days = max(0, state.last_day - game.day)
    if days in (_NOTICE, 1, 0):
        game.say(NemesisNears(foe.card, days))
    if days:
        return
    card = game.content.nemesis[foe.card]
    den = nemesis.den(game) or Den("nemesis", card.id, (card.monster, *card.guards))
    if foe.lair:
        remove_den(game, foe.lair, den)
    add_den(game, game.home, den)
    state.nemesis, state.war.stands = evolve(foe, lair=game.home), 0
    note(game, "stand", game.living()[0], card.id)


def _gather(game: BaseAdventure) -> None:
    """Nothing happens on the road, or at the gate."""
    for hero in game.living():
        hero.step, hero.aim, hero.delay, hero.due = "stay", "", 0, False
        if hero.place != game.home:
            hero.place = game.home
            crossings.settle(game, hero)
            game.say(Moved(hero.card, game.home, "home"))


def _stand(game: BaseAdventure, _hero: Adventurer) -> None:
    state = game.state
    assert state.nemesis
    state.agenda[-1] = Encounter(game.task.hero)
    state.war.stands += 1
    _gather(game)
    for hero in game.living():
        hero.step, hero.aim, hero.due = "raid", state.nemesis.card, True


@frozen
class LastStand(Task):
    kind = "last_stand"
    answers = (
        bare_verb("stand", _stand),
        bare_verb("yield", lambda game, _hero: campaign.close(game, "time")),
    )

    def run(self, game: BaseAdventure) -> bool:
        if not nemesis.den(game):
            game.state.agenda.pop()
        return bool(nemesis.den(game))

    def verify(self, game: BaseAdventure) -> None:
        require(has_come(game), "the nemesis is in Town for the last stand")


@frozen
class Closing(Task):
    """It lies beneath the closing scene, and whatever that leads to."""

    kind = "closing"
    shared = True

    def run(self, game: BaseAdventure) -> bool:
        campaign.end(game, "goals")
        return False

    def verify(self, game: BaseAdventure) -> None:
        require(game.state.war.won_on, "only a won campaign closes")


def _finish(game: BaseAdventure, hero: Adventurer) -> None:
    _gather(game)
    game.state.agenda.append(Closing(game.number(hero)))
    if scene := game.content.campaign[game.state.campaign].finale:
        open_scene(game, Context(hero), scene)


FINISH = bare_verb(
    "finish", _finish, bars=lambda game: None if game.state.war.won_on else Refused("not_won")
)


def last_word(game: BaseAdventure) -> bool:
    """Whether something comes between the end of the last night and the loss of the game."""
    state, hero = game.state, game.living()[0]
    if state.war.won_on:
        _finish(game, hero)
        return True
    draw_near(game)
    if not (is_coming(game) and state.entered):
        return False
    # A hearing that comes to nothing leaves the other ways open. A flight does not.
    fled = state.war.stands and all(each.step == "flee" for each in game.living())
    if fled or state.war.stands > len(ways.open_ways(game)):
        return False
    state.agenda.append(LastStand(game.number(hero)))
    return True
