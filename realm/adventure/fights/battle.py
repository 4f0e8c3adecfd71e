"""A fight on the map: its start, flight from it, and what it leaves behind."""

from collections.abc import Sequence

from attrs import evolve

from realm.adventure.approaches import defeats, routs
from realm.adventure.approaches.events import Defeated, Tried
from realm.adventure.approaches.hampering import muster_after
from realm.adventure.approaches.spoils import Spoils, award, thin_den
from realm.adventure.approaches.state import Parley
from realm.adventure.approaches.suiting import greatest
from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import campaign, nemesis, quests
from realm.adventure.events import Foes, Handled
from realm.adventure.heroes import hirelings
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.levels import experience, gain_xp
from realm.adventure.heroes.sheet import hit_points
from realm.adventure.heroes.tally import shift_standing
from realm.adventure.items.gear import take_away
from realm.adventure.journeys import prowling
from realm.adventure.journeys.places import remove_den
from realm.adventure.rules.chains import FIGHT_STEPS
from realm.adventure.rules.context import Context
from realm.adventure.sieges.deeds import note
from realm.adventure.state import Battle, Den
from realm.adventure.statuses.aftermath import carry_out
from realm.adventure.statuses.lingering import outlast
from realm.adventure.turn.task import Task
from realm.combat.dice import rolling
from realm.combat.effects import meaning
from realm.combat.events import Attack, FightEffect
from realm.combat.fight import Fight, Veteran
from realm.combat.verbs import fight_verbs
from realm.core.errors import Refused, require
from realm.core.events import Event
from realm.core.moves import Move, Verb
from realm.core.records import frozen
from realm.model.approaches import Defeat
from realm.model.encounters import Monster

# By identity: each fighter, with its index.
Fighters = dict[str | None, tuple[int, Veteran]]


def begin(
    game: BaseAdventure,
    party: Sequence[Adventurer],
    foes: Sequence[str],
    den: Den | None = None,
    hidden: bool = False,
    parley: Parley | None = None,
    may_rout: bool = True,
) -> None:
    """`parley` is how the meeting stands, if there is more to it than `hidden`."""
    parley = parley or Parley(hidden)
    game.budget.spend(FIGHT_STEPS)
    for hero in party:
        fit_wounds(game, hero)
    die = rolling(game.state.streams["combat"])
    fight, events = muster_after(game, party, foes, den, parley, die)
    may_rout = may_rout and not (parley.capture or (den and den.kind == "nemesis"))
    if may_rout and routs.rout_of(game, party[0], foes) and routs.harmless(fight):
        routs.put_to_flight(game, party, foes, den)
        return
    game.state.parleys.parley = parley
    numbers = tuple(map(game.number, party))
    game.state.battle = Battle(fight, numbers, party[0].place, den)
    game.state.agenda.append(Fighting(numbers[0]))
    game.events += events
    _credit(game, game.state.battle, events)


def _battle(game: BaseAdventure) -> Battle:
    assert game.state.battle is not None
    return game.state.battle


def _flights(game: BaseAdventure) -> list[Move]:
    battle = _battle(game)
    if not battle.fight.can_flee():
        return []
    return [Move.of("flee", place) for place in game.state.world.neighbours(battle.place)]


def _admit_flight(game: BaseAdventure, move: Move) -> Move:
    if not _battle(game).fight.can_flee():
        raise Refused("too_late_to_flee" if _battle(game).fight.opened else "held_fast")
    flights = _flights(game)
    if move.args or len(flights) != 1:
        raise Refused("no_path", given=" ".join(move.args), offers=[way.arg for way in flights])
    return flights[0]


def _play(game: BaseAdventure, move: Move) -> None:
    battle, die = _battle(game), rolling(game.state.streams["combat"])
    if move.verb == "flee":
        battle.flight = move.arg
        events = battle.fight.flee(die)
    else:
        events = battle.fight.play(move, die)
    _credit(game, battle, events)
    game.events += events


VERBS = (
    *fight_verbs(lambda game: _battle(game).fight, _play),
    Verb("flee", _flights, _play, _admit_flight),
)


@frozen
class Fighting(Task):
    kind = "fight"
    answers = VERBS

    def run(self, game: BaseAdventure) -> bool:
        if _battle(game).fight.result is None:
            return True
        game.state.agenda.pop()
        conclude(game, _battle(game))
        if not game.living():
            campaign.end(game, "death")
        return False

    def moves(self, game: BaseAdventure) -> list[Move]:
        """Spells and items are listed hero by hero."""
        moves = _battle(game).fight.moves() + _flights(game)
        for verb in game.steps.parleys:
            moves += verb.listed(game)
        return moves

    def verbs(self, game: BaseAdventure) -> Sequence[Verb[BaseAdventure]]:
        return VERBS + game.steps.parleys

    def verify(self, game: BaseAdventure) -> None:
        require(game.state.battle, "a fight is the question while it lasts")
        battle = _battle(game)
        battle.fight.verify()
        game.require_party(battle.party)
        require(set(battle.struck_by.values()) <= set(battle.party), "the party strikes the blows")
        heroes = [game.state.heroes[number] for number in battle.party]
        party = [
            pair
            for hero in heroes
            for pair in [(hero.card, hero.card), *((ally.id, ally.card) for ally in hero.allies)]
        ]
        fighters = [(one.identity, one.card) for one in battle.fight.party]
        require(fighters == party, "the party is in its fight")
        for one in battle.fight.entrants():
            game.require_known(one.role, [one.card])
        require(all(hero.place == battle.place for hero in heroes), "the party is at the fight")
        require(battle.flight in (None, *game.neighbours(battle.place)), "a flight follows a path")


