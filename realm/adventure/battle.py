"""A fight on the map: its start, flight from it, and what it leaves behind."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from realm.adventure import hirelings, nemesis, prowling, quests
from realm.adventure.events import Foes, Handled, Plundered
from realm.adventure.gear import stow, take_away
from realm.adventure.levels import experience, gain_xp
from realm.adventure.muster import muster
from realm.adventure.party import Adventurer
from realm.adventure.places import add_den, remove_den
from realm.adventure.sheet import charges
from realm.adventure.state import Battle, Den, Task
from realm.adventure.table import Table
from realm.adventure.tally import shift_standing
from realm.combat.fight import Member
from realm.core.errors import Refused
from realm.model.encounters import Monster


def begin(
    table: Table,
    party: Sequence[Adventurer],
    foes: Sequence[str],
    den: Den | None = None,
    hidden: bool = False,
) -> None:
    fight, events = muster(table, party, foes, den, hidden)
    numbers = tuple(map(table.number, party))
    table.state.battle = Battle(fight, numbers, party[0].place, den)
    table.state.agenda.append(Task("fight", numbers[0]))
    table.events += events


def moves(table: Table, battle: Battle) -> list[str]:
    if battle.fight.can_flee():
        return [*battle.fight.moves(), *(f"flee {p}" for p in table.neighbours(battle.place))]
    return battle.fight.moves()


def admit(table: Table, battle: Battle, move: str) -> str:
    word, _, place = move.partition(" ")
    if word != "flee":
        return battle.fight.admit(move)
    if not battle.fight.can_flee():
        raise Refused("too_late_to_flee")
    ways = table.neighbours(battle.place)
    if place not in ways and (place or len(ways) > 1):
        raise Refused("no_path", given=place, offers=ways)
    return f"flee {place or ways[0]}"


def play(table: Table, battle: Battle, move: str) -> None:
    rng = table.state.streams["combat"]
    if move.startswith("flee "):
        battle.flight = move.removeprefix("flee ")
        table.events += battle.fight.flee(rng)
    else:
        table.events += battle.fight.play(move, rng)


def conclude(table: Table, battle: Battle) -> None:
    state, result = table.state, battle.fight.result
    state.battle = None
    members = iter(battle.fight.members())
    party = [state.heroes[number] for number in battle.party]
    lost_escorts = [quest for hero in party for quest in _count_cost(table, hero, members)]
    if result == "fled" and battle.flight:
        # Before any reward or penalty, which may carry a hero elsewhere.
        for hero in party:
            hero.step, hero.aim, hero.due = "flee", battle.flight, False
    foes = list(members)
    slain = [table.content.monster[foe.card] for foe in foes if not foe.alive]
    for hero in party:
        if not hero.alive:
            table.record("death", hero, max(foes, key=lambda foe: (foe.alive, foe.damage)).card)
            _bequeath(table, hero)
    if not (living := table.living()):
        return
    party = [hero for hero in party if hero.alive]
    leader = (party or living)[0]
    for quest in lost_escorts:
        quests.fail(table, leader, quest, "escort_lost")
    if party:
        _reward(table, party, slain)
    _leave_foes(table, leader, battle, foes)
    for hero in party:
        if result == "won":
            table.fire(hero, "victory")
        elif result == "fled":
            table.record("fled", hero, next(foe.card for foe in foes if foe.alive))
            table.fire(hero, "flee")
    drops = tuple(monster.loot for monster in slain if monster.loot)
    if party and drops:
        numbers = tuple(map(table.number, party))
        state.agenda.append(Task("loot", numbers[0], party=numbers, drops=drops))


def _count_cost(table: Table, hero: Adventurer, members: Iterator[Member]) -> list[str]:
    """Carry wounds, deaths and spent magic out of the fight; returns the escorts that are lost."""
    own = next(members)
    for card, left in own.charges.items():
        if card in hero.spells:
            hero.spells[card] += charges(table, hero, card) - left
    for card, left in own.charges.items():
        for _ in range(hero.bag.count(card) - left):
            take_away(hero, card)
    hero.alive, hero.wounds = own.alive, min(own.wounds, own.hp)
    lost = []
    for ally, member in [(ally, next(members)) for ally in hero.allies]:
        if member.alive and hero.alive:
            # Hit points lent by a rule end with the fight, and their loss does not kill.
            wounds = min(member.wounds, table.content.ally[ally.card].hp - 1)
            hero.allies.remove(ally)
            hero.allies.append(evolve(ally, wounds=wounds))
            continue
        hirelings.part(table, hero, ally, "leaderless" if member.alive else None)
        if not member.alive:
            table.record("ally", hero, ally.card)
        if ally.quest:
            lost.append(ally.quest)
    return lost


def _bequeath(table: Table, hero: Adventurer) -> None:
    """Great treasures pass on, so that a death never puts a goal out of reach."""
    for heir in table.living()[:1]:
        for item in [item for item in hero.items() if table.content.item[item].great]:
            take_away(hero, item)
            stow(heir, item)
            table.say(Handled(heir.card, item, "received"))


def _reward(table: Table, party: Sequence[Adventurer], slain: Sequence[Monster]) -> None:
    if not slain:
        return
    leader = party[0]
    table.state.tally["kills"] += len(slain)
    greatest = max(slain, key=lambda monster: monster.danger)
    if greatest.danger > leader.level:
        table.record("slain", leader, greatest.id)
    for monster in slain:
        table.enact(leader, monster.reward)
    for faction in dict.fromkeys(monster.faction for monster in slain if monster.faction):
        shift_standing(table, leader, faction, -1)
        if rival := table.content.faction[faction].rival:
            shift_standing(table, leader, rival, 1)
    for hero in party:
        gain_xp(table, hero, sum(experience(table, hero, monster.danger) for monster in slain))
    quests.count_kills(table, leader, slain)


def _leave_foes(table: Table, hero: Adventurer, battle: Battle, foes: Sequence[Member]) -> None:
    den, place = battle.den, battle.place
    left = tuple(foe.card for foe in foes if foe.alive)
    # A quest that failed in this very fight has taken its den with it.
    if den and den in table.state.dens.get(place, ()):
        remove_den(table, place, den)
        if den.kind == "nemesis" and not foes[0].alive:
            nemesis.slay(table, hero)
            if left:
                prowling.leave(table, place, left)
        elif left:
            add_den(table, place, evolve(den, foes=left))
        elif den.kind == "site":
            table.say(Plundered(den.card))
            table.enact(hero, table.content.site[den.card].hoard)
    elif left:
        prowling.leave(table, place, left)
    if left:
        table.say(Foes(left, place, "left"))
