"""What a spell, an item, an action or ground does in a fight."""

from collections.abc import Sequence

from realm.model.content import Content
from realm.model.gear import Item, Spell
from realm.model.rules import Conditions, Effects
from realm.model.statuses import Action, Deed
from realm.model.steps import Step
from realm.prose.conditions import conditions_text
from realm.prose.effects import effects_text
from realm.prose.words import count, name_of, series

# A rule's `to`, or the target of a spell or potion.
WHOM = {
    "self": "",
    "other": "the target",
    "flank": "whoever is beside the target",
    "side": "the whole side",
    "allies": "each companion",
    "foes": "every foe",
    "all": "everyone",
    "foe": "a foe",
    "friend": "a friend",
    "giver": "whoever gave this",
    "called": "whoever comes",
}
_FILTERS = {
    "if of the ": "the ",
    "unless of the ": "not the ",
    "if a hero": "a hero",
    "unless a hero": "not a hero",
}
_ONE_OF = {
    "every foe": "foe",
    "the whole side": "member of the side",
    "each companion": "companion",
    "everyone": "other fighter",
}
_YOURS = {
    "random foe": "random one of you",
    "est foe": "est of you",
    "a foe": "one of you",
    "every foe": "all of you",
    "of the foes": "of you",
}
_PER = {"fight": "a fight", "rest": "between rests", "day": "a day", "game": "in a game"}


def filter_text(content: Content, only: Conditions) -> str:
    told = conditions_text(content, only)
    for clumsy, smooth in _FILTERS.items():
        told = told.replace(clumsy, smooth)
    return f" ({'' if told.startswith('not ') else 'only '}{told})" if only else ""


def picked(whom: str, pick: str | None) -> str:
    """One of several, as in `the weakest foe`."""
    if not pick:
        return whom
    return f"{'a' if pick == 'random' else 'the'} {pick} {_ONE_OF.get(whom, 'one of them')}"


def with_odds(does: str, chance: int, otherwise: str) -> str:
    if chance == 100:
        return does
    return f"{chance}% of the time {does}" + (f", or else {otherwise}" if otherwise else "")


def doing_text(
    content: Content,
    effects: Effects,
    target: str,
    steps: Sequence[Step] = (),
    only: Conditions = (),
    most: int | None = None,
) -> str:
    whom = (
        f"up to {most} of {WHOM[target].replace('every foe', 'the foes')}" if most else WHOM[target]
    )
    parts = [effects_text(content, effects, "fight", whom)] if effects else []
    table = sum(step.weight or 0 for step in steps)
    for step in steps:
        reached = picked(WHOM.get(step.to, whom), step.pick)
        if step.to == "target" and parts and target in ("foe", "friend"):
            reached = "the target"
        does, otherwise = (
            effects_text(content, e, "fight", reached) for e in (step.do, step.else_)
        )
        told = with_odds(does or "nothing", step.chance, otherwise) + filter_text(
            content, step.only
        )
        told = f"{conditions_text(content, step.if_)}, {told}" if step.if_ else told
        parts.append(f"{step.weight} in {table}, {told}" if step.weight else told)
    told = "; ".join(parts).replace("let itself get", "get").replace("make itself", "become")
    return told + filter_text(content, only)


def fight_text(content: Content, card: Item | Spell | Deed) -> str:
    """Empty for a card that does nothing in a fight."""
    does = doing_text(content, card.fight, card.target, card.steps, card.only, card.most)
    if does and card.tags:
        first, break_, rest = does.partition("; ")
        does = f"{first} ({series(card.tags)}){break_}{rest}"
    return f"{does}, without losing an attack" if card.free else does


def against_you(text: str) -> str:
    """A foe's card speaks of its own foes, who are the player's party."""
    for theirs, yours in _YOURS.items():
        text = text.replace(theirs, yours)
    return text


def action_limits(content: Content, card: Action) -> list[str]:
    limits = [f"costs {n} {name_of(content, 'counter', key)}" for key, n in card.cost.items()]
    if card.charges:
        times = {1: "once", 2: "twice"}.get(card.charges, f"{card.charges} times")
        limits.append(f"{times} {_PER[card.per]}")
    limits += [f"after {count(card.windup, 'round')} of winding up"] * bool(card.windup)
    limits += [f"then not for {count(card.cooldown, 'round')}"] * bool(card.cooldown)
    limits += [f"in {card.chance}% of rounds"] * (card.chance != 100)
    return limits + ([f"only {conditions_text(content, card.if_)}"] if card.if_ else [])


def action_text(content: Content, card: Action) -> str:
    limits = ", ".join(action_limits(content, card))
    return f"{card.name}{f' ({limits})' if limits else ''}: {fight_text(content, card)}."
