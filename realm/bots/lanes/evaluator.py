"""The expert's judgement of a Lanes position as a turn begins: a weighted sum of its features."""

from operator import mul

from realm.bots.lanes.weights import MOVER, WAITER
from realm.model.content import Content, derived
from realm.model.lanes import LanesCard
from realm.tavern.lanes.base import passes_over, rewarding_control
from realm.tavern.lanes.game import Lanes
from realm.tavern.lanes.state import Side

# Thousandths of the log of the odds of winning.
WIN = 12_000
# What one player has. A threat is attack that no defender would stop, and `early` things count
# for less with each turn until energy reaches 6.
FEATURES = (
    "constant",
    "life",
    "life up to 12",
    "life up to 6",
    "barrier",
    "cards",
    "cards up to 2",
    "cost of spells",
    "creatures held up to 2",
    "best creature affordable",
    "ritual up to 3",
    "ritual wanted",
    "ritual lacking",
    "deck short of 5",
    "attackers",
    "early attackers",
    "attack row full",
    "attack",
    "early attack",
    "attackers health",
    "attackers health up to 3",
    "flying attack",
    "flanking attack",
    "stalking attack",
    "attack facing riposte",
    "attack doomed by riposte",
    "defenders about to die",
    "threat",
    "threat in tenths of a win",
    "threat is fatal",
    "defenders",
    "defenders health",
    "damage blocked in two turns",
    "defenders riposte",
    "defenders able to shift",
    "lasting texts",
    "ritual objectives",
    "other objectives",
)


@derived
def _lasting(content: Content) -> frozenset[str]:
    """The cards that still have text to use once they are in play."""
    cards = content.lanes_card.values()
    return frozenset(card.id for card in cards if any(e.when != "play" for e in card.effects))


@derived
def _prizes(content: Content) -> dict[str | None, bool]:
    """For each objective that rewards control, whether it does so with ritual."""
    objectives = content.lanes_objective
    return {k: any(e.ritual for e in objectives[k].effects) for k in rewarding_control(content)}


def _hand(cards: dict[str, LanesCard], side: Side, energy: int) -> tuple[int, ...]:
    spells = creatures = best = wanted = 0
    for key in side.hand:
        card = cards[key]
        wanted += card.ritual
        if not card.health:
            spells += card.cost
            continue
        creatures += 1
        if best < card.attack + card.health and card.cost <= energy and card.ritual <= side.ritual:
            best = card.attack + card.health
    held, ritual = len(side.hand), side.ritual
    met = min(ritual, wanted)
    return held, min(held, 2), spells, min(creatures, 2), best, min(ritual, 3), met, wanted - met


def _offence(side: Side, foe: Side, early: int) -> tuple[int, ...]:
    count = attack = health = sturdy = flying = flanking = stalking = 0
    parried = doomed = kills = threat = 0
    for slot in (1, 3, 5):
        if creature := side.slots[slot]:
            blow, keywords = creature.attack, creature.keywords
            count += 1
            attack += blow
            health += creature.health
            sturdy += min(creature.health, 3)
            if keywords:
                flying += blow * ("flying" in keywords)
                flanking += blow * ("flank" in keywords)
                stalking += blow * ("stalk" in keywords and foe.slots[slot] is not None)
            defender = foe.slots[slot - 1]
            if defender is None or passes_over(creature, defender):
                threat += blow
                continue
            kills += blow >= defender.health
            if "riposte" in defender.keywords:
                parried += blow
                doomed += blow * (defender.attack >= creature.health)
    needed = foe.life + foe.barrier
    return (
        *(count, count * early, count == 3, attack, attack * early, health, sturdy),
        *(flying, flanking, stalking, parried, doomed, kills),
        *(threat, min(10, 10 * threat // needed), threat >= needed),
    )


def _defence(side: Side, foe: Side) -> tuple[int, ...]:
    count = health = blocked = riposte = shifting = 0
    for slot in (0, 2, 4):
        if creature := side.slots[slot]:
            count += 1
            health += creature.health
            riposte += creature.attack * ("riposte" in creature.keywords)
            shifting += creature.attack * ("shift" in creature.keywords)
            attacker = foe.slots[slot + 1]
            if attacker and not passes_over(attacker, creature):
                blocked += attacker.attack * (1 + (creature.health > attacker.attack))
    return count, health, blocked, riposte, shifting


def features(game: Lanes, seat: int) -> tuple[int, ...]:
    """In the order of `FEATURES`."""
    state, content = game.state, game.content
    side, foe = state.sides[seat], state.sides[1 - seat]
    energy = side.max_energy + game.rules.energy * (seat != state.active)
    lasting, prizes = _lasting(content), _prizes(content)
    held = [
        prizes[key]
        for lane, key in enumerate(state.objectives)
        if key in prizes and state.controller(lane) == seat
    ]
    return (
        *(1, side.life, min(side.life, 12), min(side.life, 6), side.barrier),
        *_hand(content.lanes_card, side, energy),
        max(0, 5 - len(side.deck)),
        *_offence(side, foe, max(0, 6 - energy)),
        *_defence(side, foe),
        sum([creature.card in lasting for creature in side.slots if creature]),
        *(held.count(True), held.count(False)),
    )


def outlook(game: Lanes, seat: int) -> int:
    """No lead is worth as much as a win."""
    state = game.state
    if state.winner is not None:
        return WIN if state.winner == seat else -WIN
    mover = state.active
    lead: int = sum(map(mul, MOVER, features(game, mover)))
    lead -= sum(map(mul, WAITER, features(game, 1 - mover)))
    lead = max(1000 - WIN, min(lead, WIN - 1000))
    return lead if seat == mover else -lead
