"""A hero's papers: the character sheet, the inventory and the hand."""

from collections import Counter

from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.hirelings import wage
from realm.adventure.heroes.levels import next_level_at
from realm.adventure.heroes.sheet import charges, sheet
from realm.adventure.items.gear import cycles_left
from realm.adventure.items.loot import allows
from realm.adventure.journeys.exploring import recovery, sneak_limit
from realm.adventure.settlements import trade
from realm.adventure.settlements.tales import heard
from realm.core.moves import Move
from realm.present.adventure import goals, wares
from realm.present.adventure.map.names import called
from realm.present.adventure.position import Position
from realm.present.adventure.words import SHEET
from realm.present.blocks import Block, Card, Cards, Figure, Meter, Prose, Row, Table, prose
from realm.present.text import Text, headed, styled
from realm.prose.cards import ware_gist
from realm.prose.rules import powers_gist, powers_text, rules_text
from realm.prose.services import is_absent
from realm.prose.words import count, names, sentence, series

_MOST_QUARRY = 3


def character(position: Position, hero: Adventurer) -> list[Block]:
    game, content = position.game, position.content
    figures, needed = wares.numbers(game, hero), next_level_at(game, hero)
    printed = content.hero[hero.card]
    card = position.card("hero", hero.card)._replace(
        name=f"{hero.name}, {printed.name}" if hero.name else printed.name,
        figures=[Figure(stat, figures[stat]) for stat in ("Strength", "Agility", "Wits")],
        tags=[("hero", f"level {hero.level}") if hero.alive else ("bad", "fallen")],
        rules=powers_text(content, printed),
    )
    xp = Meter("experience", hero.xp, needed, "gold") if needed else Prose(f"{hero.xp} experience.")
    fighting = (
        f"{count(figures['attacks'], 'attack')} of {figures['damage']} damage at heft "
        f"{sheet(game, hero).heft}, armor {figures['armor']}."
    )
    wild = f"a rest heals {recovery(game, hero)}; sneaks past danger {sneak_limit(game, hero)}."
    tallies = position.state.tally.items()
    party = ", ".join(f"{name} {n}" for name, n in tallies if not is_absent(content, name))
    lines: list[Text] = [
        *[headed("In a fight", fighting)] * bool(content.monster),
        headed("In the wild", wild if content.monster else f"{wild.partition(';')[0]}."),
        headed("The party", f"{party}."),
    ]
    if tales := heard(game, hero):
        lines.append(headed("Tales heard", f"{names(content, 'tale', tales)}."))
    if hero.spared:
        lines.append(f"If hit points rise again, {count(hero.spared, 'wound')} will return.")
    allies = [_hireling(position, hero, ally) for ally in hero.allies]
    return [
        card,
        Meter("hit points", *goals.health(game, hero), "bad"),
        *[xp] * bool(content.settings.levels.xp),
        *prose(lines),
        *_tables({"Rules": _rules(position, hero)}),
        *([Cards("Hirelings", allies)] if allies else []),
        *(block for part in SHEET for block in part(position, hero)),
    ]


def _rules(position: Position, hero: Adventurer) -> list[Row]:
    """Perks, boons and the lie of the land."""
    content, rows = position.content, []
    for perk in (content.perk[key] for key in hero.perks):
        rows.append(
            Row(perk.name, (), " ".join(powers_text(content, perk)) or perk.text, ("perk", perk.id))
        )
    for key, last in hero.boons.items():
        boon = content.boon[key]
        lasts = [f"{count(last - position.state.turn + 1, 'turn')} left"] if last else []
        name = styled("bad" if boon.curse else "good", boon.name)
        rows.append(Row(name, (), "; ".join([*powers_gist(content, boon), *lasts]), ("boon", key)))
    if (terrain := position.game.terrain(hero.place)) and (land := content.terrain[terrain]).rules:
        rules = " ".join(rules_text(content, land.rules))
        rows.append(Row(styled(land.colour, land.name), (), rules, ("terrain", terrain)))
    return rows


