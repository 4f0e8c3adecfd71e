"""Encountering a clearing: traps, then monsters, then the peaceful cards."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from attrs import evolve

from realm.adventure.approaches.state import Parley
from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.campaigns.deadlines import in_time
from realm.adventure.encounters import foresight
from realm.adventure.encounters.sites import place_site
from realm.adventure.events import Foes, Met, Passed, Quiet, Spotted, TrapMet
from realm.adventure.fights import battle
from realm.adventure.heroes.gifts import is_proof
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import active_rules, granted, holds, notice
from realm.adventure.heroes.tally import discover
from realm.adventure.journeys import prowling
from realm.adventure.journeys.exploring import sneak_limit
from realm.adventure.rules import choices
from realm.adventure.rules.context import Context
from realm.adventure.scenes import opening
from realm.adventure.sieges.events import Patrolled
from realm.adventure.sieges.regions import patrol
from realm.adventure.statuses.events import Withstood
from realm.adventure.turn.task import Task
from realm.adventure.turn.verbs import HeroVerb, bare_verb, listing, verb
from realm.core.errors import Refused, require
from realm.core.moves import Move
from realm.core.records import frozen
from realm.model.content import encounters
from realm.model.encounters import Trap, Traveller
from realm.model.scenes import Scene


@frozen
class Encounter(Task):
    kind = "encounter"

    def run(self, game: BaseAdventure) -> bool:
        game.state.agenda.pop()
        if (hero := game.state.heroes[self.hero]).due:
            _encounter(game, hero)
        return False


def _encounter(game: BaseAdventure, hero: Adventurer) -> None:
    """All the heroes in the clearing share it."""
    state, content, place = game.state, game.content, hero.place
    party, hunting, den = [], False, None
    numbers: tuple[int, ...] = ()
    for number, member in enumerate(state.heroes):
        if member.due and member.alive and member.place == place:
            member.due = False
            party.append(member)
            numbers += (number,)
            hunting |= member.step == "hunt"
    if place in state.dens:
        raided = [h.aim for h in party if h.step == "raid"]
        den = next((d for card in raided for d in state.dens[place] if d.card == card), None)

    kept: Sequence[str] = ()
    if prowlers := place in state.lurkers and not game.safe(place):
        kept, den = state.lurkers.pop(place), None
        game.say(Foes(kept, place, "met"))
    elif den is None and not game.safe(place):
        if not hunting and game.quiet(place):
            game.say(Quiet(place))
        elif state.nemesis and (kept := patrol(game, place)):
            state.dealt[place] = state.turn
            game.say(Patrolled(state.nemesis.card, place, kept))
        else:
            kept = foresight.meet(game, *party)

    if state.journal:
        state.agenda.append(Arrival(numbers[0], numbers, place))
    if not (kept or den):
        return
    for card in reversed(kept):
        if card not in content.monster and card not in content.trap:
            state.agenda.append(Meeting(numbers[0], numbers, place, card))
    foes = tuple(filter(content.monster.__contains__, kept))
    if not hunting and (spared := tuple(filter(partial(at_peace, game), foes))):
        game.say(Foes(spared, place, "spared"))
        foes = tuple(foe for foe in foes if foe not in spared)
    if den:
        # A hero who chose another den raids it next.
        for member in party:
            member.due = member.step == "raid" and member.aim != den.card
        battle.begin(game, party, den.foes, den)
    elif foes:
        state.agenda.append(Sighting(numbers[0], numbers, place, foes, prowlers))
    for card in kept:
        if card in content.trap:
            if content.approach:
                state.parleys.traps[place] = card
            _spring(game, [h for h in party if h.place == place], content.trap[card])


def at_peace(game: BaseAdventure, monster: str) -> bool:
    card = game.content.monster[monster]
    faction = card.faction
    if faction and game.state.standing[faction] >= game.content.faction[faction].peace:
        return True
    for hero in game.living() if card.tags else ():
        for tag in active_rules(game, hero).named.get("truce", ()):
            if tag in card.tags and granted(game, hero, f"truce {tag}"):
                return True
    return False


def _found_site(game: BaseAdventure, party: Sequence[Adventurer], card: str) -> None:
    hero, deck = party[0], game.state.encounters
    if hero.place in game.state.sites:
        return
    # A rumour told since the deal may have placed this very card.
    for pile in (deck.discards, deck.pile):
        if card in pile:
            pile.remove(card)
            place_site(game, game.content.site[card], hero.place)
            game.record("site", hero, card)
            discover(game, hero)
            for other in party[1:]:
                game.fire(Context(other), "discover")
            return


def _spring(game: BaseAdventure, party: Sequence[Adventurer], trap: Trap) -> None:
    for hero in party:
        if is_proof(game, hero, trap):
            game.say(Withstood(hero.card, "trap", trap.id))
            continue
        wits = notice(game, hero)
        game.say(TrapMet(hero.card, trap.id, wits, wits >= trap.wits))
        game.enact(Context(hero, other=trap.id), trap.else_ if wits >= trap.wits else trap.do)


@frozen
class _PartyTask(Task):
    """Something that waits for a party in a clearing."""

    shared = True

    party: tuple[int, ...]
    place: str

    def asking(self, hero: int) -> Self:
        return self if hero == self.hero else evolve(self, hero=hero)

    def present(self, game: BaseAdventure) -> list[Adventurer]:
        """Those of the party who are still there."""
        party = map(game.state.heroes.__getitem__, self.party)
        return [h for h in party if h.alive and h.place == self.place and h.step != "flee"]

    def verify(self, game: BaseAdventure) -> None:
        game.require_party(self.party)
        game.require_on_map([self.place])


class Arrival(_PartyTask):
    """The end of an encounter, which quests wait for."""

    __slots__ = ()
    kind = "arrive"

    def run(self, game: BaseAdventure) -> bool:
        game.state.agenda.pop()
        for hero in self.present(game):
            quests.arrive(game, hero)
        return False


@frozen
class Summons(Task):
    """Monsters attack every hero in this hero's clearing."""

    kind = "summon"

    foes: tuple[str, ...]

    @property
    def cards(self) -> tuple[str, ...]:
        return self.foes

    def run(self, game: BaseAdventure) -> bool:
        place = game.hero.place
        game.state.agenda.pop()
        battle.begin(game, [hero for hero in game.living() if hero.place == place], self.foes)
        return False

    def verify(self, game: BaseAdventure) -> None:
        _verify_foes(game, self.foes)


