"""Playing gear cards on the drops of slain monsters."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns.campaign import won_already
from realm.adventure.events import Loot, Passed
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.levels import Draft
from realm.adventure.heroes.sheet import bonus
from realm.adventure.turn.task import Task
from realm.adventure.turn.verbs import bare_verb, clause_verb
from realm.core.errors import Refused
from realm.core.moves import Move
from realm.core.records import frozen
from realm.model.rules import LootClass


def allows(game: BaseAdventure, hero: Adventurer, drop: LootClass, item: str) -> bool:
    raised = LootClass(drop.treasure + bonus(game, hero, "loot"), drop.rarity)
    return raised.allows(game.content.item[item].class_)


def _hands(game: BaseAdventure) -> list[Move]:
    party = [game.state.heroes[number] for number in game.question(Looting).party]
    return [
        Move.of("loot", item, by=hero.card if party[1:] else None)
        for hero in party
        for item in dict.fromkeys(hero.hand)
    ]


def _looter(game: BaseAdventure, move: Move) -> Adventurer:
    return next((hero for hero in game.state.heroes if hero.card == move.after("by")), game.hero)


def _drops_for(game: BaseAdventure, move: Move) -> list[LootClass]:
    hero, named = _looter(game, move), move.clause("with")
    drops = [d for d in game.question(Looting).drops if named in (None, (str(d).lower(),))]
    return [drop for drop in drops if allows(game, hero, drop, move.arg)]


def _too_fine(game: BaseAdventure, move: Move) -> Refused | None:
    if _drops_for(game, move):
        return None
    needed, drops = game.content.item[move.arg].class_, game.question(Looting).drops
    return Refused("loot_class", item=move.arg, needed=str(needed), drops=list(map(str, drops)))


def _loot(game: BaseAdventure, _hero: Adventurer, move: Move) -> None:
    hero, item, task = _looter(game, move), move.arg, game.question(Looting)
    drop = min(_drops_for(game, move), key=lambda drop: (drop.rarity, drop.treasure))
    at = task.drops.index(drop)
    game.state.agenda.pop()
    if not game.content.campaign[game.state.campaign].chapters:
        game.state.agenda.append(Draft(game.number(hero)))
    game.state.agenda.append(evolve(task, drops=task.drops[:at] + task.drops[at + 1 :]))
    hero.hand.remove(item)
    hero.played += 1
    hero.bag.append(item)
    game.say(Loot(hero.card, item, str(game.content.item[item].class_), str(drop)))


def _admit(game: BaseAdventure, move: Move) -> Move:
    """Naming the drop to spend is accepted, though not listed."""
    unnamed = move._replace(clauses=tuple(each for each in move.clauses if each[0] != "with"))
    return move if unnamed in _hands(game) else _LOOT.admit(game, move)


def _pass(game: BaseAdventure, hero: Adventurer) -> None:
    game.state.agenda.pop()
    game.say(Passed(hero.card, None))


_LOOT = clause_verb("loot", _hands, _loot, "not_in_hand", _too_fine, links=("by", "with"))


@frozen
class Looting(Task):
    """Asked for as long as a card in the party's hands fits a drop."""

    kind = "loot"
    answers = (_LOOT._replace(admit=_admit), bare_verb("pass", _pass))

    party: tuple[int, ...]
    drops: tuple[LootClass, ...]

    def run(self, game: BaseAdventure) -> bool:
        if won_already(game) or any(_drops_for(game, move) for move in _hands(game)):
            return True
        game.state.agenda.pop()
        return False

    def verify(self, game: BaseAdventure) -> None:
        game.require_party(self.party)
