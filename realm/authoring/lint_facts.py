"""What is known of a game at the moment when a condition is judged."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from realm.authoring.survey import Survey
from realm.model.characters import STATS
from realm.model.content import Content
from realm.model.rules import Condition
from realm.storage.faults import Fault, Trail
from realm.storage.phrases import TESTS, write_condition

ANY = 10**9
NO, YES, EITHER, SOME = (0, 0), (1, 1), (0, 1), (1, ANY)


class Fact(NamedTuple):
    """The least and the most of each measure, by `WORD REF` or, for every other REF, by `WORD`."""

    reason: str
    bounds: Mapping[str, tuple[int, int]]
    fix: str = "change the condition, or take it out"

    def rules_out(self, condition: Condition) -> bool:
        bounds = self.bounds.get(f"{condition.word} {condition.ref}")
        if not (bounds := bounds or self.bounds.get(condition.word)):
            return False
        low, high = bounds
        near = (min(high, max(low, condition.amount + step)) for step in (-1, 0, 1))
        return not any(map(condition.met_by, (low, high, *near)))


WILD = {"in_town": NO, "ring": SOME}
TOWN = {"in_town": YES, "terrain": NO, "ring": NO, "danger": NO}

_AT_TRIGGER = {
    "start": Fact("a game starts in Town, on day 1", {**TOWN, "day": YES}),
    "dawn": Fact("the first `dawn` is that of day 2", {"day": (2, ANY)}),
    "dusk": Fact("`dusk` comes once it is night", {"night": YES}),
    "explore": Fact("`explore` leads out of Town", WILD),
    "search": Fact("Town has nothing to search for", WILD),
    "level": Fact("the first level to be gained is 2", {"level": (2, ANY)}),
    "quest": Fact("the quest is already counted", {"quests": SOME}),
    "victory": Fact("the slain are already counted", {"kills": SOME}),
    "fight_start": Fact("a fight starts in round 1", {"round": YES}),
    "kill": Fact("the slain have no hit points left", {"against_bloodied": YES}),
    "death": Fact("the slain have no hit points left", {"bloodied": YES}),
}


def at_trigger(content: Content, trigger: str) -> list[Fact]:
    facts = [_AT_TRIGGER[trigger]] if trigger in _AT_TRIGGER else []
    if trigger in ("start", "dawn") and content.settings.adventure.turns_per_day > 1:
        facts.append(Fact(f"`{trigger}` comes by day", {"night": NO}))
    return facts


def within(terrains: Iterable[str]) -> dict[str, tuple[int, int]]:
    """The bounds of a hero who is in one of these terrains; with none, anywhere in the wild."""
    names = list(terrains)
    here = {f"terrain {name}": YES if len(names) == 1 else EITHER for name in names}
    return {**WILD, **here, "terrain": NO} if names else WILD


def highest_stat(content: Content, survey: Survey, stat: str) -> int:
    if survey.gains(stat) or not content.hero:
        return ANY
    printed = (getattr(hero, stat) for hero in content.hero.values())
    return int(max(0, *content.settings.levels.stat_limits, *printed))


def everywhere(content: Content, survey: Survey) -> list[Fact]:
    settings, items = content.settings, content.item.values()
    standing = settings.adventure.standing
    counts = {word: (0, ANY) for word, term in TESTS.items() if term.number and not term.signed}
    most = {
        "level": len(settings.levels.xp) + 1,
        "standing": standing,
        "treasures": sum(item.great for item in items),
        "quests": len(content.quest),
        "heft": max((item.heft for item in items), default=0),
        **{stat: highest_stat(content, survey, stat) for stat in STATS},
    }
    facts = [
        Fact("it is never below 0", counts),
        Fact("it is never below 1", dict.fromkeys(("level", "day", "round"), SOME)),
        Fact(f"it is never below {-standing}", {"standing": (-standing, ANY)}),
        *(Fact(f"it cannot pass {n} in these packs", {w: (-ANY, n)}) for w, n in most.items()),
    ]
    if not any(boon.curse for boon in content.boon.values()):
        facts.append(Fact("there is no curse", {"cursed": NO}, "give a boon `curse = true`"))
    if settings.adventure.turns_per_day == 1:
        facts.append(Fact("a day's only turn is its night", {"night": YES}))
    return facts


def never_met(path: Trail, conditions: Iterable[Condition], known: list[Fact]) -> Iterator[Fault]:
    """The first condition that the facts, or the place that an earlier one names, rule out."""
    implied: dict[str, Fact] = {}
    for index, condition in enumerate(conditions):
        written = write_condition(condition)
        # A condition beside its own denial has a warning of its own.
        others = [fact for key, fact in implied.items() if f"not {key}" != written]
        for fact in (*known, *others):
            if fact.rules_out(condition):
                yield Fault((*path, index), f"`{written}` never holds: {fact.reason}", fact.fix)
                return
        if condition.word in ("in_town", "terrain") and not condition.negated:
            bounds = within([condition.ref]) if condition.ref else TOWN
            implied[written] = Fact(f"`{written}` must hold too", bounds)
