"""Rules and keywords as sentences."""

from realm.model.content import Content
from realm.model.gear import Bearer, Keyword
from realm.model.rules import Condition, KeywordUse, Rule
from realm.model.vocabulary import EFFECTS, TRIGGERS
from realm.prose.conditions import conditions_text
from realm.prose.effects import effect_text
from realm.prose.words import capital, kind_of, sentence, series

WHO = {
    "self": "",
    "allies": "for each companion",
    "side": "for the whole side",
    "foes": "for each foe",
    "all": "for everyone",
}
# A rule's `to`, or the target of a spell or potion.
WHOM = {
    "self": "",
    "other": "the target",
    "flank": "whoever is beside the target",
    "side": "the whole side",
    "foes": "every foe",
    "foe": "a foe",
    "friend": "a friend",
}
_SMOOTHED = {"attacking against": "attacking", "attacked against": "attacked by"}


def rule_text(content: Content, rule: Rule) -> str:
    """A rule without its capital and full stop."""
    whom = WHOM[rule.to]
    if rule.when == "hurt":
        whom = whom.replace("target", "attacker")
    trigger = TRIGGERS[rule.when]
    does = ", ".join(
        effect_text(content, e, next(c for c in trigger.contexts if e.verb in EFFECTS[c]), whom)
        for e in rule.do
    )
    if rule.when == "defend":
        does = does.replace(" armor for the target", " armor")
    who, conditions = WHO[rule.who], rule.if_
    tags = [each for each in conditions if isinstance(each, Condition) and each.word == "tagged"]
    if who and tags:
        kinds = series(f"{'not ' * tag.negated}of {kind_of(tag.ref)}" for tag in tags)
        who = f"{who.replace('the whole side', 'everyone on the side')} {kinds}"
        conditions = tuple(each for each in conditions if each not in tags)
    when = f"{trigger.says} {conditions_text(content, conditions) if conditions else ''}".strip()
    for clumsy, smooth in _SMOOTHED.items():
        when = when.replace(clumsy, smooth)
    opening = ", ".join(part for part in (who, when) if part)
    return f"{opening}: {does}" if opening else does


def rules_text(content: Content, rules: tuple[Rule, ...]) -> list[str]:
    return [sentence(rule_text(content, rule)) for rule in rules]


def takes_number(keyword: Keyword) -> bool:
    return any(effect.scale in ("X", "-X") for rule in keyword.rules for effect in rule.do)


def keyword_label(content: Content, use: KeywordUse) -> str:
    keyword = content.keyword[use.keyword]
    return f"{keyword.name} {use.x}" if takes_number(keyword) else keyword.name


def keyword_text(content: Content, use: KeywordUse) -> str:
    """`Charge 1: when attacking in round 1, +1 damage.`"""
    rules = (rule.bound({"X": use.x, "-X": -use.x}) for rule in content.keyword[use.keyword].rules)
    meaning = "; ".join(rule_text(content, rule).replace(": ", ", ", 1) for rule in rules)
    return f"{capital(keyword_label(content, use))}: {meaning}."


def powers_text(content: Content, card: Bearer) -> list[str]:
    return [keyword_text(content, use) for use in card.keywords] + rules_text(content, card.rules)


def powers_gist(content: Content, card: Bearer) -> list[str]:
    """Keywords by name alone, and rules as phrases, for a list or a table."""
    labels = [keyword_label(content, use).lower() for use in card.keywords]
    return labels + [rule_text(content, rule) for rule in card.rules]
