"""How people join the turn."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.people import (  # noqa: F401
    asking,
    directory,
    fates,
    opinions,
    rival,
    talking,
    terms,
    walking,
)
from realm.adventure.rules.context import Context
from realm.adventure.turn.feature import Feature
from realm.core.errors import require
from realm.core.game import View


def _start(game: BaseAdventure) -> None:
    rival.draw(game)
    walking.set_out(game)


def _dawn(game: BaseAdventure) -> None:
    walking.walk_on(game)
    rival.dawn(game)


def _upkeep(game: BaseAdventure) -> None:
    game.state.people.talking = None


def _before_move(game: BaseAdventure) -> None:
    people, hero = game.state.people, game.hero
    fallen, people.fallen = people.fallen, ()
    for key, number in fallen:
        bereaved = game.state.heroes[number]
        game.fire(Context(bereaved if bereaved.alive else hero, other=key), "companion_death")
    rival.judge(game)
    # A hero may start with a companion, who then never joined.
    for key in directory.following(game, hero):
        if not directory.life(game, key).met:
            directory.note(game, key, met=True, heard_of=True)
    opinions.voice(game, Context(hero))
    for key in directory.following(game, hero):
        fates.walk_out(game, key)


def _view(game: BaseAdventure) -> View:
    if not game.content.person:
        return {}
    people = game.state.people
    known = {
        key: {
            "met": own.met,
            "fate": own.fate,
            "regard": directory.regard(game, key),
            "place": directory.whereabouts(game, key),
        }
        for key, own in people.lives.items()
        if own.heard_of
    }
    race = people.race and {"prize": people.race.card, "due": people.race.due}
    return {"people": known, "present": directory.present(game, game.hero), "race": race}


def _verify(game: BaseAdventure) -> None:
    people = game.state.people
    friends = [own.memory.friend for own in people.lives.values() if own.memory]
    named = [*people.lives, *people.walks, people.talking, people.rival, *friends]
    game.require_known("person", [*filter(None, named), *(key for key, _ in people.fallen)])
    game.require_on_map(end for walk in people.walks.values() for end in (walk.place, walk.goal))
    for _, number in people.fallen:
        game.require_party((number,))
    require(not people.rival or game.content.person[people.rival].rival, "the rival is a rival")
    if race := people.race:
        require(people.rival, "a race has a rival")
        game.require_known(race.kind, [race.card])
        game.require_on_map([race.place])
        require(race.kind == "site" or race.card in game.state.journal, "a raced quest was begun")


def _refit(game: BaseAdventure) -> None:
    people, cards = game.state.people, game.content.person
    people.lives = {
        key: evolve(own, memory=None)
        if own.memory and own.memory.friend not in {"", *cards}
        else own
        for key, own in people.lives.items()
        if key in cards
    }
    people.walks = {key: walk for key, walk in people.walks.items() if key in cards}
    people.fallen = tuple(each for each in people.fallen if each[0] in cards)
    people.talking = people.talking if people.talking in cards else None
    if not game.state.ending:
        _start(game)
    elif people.rival not in cards or not cards[people.rival].rival:
        people.rival = people.race = None


FEATURE = Feature(
    used=lambda content: content.person,
    verbs=(*talking.VERBS, *asking.VERBS),
    start=_start,
    dawn=_dawn,
    upkeep=_upkeep,
    before_move=_before_move,
    triggered=opinions.voice,
    view=_view,
    verify=_verify,
    refit=_refit,
)
