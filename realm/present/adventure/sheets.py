"""A hero's papers: the character sheet, the inventory and the hand."""

from collections import Counter

from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.hirelings import wage
from realm.adventure.heroes.levels import next_level_at
from realm.adventure.heroes.sheet import charges, sheet
from realm.adventure.items.gear import cycles_left
from realm.adventure.items.loot import allows
from realm.adventure.journeys.exploring import recovery, sneak_limit
from realm.adventure.settlements import trade
from realm.adventure.settlements.wagers import DUELS
from realm.present.adventure import describing, goals, wares
from realm.present.adventure.columns import Entry, table
from realm.present.adventure.position import Position
from realm.present.adventure.voice import headed, styled
from realm.present.tavern.duels import pile
from realm.prose.cards import ware_gist
from realm.prose.rules import powers_gist, powers_text, rules_text
from realm.prose.words import count, hit_points_text, series
from realm.terminal.text import Line

_MOST_QUARRY = 3


def character(sight: Position, hero: Adventurer) -> list[Line]:
    game, content, voice = sight.game, sight.content, sight.voice
    card, figures = content.hero[hero.card], wares.numbers(game, hero)
    left, most = goals.health(game, hero)
    needed = next_level_at(game, hero)
    xp = f"{hero.xp} experience" + (f", next level at {needed}" if needed else "")
    stats = ", ".join(f"{stat} {figures[stat]}" for stat in ("Strength", "Agility", "Wits"))
    fighting = (
        f"{count(figures['attacks'], 'attack')} of {figures['damage']} damage at heft "
        f"{sheet(game, hero).heft}, armor {figures['armor']}."
    )
    tally = sight.state.tally
    lines: list[Line] = [
        [("hero", card.name), ("", f", level {hero.level}: {xp}." if hero.alive else ", fallen.")],
        f"{stats}. {hit_points_text(left, most)}.",
        headed("In a fight", fighting),
        headed(
            "In the wild",
            f"a rest heals {recovery(game, hero)}; sneaks past danger {sneak_limit(game, hero)}.",
        ),
        headed("The party", ", ".join(f"{name} {n}" for name, n in tally.items()) + "."),
    ]
    if hero.spared:
        lines.append(f"If hit points rise again, {count(hero.spared, 'wound')} will return.")
    if own := powers_text(content, card):
        lines.append(headed("Own rule", " ".join(own)))
    lines += [
        headed(content.perk[key].name, " ".join(powers_text(content, content.perk[key])))
        for key in hero.perks
    ]
    for key, last in hero.boons.items():
        boon = content.boon[key]
        lasts = [f"{count(last - sight.state.turn + 1, 'turn')} left"] if last else []
        text = "; ".join([*powers_gist(content, boon), *lasts])
        lines.append(headed(boon.name, f"{text}.", "bad" if boon.curse else "good"))
    if (terrain := game.terrain(hero.place)) and (land := content.terrain[terrain]).rules:
        lines.append(headed(land.name, " ".join(rules_text(content, land.rules)), land.colour))
    for ally, health in zip(hero.allies, goals.hirelings_health(game, hero), strict=True):
        terms = "escorted" if ally.quest else f"{wage(game, hero, ally)} gold a day"
        if ally.spared:
            terms += f"; {count(ally.spared, 'wound')} will return if hit points rise"
        text = f"{describing.hireling(sight, ally.card, hit_points_text(*health))}; {terms}."
        lines.append(headed(voice.name("ally", ally.card), text, "hero"))
    return lines


def inventory(sight: Position, hero: Adventurer) -> list[Line]:
    game, content = sight.game, sight.content
    worn = [
        Entry(("gold", content.item[item].name), [slot.replace("-", " ")], ware_gist(content, item))
        for slot in content.settings.gear.slots
        if (item := hero.equipped.get(slot))
    ]
    bag = [
        Entry(
            ("gold", content.item[item].name + (f" x{copies}" if copies > 1 else "")),
            [f"sells for {trade.resale(content, item)}"],
            wares.prospect_of(game, hero, item),
        )
        for item, copies in Counter(hero.bag).items()
    ]
    spells = [
        Entry(
            ("gold", content.spell[key].name),
            [count(charges(game, hero, key), "charge")],
            ware_gist(content, key),
        )
        for key in hero.spells
    ]
    lines: list[Line] = []
    for title, entries in (("Equipped", worn), ("In the bag", bag), ("Spells", spells)):
        if entries:
            lines += [styled("title", f"{title}:"), *table(entries, sight.voice.screen)]
    return [*lines, headed("Gold", f"{sight.state.tally['gold']}.")]


def hand(sight: Position, hero: Adventurer) -> list[Line]:
    game, content = sight.game, sight.content
    entries = [
        Entry(
            ("gold", content.item[item].name),
            [str(content.item[item].class_)],
            f"{wares.prospect_of(game, hero, item)}. {_quarry(sight, hero, item)}",
        )
        for item in hero.hand
    ]
    piles = (
        f"{count(len(hero.deck.pile), 'card')} in the deck, {len(hero.deck.discards)} discarded. "
        f"You may cycle {cycles_left(game, hero)} this turn."
    )
    rule = "a slain monster's drop pays for one card of no higher class or rarity."
    return [
        headed("Your hand", rule if entries else "empty."),
        *table(entries, sight.voice.screen),
        piles,
    ]


def duel_decks(sight: Position) -> list[Line]:
    state, lines = sight.state, []
    for duel, cards in state.duel_decks.items():
        title = sight.voice.name("game", duel)
        lines.append(pile(sight.content, DUELS[duel], f"{title} deck", cards))
        if spare := state.spare_cards.get(duel):
            lines.append(pile(sight.content, DUELS[duel], "spare", spare))
    if not any(state.spare_cards.values()):
        return [*lines, "Win a wager for a card to change a deck." if lines else "You have none."]
    return [*lines, f"In {sight.voice.town}: swap OLD for NEW in GAME. Help tells of any card."]


def _known_monsters(sight: Position) -> dict[str, str]:
    """Those in the fight, on the map or face up in the discards, each with where it is."""
    state = sight.state
    known = dict.fromkeys(sorted(set(state.encounters.discards) & sight.content.monster.keys()), "")
    for place, dens in state.dens.items():
        known |= {foe: f" at {place}" for den in dens for foe in den.foes}
    for place, foes in state.lurkers.items():
        known |= dict.fromkeys(foes, f" at {place}")
    if state.battle:
        known |= {foe.card: " here" for foe in state.battle.fight.foes}
    return known


def _quarry(sight: Position, hero: Adventurer, item: str) -> str:
    monsters, known = sight.content.monster, _known_monsters(sight)
    able = [k for k, m in monsters.items() if m.loot and allows(sight.game, hero, m.loot, item)]
    if not able:
        return "No monster drops it."
    seen = sorted(known.keys() & able, key=lambda key: (not known[key], monsters[key].danger, key))
    if not seen:
        return f"Drops from danger {min(monsters[key].danger for key in able)} up."
    named = [monsters[key].name + known[key] for key in seen[:_MOST_QUARRY]]
    more = [f"{len(seen) - _MOST_QUARRY} more"] if len(seen) > _MOST_QUARRY else []
    return f"From {series(named + more, 'or')}."
