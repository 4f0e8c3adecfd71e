"""What a fight reports. Fighters go by their names, which `FightStart` and `Joined` give."""

from typing import ClassVar, Literal

from realm.combat.recruit import Role
from realm.core.events import Event, event
from realm.core.records import define, frozen

Result = Literal["won", "lost", "fled", "standoff"]
Side = Literal["party", "foes", "gone"]
Fate = Literal["", "routed", "taken", "escaped"]
# Where events go; a forecast wants none.
Log = list[Event] | None


@frozen
class Modifier:
    """A change to one number of a blow, and the entry that it comes from.

    `stat` is `damage`, `armor`, `pierce`, `miss`, `cap`, `least`, `resist` or `unerring`.
    """

    stat: str
    amount: int
    kind: str
    source: str


@define
class Entrant:
    name: str
    card: str
    role: Role
    hp: int
    wounds: int
    side: Side
    identity: str | None


@event
class FightStart(Event):
    type: ClassVar[str] = "fight_start"
    members: list[Entrant]


@event
class Joined(Event):
    type: ClassVar[str] = "fighter_joined"
    member: Entrant
    how: Literal["called", "split", "raised"] = "called"


@event
class ChangedSide(Event):
    type: ClassVar[str] = "changed_side"
    who: str
    side: Side
    fate: Fate = ""


@event
class Intent(Event):
    """A foe will take this action, after so many rounds of winding up."""

    type: ClassVar[str] = "intent"
    who: str
    card: str
    rounds: int


@event
class StatusChanged(Event):
    type: ClassVar[str] = "status_changed"
    who: str
    status: str
    change: Literal["gained", "lost", "resisted", "immune", "stacked"]
    rounds: int | None = None
    # How many it has, once `stacked`.
    doses: int = 1


@event
class Rolled(Event):
    """A card's chance was rolled. `failed` names a target on whom it came to nothing."""

    type: ClassVar[str] = "fight_roll"
    kind: str
    source: str
    failed: str | None = None

    def reveals(self) -> bool:
        return True


@event
class RoundStart(Event):
    type: ClassVar[str] = "round_start"
    round: int


@event
class Attack(Event):
    """Unless it missed, wounds = damage - prevented - (armor - pierce), at most `cap`.

    `damage` is `base` plus its modifiers and `armor` is `base_armor` plus its own, neither below 0.
    `pierce` is the armor really ignored, `prevented` the damage that an ambush stopped, `miss` the
    chance of a miss in percent, and `hp_left` the target's.
    """

    type: ClassVar[str] = "attack"
    round: int
    attacker: str
    target: str
    ranged: bool
    missed: bool
    wounds: int
    base: int
    damage: int
    base_armor: int
    armor: int
    pierce: int
    prevented: int
    cap: int | None
    miss: int
    modifiers: tuple[Modifier, ...]
    hp_left: int
    parting: bool

    def reveals(self) -> bool:
        return 0 < self.miss < 100


@event
class TrickPlayed(Event):
    """A spell cast or an item used; its effects follow. `charges` is how many are left."""

    type: ClassVar[str] = "trick"
    who: str
    verb: Literal["cast", "use"]
    card: str
    target: str | None
    charges: int


@event
class FightEffect(Event):
    """One effect of a trick, or of a rule that `who` has, on one target.

    `amount` is the effect's size. `change` is what came of it: the wounds healed or caused, else
    the same as `amount`. Only a `strike` has `armor` and `prevented`.
    """

    type: ClassVar[str] = "fight_effect"
    kind: str
    source: str
    who: str
    target: str
    verb: str
    amount: int
    change: int
    armor: int
    prevented: int
    hp_left: int
    ref: str = ""
    modifiers: tuple[Modifier, ...] = ()


@event
class PoisonWounds(Event):
    type: ClassVar[str] = "poison_wounds"
    who: str
    wounds: int
    hp_left: int


@event
class Killed(Event):
    type: ClassVar[str] = "killed"
    who: str


@event
class Flight(Event):
    """The party turns to run, and these foes get a parting attack."""

    type: ClassVar[str] = "flight"
    parting: list[str]


@event
class FightEnd(Event):
    type: ClassVar[str] = "fight_end"
    result: Result
    rounds: int
