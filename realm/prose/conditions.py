"""Conditions as phrases that can open a rule or follow "only"."""

from collections.abc import Sequence

from realm.model.content import Content
from realm.model.rules import AnyOf, Clause, Condition
from realm.model.vocabulary import CONDITIONS
from realm.prose.marks import deed_text
from realm.prose.words import name_of, series

# When it holds, and when it does not.
TRUTHS = {
    "night": ("at night", "by day"),
    "in_town": ("in {town}", "outside {town}"),
    "terrain": ("in the {name}", "outside the {name}"),
    "has": ("with {name}", "without {name}"),
    "wielding": ("with {name} gear equipped", "with no {name} gear equipped"),
    "done": ("once you finish {name}", "until you finish {name}"),
    "marked": ("once you {name}", "until you {name}"),
    "cursed": ("while cursed", "while free of curses"),
    "tagged": ("if of the {name} kind", "unless of the {name} kind"),
    "bloodied": ("at half hit points or fewer", "above half hit points"),
    "outnumbered": ("while outnumbered", "unless outnumbered"),
    "against": ("against the {name} kind", "against all but the {name} kind"),
    "against_bloodied": (
        "against anyone at half hit points or fewer",
        "against anyone above half hit points",
    ),
    "shot": ("at range", "in melee"),
}
COUNTS = {
    "gold": "with {bound} gold",
    "fame": "with {bound} fame",
    "notoriety": "with {bound} notoriety",
    "treasures": "with {bound} great treasure{s}",
    "discoveries": "with {bound} discover{ies}",
    "quests": "with {bound} quest{s} done",
    "kills": "with {bound} monster{s} slain",
    "standing": "with {name} standing {level}",
    "level": "at level {level}",
    "strength": "with Strength {level}",
    "agility": "with Agility {level}",
    "wits": "with Wits {level}",
    "wounds": "with {bound} wound{s}",
    "heft": "with a weapon of heft {level}",
    "worn": "wearing {bound} armor",
    "allies": "with {bound} hireling{s}",
    "day": "on day {time}",
    "danger": "at danger {level}",
    "ring": "{bound} region{s} out from {town}",
    "round": "in round {time}",
}

_OPPOSITES = {"<": ">=", "<=": ">", "=": "!=", ">=": "<", ">": "<="}
# As a count, as a level and as a time.
_COMPARISONS = {
    ">=": ("at least {}", "{} or more", "{} or later"),
    "<=": ("at most {}", "{} or less", "{} or earlier"),
    "=": ("exactly {}", "{}", "{}"),
    "!=": ("other than {}",) * 3,
}
_AIMS = {
    "with ": "have ",
    "without ": "have no ",
    "while ": "be ",
    "once you ": "",
    "until you ": "do not ",
    "on day": "reach day",
    "at level": "reach level",
    "at night": "wait for night",
    "by day": "wait for day",
}
_REFS = {word: term.ref for terms in CONDITIONS.values() for word, term in terms.items()}


def comparison(condition: Condition) -> tuple[str, int]:
    """The test with its negation worked in, as `>=`, `<=`, `=` or `!=` and a number."""
    op, amount = (condition.op, condition.amount) if condition.op else (">=", 1)
    test = _OPPOSITES[op] if condition.negated else op
    return {">": (">=", amount + 1), "<": ("<=", amount - 1)}.get(test, (test, amount))


def condition_text(content: Content, condition: Clause) -> str:
    if isinstance(condition, AnyOf):
        return " or ".join(condition_text(content, option) for option in condition.options)
    name = name_of(content, _REFS[condition.word], condition.ref)
    if condition.word == "marked":
        name = deed_text(content, condition.ref)
    town = content.settings.town.name
    if condition.word in TRUTHS:
        return TRUTHS[condition.word][condition.negated].format(name=name, town=town)
    op, amount = comparison(condition)
    bound, level, time = (form.format(amount) for form in _COMPARISONS[op])
    return COUNTS[condition.word].format(
        name=name,
        town=town,
        bound="no" if amount == 0 and op in ("=", "<=") else bound,
        level=level,
        time=time,
        s="" if amount == 1 else "s",
        ies="y" if amount == 1 else "ies",
    )


def goal_text(content: Content, condition: Clause) -> str:
    """A condition as something to aim at: `have at least 5 fame`, `be in Town`."""
    if isinstance(condition, AnyOf):
        return "either " + " or ".join(goal_text(content, option) for option in condition.options)
    text = condition_text(content, condition)
    for opening, verb in _AIMS.items():
        if text.startswith(opening):
            return verb + text.removeprefix(opening)
    return f"be {text}"


def conditions_text(content: Content, conditions: Sequence[Clause]) -> str:
    # Beside other conditions, `either` shows where a choice begins.
    return series(
        "either " * (isinstance(each, AnyOf) and len(conditions) > 1)
        + condition_text(content, each)
        for each in conditions
    )
