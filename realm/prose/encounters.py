"""What several kinds of card share: effects under a label, choices and tasks."""

from collections.abc import Iterable

from attrs import evolve

from realm.model.content import Content
from realm.model.encounters import Choice, Quest
from realm.model.rules import Effects
from realm.model.vocabulary.scenes import is_reward
from realm.prose.conditions import conditions_text
from realm.prose.effects import effects_text, tangible
from realm.prose.words import count, kind_of, name_of, names, series

MAY_WIN = "this may end the game, as a win"


def labelled(content: Content, label: str, effects: Effects) -> list[str]:
    return [f"{label}: {effects_text(content, effects)}."] if tangible(content, effects) else []


def told_of(content: Content, choice: Choice, effects: Effects) -> Effects:
    """Those of a choice's effects that the player sees before taking it."""
    return tuple(
        e
        for e in tangible(content, effects)
        if not (choice.surprise and (is_reward(content, e) or e.verb == "settle"))
    )


def _within(purse: int | None, effects: Effects) -> Effects:
    """With each loss of gold cut to what is left, for as long as that is certain."""
    cut = []
    for effect in effects:
        spends = effect.verb == "pay" or (effect.verb == "gold" and effect.amount < 0)
        if purse is not None and spends and not effect.scale:
            lost = min(purse, abs(effect.amount))
            purse -= lost
            if effect.verb == "gold":
                cut += [evolve(effect, amount=-lost)] * bool(lost)
                continue
        elif effect.verb in ("gold", "pay", "roll", "finish", "fail"):
            purse = None
        cut.append(effect)
    return tuple(cut)


def _outcome(content: Content, choice: Choice, effects: Effects) -> str:
    text = effects_text(content, told_of(content, choice, effects))
    # The nemesis may be the last goal, and that is never kept as a surprise.
    if any(e.verb == "settle" for e in effects) and not any(e.verb == "ending" for e in effects):
        return ", ".join(filter(None, [text, MAY_WIN]))
    return text


def choice_gist(
    content: Content, choice: Choice, chance: int | None = None, purse: int | None = None
) -> str:
    """What a choice costs and brings, if known. `chance` and `purse` are one hero's own."""
    odds = choice.chance if chance is None else chance
    settled = odds == 100
    sure = choice.do + (choice.then if settled else ())

    def outcome(before: Effects, effects: Effects) -> str:
        cut = _within(purse, before + effects)[len(_within(purse, before)) :]
        return _outcome(content, choice, cut)

    parts = [certain] if (certain := outcome((), sure)) else []
    if choice.per and chance is None:
        aid = "".join(f" +{n}% per {name.capitalize()}" for name, n in choice.per.items())
        luck = [(f"{odds}%{aid}", choice.then), ("otherwise", choice.else_)]
    else:
        aid = f" with your {series(map(str.capitalize, choice.per))}" if choice.per else ""
        luck = [] if settled else [(f"{odds}%{aid}", choice.then)] * bool(odds)
        luck += [] if settled else [(f"{100 - odds}%", choice.else_)]
    told = [(label, outcome(sure, each)) for label, each in luck]
    if luck[1:] and not told[0][1] and (choice.then or not told[1][1]):
        told[0] = told[0][0], "it goes well"
    return "; ".join(parts + [f"{label}: {text}" for label, text in told if text])


def task_text(content: Content, quest: Quest, place: str = "") -> str:
    """What a quest asks; `place` is its clearing, once it has one."""
    town = content.settings.town.name
    land = f" in the {name_of(content, 'terrain', quest.place)}" if quest.place else ""
    if quest.at:
        place = place or name_of(content, "site|region", quest.at)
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
        if choice.hidden:
            continue
        limits = [conditions_text(content, choice.if_)] if choice.if_ else []
        if choice.uses:
            limits.append({1: "once", 2: "twice"}.get(choice.uses, f"{choice.uses} times"))
        only = f" (only {', '.join(limits)})" if limits else ""
        gist = choice_gist(content, choice)
        lines.append(f"{choice.text.rstrip('.')}{only}{gist and ': '}{gist}.")
    return lines
