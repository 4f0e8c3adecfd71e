"""What a save holds of the story. Scenes and choices are named by id, so they can be edited."""

from attrs import Factory

from realm.adventure.turn.task import Task
from realm.core.cloning import Cloneable
from realm.core.records import define, frozen
from realm.model.scenes import Counter


@frozen
class Decision:
    """A choice that was taken, for the chronicle. `card` is a scene, a traveller or a site."""

    turn: int
    hero: str
    kind: str
    card: str
    choice: str
    lucky: bool | None = None
    roles: tuple[tuple[str, str], ...] = ()
    # How many annals came before it.
    after: int = 0


@frozen
class Appointment:
    """A scene that opens on this day or later."""

    day: int
    hero: int
    scene: str
    roles: tuple[tuple[str, str], ...] = ()
    # The quest with whose end it lapses.
    quest: str = ""


@define
class StoryState(Cloneable):
    # The counters that have been touched, by `key`.
    counts: dict[str, int] = Factory(dict)
    # By scene: how often it has opened, and the day on which it last did.
    opened: dict[str, tuple[int, int]] = Factory(dict)
    # Scenes that join the agenda, in this order, once the present step or fight is over.
    waiting: tuple[Task, ...] = ()
    appointments: tuple[Appointment, ...] = ()
    decisions: tuple[Decision, ...] = ()
    # How often each `CARD.WORD` has been taken.
    chosen: dict[str, int] = Factory(dict)
    # By quest, until it is halfway: the steps from its place at which it will be.
    midways: dict[str, int] = Factory(dict)
    lures: tuple[str, ...] = ()
    # By word: the last turn on which it is kept away.
    repelled: dict[str, int] = Factory(dict)
    # The travellers, and the leads to quests, that have been met.
    met: tuple[str, ...] = ()
    # By traveller: the day of the last meeting.
    met_on: dict[str, int] = Factory(dict)
    # The turns that heroes have spent since the last scene.
    lull: int = 0
    # Whether a traveller or a lead has had this arrival.
    busy: bool = False
    # Whether a talk has opened a stranger's scene lately.
    accosted: bool = False
    ending: str | None = None

    @staticmethod
    def key(counter: Counter, hero: str) -> str:
        return f"{counter.id}/{hero}" if counter.each else counter.id

    def count(self, counter: Counter, hero: str) -> int:
        return self.counts.get(self.key(counter, hero), counter.start)
