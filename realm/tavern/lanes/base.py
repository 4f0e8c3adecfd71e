"""What happens in Lanes once a move is made: blows, card text, deaths and tension."""

from collections.abc import Mapping
from typing import NamedTuple

from realm.model.content import Content, derived
from realm.model.lanes import LanesCard, LanesEffect, LanesObjective, LanesTrigger
from realm.tavern.duels import Duel
from realm.tavern.lanes import events as ev
from realm.tavern.lanes.state import SLOTS, Creature, LanesState

# A creature with its seat and slot.
Placed = tuple[int, int, Creature]
Texts = dict[str, dict[LanesTrigger, list[LanesEffect]]]


class Source(NamedTuple):
    """Whom card text acts for, and where."""

    by: ev.Cause
    seat: int
    lane: int | None = None
    creature: Creature | None = None
    picked: Creature | None = None


def _by_trigger(entries: Mapping[str, LanesCard | LanesObjective]) -> Texts:
    texts: Texts = {key: {} for key in entries}
    for key, entry in entries.items():
        for effect in entry.effects:
            texts[key].setdefault(effect.when, []).append(effect)
    return texts


@derived
def _texts(content: Content) -> tuple[Texts, Texts]:
    return _by_trigger(content.lanes_card), _by_trigger(content.lanes_objective)


@derived
def rewarding_control(content: Content) -> frozenset[str]:
    """The objectives that act for their lane's controller."""
    return frozenset(
        key
        for key, objective in content.lanes_objective.items()
        if any(effect.when != "lane_death" or effect.control for effect in objective.effects)
    )


def passes_over(attacker: Creature, defender: Creature) -> bool:
    return "flying" in attacker.keywords and "flying" not in defender.keywords


