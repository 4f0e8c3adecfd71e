"""What happens in Monster Horde. All of it is public: no event names a card still in a deck."""

from typing import Literal

from attrs import define

from realm.core.events import Event, Revealing
from realm.model.horde import Action
from realm.tavern.horde.state import Ending

Origin = Literal["setup", "draw", "deck", "discards"]
Fate = Literal["destroyed", "blown_up", "discarded", "shuffled"]


@define
class Began(Revealing):
    type = "began"
    first: int
    sudden_death: bool


@define
class TurnBegan(Event):
    type = "turn"
    seat: int
    round: int


@define
class Passed(Event):
    """Columns that held a monster and made no move."""

    type = "passed"
    seat: int
    columns: list[int]


@define
class Ended(Event):
    type = "ended"
    ending: Ending
    winner: int | None


@define
class Traded(Event):
    """`seat` gave one monster of the column and took the other."""

    type = "traded"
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
    type = "entered"
    origin: Origin

    def reveals(self) -> bool:
        return self.origin in ("setup", "draw")


@define
class Left(MonsterEvent):
    type = "left"
    fate: Fate


@define
class Used(MonsterEvent):
    type = "used"
    move: str
    actions: tuple[Action, ...]
    pp: int
    interrupt: bool


@define
class Copied(MonsterEvent):
    type = "copied"
    action: Action


@define
class Fizzled(MonsterEvent):
    """An earlier part of the move left this action with nothing to act on."""

    type = "fizzled"
    action: Action


@define
class Answered(MonsterEvent):
    type = "answered"
    action: Action


@define
class Hit(MonsterEvent):
    """`damage` is `atk` × `factor` + `strong` - `resisted`, and is not capped by the HP left."""

    type = "hit"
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
    type = "absorbed"
    by: str


@define
class Healed(MonsterEvent):
    type = "healed"
    amount: int
    hp: int


@define
class Gifted(MonsterEvent):
    type = "gifted"
    amount: int
    pp: int


@define
class PoweredUp(MonsterEvent):
    type = "powered_up"
    atk: int


@define
class Shielded(MonsterEvent):
    type = "shielded"


@define
class TrapRolled(MonsterEvent):
    type = "trap"
    roll: int
    sprung: bool

    def reveals(self) -> bool:
        return True
