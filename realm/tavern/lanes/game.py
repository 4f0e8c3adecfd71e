"""The turn of Lanes and its moves."""

from typing import NamedTuple, Self

from realm.core.events import Event
from realm.core.game import Game, Outcome, View
from realm.core.rng import Rng
from realm.model.content import Content, derived
from realm.model.lanes import LanesCard
from realm.tavern.duels import seat_decks
from realm.tavern.lanes import events as ev
from realm.tavern.lanes.checks import refusal, spelt_out, verify
from realm.tavern.lanes.decks import deck_faults, ready_decks
from realm.tavern.lanes.options import LanesOptions
from realm.tavern.lanes.resolver import Resolver, Source
from realm.tavern.lanes.state import LANES, SLOT, SLOTS, Creature, LanesState, Side
from realm.tavern.lanes.view import redeal, view


class _Play(NamedTuple):
    """A card's moves, written once."""

    card: LanesCard
    aim: str | None
    bare: str
    by_slot: tuple[str, ...]


@derived
def _plays(content: Content) -> dict[str, _Play]:
    plays = {}
    for key, card in content.lanes_card.items():
        bare = f"{'summon' if card.health else 'cast'} {key}"
        plays[key] = _Play(card, card.aim(), bare, tuple(f"{bare} {slot}" for slot in SLOTS))
    return plays


