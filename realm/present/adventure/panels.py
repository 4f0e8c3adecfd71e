"""What a large screen keeps in view beside every page of an adventure."""

from collections import Counter
from collections.abc import Sequence

from realm.adventure.campaigns import campaign, nemesis, quests
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.levels import next_level_at
from realm.adventure.heroes.sheet import charges
from realm.present.adventure import goals, wares, words
from realm.present.adventure.map.chart import chart
from realm.present.adventure.position import Position
from realm.present.blocks import Block, Card, Cards, Figure, Meter, Prose, Row, Table
from realm.present.text import Text, joined, styled
from realm.prose.cards import card_text, ware_gist
from realm.prose.encounters import task_text
from realm.prose.words import capital, count, sentence

_STATS = ("Strength", "Agility", "Wits", "attacks", "damage", "armor")


def panels(position: Position) -> dict[str, Sequence[Block]]:
    """They come with every reply, so none of them forecasts a fight."""
    if position.state.wager:
        # A card game needs the whole screen for its table.
        return {}
    return {
        # All of it is drawn, but only the country nearby is read out.
        "map": [chart(position.game, position.hero.place)._replace(focus=None)],
        "tally": [_tally(position)],
        "hero": _hero(position),
        "gear": _gear(position),
        "company": _company(position),
        "hand": _hand(position),
        "goals": goals.checklist(position.voice, position.game, brief=True)[1:],
        "quests": _quests(position),
        "nemesis": _nemesis(position),
        "weather": _weather(position),
    }


def _tally(position: Position) -> Card:
    game, state = position.game, position.state
    story = campaign.chapters(game)
    title = story[state.chapter].name if story else position.voice.name("campaign", state.campaign)
    figures = [Figure(name, state.tally[name]) for name in ("gold", "fame", "notoriety")]
    day = Figure("day", game.day, state.last_day or None)
    return Card(title, [day, *figures], [("", goals.time_of_day(game))])


def _face(position: Position, hero: Adventurer) -> Card:
    tag = ("hero", f"level {hero.level}") if hero.alive else ("bad", "fallen")
    name = position.voice.name("hero", hero.card)
    return position.card("hero", hero.card)._replace(name=name, tags=[tag])


def _hero(position: Position) -> list[Block]:
    game, hero = position.game, position.hero
    numbers, needed = wares.numbers(game, hero), next_level_at(game, hero)
    card, stats = _face(position, hero), _STATS if game.content.monster else _STATS[:3]
    # Counters, a hero's own resource, and whatever else a feature keeps in view.
    standing = [text for part in words.STATUS for text in part(position)]
    boons = [position.content.boon[key] for key in hero.boons]
    return [
        card._replace(
            figures=[Figure(capital(stat), numbers[stat]) for stat in stats],
            tags=[*card.tags, *(("bad" if boon.curse else "good", boon.name) for boon in boons)],
        ),
        Meter("hit points", *goals.health(game, hero), "bad"),
        *([Meter("experience", hero.xp, needed, "gold")] if needed else []),
        *([Prose(joined(standing, " · "))] if standing else []),
    ]


def _gear(position: Position) -> list[Block]:
    hero, content = position.hero, position.content

    def row(kind: str, key: str, *cells: Text) -> Row:
        return Row(position.voice.name(kind, key), cells, ware_gist(content, key), (kind, key))

    tables = {
        "Equipped": [
            row("item", hero.equipped[slot], slot.replace("-", " "))
            for slot in content.settings.gear.slots
            if hero.equipped.get(slot)
        ],
        "Bag": [row("item", key, *[f"×{n}"] * (n > 1)) for key, n in Counter(hero.bag).items()],
        "Spells": [
            row("spell", key, count(charges(position.game, hero, key), "charge"))
            for key in hero.spells
        ],
    }
    return [Table(title, rows) for title, rows in tables.items() if rows]


def _company(position: Position) -> list[Block]:
    game, cards = position.game, []
    for hero in game.state.heroes:
        if hero is not position.hero:
            health = Figure("hp", *goals.health(game, hero))
            cards.append(_face(position, hero)._replace(figures=[health]))
        for ally in hero.allies:
            health = Figure("hp", *goals.health(game, hero, ally))
            cards.append(position.card("ally", ally.card)._replace(figures=[health]))
    return [Cards("", cards)] if cards else []


def _hand(position: Position) -> list[Block]:
    moves = [*position.moves("loot"), *position.moves("cycle")]
    cards = [
        position.card("item", item, [move for move in moves if move.arg == item])._replace(
            rules=[sentence(ware_gist(position.content, item))]
        )
        for item in position.hero.hand
    ]
    return [Cards("Your hand: gear that foes may drop", cards)] if cards else []


def _quests(position: Position) -> list[Block]:
    game, content, rows = position.game, position.content, []
    for key in quests.open_quests(game):
        quest, taken = content.quest[key], game.state.journal[key]
        place = position.voice.place(game, taken.place) if taken.place else ""
        due = [f"by day {taken.last_day}"] if taken.last_day else []
        task = sentence(task_text(content, quest, place))
        rows.append(Row(styled("gold", quest.name), due, task, ("quest", key)))
    return [Table("", rows)] if rows else []


def _weather(position: Position) -> list[Block]:
    content, today = position.content, position.state.weather.today
    if not today:
        return []
    rules = card_text(content, "weather", content.weather[today])[1:]
    return [position.card("weather", today)._replace(rules=rules)]


def _nemesis(position: Position) -> list[Block]:
    enemy = nemesis.at_large(position.game)
    if enemy is None:
        return []
    card = position.content.nemesis[enemy.card]
    day = None if position.state.ending else nemesis.next_omen_day(position.game)
    return [
        Card(
            styled("foe", card.name),
            [Figure("omens", enemy.omens, len(card.omens))] if card.omens else [],
            [("warn", f"next omen on day {day}")] if day else [],
            entry=("nemesis", card.id),
        )
    ]