def _verify_foes(game: BaseAdventure, foes: tuple[str, ...]) -> None:
    require(foes, "a fight has foes")
    game.require_known("monster", foes)


def _ambush(game: BaseAdventure, _hero: Adventurer) -> None:
    task = game.question(Sighting)
    game.state.agenda.pop()
    battle.begin(game, task.present(game), task.foes, parley=Parley(True, task.prowlers))


def _avoid(game: BaseAdventure, _hero: Adventurer) -> None:
    task = game.question(Sighting)
    game.state.agenda.pop()
    prowling.leave(game, task.place, task.foes)
    game.say(Foes(task.foes, task.place, "avoided"))


@frozen
class Sighting(_PartyTask):
    """A party that is unseen is asked whether to strike or slip by; any other must fight."""

    kind = "approach"
    answers = (bare_verb("ambush", _ambush), bare_verb("avoid", _avoid))

    foes: tuple[str, ...]
    # Whether they had been left on the map.
    prowlers: bool = False

    @property
    def cards(self) -> tuple[str, ...]:
        return self.foes

    def run(self, game: BaseAdventure) -> bool:
        party = self.present(game)
        if party and all(hero.step == "sneak" for hero in party):
            danger = sum(game.content.monster[foe].danger for foe in self.foes)
            limit = min(sneak_limit(game, hero) for hero in party)
            if danger <= limit:
                game.state.agenda[-1] = self.asking(game.number(party[0]))
                return True
            game.say(Spotted(danger, limit))
        game.state.agenda.pop()
        if party:
            # Those who are at peace are met only by a hunter, who means to fight them.
            hunted = any(map(partial(at_peace, game), self.foes))
            parley = Parley(prowlers=self.prowlers)
            battle.begin(game, party, self.foes, parley=parley, may_rout=not hunted)
        else:
            prowling.leave(game, self.place, self.foes)
        return False

    def verify(self, game: BaseAdventure) -> None:
        super().verify(game)
        _verify_foes(game, self.foes)


