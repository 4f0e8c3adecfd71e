"""What Save Atlantis reports. A card that nobody has seen is in no event."""

from attrs import define

from realm.core.events import Event, Revealing


@define
class Dealt(Revealing):
    type = "dealt"
    players: int
    first: int
    square: str


@define
class TurnBegan(Event):
    type = "turn"
    seat: int
    power: int


@define
class Plagued(Event):
    """The price of a turn without a move."""

    type = "plagued"
    seat: int
    lost: int
    power: int


@define
class Out(Event):
    type = "out"
    seat: int


@define
class Drew(Revealing):
    type = "drew"
    seat: int
    card: str | None

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else Drew(self.seat, None)


@define
class Placed(Event):
    type = "placed"
    seat: int
    square: str


@define
class Moved(Revealing):
    type = "moved"
    seat: int
    square: str
    card: str
    power: int
    free: bool = False


@define
class Paid(Revealing):
    type = "paid"
    seat: int
    card: str
    doubled: bool


@define
class Played(Revealing):
    type = "played"
    seat: int
    card: str


@define
class Countered(Revealing):
    type = "countered"
    seat: int
    card: str
    beneath: str


@define
class Settled(Event):
    """The end of a chain of counters."""

    type = "settled"
    card: str
    stands: bool


@define
class Recharged(Event):
    type = "recharged"
    seat: int
    gained: int
    power: int


@define
class Bombed(Event):
    type = "bombed"
    seat: int
    square: str
    # None if it lay face down.
    card: str | None


@define
class Looked(Revealing):
    type = "looked"
    seat: int
    square: str
    card: str | None

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else Looked(self.seat, self.square, None)


@define
class Revealed(Revealing):
    type = "revealed"
    seat: int
    square: str
    card: str


@define
class Fizzled(Event):
    """An activation with nothing to act on."""

    type = "fizzled"
    suit: str


@define
class Won(Event):
    type = "won"
    seat: int
