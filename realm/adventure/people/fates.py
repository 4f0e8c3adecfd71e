"""Regard, and the ways in which a person leaves: in anger, for good, or by dying."""

from realm.adventure.base import BaseAdventure
from realm.adventure.people.directory import leader, life, note, regard
from realm.adventure.people.events import Befell, Regarded
from realm.adventure.people.state import Fate, Memory, Walk
from realm.model.content import Content, derived
from realm.model.people import LEAVING, MOST_REGARD

_MURDER = -4


@derived
def _well_wishers(content: Content) -> dict[str, list[str]]:
    """By person: those who count them a friend."""
    found: dict[str, list[str]] = {key: [] for key in content.person}
    for person in content.person.values():
        for friend in person.friends:
            found[friend].append(person.id)
    return found


def shift(game: BaseAdventure, key: str, memory: Memory) -> None:
    """The player is not told what a friend makes of it until the friend says so."""
    before, own = regard(game, key), life(game, key)
    if own.fate == "dead" or not memory.amount:
        return
    after = max(-MOST_REGARD, min(MOST_REGARD, before + memory.amount))
    note(game, key, regard=after - game.content.person[key].regard)
    weightier = not own.memory or abs(memory.amount) >= abs(own.memory.amount)
    if weightier and (memory.friend or memory.scene):
        note(game, key, memory=memory)
    if after != before and (not memory.friend or leader(game, key)):
        game.say(Regarded(key, after - before, after))


def treat(game: BaseAdventure, key: str, amount: int, scene: str = "") -> None:
    shift(game, key, Memory(amount, scene=scene))
    for other in _well_wishers(game.content)[key]:
        shift(game, other, Memory(int(amount / 2), key))


def leave_party(game: BaseAdventure, key: str) -> None:
    """Their card goes back to no tavern."""
    if hero := leader(game, key):
        card = game.content.person[key].ally
        for ally in [ally for ally in hero.allies if ally.card == card]:
            hero.allies.remove(ally)
            if ally.hired:
                game.state.settlements[ally.home].lost += (ally.card,)


def go_home(game: BaseAdventure, key: str) -> None:
    """A companion with nowhere else to be waits in Town."""
    person, walks = game.content.person[key], game.state.people.walks
    if not (person.home or key in walks):
        walks[key] = Walk(game.home)


def end(game: BaseAdventure, key: str, fate: Fate, murdered: bool = False) -> None:
    own, people = life(game, key), game.state.people
    if own.fate in ("dead", fate):
        return
    if fate == "dead" and (hero := leader(game, key)):
        people.fallen += ((key, game.number(hero)),)
    leave_party(game, key)
    note(game, key, fate=fate)
    people.walks.pop(key, None)
    if own.heard_of or murdered:
        game.say(Befell(key, "dead" if fate == "dead" else "gone"))
    for other in _well_wishers(game.content)[key] if murdered else ():
        shift(game, other, Memory(_MURDER, key))


def walk_out(game: BaseAdventure, key: str) -> None:
    """A companion whose regard has run out leaves, unless they are being escorted."""
    hero, card = leader(game, key), game.content.person[key].ally
    if hero is None or regard(game, key) > LEAVING:
        return
    if all(ally.quest is None for ally in hero.allies if ally.card == card):
        leave_party(game, key)
        go_home(game, key)
        game.say(Befell(key, "left"))
