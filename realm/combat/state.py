"""The data of a fight in progress."""

from typing import Self

from attrs import Factory, define, field

from realm.combat.events import Modifier, Result
from realm.combat.muster import FOES, PARTY, Roster
from realm.combat.recruit import Recruit
from realm.core.errors import require


@define
class FightState:
    """A combatant is an index, party first, into lists of numbers, so that a clone is cheap."""

    party: tuple[Recruit, ...]
    foes: tuple[Recruit, ...]
    standoff_rounds: int

    wounds: list[int] = Factory(list)
    # The most wounds that each has had: going past it is a new low in hit points.
    worst: list[int] = Factory(list)
    # The wounds taken in this fight, healed since or not.
    suffered: list[int] = Factory(list)
    # Attacks not yet made this round, counting those that a stun will take away.
    left: list[int] = Factory(list)
    stun: list[int] = Factory(list)
    poison: list[int] = Factory(list)
    ambush: list[int] = Factory(list)
    damage: list[int] = Factory(list)
    armor: list[int] = Factory(list)
    # Why damage and armor have changed since the muster.
    changes: list[tuple[Modifier, ...]] = Factory(list)
    charges: list[tuple[int, ...]] = Factory(list)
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

    roster: Roster = field(init=False, eq=False, repr=False)
    living: list[list[int]] = field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        self.roster = Roster(self.party, self.foes)
        self.count_living()

    def line_up(self) -> None:
        """Fill the lists for a fight that is about to start."""
        profiles = self.roster.profiles
        ambush = [0, 0]
        for profile in profiles:
            recruit = profile.recruit
            damage, armor = recruit.damage, recruit.armor
            for modifier in profile.modifiers:
                if modifier.stat == "damage":
                    damage += modifier.amount
                elif modifier.stat == "armor":
                    armor += modifier.amount
            self.damage.append(damage)
            self.armor.append(armor)
            back = recruit.spared and min(recruit.spared, max(0, profile.hp - recruit.hp))
            self.wounds.append(min(recruit.wounds + back, profile.hp - 1))
            self.left.append(profile.attacks)
            tricks = recruit.tricks
            self.charges.append(tuple([trick.charges for trick in tricks]) if tricks else ())
            if profile.ambush > ambush[profile.side]:
                ambush[profile.side] = profile.ambush
        size, party = len(profiles), len(self.party)
        self.worst = self.wounds.copy()
        self.suffered, self.stun, self.poison = [0] * size, [0] * size, [0] * size
        self.changes = [()] * size
        self.ambush = [ambush[PARTY]] * party + [ambush[FOES]] * (size - party)
        self.living = [list(range(party)), list(range(party, size))]

    def count_living(self) -> None:
        """Make `living` anew, by side. It is never changed in place, so clones share it."""
        self.living = [[], []]
        for who, (profile, wounds) in enumerate(
            zip(self.roster.profiles, self.wounds, strict=False)
        ):
            if wounds < profile.hp:
                self.living[profile.side].append(who)

    def hp_left(self, who: int) -> int:
        return self.roster.profiles[who].hp - self.wounds[who]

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

    def condition(self, who: int) -> tuple[int, ...]:
        """All that can tell two twins apart."""
        return (
            self.left[who],
            -self.wounds[who],
            self.worst[who],
            self.stun[who],
            self.poison[who],
            self.ambush[who],
            self.damage[who],
            self.armor[who],
        )

    def clone(self) -> Self:
        new = object.__new__(type(self))
        new.party = self.party
        new.foes = self.foes
        new.standoff_rounds = self.standoff_rounds
        new.wounds = self.wounds.copy()
        new.worst = self.worst.copy()
        new.suffered = self.suffered.copy()
        new.left = self.left.copy()
        new.stun = self.stun.copy()
        new.poison = self.poison.copy()
        new.ambush = self.ambush.copy()
        new.damage = self.damage.copy()
        new.armor = self.armor.copy()
        new.changes = self.changes.copy()
        new.charges = self.charges.copy()
        new.aimed = self.aimed.copy()
        new.round = self.round
        new.melee = self.melee
        new.opened = self.opened
        new.fleeing = self.fleeing
        new.quiet = self.quiet
        new.result = self.result
        new.roster = self.roster
        new.living = self.living
        return new

    def columns(self) -> tuple[list[int], ...]:
        """The lists that hold one number for each combatant."""
        counts = (self.wounds, self.worst, self.suffered, self.left, self.stun, self.poison)
        return (*counts, self.ambush, self.damage, self.armor)

    def verify_numbers(self) -> None:
        profiles = self.roster.profiles
        require(
            {*map(len, self.columns()), len(self.changes), len(self.charges)} == {len(profiles)},
            "a fight has one entry for each combatant",
        )
        require(len(self.aimed) == 2 and min(self.aimed) >= 0, "each side counts attacks on it")
        require(self.round >= 1, "rounds count from 1")
        require(0 <= self.quiet <= max(1, self.standoff_rounds), "a standoff ends the fight")
        require(all(foe.role == "monster" for foe in self.foes), "foes are monsters")
        require(all(one.role != "monster" for one in self.party), "no monster is in the party")
        for who, profile in enumerate(profiles):
            require(
                0 <= self.wounds[who] <= self.worst[who] <= profile.hp,
                "wounds lie between 0 and hit points",
            )
            require(
                0 <= self.left[who] <= (profile.attacks if self.hp_left(who) else 0),
                "only the living have attacks left, and no more than their own",
            )
            require(
                min(self.suffered[who], self.stun[who], self.poison[who], self.ambush[who]) >= 0,
                "no count in a fight is negative",
            )
            tricks, charges = profile.recruit.tricks, self.charges[who]
            require(
                len(tricks) == len(charges)
                and all(0 <= n <= trick.charges for trick, n in zip(tricks, charges, strict=True)),
                "charges are only spent",
            )
