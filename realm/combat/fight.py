"""A fight, as the games that hold one see it."""

from collections.abc import Sequence
from typing import Any, Self

from attrs import define

from realm.combat import notation, rounds
from realm.combat.events import Entrant, FightStart
from realm.combat.recruit import Recruit, Role
from realm.combat.state import FightState
from realm.core.errors import Refused, require
from realm.core.events import Event, plain
from realm.core.moves import Move
from realm.core.rng import Rng


@define
class Member:
    """A combatant as a table shows it.

    `suffered` counts the wounds taken in this fight, healed since or not. `bodyguard` is how many
    more attacks it draws this round. `keywords` are those whose rules it holds.
    """

    name: str
    card: str
    role: Role
    hp: int
    wounds: int
    suffered: int
    alive: bool
    attacks: int
    attacks_left: int
    damage: int
    armor: int
    pierce: int
    ranged: bool
    swift: bool
    hunter: bool
    bodyguard: int
    ambush: int
    poison: int
    stun: int
    charges: dict[str, int]
    keywords: list[str]


@define
class Fight(FightState):
    @classmethod
    def begin(
        cls, party: Sequence[Recruit], foes: Sequence[Recruit], standoff_rounds: int
    ) -> tuple[Self, list[Event]]:
        """A new fight, which effects at its start may have ended already."""
        fight = cls(tuple(party), tuple(foes), standoff_rounds)
        fight.line_up()
        entrants = [
            Entrant(one.name, one.recruit.card, one.recruit.role, one.hp, fight.wounds[who])
            for who, one in enumerate(fight.roster.profiles)
        ]
        events: list[Event] = [FightStart(entrants)]
        rounds.start(fight, events)
        return fight, events

    def moves(self) -> list[Move]:
        """Empty exactly when the fight is over. Flight is for the caller to offer."""
        # A hero with two of one potion may hold it as two tricks.
        return list({notation.write(self, action): None for action in rounds.actions(self)})

    def admit(self, move: Move) -> Move:
        """The listed move that this one stands for. Raises `Refused` with the rule against it."""
        return notation.admit(self, move)

    def play(self, move: Move, rng: Rng) -> list[Event]:
        """Carry out a listed move, and the foes' attacks that follow it unasked."""
        events: list[Event] = []
        rounds.act(self, notation.read(self, move), rng.chance, events)
        return self._carry_on(rng, events)

    def can_flee(self) -> bool:
        return self.result is None and not self.opened

    def flee(self, rng: Rng) -> list[Event]:
        """Turn and run. If a parting attack needs aiming, the fight goes on until it is made."""
        if not self.can_flee():
            raise Refused("fight_over" if self.result else "too_late_to_flee")
        events: list[Event] = []
        rounds.turn_to_flee(self, events)
        return self._carry_on(rng, events)

    def _carry_on(self, rng: Rng, events: list[Event]) -> list[Event]:
        while action := rounds.unasked(self):
            rounds.act(self, action, rng.chance, events)
        return events

    def members(self) -> list[Member]:
        """The party and then the foes, in the order given, the dead included."""
        return [self._member(who) for who in range(len(self.wounds))]

    def _member(self, who: int) -> Member:
        profile = self.roster.profiles[who]
        recruit = profile.recruit
        alive = self.wounds[who] < profile.hp
        charges: dict[str, int] = {}
        for trick, count in zip(recruit.tricks, self.charges[who], strict=True):
            charges[trick.card] = charges.get(trick.card, 0) + count
        return Member(
            profile.name,
            recruit.card,
            recruit.role,
            profile.hp,
            self.wounds[who],
            self.suffered[who],
            alive,
            profile.attacks,
            max(0, self.left[who] - self.stun[who]),
            max(0, self.damage[who]),
            max(0, self.armor[who]),
            profile.pierce,
            profile.ranged,
            profile.swift,
            profile.hunter,
            max(0, profile.bodyguard - self.aimed[profile.side]) if alive else 0,
            self.ambush[who],
            self.poison[who],
            self.stun[who],
            charges,
            list({power.source: None for power in recruit.powers if power.kind == "keyword"}),
        )

    def view(self) -> dict[str, Any]:
        """`standoff_in` is how many more rounds without a new low would make a standoff."""
        members = plain(self.members())
        return {
            "round": self.round,
            "step": "melee" if self.melee else "ranged",
            "can_flee": self.can_flee(),
            "fleeing": self.fleeing,
            "standoff_in": self.standoff_rounds - max(0, self.quiet - 1),
            "result": self.result,
            "party": members[: len(self.party)],
            "foes": members[len(self.party) :],
        }

    def verify(self) -> None:
        """Raise `ImpossibleState` unless play can go on from here."""
        self.verify_numbers()
        decided = self.result if self.result in ("won", "lost") else None
        require(
            rounds.verdict(self) == decided, "a fight ends when its heroes or its foes are dead"
        )
        require(self.result or rounds.actions(self), "somebody can act in an unfinished fight")
        require(self.opened or not self.fleeing, "a flight answers the round's opening question")
