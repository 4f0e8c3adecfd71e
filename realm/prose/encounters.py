"""The cards of the encounter deck in English."""

from realm.model.characters import Fighter
from realm.model.content import Content
from realm.model.encounters import Choice, Encounter, Monster, Quest, Site, Trap, Traveller
from realm.model.rules import Effects
from realm.prose.conditions import conditions_text
from realm.prose.effects import effects_text
from realm.prose.rules import powers_text
from realm.prose.words import count, kind_of, name_of, names, sentence, series


def fighting_numbers(card: Fighter) -> str:
    attacks = count(card.attacks, "attack")
    return f"{attacks}, damage {card.damage}, armor {card.armor}, {count(card.hp, 'hit point')}"


def kinship(content: Content, card: Fighter) -> list[str]:
    faction = [f"Faction: {name_of(content, 'faction', card.faction)}."] if card.faction else []
    return [" ".join(told)] if (told := [*kinds(card.tags), *faction]) else []


def kinds(tags: tuple[str, ...]) -> list[str]:
    return [f"Kind: {', '.join(tags).replace('-', ' ')}."] if tags else []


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


def quest_gist(content: Content, quest: Quest) -> str:
    limit = f" within {count(quest.days, 'day')}" if quest.days else ""
    reward = f": {effects_text(content, quest.reward)}" if quest.reward else ""
    return task_text(content, quest) + limit + reward


def monster_text(content: Content, card: Monster) -> list[str]:
    drop = f", drops {card.loot}" if card.loot else ""
    return [
        f"Danger {card.danger}, {fighting_numbers(card)}{drop}",
        *powers_text(content, card),
        *labelled(content, "When slain", card.reward),
        *kinship(content, card),
        *_habitat(content, card),
    ]


def trap_text(content: Content, card: Trap) -> list[str]:
    return [
        f"Danger {card.danger}, trap, avoided with Wits {card.wits}",
        *labelled(content, "Caught", card.do),
        *labelled(content, "Avoided", card.else_),
        *_habitat(content, card),
    ]


def traveller_text(content: Content, card: Traveller) -> list[str]:
    return [f"Danger {card.danger}, traveller", *_choices(content, card), *_habitat(content, card)]


def site_text(content: Content, card: Site) -> list[str]:
    lines = [f"Danger {card.danger}, {'safe site' if card.safe else 'site'}"]
    if card.guardians:
        lines.append(f"Guarded by {names(content, 'monster', card.guardians)}.")
    lines += labelled(content, "Hoard", card.hoard)
    if card.wares:
        lines.append(f"Buys, and sells {names(content, 'ware', card.wares)}.")
    if card.faction:
        lines.append(f"Prices follow your standing with {content.faction[card.faction].name}.")
    return [*lines, *_choices(content, card), *_habitat(content, card)]


def quest_text(content: Content, card: Quest) -> list[str]:
    limit = count(card.days, "day") if card.days else "no time limit"
    lines = [
        f"Danger {card.danger}, quest, {limit}" if card.copies else f"Quest, {limit}",
        sentence(task_text(content, card)),
        *labelled(content, "Reward", card.reward),
        *labelled(content, "Failure", card.penalty),
    ]
    if card.next:
        lines.append(f"Leads to {content.quest[card.next].name}.")
    if card.board:
        only = f" {conditions_text(content, card.if_)}" if card.if_ else ""
        lines.append(f"Posted in {content.settings.town.name}{only}.")
    return lines + _habitat(content, card)


def _choices(content: Content, card: Site | Traveller) -> list[str]:
    lines = []
    for choice in card.choices.values():
        limits = [conditions_text(content, choice.if_)] if choice.if_ else []
        if choice.uses:
            limits.append({1: "once", 2: "twice"}.get(choice.uses, f"{choice.uses} times"))
        only = f" (only {', '.join(limits)})" if limits else ""
        lines.append(f"{choice.text}{only}: {choice_gist(content, choice)}.")
    return lines


def _habitat(content: Content, card: Encounter) -> list[str]:
    if not card.copies:
        return []
    lands = series((content.terrain[key].name for key in card.terrains), "or")
    parts = [f"in the {lands}" if card.terrains else "anywhere"]
    if card.max_danger is not None:
        parts.append(f"at danger {max(card.min_danger, card.danger)} to {card.max_danger}")
    elif card.min_danger > card.danger:
        parts.append(f"at danger {card.min_danger} or more")
    if card.if_:
        parts.append(conditions_text(content, card.if_))
    copies = f" ({card.copies} in the deck)" if card.copies > 1 else ""
    return [f"Met {', '.join(parts)}{copies}."]
