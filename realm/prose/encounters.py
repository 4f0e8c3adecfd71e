"""What several kinds of card share: effects under a label, choices and tasks."""

from collections.abc import Iterable

from realm.model.content import Content
from realm.model.encounters import Choice, Quest
from realm.model.rules import Effects
from realm.prose.conditions import conditions_text
from realm.prose.effects import effects_text
from realm.prose.words import count, kind_of, name_of, names


def labelled(content: Content, label: str, effects: Effects) -> list[str]:
    return [f"{label}: {effects_text(content, effects)}."] if effects else []


def choice_gist(content: Content, choice: Choice) -> str:
    """What a choice costs and brings, with its odds."""
    sure = choice.do + (choice.then if choice.chance == 100 else ())
    parts = [effects_text(content, sure)] if sure else []
    if choice.chance < 100:
        odds = ((choice.chance, choice.then), (100 - choice.chance, choice.else_))
        parts += [f"{n}%: {effects_text(content, effects)}" for n, effects in odds if effects and n]
    return "; ".join(parts) or "nothing comes of it"


def task_text(content: Content, quest: Quest, place: str = "") -> str:
    """What a quest asks; `place` is its clearing, once it has one."""
    town = content.settings.town.name
    land = f" in the {name_of(content, 'terrain', quest.place)}" if quest.place else ""
    place = place or f"a place{land} {count(quest.ring, 'region')} out"
    foes = names(content, "monster", quest.foes)
    return {
        "slay": f"slay {foes} at {place}",
        "fetch": f"fetch it from {place}{f', past {foes},' if quest.foes else ''} back to {town}",
        "escort": f"bring {name_of(content, 'ally', quest.escort or '')} alive to {place}",
        "find": f"search {place}",
        "deliver": f"reach {place}",
        "cull": f"slay {count(quest.count, 'monster')} of {kind_of(quest.tag or '')}",
    }[quest.task]


def choices_text(content: Content, choices: Iterable[Choice]) -> list[str]:
    lines = []
    for choice in choices:
        limits = [conditions_text(content, choice.if_)] if choice.if_ else []
        if choice.uses:
            limits.append({1: "once", 2: "twice"}.get(choice.uses, f"{choice.uses} times"))
        only = f" (only {', '.join(limits)})" if limits else ""
        lines.append(f"{choice.text}{only}: {choice_gist(content, choice)}.")
    return lines
