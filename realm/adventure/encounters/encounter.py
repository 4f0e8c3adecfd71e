"""Encountering a clearing: traps, then monsters, then the peaceful cards."""

from collections.abc import Sequence

from attrs import evolve

from realm.adventure.base import BaseAdventure, Verb, bare
from realm.adventure.campaigns import quests
from realm.adventure.campaigns.deadlines import in_time
from realm.adventure.encounters.dealer import deal
from realm.adventure.encounters.sites import place_site
from realm.adventure.events import Foes, Met, Quiet, Spotted, TrapMet
from realm.adventure.fights import battle
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds, notice
from realm.adventure.heroes.tally import discover
from realm.adventure.journeys import prowling
from realm.adventure.journeys.exploring import sneak_limit
from realm.adventure.rules import choices
from realm.adventure.state import Task
from realm.model.encounters import Trap, Traveller


def encounter(table: BaseAdventure, hero: Adventurer) -> None:
    """All the heroes in the clearing share it."""
    state, content, place = table.state, table.content, hero.place
    party = [h for h in state.heroes if h.due and h.alive and h.place == place]
    for member in party:
        member.due = False
    numbers = tuple(map(table.number, party))
    hunting = any(member.step == "hunt" for member in party)
    raided = [h.aim for h in party if h.step == "raid"]
    den = next((d for card in raided for d in state.dens.get(place, ()) if d.card == card), None)

    kept: Sequence[str] = ()
    if place in state.lurkers and not table.safe(place):
        kept, den = state.lurkers.pop(place), None
        table.say(Foes(kept, place, "met"))
    elif den is None and not table.safe(place):
        if hunting or not table.quiet(place):
            kept = deal(table, *party)
        else:
            table.say(Quiet(place))

    # A task with no card stands for the arrival itself, which quests wait for.
    peaceful = [card for card in kept if card not in content.monster and card not in content.trap]
    if state.journal:
        state.agenda.append(Task("meet", numbers[0], (), numbers, place))
    state.agenda += [Task("meet", numbers[0], (card,), numbers, place) for card in peaceful[::-1]]
    foes = tuple(card for card in kept if card in content.monster)
    if not hunting and (spared := tuple(foe for foe in foes if at_peace(table, foe))):
        table.say(Foes(spared, place, "spared"))
        foes = tuple(foe for foe in foes if foe not in spared)
    if den:
        # A hero who chose another den raids it next.
        for member in party:
            member.due = member.step == "raid" and member.aim != den.card
        battle.begin(table, party, den.foes, den)
    elif foes:
        state.agenda.append(Task("approach", numbers[0], foes, numbers, place))
    for card in kept:
        if card in content.trap:
            _spring(table, [h for h in party if h.place == place], content.trap[card])


def at_peace(table: BaseAdventure, monster: str) -> bool:
    faction = table.content.monster[monster].faction
    return bool(faction and table.state.standing[faction] >= table.content.faction[faction].peace)


def present(table: BaseAdventure, task: Task) -> list[Adventurer]:
    """Those of a task's party who are still in its clearing."""
    party = (table.state.heroes[number] for number in task.party)
    return [h for h in party if h.alive and h.place == task.place and h.step != "flee"]


def approach(table: BaseAdventure, task: Task) -> bool:
    """Ask a party that is unseen whether to strike or slip by; any other must fight."""
    party = present(table, task)
    if party and all(hero.step == "sneak" for hero in party):
        danger = sum(table.content.monster[foe].danger for foe in task.cards)
        limit = min(sneak_limit(table, hero) for hero in party)
        if danger <= limit:
            table.state.agenda[-1] = evolve(task, hero=table.number(party[0]))
            return True
        table.say(Spotted(danger, limit))
    table.state.agenda.pop()
    if party:
        battle.begin(table, party, task.cards)
    else:
        prowling.leave(table, task.place, task.cards)
    return False


