"""What a condition can test.

`world` conditions suit every rule; in a fight they are judged once, as it starts. `muster`
conditions suit every rule of a fight, and `fight` conditions all of those but `always`.
"""

from collections.abc import Callable
from typing import NamedTuple

from realm.model.checks import Reach
from realm.model.content import Content


class ConditionTerm(NamedTuple):
    doc: str
    # A count's wording, or those of a truth and its denial. `prose.conditions` fills them in.
    says: str | tuple[str, str]
    # The kind that its argument names, or `name` for a free word such as a tag.
    ref: str = ""
    signed: bool = False
    # Whether it needs a trigger with another party.
    other: bool = False
    least: int = 0
    # A bound on the count in any game of these packs.
    most: Callable[[Content, Reach], int] | None = None
    # Whether anything leads to it, given what it names. A goal needs this.
    possible: Callable[[Content, Reach, str], object] | None = None
    # Where its free word comes from: the tags of these kinds, or this effect.
    tags_of: tuple[str, ...] = ()
    set_by: str = ""

    @property
    def number(self) -> bool:
        return isinstance(self.says, str)


_Term = ConditionTerm
_FIGHTERS = ("monster", "ally")


def _stat(stat: str) -> ConditionTerm:
    name = stat.title()
    says = f"with {name} {{level}}"
    return _Term(f"The hero's {name}.", says, most=lambda _, reach: reach.highest(stat))


def _earned(word: str) -> ConditionTerm:
    says = f"with {{bound}} {word}"
    return _Term(f"{word.title()}.", says, possible=lambda _, reach, __: reach.gains(word))


def _laid(content: Content, _: Reach, terrain: str) -> bool:
    return any(each.in_supply() and each.terrain == terrain for each in content.region.values())


CONDITIONS: dict[str, dict[str, ConditionTerm]] = {
    "world": {
        "night": _Term("It is night.", ("at night", "by day")),
        "in_town": _Term("The hero is in Town.", ("in {town}", "outside {town}")),
        "terrain": _Term(
            "The hero is in this terrain.", ("in the {name}", "outside the {name}"), "terrain",
            possible=_laid,
        ),
        "has": _Term(
            "The hero carries or wears this item.", ("with {name}", "without {name}"), "item",
            possible=lambda c, reach, item: item not in c.item or reach.gives(c.item[item]),
        ),
        "wielding": _Term(
            "The hero has an item with this tag equipped.",
            ("with {name} gear equipped", "with no {name} gear equipped"), "name",
            tags_of=("item",),
        ),
        "done": _Term(
            "This quest has been completed.", ("once you finish {name}", "until you finish {name}"),
            "quest", possible=lambda _, reach, quest: reach.brings("quest", quest),
        ),
        "marked": _Term(
            "A `mark` effect has set this word.", ("when the story allows",) * 2, "name",
            set_by="mark",
        ),
        "cursed": _Term("The hero is under a curse.", ("while cursed", "while free of curses")),
        "gold": _Term("Gold in the purse.", "with {bound} gold"),
        "fame": _earned("fame"),
        "notoriety": _earned("notoriety"),
        "treasures": _Term(
            "Great treasures held.", "with {bound} great treasure{s}",
            most=lambda c, reach: sum(item.great and reach.gives(item) for item in c.item.values()),
        ),
        "discoveries": _Term("Discoveries made.", "with {bound} discover{ies}"),
        "quests": _Term(
            "Quests completed.", "with {bound} quest{s} done", most=lambda c, _: len(c.quest),
            possible=lambda c, reach, _: any(reach.brings("quest", quest) for quest in c.quest),
        ),
        "kills": _Term(
            "Monsters slain.", "with {bound} monster{s} slain", possible=lambda c, *_: c.monster
        ),
        "standing": _Term(
            "Standing with this faction.", "with {name} standing {level}", "faction", signed=True,
            most=lambda c, _: c.settings.adventure.standing,
        ),
        "level": _Term(
            "The hero's level.", "at level {level}", least=1,
            most=lambda c, _: len(c.settings.levels.xp) + 1,
        ),
        "strength": _stat("strength"),
        "agility": _stat("agility"),
        "wits": _stat("wits"),
        "wounds": _Term("The hero's wounds.", "with {bound} wound{s}"),
        "heft": _Term(
            "The heft of the hero's weapon.", "with a weapon of heft {level}",
            most=lambda c, _: max((item.heft for item in c.item.values()), default=0),
        ),
        "worn": _Term("The armor printed on the hero's equipped items.", "wearing {bound} armor"),
        "allies": _Term("How many hirelings follow the hero.", "with {bound} hireling{s}"),
        "day": _Term("The day of the campaign.", "on day {time}", least=1),
        "danger": _Term("The danger of the hero's clearing.", "at danger {level}"),
        "ring": _Term(
            "How many regions out from Town the hero is.", "{bound} region{s} out from {town}"
        ),
    },
    "muster": {
        "tagged": _Term(
            "Whoever has the rule has this tag.",
            ("if of the {name} kind", "unless of the {name} kind"), "name", tags_of=_FIGHTERS,
        ),
    },
    "fight": {
        "round": _Term("The round of the fight.", "in round {time}", least=1),
        "bloodied": _Term(
            "It has half its hit points or fewer.",
            ("at half hit points or fewer", "above half hit points"),
        ),
        "outnumbered": _Term(
            "Its side has fewer living members than the other.",
            ("while outnumbered", "unless outnumbered"),
        ),
        "against": _Term(
            "The other party to the blow has this tag.",
            ("against the {name} kind", "against all but the {name} kind"), "name", other=True,
            tags_of=_FIGHTERS,
        ),
        "against_bloodied": _Term(
            "The other party to the blow has half its hit points or fewer.",
            ("against anyone at half hit points or fewer", "against anyone above half hit points"),
            other=True,
        ),
        "shot": _Term("The blow is a ranged attack.", ("at range", "in melee"), other=True),
    },
}  # fmt: skip