def _hireling(position: Position, hero: Adventurer, ally: Hireling) -> Card:
    card = position.content.ally[ally.card]
    health = Figure("hp", *goals.health(position.game, hero, ally))
    attacks = Figure("attack" if card.attacks == 1 else "attacks", card.attacks)
    terms = "escorted" if ally.quest else f"{wage(position.game, hero, ally)} gold a day"
    spared = [f"{count(ally.spared, 'wound')} will return if hit points rise"] * bool(ally.spared)
    return position.card("ally", ally.card, _open(position, hero, ally.card, "dismiss"))._replace(
        figures=[health, attacks, Figure("damage", card.damage), Figure("armor", card.armor)],
        tags=[("gold", terms)],
        rules=[*powers_gist(position.content, card), *spared],
    )


def _open(position: Position, hero: Adventurer, card: str, *verbs: str) -> list[Move]:
    """The legal moves of these verbs on one of a hero's cards."""
    moves = position.legal if hero is position.hero else []
    return [move for move in moves if move.verb in verbs and move.arg == card]


def _tables(titled: dict[str, list[Row]]) -> list[Block]:
    return [Table(title, rows) for title, rows in titled.items() if rows]


def inventory(position: Position, hero: Adventurer) -> list[Block]:
    game, content = position.game, position.content

    def row(kind: str, key: str, cell: str, note: str, copies: int = 1) -> Row:
        name = position.voice.name(kind, key) + (f" x{copies}" if copies > 1 else "")
        return Row(styled("gold", name), [cell], note, (kind, key))

    worn = [
        row("item", item, slot.replace("-", " "), ware_gist(content, item))
        for slot in content.settings.gear.slots
        if (item := hero.equipped.get(slot))
    ]
    bag = []
    for item, copies in Counter(hero.bag).items():
        price = f"sells for {trade.resale(content, item)}"
        bag.append(row("item", item, price, wares.prospect_of(game, hero, item), copies))
    spells = []
    for key in hero.spells:
        left = count(charges(game, hero, key), "charge")
        spells.append(row("spell", key, left, wares.prospect_of(game, hero, key)))
    gold = Prose(headed("Gold", f"{position.state.tally['gold']}."))
    return [*_tables({"Equipped": worn, "In the bag": bag, "Spells": spells}), gold]


def hand(position: Position, hero: Adventurer) -> list[Block]:
    game = position.game
    cards = [
        position.card("item", item, _open(position, hero, item, "loot", "cycle"))._replace(
            rules=[sentence(wares.prospect_of(game, hero, item)), _quarry(position, hero, item)]
        )
        for item in hero.hand
    ]
    piles = (
        f"{count(len(hero.deck.pile), 'card')} in the deck, {len(hero.deck.discards)} discarded. "
        f"You may cycle {cycles_left(game, hero)} this turn."
    )
    rule = (
        "What you have heard of, and are hunting for. "
        "A slain monster's drop pays for one card of no higher class or rarity."
    )
    empty = "Your hand is empty. You have run down everything that you had heard of."
    return [Prose(rule if cards else empty), Cards("", cards), Prose(piles)]


def _known_monsters(position: Position) -> dict[str, str]:
    """Those in the fight, on the map or face up in the discards, each with where it is."""
    state = position.state
    known = dict.fromkeys(
        sorted(set(state.encounters.discards) & position.content.monster.keys()), ""
    )
    for place, dens in state.dens.items():
        known |= {foe: f" at {called(position.game, place)}" for den in dens for foe in den.foes}
    for place, foes in state.lurkers.items():
        known |= dict.fromkeys(foes, f" at {called(position.game, place)}")
    if state.battle:
        known |= {foe.card: " here" for foe in state.battle.fight.foes}
    return known


def _quarry(position: Position, hero: Adventurer, item: str) -> str:
    monsters, known = position.content.monster, _known_monsters(position)
    able = [k for k, m in monsters.items() if m.loot and allows(position.game, hero, m.loot, item)]
    if not able:
        return "No monster drops it."
    seen = sorted(known.keys() & able, key=lambda key: (not known[key], monsters[key].danger, key))
    if not seen:
        return f"Drops from danger {min(monsters[key].danger for key in able)} up."
    named = [monsters[key].name + known[key] for key in seen[:_MOST_QUARRY]]
    more = [f"{len(seen) - _MOST_QUARRY} more"] if len(seen) > _MOST_QUARRY else []
    return f"From {series(named + more, 'or')}."
