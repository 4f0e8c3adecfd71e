"""The data of a fight in progress."""

from typing import Literal, Self, TypeVar

from attrs import Factory, field

from realm.combat.events import Entrant, Modifier, Result
from realm.combat.muster import FOES, GONE, PARTY, SIDES, Held, Roster
from realm.combat.recruit import NO_SUPPLY, Recruit, Supply
from realm.combat.statuses import AMBUSH, STATUSES, STUN
from realm.core.errors import require
from realm.core.records import define
from realm.model.vocabulary.effects import MOST_DOSES

T = TypeVar("T")

# By kind, what a note names and counts:
#   status  an entry, and the rounds that it has left, or 0 for no limit
#   giver   an entry, and who gave it
#   doses   an entry, and how many doses beyond the first
#   wait    a trick that is cooling down, and the rounds left
#   intent  a foe's next action, and the rounds of winding up left
#   used    a rule with a limit, and how often it has gone off
#   home    the side that a status took it from
#   fate    how it left the fight, or that its body has been raised
#   boon    what a hero carries out of the fight, and 1 if a foe laid it
#   count, gold   what a hero gains after it; for a foe, the gold that it took
#   after, harm   any other effect that a hero carries out, and its size; `harm` if a foe laid it
NoteKind = Literal[
    "status", "giver", "doses", "wait", "intent", "used", "home", "fate", "boon", "count", "gold",
    "after", "harm",
]  # fmt: skip
Note = tuple[int, NoteKind, str, int]


def replaced(column: tuple[T, ...], place: int, new: T) -> tuple[T, ...]:
    return (*column[:place], new, *column[place + 1 :])


