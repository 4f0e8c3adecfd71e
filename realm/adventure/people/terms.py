"""The conditions, effects and roles that name people."""

from collections.abc import Callable, Iterable

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.heroes.sheet import MEASURES
from realm.adventure.people import directory, fates, rival
from realm.adventure.people.directory import life, note
from realm.adventure.people.events import Befell
from realm.adventure.people.state import Walk
from realm.adventure.places.looking import PRESENT
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import declare, when
from realm.adventure.scenes.casting import CASTS, Candidates
from realm.model.rules import Effect

MEASURES.update(
    {
        "regard": lambda game, _context, key: directory.regard(game, key),
        "met": lambda game, _context, key: life(game, key).met,
        "alive": lambda game, _context, key: life(game, key).fate != "dead",
        "gone": lambda game, _context, key: life(game, key).fate == "gone",
        "with": lambda game, context, key: directory.is_with(game, context.hero, key),
        "follows": lambda game, context, key: key in directory.following(game, context.hero),
        "satisfied": lambda game, context, key: directory.is_satisfied(game, context.hero, key),
        "racing": lambda game, _context, _key: game.state.people.race is not None,
        "races_won": lambda game, _context, _key: game.state.people.won,
        "races_lost": lambda game, _context, _key: game.state.people.lost,
    }
)


def _acquaintances(game: BaseAdventure, context: Context) -> list[str]:
    met = [key for key, own in game.state.people.lives.items() if own.met]
    return [key for key in met if directory.is_about(game, context.hero, key)]


def _or_subject(found: Candidates, fits: Callable[[BaseAdventure, str], object]) -> Candidates:
    """Whoever the trigger is about can play the part, though they be a stranger or dead."""

    def candidates(game: BaseAdventure, context: Context) -> Iterable[str]:
        subject = context.other in game.content.person and fits(game, context.other)
        return [context.other] * bool(subject) + list(found(game, context))

    return candidates


def _fallen(game: BaseAdventure, key: str) -> object:
    return game.content.person[key].ally and life(game, key).fate == "dead"


def _rivals(game: BaseAdventure, context: Context) -> list[str]:
    key = game.state.people.rival
    return [key] if key and directory.is_about(game, context.hero, key) else []


CASTS.update(
    person=_or_subject(_acquaintances, lambda _game, _key: True),
    bystander=lambda game, context: directory.bystanders(game, context.hero),
    companion=_or_subject(lambda game, context: directory.following(game, context.hero), _fallen),
    rival=_rivals,
)
PRESENT.append(directory.present)


@declare("regard", is_cost=lambda _bill, _effect: False)
def _regard(game: BaseAdventure, context: Context, effect: Effect) -> None:
    scene = context.other if context.other in game.content.scene else ""
    note(game, effect.ref, heard_of=True)
    fates.treat(game, effect.ref, effect.amount, scene)


@declare("meet")
def _meet(game: BaseAdventure, context: Context, effect: Effect) -> None:
    key, walks = effect.ref, game.state.people.walks
    if life(game, key).fate == "dead":
        return
    note(game, key, met=True, heard_of=True, fate="alive")
    person, walk = game.content.person[key], walks.get(key, Walk(context.place))
    if not (person.home or directory.leader(game, key) or walk.resumes is None):
        walks[key] = evolve(walk, place=context.place)


@declare("lodge")
def _lodge(game: BaseAdventure, context: Context, effect: Effect) -> None:
    if life(game, key := effect.ref).fate != "dead":
        _drop_escort(game, key)
        fates.leave_party(game, key)
        note(game, key, met=True, heard_of=True, fate="alive")
        game.state.people.walks[key] = Walk(context.place, resumes=None)
        game.say(Befell(key, "settled"))


def _drop_escort(game: BaseAdventure, key: str) -> None:
    hero, card = directory.leader(game, key), game.content.person[key].ally
    for ally in hero.allies[:] if hero else ():
        if hero and ally.card == card and ally.quest:
            quests.fail(game, hero, ally.quest, "escort_lost")


@declare("depart", "dies", "murder", tried=False)
def _end(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    _drop_escort(game, effect.ref)
    verb = effect.verb
    fates.end(game, effect.ref, "gone" if verb == "depart" else "dead", verb == "murder")


@declare("hinder")
def _hinder(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    people, key = game.state.people, effect.ref
    if (walk := people.walks.get(key)) and walk.resumes is not None:
        people.walks[key] = evolve(walk, resumes=max(walk.resumes, game.day + 1) + effect.amount)
        if key == people.rival:
            rival.put_off(game, effect.amount)
        game.say(Befell(key, "hindered"))


_NO_RACE = when(lambda bill, _effect: bill.game.state.people.race is None, "no_race")


@declare("yield_prize", "call_off", steps=30, tried=False, bars=_NO_RACE)
def _end_race(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    rival.judge(game)
    rival.finish(game, "lost" if effect.verb == "yield_prize" else "off")