class Lanes(Game[Content, LanesState]):
    name = "lanes"
    state_class = LanesState
    options_class = LanesOptions

    def __init__(self, content: Content, state: LanesState) -> None:
        super().__init__(content, state)
        self.rules = content.settings.lanes
        self._plays = _plays(content)
        self._resolver = Resolver(content, state)

    @classmethod
    def start(cls, content: Content, seed: int, options: LanesOptions) -> tuple[Self, list[Event]]:
        rules = content.settings.lanes
        rng = Rng.stream(seed, "deal")
        sides = []
        ready, lots = ready_decks(content), Rng.stream(seed, "decks")
        for cards in seat_decks(content, options.decks, ready, deck_faults, lots):
            deck = list(cards)
            rng.shuffle(deck)
            hand, deck = deck[: rules.hand], deck[rules.hand :]
            sides.append(Side(cards, deck, hand, [None] * len(SLOTS), rules.life, rules.barrier))
        drawn = rng.sample(sorted(content.lanes_objective), rules.objectives)
        objectives = [*drawn, *[None] * (LANES - len(drawn))]
        rng.shuffle(objectives)
        first = rng.below(2)
        game = cls(content, LanesState(sides, tuple(objectives), first, first))
        game._resolver.events.append(ev.Dealt(first, game.state.objectives))
        game._begin_turn(first)
        return game, game._resolver.events

    def seats(self) -> int:
        return 2

    def seat(self) -> int:
        return self.state.active

    def outcome(self, seat: int) -> Outcome | None:
        winner = self.state.winner
        return None if winner is None else "won" if winner == seat else "lost"

    def view(self, seat: int) -> View:
        return view(self.state, seat)

    def clone(self) -> Self:
        return type(self)(self.content, self.state.clone())

    def imagine(self, seat: int, rng: Rng) -> Self:
        game = self.clone()
        redeal(game.state, seat, rng)
        return game

    def verify(self) -> None:
        verify(self.content, self.state)

    def _moves(self) -> list[str]:
        state = self.state
        if state.winner is not None:
            return []
        moves = [] if state.battle else self._main_moves()
        turn, slots = state.turn, state.sides[state.active].slots
        for slot in range(1, len(slots), 2):
            creature = slots[slot]
            if (
                creature
                and creature.attacked != turn
                and (creature.entered != turn or "haste" in creature.keywords)
            ):
                attack = "attack " + SLOTS[slot]
                moves.append(attack)
                if "flank" in creature.keywords:
                    beside = [near for near in (slot - 3, slot + 1) if 0 <= near < len(slots)]
                    moves += [f"{attack} {SLOTS[near]}" for near in beside]
                if "stalk" in creature.keywords and state.sides[1 - state.active].slots[slot]:
                    moves.append(f"{attack} {SLOTS[slot]}")
        moves.append("end")
        return moves

    def _main_moves(self) -> list[str]:
        state = self.state
        side = state.sides[state.active]
        empty = [slot for slot, creature in enumerate(side.slots) if creature is None]
        may_summon = state.summoned < self.rules.summons
        moves = []
        for key in dict.fromkeys(side.hand):
            card, aim, bare, by_slot = self._plays[key]
            if card.cost > side.energy or card.ritual > side.ritual:
                continue
            if card.health:
                if may_summon:
                    moves += [by_slot[slot] for slot in empty]
            elif aim:
                slots = state.sides[state.active ^ (aim == "enemy")].slots
                moves += [by_slot[slot] for slot, creature in enumerate(slots) if creature]
            else:
                moves.append(bare)
        for slot, creature in enumerate(side.slots):
            if creature and "shift" in creature.keywords and creature.shifted != state.turn:
                moves += [f"shift {SLOTS[slot]} {SLOTS[to]}" for to in empty]
        return moves

    def _admit(self, move: str) -> str:
        words = spelt_out(self.content, self.state, move.lower().split())
        # Naming the slot straight ahead says nothing new.
        if len(words) == 3 and words[0] == "attack" and words[2] == "d" + words[1][1:]:
            del words[2]
        for legal in self.legal():
            if legal.lower().split() == words:
                return legal
        raise refusal(self.content, self.state, words)

    def _play(self, move: str) -> list[Event]:
        state, resolver = self.state, self._resolver
        events = resolver.events = []
        words = move.split()
        verb = words[0]
        if verb == "end":
            resolver.fire_turn("turn_end")
            if state.winner is None:
                self._begin_turn(1 - state.active)
        elif verb == "attack":
            slot = SLOT[words[1]]
            self._attack(slot, SLOT[words[2]] if len(words) > 2 else slot - 1)
        elif verb == "summon":
            self._summon(self._pay(words[1]), SLOT[words[2]])
        elif verb == "cast":
            self._cast(self._pay(words[1]), SLOT.get(words[-1]) if len(words) > 2 else None)
        else:
            self._shift(SLOT[words[1]], SLOT[words[2]])
        if state.winner is not None:
            events.append(ev.Won(state.winner))
        return events

    def _begin_turn(self, seat: int) -> None:
        state, resolver = self.state, self._resolver
        side = state.sides[seat]
        state.active, state.summoned, state.battle = seat, 0, False
        state.turn += 1
        side.energy = side.max_energy = side.max_energy + self.rules.energy
        resolver.events.append(ev.TurnBegan(seat, state.turn, side.energy))
        resolver.fire_turn("turn_start")
        if state.turn > 1:
            resolver.draw(seat)

    def _pay(self, key: str) -> LanesCard:
        side, card = self.state.sides[self.state.active], self._plays[key].card
        side.hand.remove(key)
        if key in side.shown:
            side.shown.remove(key)
        side.energy -= card.cost
        side.ritual -= card.ritual
        return card

    def _summon(self, card: LanesCard, slot: int) -> None:
        state = self.state
        creature = Creature(
            card.id, card.attack, card.health, card.health, card.keywords, state.turn
        )
        state.sides[state.active].slots[slot] = creature
        state.summoned += 1
        self._resolver.events.append(ev.Summoned(state.active, card.id, SLOTS[slot]))
        self._resolver.fire("play", state.active, slot, creature)

    def _cast(self, card: LanesCard, slot: int | None) -> None:
        state, resolver = self.state, self._resolver
        seat = state.active
        source, picked = Source(("lanes_card", card.id), seat), None
        if slot is not None:
            picked = state.sides[seat ^ (self._plays[card.id].aim == "enemy")].slots[slot]
            source = Source(source.by, seat, slot // 2, None, picked)
        resolver.events.append(ev.Cast(seat, card.id, picked.card if picked else None))
        resolver.resolve(resolver.cards[card.id].get("play", []), source)
        state.sides[seat].abyss.append(card.id)

    def _shift(self, slot: int, to: int) -> None:
        state = self.state
        slots = state.sides[state.active].slots
        creature = slots[slot]
        assert creature
        slots[slot], slots[to], creature.shifted = None, creature, state.turn
        self._resolver.events.append(ev.Shifted(state.active, creature.card, SLOTS[to]))

    def _attack(self, slot: int, aimed: int) -> None:
        state, resolver = self.state, self._resolver
        seat, foe = state.active, 1 - state.active
        attacker, target = state.sides[seat].slots[slot], state.sides[foe].slots[aimed]
        assert attacker
        state.battle, attacker.attacked = True, state.turn
        over = None
        if target and aimed != slot and passes_over(attacker, target):
            over, target = target.card, None
        if target is None:
            harm = resolver.hit_base(foe, attacker.attack, breach="breach" in attacker.keywords)
            resolver.events.append(ev.Raided(seat, attacker.card, aimed // 2 + 1, over, *harm))
            resolver.fire("raid", seat, slot, attacker)
            return
        resolver.events.append(_blow(seat, attacker, target, aimed, back=False))
        if "riposte" in target.keywords and target.attack:
            resolver.events.append(_blow(foe, target, attacker, slot, back=True))
        if not (target.health and attacker.health):
            resolver.bury()


def _blow(seat: int, striker: Creature, target: Creature, slot: int, *, back: bool) -> Event:
    health = target.hurt(striker.attack)
    return ev.Attacked(seat, striker.card, target.card, SLOTS[slot], striker.attack, health, back)


def passes_over(attacker: Creature, defender: Creature) -> bool:
    return "flying" in attacker.keywords and "flying" not in defender.keywords
