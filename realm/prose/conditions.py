"""Conditions as phrases that can open a rule or follow "only"."""

from collections.abc import Sequence

from realm.model.content import Content
from realm.model.rules import AnyOf, Clause, Condition
from realm.model.vocabulary import TESTS
from realm.model.vocabulary.scenes import UNTOLD_CONDITION, is_secret
from realm.prose.words import name_of, series

# One of a divided goal, and several.
GOALS = {
    "fame": ("fame", "fame"),
    "notoriety": ("notoriety", "notoriety"),
    "gold": ("gold", "gold"),
    "treasures": ("great treasure", "great treasures"),
    "discoveries": ("discovery", "discoveries"),
    "quests": ("quest", "quests"),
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


def comparison(condition: Condition) -> tuple[str, int]:
    """The test with its negation worked in, as `>=`, `<=`, `=` or `!=` and a number."""
    op, amount = (condition.op, condition.amount) if condition.op else (">=", 1)
    test = _OPPOSITES[op] if condition.negated else op
    return {">": (">=", amount + 1), "<": ("<=", amount - 1)}.get(test, (test, amount))


def condition_text(content: Content, condition: Clause) -> str:
    if isinstance(condition, AnyOf):
        ways = sorted(condition.options, key=lambda option: is_secret(content, option))
        return " or ".join(dict.fromkeys(condition_text(content, option) for option in ways))
    if is_secret(content, condition):
        return UNTOLD_CONDITION
    term, ref = TESTS[condition.word], condition.ref
    name = name_of(content, term.ref, ref)
    town = content.settings.town.name
    if not isinstance(term.says, str):
        return term.says[condition.negated].format(name=name, town=town)
    op, amount = comparison(condition)
    bound, level, time = (form.format(amount) for form in _COMPARISONS[op])
    return term.says.format(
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
        ways = dict.fromkeys(goal_text(content, option) for option in condition.options)
        return "either " * (len(ways) > 1) + " or ".join(ways)
    if is_secret(content, condition):
        return "see the story through"
    text = condition_text(content, condition)
    for opening, verb in _AIMS.items():
        if text.startswith(opening):
            return verb + text.removeprefix(opening)
    return f"be {text}"


def conditions_text(content: Content, conditions: Sequence[Clause]) -> str:
    # Beside other conditions, `either` shows where a choice begins.
    texts = {condition_text(content, each): isinstance(each, AnyOf) for each in conditions}
    return series(
        "either " * (choice and len(texts) > 1 and text != UNTOLD_CONDITION) + text
        for text, choice in texts.items()
    )
