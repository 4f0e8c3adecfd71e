"""Those who follow a hero: joining, wages and leaving."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Gained, Parted, Parting
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.sheet import bonus
from realm.adventure.heroes.tally import pay
from realm.adventure.people import directory, fates
from realm.adventure.people.events import Befell
from realm.adventure.people.state import Memory
from realm.adventure.turn.verbs import verb
from realm.core.errors import Refused
from realm.model.people import LEAVING


def no_room(game: BaseAdventure, hero: Adventurer) -> Refused | None:
    most = max(0, game.settings.adventure.party + bonus(game, hero, "party"))
    full = sum(ally.quest is None for ally in hero.allies) >= most
    return Refused("no_room", most=most) if full else None


def unavailable(game: BaseAdventure, card: str) -> Refused | None:
    """A companion is one person, who may be dead, following somebody already, or estranged."""
    key = directory.companions(game.content).get(card)
    if key is None:
        return None
    lost = directory.life(game, key).fate == "dead" or directory.regard(game, key) <= LEAVING
    return Refused("will_not_join", ally=card) if lost or directory.leader(game, key) else None


def join(game: BaseAdventure, hero: Adventurer, ally: Hireling) -> None:
    if ally.quest is None and no_room(game, hero):
        game.say(Parted(hero.card, ally.card, "no_room"))
        return
    if person := directory.companions(game.content).get(ally.card):
        if unavailable(game, ally.card):
            game.say(Befell(person, "absent"))
            return
        directory.note(game, person, met=True, heard_of=True, fate="alive")
    game.state.joined += 1
    ally = evolve(ally, serial=game.state.joined)
    hero.allies.append(ally)
    game.say(Gained(hero.card, "ally", ally.card, identity=ally.id))


def part(game: BaseAdventure, hero: Adventurer, ally: Hireling, why: Parting | None) -> None:
    """`why` is None for a death, which the fight has already told."""
    person = directory.companions(game.content).get(ally.card)
    hero.allies.remove(ally)
    if ally.hired and (why or not person):
        game.state.settlements[ally.home].tavern.discards.append(ally.card)
    elif ally.hired:
        game.state.settlements[ally.home].lost += (ally.card,)
    if why:
        game.say(Parted(hero.card, ally.card, why, ally.id))
    if person and not why:
        game.state.people.fallen += ((person, game.number(hero)),)
        fates.end(game, person, "dead")
    elif person:
        fates.shift(game, person, Memory(-(why in ("unpaid", "dismissed"))))
        if not ally.hired:
            fates.go_home(game, person)


def wage(game: BaseAdventure, hero: Adventurer, ally: Hireling) -> int:
    if ally.quest is not None:
        return 0
    return max(0, game.content.ally[ally.card].wage + bonus(game, hero, "wages"))


def pay_wages(game: BaseAdventure, hero: Adventurer) -> None:
    owed = 0
    for ally in hero.allies[:]:
        due = wage(game, hero, ally)
        if owed + due <= game.state.tally["gold"]:
            owed += due
        else:
            part(game, hero, ally, "unpaid")
    if owed:
        pay(game, hero, "wages", None, owed)


def _dismissable(_game: BaseAdventure, hero: Adventurer) -> dict[str, Hireling]:
    return {ally.card: ally for ally in hero.allies if ally.quest is None} if hero.allies else {}


def _dismiss(game: BaseAdventure, hero: Adventurer, card: str) -> None:
    part(game, hero, _dismissable(game, hero)[card], "dismissed")


VERBS = (verb("dismiss", _dismissable, _dismiss, "no_hireling"),)
