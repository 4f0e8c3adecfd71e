"""A fight, as the games that hold one see it."""

from collections.abc import Collection, Sequence
from typing import Any, Self, get_args

from realm.combat import notation, ranks, rounds
from realm.combat.dice import Die, evenly
from realm.combat.events import Entrant, Fate, FightStart, Side
from realm.combat.muster import FOES, PARTY, SIDES
from realm.combat.recruit import NO_SUPPLY, Recruit, Role, Supply
from realm.combat.state import FightState
from realm.core.errors import Refused, require
from realm.core.events import Event
from realm.core.moves import Move
from realm.core.records import define
from realm.core.stored import plain


@define
class Veteran:
    """What matters of a combatant once the fight is over. One who `joined` came in mid-fight."""

    name: str
    card: str
    role: Role
    side: Side
    identity: str | None
    hp: int
    wounds: int
    alive: bool
    damage: int
    fate: Fate
    joined: bool


@define
class Member(Veteran):
    """A combatant as a player sees it.

    `suffered` counts the wounds taken in this fight, healed since or not. `bodyguard` is how many
    more attacks it draws this round. `keywords` are those whose rules it holds. `held` has
    its status entries, each with the rounds left or 0, and `intent` the action that it means to
    take, with the rounds of winding up left.
    """

    suffered: int
    attacks: int
    attacks_left: int
    armor: int
    pierce: int
    ranged: bool
    swift: bool
    speed: int
    hunter: bool
    bodyguard: int
    statuses: dict[str, int]
    charges: dict[str, int]
    keywords: list[str]
    held: dict[str, int]
    intent: dict[str, int]