@define(slots=True)
class FightState:
    """A fighter is an index into lists of numbers, so that a clone is cheap."""

    # As mustered. Those who have `joined` come after them, and `sides` says where each is now.
    party: tuple[Recruit, ...]
    foes: tuple[Recruit, ...]
    standoff_rounds: int
    joined: tuple[Recruit, ...] = ()
    sides: tuple[int, ...] = ()
    supply: Supply = NO_SUPPLY
    # All that only some fights need to remember, in order, so that plain ones pay nothing for it.
    notes: tuple[Note, ...] = ()

    wounds: list[int] = Factory(list)
    # The most wounds that each has had: going past it is a new low in hit points.
    worst: list[int] = Factory(list)
    # The wounds taken in this fight, healed since or not.
    suffered: list[int] = Factory(list)
    # Attacks not yet made this round, counting those that a stun will take away.
    left: list[int] = Factory(list)
    # By status, each fighter's number.
    statuses: dict[str, tuple[int, ...]] = Factory(dict)
    damage: list[int] = Factory(list)
    armor: list[int] = Factory(list)
    # Why damage and armor have changed since the muster.
    changes: tuple[tuple[Modifier, ...], ...] = ()
    charges: tuple[tuple[int, ...], ...] = ()
    # How many attacks each side has been the target of this round.
    aimed: list[int] = Factory(lambda: [0, 0])

    round: int = 1
    melee: bool = False
    # Whether the round's opening question has been answered.
    opened: bool = False
    fleeing: bool = False
    # Rounds begun since the last new low, or since the start.
    quiet: int = 1
    result: Result | None = None

    # For a forecast: whether heroes take wounds sooner than hirelings do.
    shielding: bool = field(default=False, init=False, eq=False, repr=False)
    roster: Roster = field(init=False, eq=False, repr=False)
    living: list[list[int]] = field(init=False, eq=False, repr=False)
    # The statuses again, by fighter.
    marks: list[tuple[int, ...]] = field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        self.sides = self.sides or (PARTY,) * len(self.party) + (FOES,) * len(self.foes)
        require(
            len(self.sides) == len(self.party + self.foes + self.joined)
            and {*self.sides} <= {PARTY, FOES, GONE},
            "each fighter has a side",
        )
        supply, held = self.supply, self.held() if self.notes else ()
        if self.notes or supply.statuses:
            count = len(self.sides)
            require(
                all(0 <= note[0] < count for note in self.notes)
                and all(0 <= n < count for _, kind, _, n in self.notes if kind == "giver")
                and all(0 < n < MOST_DOSES for _, kind, _, n in self.notes if kind == "doses")
                and all(key in supply.statuses for _, key in held)
                and all(one.shape in (None, *supply.monsters) for one in supply.statuses.values()),
                "a fight's notes name its fighters and its statuses",
            )
        self.roster = Roster(self.party + self.foes, self.joined, self.sides, held, supply)
        if self.wounds:
            self.set_statuses(dict.fromkeys(STATUSES, (0,) * len(self.wounds)) | self.statuses)
        self.count_living()

    def line_up(self) -> None:
        """Add to the lists whoever is not yet in them."""
        opening, newcomers = not self.wounds, self.roster.profiles[len(self.wounds) :]
        ambush, charges = [0, 0, 0], []
        for profile in newcomers:
            recruit = profile.recruit
            back = recruit.spared and min(recruit.spared, max(0, profile.hp - recruit.hp))
            self.wounds.append(min(recruit.wounds + back, profile.hp - 1))
            self.left.append(profile.attacks * opening)
            self.damage.append(profile.damage)
            self.armor.append(profile.armor)
            tricks = recruit.tricks
            charges.append(tuple([trick.charges for trick in tricks]) if tricks else ())
            if profile.ambush > ambush[profile.side]:
                ambush[profile.side] = profile.ambush
        none = (0,) * len(newcomers)
        self.worst += self.wounds[len(self.worst) :]
        self.suffered += none
        self.changes += ((),) * len(none)
        self.charges += tuple(charges)
        statuses = dict.fromkeys(STATUSES, none)
        for name, numbers in self.statuses.items():
            statuses[name] = numbers + none
        if opening and any(ambush):
            statuses[AMBUSH] = tuple([ambush[side] for side in self.sides])
        self.set_statuses(statuses)
        self.count_living()

    def count_living(self) -> None:
        """Make `living` anew, by side. It is never changed in place, so clones share it."""
        self.living = [[], []]
        for who, wounds in enumerate(self.wounds[: len(self.roster.profiles)]):
            profile = self.roster.profiles[who]
            if wounds < profile.hp and profile.side != GONE:
                self.living[profile.side].append(who)

    def at_stake(self) -> list[int]:
        """Whom a forecast prices: the party, even while turned, but no monster or mere copy."""
        mustered = len(self.party) + len(self.foes)
        return [
            who
            for who, one in enumerate(self.roster.profiles)
            if one.recruit.role != "monster"
            and (who < mustered or one.recruit.identity)
            and (one.side == PARTY or PARTY in self.noted(who, "home").values())
            and self.hp_left(who)
        ]

    def setbacks(self) -> tuple[int, int, int]:
        """The curses that foes have laid, the monsters that have got away, and other harms."""
        curses = escapes = harms = 0
        for who, kind, name, number in self.notes:
            curses += number if kind == "boon" else 0
            escapes += (kind, name) == ("fate", "escaped") and who >= len(self.party)
            harms += kind == "harm"
        return curses, escapes, harms

    def held(self) -> Held:
        """Once for each dose."""
        return tuple(
            [
                (who, key)
                for who, kind, key, more in self.notes
                if kind == "status" or kind == "doses"
                for _ in range(more if kind == "doses" else 1)
            ]
        )

    def noted(self, who: int, kind: NoteKind) -> dict[str, int]:
        if not self.notes:
            return {}
        return {name: n for one, sort, name, n in self.notes if one == who and sort == kind}

    def note(self, who: int, kind: NoteKind, name: str, number: int | None) -> None:
        """None strikes the note out."""
        notes = [note for note in self.notes if note[:3] != (who, kind, name)]
        if number is not None:
            notes.append((who, kind, name, number))
        self.notes = tuple(sorted(notes))

    def name(self, who: int) -> str:
        return self.roster.profiles[who].name

    def entrant(self, who: int) -> Entrant:
        one = self.roster.profiles[who]
        card, role, identity = one.recruit.card, one.recruit.role, one.recruit.identity
        return Entrant(one.name, card, role, one.hp, self.wounds[who], SIDES[one.side], identity)

    def is_gone(self, who: int) -> bool:
        return self.sides[who] == GONE

    def set_statuses(self, statuses: dict[str, tuple[int, ...]]) -> None:
        self.statuses, self.marks = statuses, list(zip(*statuses.values(), strict=False))

    def set_status(self, name: str, who: int, number: int) -> None:
        column = self.statuses[name]
        if column[who] != number:
            self.statuses[name] = replaced(column, who, number)
            self.marks = self.marks.copy()
            self.marks[who] = tuple([numbers[who] for numbers in self.statuses.values()])

    def stand_down(self, who: int) -> None:
        self.left[who] = 0
        if any(self.marks[who]):
            for name in self.statuses:
                self.set_status(name, who, 0)

    def wound(self, who: int, wounds: int) -> bool:
        """Returns whether it died."""
        hp, before = self.roster.profiles[who].hp, self.wounds[who]
        after = before + wounds if before + wounds < hp else hp
        self.wounds[who] = after
        self.suffered[who] += after - before
        if after > self.worst[who]:
            self.worst[who] = after
            self.quiet = 0
        if after < hp:
            return False
        self.stand_down(who)
        self.living = [self.living[PARTY].copy(), self.living[FOES].copy()]
        self.living[self.sides[who]].remove(who)
        return True

    def hp_left(self, who: int) -> int:
        return self.roster.profiles[who].hp - self.wounds[who]

    def attacks_left(self, who: int) -> int:
        return max(0, self.left[who] - self.statuses[STUN][who])

    def lasting_wounds(self, who: int) -> int:
        """The wounds that it carries away, once its hit points are its own again.

        Losing lent hit points does not kill, and wounds set aside with borrowed ones come back.
        """
        profile = self.roster.profiles[who]
        recruit = profile.recruit
        if not self.hp_left(who):
            return recruit.hp
        set_aside = max(0, recruit.wounds - (profile.hp - 1))
        return min(recruit.hp - 1, self.wounds[who] + set_aside)

    def condition(self, who: int) -> tuple[object, ...]:
        """All that can tell two twins apart."""
        wounds, marks = self.wounds[who], self.marks[who]
        return self.left[who], -wounds, self.worst[who], marks, self.damage[who], self.armor[who]

    def rank(self, who: int) -> tuple[object, ...]:
        return self.roster.profiles[who].twin, self.condition(who)

    def clone(self) -> Self:
        new = object.__new__(type(self))
        new.party = self.party
        new.foes = self.foes
        new.joined = self.joined
        new.sides = self.sides
        new.supply = self.supply
        new.notes = self.notes
        new.shielding = self.shielding
        new.standoff_rounds = self.standoff_rounds
        new.wounds = self.wounds.copy()
        new.worst = self.worst.copy()
        new.suffered = self.suffered.copy()
        new.left = self.left.copy()
        new.statuses = self.statuses.copy()
        new.damage = self.damage.copy()
        new.armor = self.armor.copy()
        new.changes = self.changes
        new.charges = self.charges
        new.aimed = self.aimed.copy()
        new.round = self.round
        new.melee = self.melee
        new.opened = self.opened
        new.fleeing = self.fleeing
        new.quiet = self.quiet
        new.result = self.result
        new.roster = self.roster
        new.living = self.living
        new.marks = self.marks
        return new

    def columns(self) -> tuple[list[int], ...]:
        """The lists that hold one number for each fighter, but for the statuses."""
        return self.wounds, self.worst, self.suffered, self.left, self.damage, self.armor

    def verify_numbers(self) -> None:
        profiles, statuses = self.roster.profiles, self.statuses.values()
        require(self.statuses.keys() == STATUSES.keys(), "every status is known")
        require(
            {*map(len, (*self.columns(), *statuses, self.changes, self.charges))}
            == {len(profiles)},
            "a fight has one entry for each fighter",
        )
        require(len(self.aimed) == 2 and min(self.aimed) >= 0, "each side counts attacks on it")
        require(self.round >= 1, "rounds count from 1")
        require(0 <= self.quiet <= max(1, self.standoff_rounds), "a standoff ends the fight")
        require(all(foe.role == "monster" for foe in self.foes), "foes are monsters")
        require(all(one.role != "monster" for one in self.party), "no monster is in the party")
        standing = {*self.living[PARTY], *self.living[FOES]}
        for who, profile in enumerate(profiles):
            require(
                0 <= self.wounds[who] <= self.worst[who] <= profile.hp,
                "wounds lie between 0 and hit points",
            )
            require(
                0 <= self.left[who] <= (profile.turns if who in standing else 0),
                "only the living have attacks left, and no more than their own",
            )
            require(
                min(self.suffered[who], *(column[who] for column in statuses)) >= 0,
                "no count in a fight is negative",
            )
            tricks, charges = profile.recruit.tricks, self.charges[who]
            require(
                self.noted(who, "intent").keys() <= {trick.card for trick in tricks},
                "a foe intends one of its own actions",
            )
            require(
                len(tricks) == len(charges)
                and all(0 <= n <= trick.charges for trick, n in zip(tricks, charges, strict=True)),
                "charges are only spent",
            )
