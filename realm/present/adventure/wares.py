"""What an item, a spell or a lesson would change."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TypeVar

from attrs import evolve

from realm.adventure.fights.muster import recruit_party
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus, sheet, stat
from realm.adventure.items.gear import too_heavy
from realm.adventure.journeys.risk import wearing
from realm.adventure.rules.active import bearers
from realm.combat.fight import Fight, Member
from realm.model.characters import STATS
from realm.model.content import Content
from realm.model.fields import Entry
from realm.model.gear import WEAPON, Item, Spell
from realm.model.rules import Effects
from realm.present.adventure.measuring import measured
from realm.prose.cards import ware_gist
from realm.prose.effects import effects_text, tangible
from realm.prose.kinds import words_of
from realm.prose.kinds.talents import gifts_gist
from realm.prose.openings import openings_text
from realm.prose.rules import explained, keyword_label, powers_gist
from realm.prose.words import count, name_of, series

Ware = TypeVar("Ware", Item, Spell)

# The armor that weapons are judged against.
_ARMORS = (0, 1, 2, 3)
# A keyword or a bonus, such as `+1 Wits`, is no longer than this.
_LABEL_WORDS = 3


def _mustered(game: Adventure, hero: Adventurer, alone: bool) -> Fight:
    fight = Fight(tuple(recruit_party(game, hero)[: 1 if alone else None]), (), 1)
    fight.line_up()
    return fight


def lined_up(game: Adventure, hero: Adventurer, alone: bool = False) -> list[Member]:
    """A hero and their hirelings as a fight here would have them, standing rules included."""
    return _mustered(game, hero, alone).members()


def numbers(game: Adventure, hero: Adventurer) -> dict[str, int]:
    [member], own = lined_up(game, hero, alone=True), sheet(game, hero)
    return {
        "attacks": member.attacks,
        "damage": member.damage,
        "armor": member.armor,
        "hit points": member.hp,
        "Strength": own.strength,
        "Agility": own.agility,
        "Wits": own.wits,
    }


def differences(game: Adventure, hero: Adventurer, changed: Adventurer) -> list[str]:
    """`damage 4 (+1)` for each figure that would change."""
    before, after = numbers(game, hero), numbers(game, changed)
    return [f"{key} {n} ({n - before[key]:+})" for key, n in after.items() if n != before[key]]


def _in_hand(game: Adventure, hero: Adventurer, card: Ware) -> Ware:
    """With the sizes that it would have for this hero. The rest are measured in a fight."""
    values = {name: stat(game, hero, name) for name in STATS} | {"level": hero.level}
    fight = tuple(effect.bound(values) for effect in card.fight)
    if isinstance(card, Spell) and fight:
        caster = _mustered(game, hero, alone=True).roster.profiles[0]
        fight = tuple(map(caster.in_a_spell, fight))
    field = measured(game, hero, card.field)
    return evolve(card, fight=fight, field=field)


def sized_rules(game: Adventure, hero: Adventurer, kind: str, key: str, priced: bool) -> list[str]:
    """A ware's or a hireling's text, with this hero's numbers if the hero can use it."""
    content = game.content
    if kind == "item":
        sized: Entry = _in_hand(game, hero, content.item[key])
    elif kind == "spell" and content.spell[key].wits <= stat(game, hero, "wits"):
        sized = _in_hand(game, hero, content.spell[key])
    elif kind == "spell" or (kind == "ally" and priced):
        sized = content.table(kind)[key]
    else:
        return []
    words = words_of(kind)(content)
    return words.at_a_counter(sized) if priced else words.text(sized)