class Fight(FightState):
    __slots__ = ()

    @classmethod
    def begin(
        cls,
        party: Sequence[Recruit],
        foes: Sequence[Recruit],
        standoff_rounds: int,
        die: Die | None = None,
        supply: Supply = NO_SUPPLY,
    ) -> tuple[Self, list[Event]]:
        """A new fight, which effects at its start may have ended already.

        Without a `die` it is a likely one, to forecast.
        """
        fight = cls(tuple(party), tuple(foes), standoff_rounds, supply=supply)
        fight.line_up()
        events: list[Event] = [FightStart(fight.entrants())]
        rounds.start(fight, die or evenly(), events)
        return fight, events

    @classmethod
    def likely(
        cls, party: Sequence[Recruit], foes: Sequence[Recruit], standoff_rounds: int, supply: Supply
    ) -> Self:
        """The same without a `die`, for one who has no use for its events."""
        fight = cls(tuple(party), tuple(foes), standoff_rounds, supply=supply)
        fight.line_up()
        rounds.start(fight, evenly(), None)
        return fight

    def moves(self) -> list[Move]:
        """Empty exactly when the fight is over. Flight is for the caller to offer."""
        moves = notation.listed(self)
        # A hero with two of one potion may hold it as two tricks.
        return list(dict.fromkeys(moves)) if any(self.charges) else moves

    def admit(self, move: Move) -> Move:
        """The listed move that this one stands for. Raises `Refused` with the rule against it."""
        return notation.admit(self, move)

    def play(self, move: Move, die: Die) -> list[Event]:
        """Carry out a listed move, and the foes' attacks that follow it unasked."""
        events: list[Event] = []
        rounds.act(self, notation.read(self, move), die, events)
        rounds.act_unasked(self, die, events)
        return events

    def can_flee(self) -> bool:
        return self.result is None and not self.opened and not self.is_rooted()

    def is_rooted(self) -> bool:
        """Whether a hero is held fast, so that the party cannot flee."""
        profiles = self.roster.profiles
        return self.roster.rooted and any(
            "rooted" in profiles[who].traits and self.hp_left(who) for who in self.roster.heroes
        )

    def preferring(self, keep: Collection[str] = (), shield: bool = False) -> Self:
        """A copy to forecast, in which the party spends no trick with a verb in `keep`.

        With `shield`, heroes take wounds sooner than hirelings do.
        """
        copy = self.clone()
        copy.shielding = shield
        copy.charges = tuple(
            tuple(
                0 if trick.verb in keep and one.side == PARTY else n
                for trick, n in zip(one.recruit.tricks, held, strict=True)
            )
            for one, held in zip(self.roster.profiles, self.charges, strict=True)
        )
        return copy

    def flee(self, die: Die) -> list[Event]:
        """Turn and run. If a parting attack needs aiming, the fight goes on until it is made."""
        if not self.can_flee():
            rule = "too_late_to_flee" if self.opened else "held_fast"
            raise Refused("fight_over" if self.result else rule)
        events: list[Event] = []
        rounds.turn_to_flee(self, die, events)
        rounds.act_unasked(self, die, events)
        return events

    def join(self, recruit: Recruit, side: Side, die: Die) -> list[Event]:
        """Bring a fighter in between two moves."""
        events: list[Event] = []
        ranks.join(self, recruit, SIDES.index(side), events)
        rounds.act_unasked(self, die, events)
        return events

    def change_side(self, name: str, side: Side, die: Die) -> list[Event]:
        """Turn a living fighter between two moves, or take it out of the fight."""
        events: list[Event] = []
        ranks.change_side(self, self.roster.index[name], SIDES.index(side), events)
        rounds.go_on(self, die, events)
        rounds.act_unasked(self, die, events)
        return events

    def entrants(self) -> list[Entrant]:
        return [self.entrant(who) for who in range(len(self.wounds))]

    def standoff_in(self) -> int:
        """How many more rounds without a new low would make a standoff."""
        return self.standoff_rounds - max(0, self.quiet - 1)

    def members(self) -> list[Member]:
        """Everybody in the order of their coming, the dead and the gone included."""
        return [self._member(who) for who in range(len(self.wounds))]

    def veterans(self) -> list[Veteran]:
        """In the same order."""
        return [Veteran(*self._record(who)) for who in range(len(self.wounds))]

    def _record(
        self, who: int
    ) -> tuple[str, str, Role, Side, str | None, int, int, bool, int, Fate, bool]:
        """The fields of a `Veteran`."""
        one, wounds = self.roster.profiles[who], self.wounds[who]
        recruit, joined = one.recruit, who >= len(self.party) + len(self.foes)
        return (
            one.name, recruit.card, recruit.role, SIDES[one.side], recruit.identity, one.hp,
            wounds, wounds < one.hp, max(0, self.damage[who]), self._fate(who), joined,
        )  # fmt: skip

    def _member(self, who: int) -> Member:
        profile = self.roster.profiles[who]
        recruit = profile.recruit
        standing = self.wounds[who] < profile.hp and not self.is_gone(who)
        charges: dict[str, int] = {}
        for trick, count in zip(recruit.tricks, self.charges[who], strict=True):
            charges[trick.card] = charges.get(trick.card, 0) + count
        return Member(
            *self._record(who),
            self.suffered[who],
            profile.attacks,
            self.attacks_left(who),
            max(0, self.armor[who]),
            profile.pierce,
            profile.ranged,
            profile.swift,
            profile.speed,
            profile.hunter,
            max(0, profile.bodyguard - self.aimed[profile.side]) if standing else 0,
            {name: column[who] for name, column in self.statuses.items()},
            charges,
            list({power.source: None for power in recruit.powers if power.kind == "keyword"}),
            self.noted(who, "status"),
            self.noted(who, "intent"),
        )

    def _fate(self, who: int) -> Fate:
        """A foe whom a status still keeps from its side counts as routed."""
        if not self.notes:
            return ""
        fates: tuple[Fate, ...] = get_args(Fate)
        for fate in fates:
            if fate in self.noted(who, "fate"):
                return fate
        return "routed" if FOES in self.noted(who, "home").values() else ""

    def view(self) -> dict[str, Any]:
        sides: dict[str, list[Any]] = {side: [] for side in SIDES}
        for member in plain(self.members()):
            statuses = member.pop("statuses")
            sides[member["side"]].append(member | statuses)
        return {
            "round": self.round,
            "step": "melee" if self.melee else "ranged",
            "can_flee": self.can_flee(),
            "fleeing": self.fleeing,
            "standoff_in": self.standoff_in(),
            "result": self.result,
            **sides,
        }

    def verify(self) -> None:
        """Raise `ImpossibleState` unless play can go on from here."""
        self.verify_numbers()
        undecided = self.result in ("fled", "standoff") and not rounds.verdict(self)
        require(
            undecided or rounds.verdict(self) == self.result,
            "a fight ends when its heroes or its foes are dead",
        )
        require(self.result or rounds.actions(self), "somebody can act in an unfinished fight")
        require(self.opened or not self.fleeing, "a flight answers the round's opening question")