def meet(table: BaseAdventure, task: Task) -> bool:
    """Meet one peaceful card; True if it asks a question."""
    agenda, content = table.state.agenda, table.content
    agenda.pop()
    party = present(table, task)
    if not party:
        return False
    if not task.cards:
        for hero in party:
            quests.arrive(table, hero)
        return False
    hero, card = party[0], task.cards[0]
    if card in content.site:
        _found_site(table, party, card)
        return False
    if card in content.quest and (
        card in table.state.journal or not in_time(table, card, hero.place)
    ):
        return False
    if traveller := content.traveller.get(card):
        customers = _customers(table, party, traveller)
        if not customers:
            table.say(Met(hero.card, card))
            return False
        hero = customers[0]
    else:
        hero = next((h for h in party if holds(table, h, content.quest[card].if_)), hero)
    table.say(Met(hero.card, card))
    agenda.append(Task("meet", table.number(hero), task.cards, task.party, task.place))
    return True


def _customers(
    table: BaseAdventure, party: list[Adventurer], traveller: Traveller
) -> list[Adventurer]:
    """Those to whom some offer is open."""
    for hero in party:
        fit_wounds(table, hero)
    offers = traveller.choices
    return [h for h in party if not all(choices.closed(table, h, traveller, c) for c in offers)]


def _found_site(table: BaseAdventure, party: Sequence[Adventurer], card: str) -> None:
    hero, deck = party[0], table.state.encounters
    # A rumour told since the deal may have placed this very card.
    for pile in (deck.discards, deck.pile):
        if card in pile:
            pile.remove(card)
            place_site(table, table.content.site[card], hero.place)
            table.record("site", hero, card)
            discover(table, hero)
            for other in party[1:]:
                table.fire(other, "discover")
            return


def _spring(table: BaseAdventure, party: Sequence[Adventurer], trap: Trap) -> None:
    for hero in party:
        wits = notice(table, hero)
        table.say(TrapMet(hero.card, trap.id, wits, wits >= trap.wits))
        table.enact(hero, trap.else_ if wits >= trap.wits else trap.do)


def _ambush(table: BaseAdventure, _hero: Adventurer, _nothing: str) -> None:
    task = table.state.agenda.pop()
    battle.begin(table, present(table, task), task.cards, hidden=True)


def _avoid(table: BaseAdventure, _hero: Adventurer, _nothing: str) -> None:
    task = table.state.agenda.pop()
    prowling.leave(table, task.place, task.cards)
    table.say(Foes(task.cards, task.place, "avoided"))


def traveller_met(table: BaseAdventure) -> Traveller:
    return table.content.traveller[table.state.agenda[-1].cards[0]]


def _choose(table: BaseAdventure, hero: Adventurer, name: str) -> None:
    traveller = traveller_met(table)
    table.state.agenda.pop()
    choices.take(table, hero, traveller, name)


def _accept(table: BaseAdventure, hero: Adventurer, quest: str) -> None:
    table.state.agenda.pop()
    quests.begin(table, hero, quest)


def _pass(table: BaseAdventure, _hero: Adventurer, _nothing: str) -> None:
    task = table.state.agenda.pop()
    if task.kind == "meet" and (traveller := table.content.traveller.get(task.cards[0])):
        # The traveller turns to the next hero.
        rest = evolve(task, party=tuple(number for number in task.party if number != task.hero))
        if _customers(table, present(table, rest), traveller):
            table.state.agenda.append(rest)


PASS = Verb("pass", bare, _pass, "takes_nothing")
UNSEEN = (
    Verb("ambush", bare, _ambush, "takes_nothing"),
    Verb("avoid", bare, _avoid, "takes_nothing"),
)
CHOOSE = Verb(
    "choose",
    lambda table, _hero: traveller_met(table).choices,
    _choose,
    "no_such_choice",
    lambda table, hero, name: choices.closed(table, hero, traveller_met(table), name),
)
ACCEPT = Verb(
    "accept",
    lambda table, _hero: table.state.agenda[-1].cards,
    _accept,
    "no_such_quest",
    bars=quests.journal_full,
)