def prospect_of(game: Adventure, hero: Adventurer, ware: str) -> str:
    """What having a ware would do for this hero."""
    content = game.content
    if ware in content.spell:
        spell = content.spell[ware]
        if spell.wits > stat(game, hero, "wits"):
            return f"{ware_gist(content, ware)}, which is beyond you"
        # The Wits that it needs are no news to one who has them.
        return words_of("spell")(content).gist(evolve(_in_hand(game, hero, spell), wits=0))
    item = content.item[ware]
    if item.slot is None:
        return words_of("item")(content).gist(_in_hand(game, hero, item))
    worn = hero.equipped.get(item.slot)
    if worn == ware:
        return "the same as yours"
    if heavy := too_heavy(game, hero, ware):
        return f"{ware_gist(content, ware)}; needs Strength {heavy.facts['heft']}"
    changes = differences(game, hero, wearing(game, hero, ware))
    gained, lost = _powers(game, hero, ware), _powers(game, hero, worn)
    gained += openings_text(content, item)
    lost += openings_text(content, content.item[worn]) if worn else []
    changes += [power for power in gained if power not in lost and not _told(power, changes)]
    dropped = [power for power in lost if power not in gained and not _told(power, changes)]
    # A keyword that gives way to a higher one is not lost.
    raised = {use.keyword: use.x for use in item.keywords}
    had = content.item[worn].keywords if worn else ()
    outdone = {keyword_label(content, u).lower() for u in had if raised.get(u.keyword, 0) > u.x}
    dropped = [power for power in dropped if power not in outdone]
    spare = _spare(game, hero, ware)
    idle = f"{', '.join(spare)} adds nothing to what you have" if spare else ""
    return "; ".join(filter(None, [", ".join(changes), _losing(dropped), idle])) or "no change"


def on_offer(game: Adventure, hero: Adventurer, ware: str) -> str:
    """The same for one who is choosing, and may not know its keywords."""
    gist, item = prospect_of(game, hero, ware), game.content.item.get(ware)
    gist = explained(game.content, item, gist) if item else gist
    card = item or game.content.spell.get(ware)
    return glossed(
        game, hero, gist, tuple(e for e in (card.field if card else ()) if e.verb == "boon")
    )