def _credit(game: BaseAdventure, battle: Battle, events: Sequence[Event]) -> None:
    """A kill belongs to the hero who, or whose hireling, last wounded or poisoned the foe."""
    if len(battle.party) == 1:
        return
    led: dict[str | None, int] = {}
    for number in battle.party:
        hero = game.state.heroes[number]
        led |= dict.fromkeys([hero.card, *(ally.id for ally in hero.allies)], number)
    leaders = {
        one.name: led[one.identity] for one in battle.fight.entrants() if one.identity in led
    }
    for event in events:
        if isinstance(event, Attack) and event.wounds:
            who = event.attacker
        elif isinstance(event, FightEffect) and meaning(event.verb).deadly and event.change:
            who = event.who
        else:
            continue
        if who in leaders and event.target not in leaders:
            battle.struck_by[event.target] = leaders[who]


def conclude(game: BaseAdventure, battle: Battle) -> None:
    state, result = game.state, battle.fight.result
    state.battle = None
    members = battle.fight.veterans()
    fighters = {member.identity: (who, member) for who, member in enumerate(members)}
    party = [state.heroes[number] for number in battle.party]
    parley, state.parleys.parley = state.parleys.parley, Parley()
    band = tuple(foe.card for foe in battle.fight.foes)
    fallen = [hero for hero in party if not fighters[hero.card][1].alive]
    defeat = None
    if fallen:
        rescuer = any(one.role == "ally" and one.alive and one.side == "party" for one in members)
        defeat = defeats.at_stake(game, party[0], band, rescuer)
    lost_escorts = [
        (hero, quest)
        for hero in party
        for quest in _count_cost(game, hero, battle.fight, fighters, defeat)
    ]
    carry_out(game, party, battle.fight)
    if state.charges.afflicted or battle.fight.roster.held:
        outlast(game, battle)
    if defeat:
        note(game, "defeat", fallen[0], defeat.id, greatest(game.content, band))
        game.say(Defeated(tuple(h.card for h in fallen), defeat.id, band, result != "lost"))
    if result == "fled" and battle.flight:
        # Before any reward or penalty, which may carry a hero elsewhere.
        for hero in party:
            hero.step, hero.aim, hero.due = "flee", battle.flight, False
    # A hireling who was turned comes back, and a foe who left or came over is not met again.
    # Nor is one who joined in mid-fight, who leaves nothing behind.
    mustered = [one for one in members if one.role == "monster" and not one.joined]
    foes = [one for one in mustered if one.side == "foes" or not one.alive]
    first = members[len(battle.fight.party)]
    for hero in party:
        if not hero.alive:
            deadliest = max(foes, key=lambda foe: (foe.alive, foe.damage), default=first)
            game.record("death", hero, deadliest.card)
            _bequeath(game, hero)
            quests.pass_on(game, hero)
    if not (living := game.living()):
        return
    party = [hero for hero in party if hero.alive]
    leader = (party or living)[0]

    def slayer(foe: Veteran) -> Adventurer:
        hero = state.heroes[battle.struck_by.get(foe.name, battle.party[0])]
        return hero if hero.alive else leader

    kills = [(slayer(foe), game.content.monster[foe.card]) for foe in foes if not foe.alive]
    for hero, quest in lost_escorts:
        quests.fail(game, hero if hero.alive else leader, quest, "escort_lost")
    spared: list[str] = []
    if result == "won" and _taken_alive(game, leader, parley, band):
        spared, kills = [monster.id for _, monster in kills], []
    spared += [one.card for one in mustered if one.alive and one.fate in ("routed", "taken")]
    if party and kills:
        _reward(game, party, kills)
    if party and spared:
        quests.count_kills(game, leader, [game.content.monster[foe] for foe in spared])
    beaten = defeat if result == "lost" else None
    staying = not beaten or beaten.carried
    _leave_foes(game, _victor(battle, party, slayer(first)), battle, foes, first, staying)
    if beaten:
        defeats.suffer(game, party, beaten, greatest(game.content, band))
    for hero in party:
        if result == "won":
            game.fire(Context(hero), "victory")
        elif result == "fled":
            game.record("fled", hero, next((one.card for one in foes if one.alive), first.card))
            game.fire(Context(hero), "flee")
    if party and (kills or spared):
        drops = [*(monster.id for _, monster in kills), *spared]
        award(game, party, leader, Spoils([(foe, 100) for foe in spared], drops, spared))


