"""What Lanes reports. `seat` is the player who acts, or whose creature or base it is."""

from attrs import define

from realm.core.events import Event, Revealing

# The kind and id of the card or objective whose text acted.
Cause = tuple[str, str]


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
    # None for the turn's own draw.
    by: Cause | None

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else Drew(self.seat, None, self.by)


@define
class Fatigued(Event):
    type = "fatigued"
    seat: int
    lost: int
    life: int


@define
class CreatureEvent(Event):
    seat: int
    card: str
    slot: str


@define
class Summoned(CreatureEvent):
    type = "summoned"


@define
class Cast(Event):
    type = "cast"
    seat: int
    card: str
    # The card of the creature picked, if any.
    target: str | None


@define
class Shifted(CreatureEvent):
    type = "shifted"


@define
class Attacked(Event):
    """A blow between creatures; `back` if it is the target's answer to one."""

    type = "attacked"
    seat: int
    card: str
    target: str
    slot: str
    damage: int
    health: int
    back: bool


@define
class Raided(Event):
    """An attack that reaches the enemy's barrier or base."""

    type = "raided"
    seat: int
    card: str
    lane: int
    # The defender flown over, if any.
    over: str | None
    stripped: int
    lost: int
    life: int


@define
class Damaged(CreatureEvent):
    type = "damaged"
    damage: int
    health: int
    # None for the calamity.
    by: Cause | None


@define
class Changed(CreatureEvent):
    """A creature's numbers after healing or a lasting change, and any keyword gained."""

    type = "changed"
    attack: int
    health: int
    keyword: str | None
    by: Cause


@define
class Destroyed(CreatureEvent):
    type = "destroyed"
    by: Cause


@define
class Died(CreatureEvent):
    type = "died"


@define
class Returned(Event):
    """A card goes back to hand, from a slot or else from the Abyss."""

    type = "returned"
    seat: int
    card: str
    slot: str | None
    by: Cause


@define
class BaseHit(Event):
    type = "base_hit"
    seat: int
    stripped: int
    lost: int
    life: int
    by: Cause


@define
class Gained(Event):
    type = "gained"
    seat: int
    # life, barrier, ritual or energy
    what: str
    amount: int
    total: int
    by: Cause


@define
class TensionRose(Event):
    type = "tension"
    tension: int
    by: Cause


@define
class Calamity(Event):
    type = "calamity"
    damage: int


@define
class Won(Event):
    type = "won"
    seat: int