class BaseLanes(Duel[LanesState]):
    """Nothing more happens once a base has fallen."""

    def __init__(self, content: Content, state: LanesState) -> None:
        super().__init__(content, state)
        self.rules = self.in_force().settings.lanes
        self.cards, self.objectives = _texts(content)

    def begin_turn(self, seat: int) -> None:
        state, side = self.state, self.state.sides[seat]
        state.active, state.summoned, state.battle = seat, 0, False
        state.turn += 1
        side.energy = side.max_energy = side.max_energy + self.rules.energy
        if state.turn == 2:
            side.energy += self.rules.second_energy
        self.events.append(ev.TurnBegan(seat, state.turn, side.energy))
        self.fire_turn("turn_start")
        if state.turn > 1:
            self.draw(seat)

    def draw(self, seat: int, by: ev.Cause | None = None) -> None:
        side = self.state.sides[seat]
        if self.state.winner is not None:
            return
        if side.deck:
            side.hand.append(side.deck.pop())
            self.events.append(ev.Drew(seat, side.hand[-1], by))
        else:
            side.fatigue += 1
            self._lose_life(seat, side.fatigue)
            self.events.append(ev.Fatigued(seat, side.fatigue, side.life))

    def hit_base(self, seat: int, damage: int, *, breach: bool = False) -> tuple[int, int, int]:
        """Returns the barrier stripped, the damage to the base and the life left."""
        side = self.state.sides[seat]
        stripped = 0 if breach else min(damage, side.barrier)
        side.barrier -= stripped
        self._lose_life(seat, damage - stripped)
        return stripped, damage - stripped, side.life

    def _lose_life(self, seat: int, amount: int) -> None:
        side = self.state.sides[seat]
        side.life = max(0, side.life - amount)
        if not side.life:
            self.state.winner = 1 - seat

    def _damage(self, placed: Placed, amount: int, by: ev.Cause | None) -> None:
        seat, slot, creature = placed
        health = creature.hurt(amount)
        self.events.append(ev.Damaged(seat, creature.card, SLOTS[slot], amount, health, by))

    def board(self) -> list[Placed]:
        """Every creature in the order that they act: the active player's first, from the left."""
        state = self.state
        return [
            (seat, slot, creature)
            for seat in (state.active, 1 - state.active)
            for slot, creature in enumerate(state.sides[seat].slots)
            if creature
        ]

    def bury(self) -> None:
        """All with no health die together; then each death has its consequences."""
        dead = [placed for placed in self.board() if not placed[2].health]
        for seat, slot, creature in dead:
            side = self.state.sides[seat]
            side.slots[slot] = None
            side.abyss.append(creature.card)
            self.events.append(ev.Died(seat, creature.card, SLOTS[slot]))
        for seat, slot, creature in dead:
            lane = slot // 2
            self.fire("death", seat, slot, creature)
            self._fire_objective("lane_death", seat, lane)
            for owner in (self.state.active, 1 - self.state.active):
                slots = self.state.sides[owner].slots
                for near in (2 * lane, 2 * lane + 1):
                    if witness := slots[near]:
                        self.fire("lane_death", owner, near, witness)

    def fire_turn(self, when: LanesTrigger) -> None:
        """Objectives act for a lane's controller, and then the player's creatures."""
        state = self.state
        seat = state.active
        for lane, objective in enumerate(state.objectives):
            if objective and when in self.objectives[objective] and state.controller(lane) == seat:
                self._fire_objective(when, seat, lane)
        for slot, creature in enumerate(state.sides[seat].slots):
            if creature and when in self.cards[creature.card]:
                self.fire(when, seat, slot, creature)

    def fire(self, when: LanesTrigger, seat: int, slot: int, creature: Creature) -> None:
        if effects := self.cards[creature.card].get(when):
            self.enact(effects, Source(("lanes_card", creature.card), seat, slot // 2, creature))

    def _fire_objective(self, when: LanesTrigger, seat: int, lane: int) -> None:
        objective = self.state.objectives[lane]
        if objective and (effects := self.objectives[objective].get(when)):
            self.enact(effects, Source(("lanes_objective", objective), seat, lane))

    def enact(self, effects: list[LanesEffect], source: Source) -> None:
        state = self.state
        for effect in effects:
            if effect.control and (
                source.lane is None or state.controller(source.lane) != source.seat
            ):
                continue
            if effect.to and state.winner is None:
                for placed in self._reached(effect, source):
                    self._change(effect, placed, source.by)
                if effect.damage or effect.destroy:
                    self.bury()
            if state.winner is None:
                self._reward(effect, source.seat, source.by)

    def _reached(self, effect: LanesEffect, source: Source) -> list[Placed]:
        to, board = effect.to, self.board()
        if to in ("self", "enemy", "friend"):
            one = source.creature if to == "self" else source.picked
            return [placed for placed in board if placed[2] is one]
        if to in ("partner", "facing"):
            board = [p for p in board if p[1] // 2 == source.lane and p[2] is not source.creature]
        seat = source.seat if to in ("partner", "friends") else 1 - source.seat
        return [placed for placed in board if to == "all" or placed[0] == seat]

    def _change(self, effect: LanesEffect, placed: Placed, by: ev.Cause) -> None:
        seat, slot, creature = placed
        if effect.damage:
            self._damage(placed, effect.damage, by)
            if not creature.health:
                return
        before = creature.attack, creature.health
        creature.health = min(creature.full_health, creature.health + effect.heal) + effect.health
        creature.full_health += effect.health
        creature.attack = max(0, creature.attack + effect.attack)
        keyword = None if effect.grant in creature.keywords else effect.grant
        if keyword:
            creature.keywords += (keyword,)
        after = creature.attack, creature.health
        if keyword or after != before:
            self.events.append(ev.Changed(seat, creature.card, SLOTS[slot], *after, keyword, by))
        if effect.destroy:
            creature.health = 0
            self.events.append(ev.Destroyed(seat, creature.card, SLOTS[slot], by))
        elif effect.recall:
            self.state.sides[seat].slots[slot] = None
            self._take_back(seat, creature.card, SLOTS[slot], by)

    def _take_back(self, seat: int, card: str, slot: str | None, by: ev.Cause) -> None:
        side = self.state.sides[seat]
        side.hand.append(card)
        side.shown.append(card)
        self.events.append(ev.Returned(seat, card, slot, by))

    def _reward(self, effect: LanesEffect, seat: int, by: ev.Cause) -> None:
        """The fields of an effect that concern the players."""
        state, events = self.state, self.events
        side = state.sides[seat]
        if effect.strip and (stripped := min(effect.strip, state.sides[1 - seat].barrier)):
            events.append(ev.BaseHit(1 - seat, *self.hit_base(1 - seat, stripped), by))
        if effect.blast:
            events.append(ev.BaseHit(1 - seat, *self.hit_base(1 - seat, effect.blast), by))
        if effect.life < 0 and state.winner is None:
            events.append(ev.BaseHit(seat, *self.hit_base(seat, -effect.life, breach=True), by))
        if state.winner is not None:
            return
        if effect.life > 0 and (lost := self.rules.life - side.life):
            side.life += min(effect.life, lost)
            events.append(ev.Gained(seat, "life", min(effect.life, lost), side.life, by))
        if effect.barrier:
            side.barrier += effect.barrier
            events.append(ev.Gained(seat, "barrier", effect.barrier, side.barrier, by))
        if effect.ritual:
            side.ritual += effect.ritual
            events.append(ev.Gained(seat, "ritual", effect.ritual, side.ritual, by))
        if effect.energy:
            side.energy += effect.energy
            events.append(ev.Gained(seat, "energy", effect.energy, side.energy, by))
        for _ in range(effect.draw):
            self.draw(seat, by)
        for _ in range(effect.exhume):
            self._exhume(seat, by)
        for _ in range(effect.tension):
            self._raise_tension(by)

    def _exhume(self, seat: int, by: ev.Cause) -> None:
        abyss = self.state.sides[seat].abyss
        for place in reversed(range(len(abyss))):
            if self.content.lanes_card[abyss[place]].health and self.state.winner is None:
                self._take_back(seat, abyss.pop(place), None, by)
                return

    def _raise_tension(self, by: ev.Cause) -> None:
        state, rules = self.state, self.rules
        if state.winner is not None:
            return
        state.tension += 1
        self.events.append(ev.TensionRose(state.tension, by))
        if state.tension == rules.tension:
            state.tension = 0
            self.events.append(ev.Calamity(rules.calamity))
            for placed in self.board():
                self._damage(placed, rules.calamity, None)
            self.bury()