def _taken_alive(
    game: BaseAdventure, hero: Adventurer, parley: Parley, band: tuple[str, ...]
) -> bool:
    if parley.capture is None:
        return False
    card = game.content.approach[parley.capture]
    success = game.state.streams["story"].chance(parley.odds)
    context = Context(hero, other=greatest(game.content, band))
    game.say(Tried(hero.card, card.id, band, parley.odds, success))
    game.enact(context, card.then if success else card.else_)
    return success


def _victor(battle: Battle, party: Sequence[Adventurer], slayer: Adventurer) -> Adventurer:
    """A hoard goes to the hero who raided for it; any other den, to its first foe's slayer."""
    if not battle.den or battle.den.kind != "site":
        return slayer
    raiders = [hero for hero in party if (hero.step, hero.aim) == ("raid", battle.den.card)]
    return slayer if not raiders or any(hero is slayer for hero in raiders) else raiders[0]


def _count_cost(
    game: BaseAdventure, hero: Adventurer, fight: Fight, fighters: Fighters, defeat: Defeat | None
) -> list[str]:
    """Carry wounds and deaths out of the fight; returns the escorts that are lost."""
    who, own = fighters[hero.card]
    most = hit_points(game, hero)
    hero.alive, hero.wounds = own.alive, fight.lasting_wounds(who)
    hero.spared = _spared(hero.spared, most, own) if own.alive else 0
    hero.spared_at = most if hero.spared else 0
    if defeat and not own.alive:
        hero.alive = True
        defeats.wake(game, hero, defeat)
    lost = []
    for ally in hero.allies.copy():
        who, member = fighters[ally.id]
        if member.alive and hero.alive:
            spared = _spared(ally.spared, game.content.ally[ally.card].hp, member)
            hero.allies.remove(ally)
            wounds = fight.lasting_wounds(who)
            same = (wounds, spared) == (ally.wounds, ally.spared)
            hero.allies.append(ally if same else evolve(ally, wounds=wounds, spared=spared))
            continue
        hirelings.part(game, hero, ally, "leaderless" if member.alive else None)
        if not member.alive:
            game.record("ally", hero, ally.card)
        if ally.quest:
            lost.append(ally.quest)
    return lost


def _spared(before: int, own_hp: int, member: Veteran) -> int:
    """Hit points lent for a fight brought back as many wounds, and leave behind what they bore."""
    return max(0, before - max(0, member.hp - own_hp)) + max(0, member.wounds - own_hp + 1)


def _bequeath(game: BaseAdventure, hero: Adventurer) -> None:
    """Great treasures pass on, so that a death never puts a goal out of reach."""
    for heir in sorted(game.living(), key=lambda other: other.place != hero.place)[:1]:
        for item in [item for item in hero.items() if game.content.item[item].great]:
            take_away(hero, item)
            heir.bag.append(item)
            game.say(Handled(heir.card, item, "received"))


def _reward(
    game: BaseAdventure, party: Sequence[Adventurer], kills: Sequence[tuple[Adventurer, Monster]]
) -> None:
    game.state.tally["kills"] += len(kills)
    slayer, worst = max(kills, key=lambda kill: kill[1].danger)
    if worst.danger > slayer.level:
        game.record("slain", slayer, worst.id)
    for hero, monster in kills:
        game.enact(Context(hero, other=monster.id), monster.reward)
        game.fire(Context(hero, other=monster.id), "slay")
    for faction, hero in {foe.faction: hero for hero, foe in kills if foe.faction}.items():
        shift_standing(game, hero, faction, -1)
        if rival := game.content.faction[faction].rival:
            shift_standing(game, hero, rival, 1)
    for hero in party:
        gain_xp(game, hero, sum(experience(game, hero, foe.danger) for _, foe in kills))
    for hero in party:
        quests.count_kills(game, hero, [foe for slayer, foe in kills if slayer is hero])


def _leave_foes(
    game: BaseAdventure,
    hero: Adventurer,
    battle: Battle,
    foes: Sequence[Veteran],
    first: Veteran,
    staying: bool,
) -> None:
    """Foes who have beaten the party may go their way, unless they have a den."""
    den, place = battle.den, battle.place
    left = tuple(foe.card for foe in foes if foe.alive)
    if not (den or staying):
        return
    # A quest that failed in this very fight has taken its den with it.
    if den and den in game.state.dens.get(place, ()):
        if den.kind == "nemesis" and not (first.alive and first in foes):
            remove_den(game, place, den)
            nemesis.slay(game, hero)
            if left:
                prowling.leave(game, place, left)
        elif not thin_den(game, hero, place, den, left) and left:
            prowling.leave(game, place, left)
    elif left:
        prowling.leave(game, place, left)
    if left:
        game.say(Foes(left, place, "left"))
