"""What Lanes reports. `seat` is the player who acts, or whose creature or base it is."""

from attrs import define

from realm.core.events import Event, Revealing


@define
class Dealt(Revealing):
    type = "dealt"
    first: int
    objectives: tuple[str | None, ...]


@define
class TurnBegan(Event):
    type = "turn"
    seat: int
    turn: int
    energy: int


@define
class Drew(Revealing):
    type = "drew"
    seat: int
    card: str | None

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else Drew(self.seat, None)


@define
class Fatigued(Event):
    type = "fatigued"
    seat: int
    lost: int
    life: int


@define
class Summoned(Event):
    type = "summoned"
    seat: int
    card: str
    slot: str


@define
class Cast(Event):
    type = "cast"
    seat: int
    card: str
    # The card of the creature picked, if any.
    target: str | None


@define
class Shifted(Event):
    type = "shifted"
    seat: int
    card: str
    slot: str


@define
class Attacked(Event):
    type = "attacked"
    seat: int
    card: str
    lane: int
    # The creature that takes the blow, or the defender flown over.
    target: str | None
    over: str | None


@define
class StruckBack(Event):
    type = "struck_back"
    seat: int
    card: str


@define
class Triggered(Event):
    """A creature's text or an objective acts; the events after it say how."""

    type = "triggered"
    seat: int
    source: str
    objective: bool


@define
class Damaged(Event):
    type = "damaged"
    seat: int
    card: str
    slot: str
    damage: int
    health: int


@define
class Changed(Event):
    """A creature's numbers after healing or a lasting change, and any keyword gained."""

    type = "changed"
    seat: int
    card: str
    slot: str
    attack: int
    health: int
    keyword: str | None


@define
class Died(Event):
    type = "died"
    seat: int
    card: str
    slot: str


@define
class Returned(Event):
    """A card goes back to hand, from a slot or else from the Abyss."""

    type = "returned"
    seat: int
    card: str
    slot: str | None


@define
class BaseHit(Event):
    type = "base_hit"
    seat: int
    stripped: int
    lost: int
    barrier: int
    life: int


@define
class Gained(Event):
    type = "gained"
    seat: int
    # life, barrier, ritual or energy
    what: str
    amount: int
    total: int


@define
class TensionRose(Event):
    type = "tension"
    tension: int


@define
class Calamity(Event):
    type = "calamity"
    damage: int


@define
class Won(Event):
    type = "won"
    seat: int
