"""Lieutenants on the map: their camps, their sieges and their going."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.journeys.places import add_den, remove_den
from realm.adventure.rules.context import Context
from realm.adventure.settlements.directory import fortune_of, set_fortune
from realm.adventure.sieges import regions
from realm.adventure.sieges.deeds import note
from realm.adventure.sieges.events import LieutenantMoved, Ousted
from realm.adventure.sieges.state import Post
from realm.adventure.state import Den
from realm.model.settlements import BESIEGED, FALLEN, THRIVING


def den_of(game: BaseAdventure, key: str) -> Den:
    dens = game.state.dens[game.state.war.posts[key].place]
    return next(den for den in dens if (den.kind, den.card) == ("lieutenant", key))


def _move(game: BaseAdventure, key: str, post: Post) -> None:
    game.state.war.posts[key] = post
    game.say(LieutenantMoved(key, post.stage, post.place, post.settlement, post.day))


def station(game: BaseAdventure, key: str, post: Post) -> None:
    card = game.content.lieutenant[key]
    game.state.war.sent += (key,)
    add_den(game, post.place, Den("lieutenant", key, (card.monster, *card.guards)))
    _move(game, key, post)


def press_sieges(game: BaseAdventure) -> None:
    for key, post in list(game.state.war.posts.items()):
        if not (post.settlement and post.day and post.day <= game.day):
            continue
        town, hero, now = post.settlement, game.living()[0], fortune_of(game, post.settlement)
        if post.stage == "march" and now != FALLEN:
            days = game.content.lieutenant[key].siege
            falls = game.day + days if days and town != game.home else None
            before = THRIVING if now == BESIEGED else now
            _move(game, key, evolve(post, stage="siege", day=falls, fortune=before))
            set_fortune(game, town, BESIEGED)
            note(game, "besieged", hero, town)
        elif now == BESIEGED:
            _move(game, key, evolve(post, stage="sack", day=None))
            set_fortune(game, town, FALLEN)
            note(game, "fell", hero, town)
        else:
            # Some story has decided the settlement's fate, and left nothing to besiege.
            game.state.war.posts[key] = evolve(post, day=None)


def withdraw(game: BaseAdventure, key: str) -> Post:
    """Take it off the map, and lift its siege."""
    state = game.state
    post = state.war.posts.pop(key)
    for den in state.dens.get(post.place, ()):
        if (den.kind, den.card) == ("lieutenant", key):
            remove_den(game, post.place, den)
    if post.stage == "siege":
        _restore(game, post, BESIEGED)
    return post


def _restore(game: BaseAdventure, post: Post, inflicted: str) -> None:
    town, others = post.settlement, game.state.war.posts.values()
    pressed = any(each.settlement == town and each.stage != "march" for each in others)
    if town and not pressed and fortune_of(game, town) == inflicted:
        set_fortune(game, town, post.fortune if post.fortune in game.content.fortune else THRIVING)


def oust(game: BaseAdventure, hero: Adventurer, key: str) -> None:
    war = game.state.war
    if key not in war.posts:
        return
    game.say(Ousted(key))
    note(game, "ousted", hero, key)
    post = withdraw(game, key)
    war.ousted += (key,)
    if post.stage == "sack":
        _restore(game, post, FALLEN)
    elif post.stage == "camp":
        regions.free(game, hero, regions.region_of(game, post.place))
    context = Context(hero, other=key)
    game.enact(context, game.content.lieutenant[key].reward)
    game.fire(context, "oust")


def disband(game: BaseAdventure) -> None:
    """The nemesis is ended. What it has sacked stays fallen."""
    war = game.state.war
    for key in list(war.posts):
        withdraw(game, key)
    war.held, war.threatened = (), ()
