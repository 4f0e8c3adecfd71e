"""Help on every rule, action, element, deck and monster."""

from functools import partial

from attrs import asdict

from realm.core.games import DUELS
from realm.model.content import Content
from realm.model.horde import ACTIONS, Action, Element, HordeMonster
from realm.present.blocks import Block, Row, Table, prose
from realm.present.tavern.topics import Rules, Topic, deck_topics, entry_topics, face_of, sharing
from realm.present.text import headed, styled
from realm.prose.horde import (
    action_name,
    action_rule,
    action_tag,
    card_text,
    element_text,
    move_text,
)
from realm.prose.words import capital, series
from realm.tavern.horde.cards import move_word

# Templates over the settings.
RULES = {
    "turn": (
        "On your turn each of your monsters regains {pp_regain} PP. Then each of your {columns} "
        "columns makes one move, in any order, at any enemy: `use 1 MOVE b` is your column 1 "
        "against their column b. `end` passes with the rest. A column moves once a turn, even if "
        "its monster changes."
    ),
    "interrupts": (
        "You may answer each attack with one interrupt, if you can pay for it. It does not use up "
        "the column's move. You are asked only when you have one: `interrupt 2 MOVE`, or `allow`."
    ),
    "slots": (
        "When a monster leaves and nothing replaces it, its owner draws the next one from their "
        "deck, at full HP and PP. With an empty deck the slot stays empty for good."
    ),
    "winning": (
        "You lose when you have no monster in play and none to draw; if both do at once, it is a "
        "draw. So is a game that lasts {turn_limit} turns each."
    ),
    "damage": (
        "An attack deals the user's ATK, +{strong} if its element is strong against the target's "
        "and -{resisted} if the target resists it, but never under {least_damage}."
    ),
    "sudden-death": "In a sudden death game you lose as soon as you cannot refill a slot.",
    "hp": "Hit points. A monster with none is destroyed. Healing stops at the card's HP.",
    "atk": "The damage of a monster's attacks, before elements.",
    "pp": (
        "Power points pay for moves and interrupts. A monster enters with all of its PP, regains "
        "{pp_regain} as your turn begins, and never has more than its card gives."
    ),
    "levels": (
        "A deck has {deck_size} monsters: at most {copies[0]} copies of one of level 1, "
        "{copies[1]} of level 2 and {copies[2]} of level 3.{total}"
    ),
    "moves": (
        "A move has a cost and one or more actions, done in order. All must be possible when you "
        "begin it. The line that you type aims the first; `target` aims each later one."
    ),
    "table": (
        "Your columns are numbered and the enemy's are lettered. Under your monsters are their "
        "moves: the word to type, the actions, the cost; `!` marks an interrupt. Under an enemy "
        "is what it can do besides hit; there `!` marks an interrupt that it can pay for now. "
        "`card` reads a monster in full."
    ),
}
_OVERVIEW = ("winning", "turn", "damage", "slots", "interrupts", "table")
_MORE = "actions, elements, decks, cards, or the name of any monster"


def topics(content: Content) -> dict[str, Topic]:
    settings, monsters = content.settings.horde, content.horde_monster
    total = f" Their levels add up to {settings.levels} at most." * bool(settings.levels)
    rules = Rules(RULES, asdict(settings) | {"total": total})
    entries = entry_topics(monsters, partial(monster_help, content))
    entries |= deck_topics(content, DUELS["horde"], rules.page("levels"))
    found = entry_topics(content.element, partial(_element, content))
    for action in ACTIONS:
        for word in (action_tag(content, action), action_name(action).lower()):
            found[word.replace(" ", "-")] = partial(_actions, content, action)
    found |= rules.topics(content, "horde", {}, _OVERVIEW, _MORE)
    found["cards"] = partial(_catalogue, content)
    found["actions"] = partial(_actions, content, *ACTIONS)
    found["elements"] = lambda: [
        *rules.page("damage"),
        *prose(element_text(content, element) for element in content.element.values()),
    ]
    moves = {move_word(move) for monster in monsters.values() for move in monster.moves}
    return sharing(found, entries, {word: partial(_move, content, word) for word in sorted(moves)})


def _move(content: Content, word: str) -> list[Block]:
    return prose(
        headed(monster.name, move_text(content, monster, move))
        for monster in content.horde_monster.values()
        for move in monster.moves
        if move_word(move) == word
    )


def _catalogue(content: Content) -> list[Block]:
    """Every monster, by the id that a deck file uses."""
    rows: dict[str, list[Row]] = {key: [] for key in content.element}
    for monster in sorted(content.horde_monster.values(), key=lambda it: (it.level, it.id)):
        tags = {action_tag(content, act): None for move in monster.moves for act in move.do}
        note = f"level {monster.level}, {monster.hp} HP, {monster.atk} ATK; {', '.join(tags)}"
        entry = "horde_monster", monster.id
        rows[monster.element].append(Row(styled("move", monster.id), (), note, entry))
    return [Table(content.element[key].name, kin) for key, kin in rows.items() if kin]


def _actions(content: Content, *actions: Action) -> list[Block]:
    def title(action: Action) -> str:
        name, tag = action_name(action), action_tag(content, action)
        return capital(name if name == tag else f"{name} ({tag})")

    return prose(headed(title(action), action_rule(content, action)) for action in actions)


def _element(content: Content, element: Element) -> list[Block]:
    stronger = [
        other.name
        for other in content.element.values()
        if other.strong_against_all or element.id in other.strong_against
    ]
    weakness = [f"It takes extra damage from {series(stronger)}."] * bool(stronger)
    return [face_of("element", element, [element_text(content, element), *weakness])]


def monster_help(content: Content, monster: HordeMonster) -> list[Block]:
    element = element_text(content, content.element[monster.element])
    return [face_of("horde_monster", monster, [*card_text(content, monster), element])]