def traveller_met(game: BaseAdventure) -> Traveller:
    return game.content.traveller[game.question(Meeting).card]


def _customers(game: BaseAdventure, task: "Meeting") -> list[Adventurer]:
    """Those present to whom some offer of the traveller's is open."""
    party, traveller = task.present(game), game.content.traveller[task.card]
    for hero in party:
        fit_wounds(game, hero)
    offers = traveller.choices
    return [h for h in party if not all(choices.closed(game, h, traveller, c) for c in offers)]


def _choose(game: BaseAdventure, hero: Adventurer, name: str) -> None:
    traveller = traveller_met(game)
    game.state.agenda.pop()
    choices.take(game, hero, traveller, name)


def _offers(game: BaseAdventure, hero: Adventurer) -> list[str]:
    return choices.on_show(game, hero, traveller_met(game))


def _closed(game: BaseAdventure, hero: Adventurer, name: str) -> Refused | None:
    return choices.closed(game, hero, traveller_met(game), name)


def _accept(game: BaseAdventure, hero: Adventurer, quest: str) -> None:
    game.state.agenda.pop()
    quests.begin(game, hero, quest)


def _pass(game: BaseAdventure, hero: Adventurer) -> None:
    task = game.question(Meeting)
    game.state.agenda.pop()
    game.say(Passed(hero.card, task.card))
    # A traveller turns to the next hero.
    rest = evolve(task, party=tuple(number for number in task.party if number != task.hero))
    if task.card in game.content.traveller and _customers(game, rest):
        game.state.agenda.append(rest)


_PASS = bare_verb("pass", _pass)
_CHOOSE = verb("choose", _offers, _choose, "no_such_choice", _closed)
_ACCEPT = verb(
    "accept", lambda g, _h: g.task.cards, _accept, "no_such_quest", bars=quests.journal_full
)


@frozen
class Meeting(_PartyTask):
    """A peaceful card: a site to find, or a traveller or a quest's lead to answer."""

    kind = "meet"
    answers = (_CHOOSE, _ACCEPT, _PASS)

    card: str

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)

    def run(self, game: BaseAdventure) -> bool:
        game.state.agenda.pop()
        card, party = self.card, self.present(game)
        if not party:
            return False
        if isinstance(encounters(game.content)[card], Scene):
            opening.meet(game, party, card)
            return False
        if card in game.content.site:
            _found_site(game, party, card)
            return False
        if quest := game.content.quest.get(card):
            if card in game.state.journal or not in_time(game, card, self.place):
                return False
            asked = [hero for hero in party if holds(game, Context(hero), quest.if_)] or party
        else:
            asked = _customers(game, self)
        game.say(Met((asked or party)[0].card, card))
        if asked:
            game.state.agenda.append(self.asking(game.number(asked[0])))
        return bool(asked)

    def verbs(self, game: BaseAdventure) -> Sequence[HeroVerb]:
        if self.card not in game.content.quest:
            return (_CHOOSE, _PASS)
        return (_ACCEPT, _PASS, *(quests.VERBS if quests.journal_full(game) else ()))

    def moves(self, game: BaseAdventure) -> list[Move]:
        return listing(game, [each.parts for each in self.verbs(game)])

    def verify(self, game: BaseAdventure) -> None:
        super().verify(game)
        game.require_known("site traveller quest scene", self.cards)
