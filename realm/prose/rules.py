"""Rules and keywords as sentences."""

import re

from realm.model.content import Content
from realm.model.gear import Bearer, Keyword
from realm.model.rules import Condition, Effects, KeywordUse, Rule
from realm.model.statuses import Status
from realm.model.vocabulary import EFFECTS, TRIGGERS
from realm.prose.actions import WHOM as WHOM
from realm.prose.actions import action_text, filter_text, picked, with_odds
from realm.prose.conditions import conditions_text
from realm.prose.effects import effect_text
from realm.prose.words import capital, count, kind_of, name_of, sentence, series

WHO = {
    "self": "",
    "allies": "for each companion",
    "side": "for the whole side",
    "foes": "for each foe",
    "all": "for everyone",
}
_SMOOTHED = {"attacking against": "attacking", "attacked against": "attacked by"}


def rule_text(content: Content, rule: Rule) -> str:
    """A rule without its capital and full stop."""
    whom = picked(WHOM[rule.to], rule.pick)
    if rule.when in ("hurt", "dodge", "wounded", "struck", "dying"):
        whom = whom.replace("target", "attacker")
    trigger = TRIGGERS[rule.when]

    def told(effects: Effects) -> str:
        texts = []
        for at, effect in enumerate(effects):
            context = next(c for c in trigger.contexts if effect.verb in EFFECTS[c])
            texts.append(effect_text(content, effect, context, "it" if at and rule.pick else whom))
        return ", ".join(texts)

    does = with_odds(told(rule.do), rule.chance, told(rule.else_)) + filter_text(content, rule.only)
    does = does.replace("take itself alive", "surrender").replace("let itself get", "get")
    if rule.tags:
        does += f" ({series(rule.tags)})"
    if rule.uses:
        does += ", once a fight" if rule.uses == 1 else f", {rule.uses} times a fight"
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
    if when.startswith(("when attacking", "when attacked")):
        when = when.replace(" kind or against ", " kind or ")
    opening = ", ".join(part for part in (who, when) if part)
    return f"{opening}: {does}" if opening else does


def rules_text(content: Content, rules: tuple[Rule, ...]) -> list[str]:
    return [sentence(rule_text(content, rule)) for rule in rules]


def weakness_text(content: Content, name: str, rules: tuple[Rule, ...]) -> list[str]:
    """A weakness tests the hero and changes the nemesis, so it says which is which."""

    def told(rule: Rule) -> str:
        if not rule.if_ or rule != Rule(if_=rule.if_, do=rule.do):
            return f"for {name}, {rule_text(content, rule)}"
        change = rule_text(content, Rule(do=rule.do))
        return f"against a hero {conditions_text(content, rule.if_)}, {name} has {change}"

    return [sentence(told(rule)) for rule in rules]


def takes_number(keyword: Keyword) -> bool:
    return any(
        effect.scale in ("X", "-X") for rule in keyword.rules for effect in rule.do + rule.else_
    )


def keyword_label(content: Content, use: KeywordUse) -> str:
    keyword = content.keyword[use.keyword]
    return f"{keyword.name} {use.x}" if takes_number(keyword) else keyword.name


def _meaning(content: Content, use: KeywordUse) -> str:
    rules = (rule.bound({"X": use.x}) for rule in content.keyword[use.keyword].rules)
    return "; ".join(rule_text(content, rule).replace(": ", ", ", 1) for rule in rules)


def keyword_text(content: Content, use: KeywordUse) -> str:
    """`Charge 1: when attacking in round 1, +1 damage.`"""
    return f"{capital(keyword_label(content, use))}: {_meaning(content, use)}."


def explained(content: Content, card: Bearer, gist: str) -> str:
    """A card's gist, with the meaning after each of its keywords that stands bare in it."""
    for use in card.keywords:
        label = re.escape(keyword_label(content, use).lower())
        if bare := re.search(rf"(?:^|[,;:] ){label}(?=$|[,;])", gist):
            gist = f"{gist[: bare.end()]} ({_meaning(content, use)}){gist[bare.end() :]}"
    return gist


def powers_text(content: Content, card: Bearer) -> list[str]:
    return [keyword_text(content, use) for use in card.keywords] + own_text(content, card)


def own_text(content: Content, card: Bearer) -> list[str]:
    actions = [action_text(content, content.action[key]) for key in card.actions]
    return rules_text(content, card.rules) + actions


def status_text(content: Content, card: Status) -> list[str]:
    sides = {"turned": ["Fights for the other side."], "absent": ["Is out of the fight."]}
    ends = [TRIGGERS[trigger].says for trigger in card.ends]
    ends += [f"after a round {conditions_text(content, card.until)}"] if card.until else []
    ends += [f"{card.shake}% of the time after a round"] if card.shake else []
    ends += ["when its giver falls"] * (card.bound or bool(card.focus))
    ends += [f"{card.focus}% of the time when its giver is wounded"] * bool(card.focus)
    then = ", ".join(effect_text(content, effect, "fight") for effect in card.then)
    after = ", ".join(effect_text(content, effect, "fight") for effect in card.after)
    after = after.replace("put itself to flight", "it leaves the fight")
    return [
        *sides.get(card.side, []),
        *([f"Fights as {name_of(content, 'monster', card.shape)}."] if card.shape else []),
        *powers_text(content, card),
        *([f"Ends {series(ends, 'or')}."] if ends else []),
        *([f"A monster keeps it for {count(card.days, 'day')}."] if card.days else []),
        *([f"If it runs its course: {then}."] if then else []),
        *([f"When it ends: {after}."] if after else []),
        *([f"Resisted {card.resist}% of the time."] if card.resist else []),
        *([f"No hold on the {series(card.immune, 'or')} kind."] if card.immune else []),
    ]


def powers_gist(content: Content, card: Bearer) -> list[str]:
    """Keywords by name alone, and rules as phrases, for a list or a table."""
    labels = [keyword_label(content, use).lower() for use in card.keywords]
    labels += [content.action[key].name for key in card.actions]
    return labels + [rule_text(content, rule) for rule in card.rules]
