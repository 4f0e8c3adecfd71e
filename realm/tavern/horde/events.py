"""What happens in Monster Horde. All of it is public: no event names a card still in a deck."""

from typing import ClassVar, Literal

from attrs import define

from realm.core.events import Event, Revealing
from realm.model.horde import Action
from realm.tavern.horde.state import Ending

Origin = Literal["setup", "draw", "deck", "discards"]
Fate = Literal["destroyed", "blown_up", "discarded", "shuffled"]


@define
class Began(Revealing):
    type: ClassVar[str] = "began"
    first: int
    sudden_death: bool


@define
class TurnBegan(Event):
    type: ClassVar[str] = "turn"
    seat: int
    round: int


@define
class Passed(Event):
    """Columns that held a monster and made no move."""

    type: ClassVar[str] = "passed"
    seat: int
    columns: list[int]


@define
class Ended(Event):
    type: ClassVar[str] = "ended"
    ending: Ending
    winner: int | None


@define
class Traded(Event):
    """`seat` gave one monster of the column and took the other."""

    type: ClassVar[str] = "traded"
    seat: int
    column: int
    gave: str
    took: str


@define
class MonsterEvent(Event):
    """Something that one monster did or underwent."""

    seat: int
    column: int
    card: str


@define
class Entered(MonsterEvent):
    type: ClassVar[str] = "entered"
    origin: Origin

    def reveals(self) -> bool:
        return self.origin in ("setup", "draw")


@define
class Left(MonsterEvent):
    type: ClassVar[str] = "left"
    fate: Fate


@define
class Used(MonsterEvent):
    type: ClassVar[str] = "used"
    move: str
    actions: tuple[Action, ...]
    pp: int
    interrupt: bool


@define
class Copied(MonsterEvent):
    type: ClassVar[str] = "copied"
    action: Action


@define
class Fizzled(MonsterEvent):
    """An earlier part of the move left this action with nothing to act on."""

    type: ClassVar[str] = "fizzled"
    action: Action


@define
class Answered(MonsterEvent):
    type: ClassVar[str] = "answered"
    action: Action


@define
class Hit(MonsterEvent):
    """`damage` is `atk` × `factor` + `strong` - `resisted`, and is not capped by the HP left."""

    type: ClassVar[str] = "hit"
    by: str
    atk: int
    factor: int
    strong: int
    resisted: int
    damage: int
    hp: int
    counter: bool


@define
class Absorbed(MonsterEvent):
    type: ClassVar[str] = "absorbed"
    by: str


@define
class Healed(MonsterEvent):
    type: ClassVar[str] = "healed"
    amount: int
    hp: int


@define
class Gifted(MonsterEvent):
    type: ClassVar[str] = "gifted"
    amount: int
    pp: int


@define
class PoweredUp(MonsterEvent):
    type: ClassVar[str] = "powered_up"
    atk: int


@define
class Shielded(MonsterEvent):
    type: ClassVar[str] = "shielded"


@define
class TrapRolled(MonsterEvent):
    type: ClassVar[str] = "trap"
    roll: int
    sprung: bool

    def reveals(self) -> bool:
        return True
