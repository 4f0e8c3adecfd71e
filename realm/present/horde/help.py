"""Help on every rule, action, element, deck and monster."""

from functools import partial

from attrs import asdict

from realm.model.content import Content
from realm.model.horde import ACTIONS, Action, Element, HordeMonster
from realm.present.tavern.duels import Topic, by_id_and_name, deck_topics, sharing, titled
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
from realm.terminal.text import Line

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
    "sudden death": "In a sudden death game you lose as soon as you cannot refill a slot.",
    "hp": "Hit points. A monster with none is destroyed. Healing stops at the card's HP.",
    "atk": "The damage of a monster's attacks, before elements.",
    "pp": (
        "Power points pay for moves and interrupts. A monster enters with all of its PP, regains "
        "{pp_regain} as your turn begins, and never has more than its card gives."
    ),
    "levels": (
        "A deck has {deck_size} monsters: at most {copies[0]} copies of one of level 1, "
        "{copies[1]} of level 2 and {copies[2]} of level 3."
    ),
    "moves": (
        "A move has a cost and one or more actions, done in order. All must be possible when you "
        "begin it. The line that you type aims the first; `target` aims each later one."
    ),
    "table": (
        "Your columns are numbered and the enemy's are lettered. Under your monsters are their "
        "moves: the word to type, the actions, the cost; `!` marks an interrupt. Under an enemy "
        "is what it can do besides hit; there `!` marks an interrupt that it can pay for now. "
        "A small screen lists the monsters instead: S is shielded, T is trapped, and `card` reads "
        "the moves."
    ),
}
_OVERVIEW = ("winning", "turn", "damage", "slots", "interrupts")


def topics(content: Content, plain: bool) -> dict[str, Topic]:
    found: dict[str, Topic] = {}
    for monster in content.horde_monster.values():
        found[monster.id] = partial(monster_help, content, monster)
    levels = RULES["levels"].format(**asdict(content.settings.horde))
    found |= deck_topics(content, content.horde_deck, "horde_monster", levels)
    entries = by_id_and_name(found, content.horde_monster, content.horde_deck)
    moves = {move_word(move) for one in content.horde_monster.values() for move in one.moves}
    found = {}
    for element in content.element.values():
        for word in (element.id, element.name.casefold()):
            found[word] = partial(_element, content, element)
    for action in ACTIONS:
        for word in (action_tag(content, action), action_name(action).lower()):
            found[word.replace(" ", "-")] = partial(_action, content, action)
    for rule in RULES:
        found[rule.replace(" ", "-")] = partial(_rules, content, rule)
    found["rules"] = lambda: [
        *_rules(content, *_OVERVIEW, *([] if plain else ["table"])),
        [("dim", "More help: actions, elements, decks, cards, or the name of any monster.")],
    ]
    found["cards"] = partial(_catalogue, content)
    found["actions"] = lambda: [line for action in ACTIONS for line in _action(content, action)]
    found["elements"] = lambda: [
        *_rules(content, "damage"),
        *(element_text(content, element) for element in content.element.values()),
    ]
    return sharing(found, entries, {word: partial(_move, content, word) for word in sorted(moves)})


def _move(content: Content, word: str) -> list[Line]:
    return [
        [("title", f"{monster.name}: "), ("", move_text(content, monster, move))]
        for monster in content.horde_monster.values()
        for move in monster.moves
        if move_word(move) == word
    ]


def _rules(content: Content, *rules: str) -> list[Line]:
    return [RULES[rule].format(**asdict(content.settings.horde)) for rule in rules]


def _catalogue(content: Content) -> list[Line]:
    """Every monster, by the id that a deck file uses."""
    lines: list[Line] = []
    for key, element in content.element.items():
        kin = [monster for monster in content.horde_monster.values() if monster.element == key]
        lines += [[("title", element.name)]] * bool(kin)
        for monster in sorted(kin, key=lambda monster: (monster.level, monster.id)):
            tags = {action_tag(content, act): None for move in monster.moves for act in move.do}
            numbers = f"level {monster.level}, {monster.hp} HP, {monster.atk} ATK"
            lines.append([("move", monster.id), ("", f": {numbers}; {', '.join(tags)}")])
    return lines


def _action(content: Content, action: Action) -> list[Line]:
    name, tag = action_name(action), action_tag(content, action)
    title = capital(name if name == tag else f"{name} ({tag})")
    return [[("title", f"{title}: "), ("", action_rule(content, action))]]


def _element(content: Content, element: Element) -> list[Line]:
    threats = [
        other.name
        for other in content.element.values()
        if other.strong_against_all or element.id in other.strong_against
    ]
    return [
        titled(element),
        element_text(content, element),
        *([f"It takes extra damage from {series(threats)}."] if threats else []),
    ]


def monster_help(content: Content, monster: HordeMonster) -> list[Line]:
    return [
        titled(monster),
        *card_text(content, monster),
        element_text(content, content.element[monster.element]),
    ]