def as_paid(game: Adventure, hero: Adventurer, effects: Effects) -> Effects:
    """With experience as this hero would gain it."""
    rate = max(0, 100 + bonus(game, hero, "learning"))
    return tuple(
        evolve(each, amount=each.amount * rate // 100)
        if each.verb == "xp" and not each.scale
        else each
        for each in effects
    )


def graded(game: Adventure, hero: Adventurer, item: str) -> str:
    return f"{game.content.item[item].class_}: {on_offer(game, hero, item)}"


def glossed(game: Adventure, hero: Adventurer, gist: str, effects: Effects) -> str:
    """A gist, then what the cards in it would do, which their names alone do not say."""
    content = game.content
    by_kind: dict[str, Callable[[str], str]] = {
        "boon": partial(boon_gist, content),
        "item": partial(on_offer, game, hero),
        "spell": partial(prospect_of, game, hero),
        "ally": partial(hireling_gist, content),
        "quest": lambda key: words_of("quest")(content).gist(content.quest[key]),
        "trait": partial(trait_gist, content),
        "fail": partial(_penalty, content),
    }
    glosses = {
        name_of(content, "quest" if e.verb == "fail" else e.verb, e.ref): by_kind[e.verb](e.ref)
        for e in effects
        if e.verb in by_kind
    }
    glosses = {name: text for name, text in glosses.items() if text}
    named = len(glosses) > 1 or not gist.endswith(tuple(glosses))
    return gist + "".join(
        f" ({name}: {text})" if named else f" ({text})" for name, text in glosses.items()
    )


def trait_gist(content: Content, key: str) -> str:
    """A trait that only other cards ask for has no rules, and its text says what it is for."""
    trait = content.trait[key]
    does = gifts_gist(content, trait)
    if trait.text and not does:
        return trait.text.rstrip(".")
    return ", ".join([*does, f"for {count(trait.days, 'day')}"] if trait.days else does)


def commands_text(content: Content, talents: Sequence[str]) -> str:
    """To follow the news of a card that gives talents, whose names may be other than its own."""
    commands = [f'"do {content.talent[key].name.lower()}"' for key in talents]
    return f" It lets you {series(commands)}." if talents else ""


def _penalty(content: Content, quest: str) -> str:
    penalty = tangible(content, content.quest[quest].penalty)
    return f"giving it up: {effects_text(content, penalty)}" if penalty else ""


def hireling_gist(content: Content, key: str) -> str:
    ally = content.ally[key]
    figures = [f"{ally.hp} hp", f"{count(ally.attacks, 'attack')} of {ally.damage}"]
    figures += [f"armor {ally.armor}"] if ally.armor else []
    return explained(content, ally, ", ".join([*figures, *powers_gist(content, ally)]))


def without(game: Adventure, hero: Adventurer, item: str) -> str:
    bare = hero.clone()
    bare.equipped = {slot: worn for slot, worn in hero.equipped.items() if worn != item}
    changes = differences(game, hero, bare)
    lost = [power for power in _powers(game, hero, item) if not _told(power, changes)]
    return "; ".join(filter(None, [", ".join(changes), _losing(lost)])) or "no change"


def _losing(powers: list[str]) -> str:
    # Unquoted, a phrase runs on from the verb: "loses prices are 10% lower".
    named = [f'"{power}"' if len(power.split()) > _LABEL_WORDS else power for power in powers]
    return f"loses {', '.join(named)}" if named else ""


def boon_gist(content: Content, key: str) -> str:
    boon = content.boon[key]
    lasts = [f"for {count(boon.turns, 'turn')}"] if boon.turns else []
    lasts += [f"for {count(boon.days, 'day')}"] if boon.days else []
    if then := tangible(content, boon.then):
        lasts.append(f"and then {effects_text(content, then)}")
    return ", ".join(
        [*gifts_gist(content, boon), *lasts, *["no healer can lift it"] * boon.stubborn]
    )


def costs_nothing(game: Adventure, hero: Adventurer, item: str) -> bool:
    """Whether equipping an item would lower no figure and lose no rule."""
    before, after = numbers(game, hero), numbers(game, wearing(game, hero, item))
    worn = hero.equipped.get(game.content.item[item].slot or "")
    kept = set(_powers(game, hero, worn)) <= set(_powers(game, hero, item))
    return kept and all(after[key] >= before[key] for key in before)


def advantages(game: Adventure, hero: Adventurer) -> Callable[[str], float]:
    """Roughly how much better equipping each item would make the hero: only for ordering lists."""
    now = cache(lambda: _might(numbers(game, hero)))

    def advantage(ware: str) -> float:
        item = game.content.item.get(ware)
        if item is None or item.slot is None or too_heavy(game, hero, ware):
            return 0
        worn = hero.equipped.get(item.slot)
        gain = _might(numbers(game, wearing(game, hero, ware))) - now()
        # Rules are too various to weigh, so an item that has any is taken at its class.
        return gain + _charm(game, hero, ware) - (_charm(game, hero, worn) if worn else 0)

    return advantage


def _might(figures: dict[str, int]) -> float:
    wounds = sum(max(0, figures["damage"] - armor) for armor in _ARMORS) / len(_ARMORS)
    return figures["attacks"] * wounds + 2 * figures["armor"] + figures["hit points"] / 2


def _charm(game: Adventure, hero: Adventurer, key: str) -> int:
    item = game.content.item[key]
    if not _powers(game, hero, key):
        return 0
    return 1 + (item.class_.treasure + item.class_.rarity) // (4 if item.slot == WEAPON else 3)


def _powers(game: Adventure, hero: Adventurer, item: str | None) -> list[str]:
    """What an item would give in its slot that the hero has from nowhere else."""
    if item is None:
        return []
    spare = _spare(game, hero, item)
    return [p for p in gifts_gist(game.content, game.content.item[item]) if p not in spare]


def _spare(game: Adventure, hero: Adventurer, key: str) -> list[str]:
    """An item's keywords that another card matches or beats: of two alike, the higher counts."""
    content, item = game.content, game.content.item[key]
    others = [worn for slot, worn in hero.equipped.items() if slot != item.slot]
    others += [carried for carried in hero.bag if content.item[carried].slot is None]
    cards = bearers(content, hero.card, others, hero.perks, hero.boons)
    had = [use for _, card in cards for use in card.keywords]
    return [
        keyword_label(content, use).lower()
        for use in item.keywords
        if any(other.keyword == use.keyword and other.x >= use.x for other in had)
    ]


def _told(power: str, changes: list[str]) -> bool:
    """Whether a rule such as `+1 Wits` is no more than a change that is listed already."""
    amount, _, figure = power.partition(" ")
    return amount[0] in "+-" and any(change.startswith(figure) for change in changes)
