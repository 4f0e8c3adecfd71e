"""The monsters of a content, in the form that play reads quickly."""

import re
from functools import cached_property

from attrs import frozen

from realm.core.moves import Move
from realm.model.content import Content, derived
from realm.model.horde import (
    INTERRUPTS,
    ONLY_INTERRUPTS,
    Action,
    HordeMonster,
    HordeMove,
    HordeSettings,
)

# Whoever moves calls their own columns by number and the enemy's by letter.
OWN = "12345"
ENEMY = "abcde"
COLUMN = {label: column for labels in (OWN, ENEMY) for column, label in enumerate(labels)}
# The words that complete an action, such as a column's label; none for one with no target.
Choice = tuple[str, ...]


class Openings(dict[Choice, Move]):
    """The moves that begin with these words, by their first action's choice. Each is built once."""

    def __init__(self, head: Move) -> None:
        self.head = head

    def __missing__(self, choice: Choice) -> Move:
        move = self[choice] = Move(self.head.verb, self.head.args + choice)
        return move

    @cached_property
    def at_enemies(self) -> list[Move]:
        return [self[label,] for label in ENEMY]


@frozen(eq=False)
class MonsterMove:
    index: int
    name: str
    # What the player types.
    word: str
    pp: int
    actions: tuple[Action, ...]
    # Empty where the move names no monster.
    named: str
    # As a move and as an interrupt, each by column.
    openings: tuple[tuple[Openings, ...], ...]


@frozen
class Card:
    id: str
    element: str
    hp: int
    atk: int
    pp: int
    strong_against: frozenset[str]
    resists: frozenset[str]
    moves: tuple[MonsterMove, ...]
    by_word: dict[str, MonsterMove]
    on_turn: tuple[MonsterMove, ...]
    interrupts: tuple[MonsterMove, ...]
    # What a copy cat may take from it, as (action, named monster).
    copyable: tuple[tuple[Action, str], ...]


class Cards(dict[str, Card]):
    """Each card is prepared when it is first needed, so that a game starts at once."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.settings: HordeSettings = content.settings.horde

    def __missing__(self, key: str) -> Card:
        card = self[key] = _prepare(self.content, self.content.horde_monster[key])
        return card

    def damage(self, power: int, attacker: Card, target: Card) -> tuple[int, int, int]:
        """The damage of a blow, with what the elements added to it and took from it."""
        settings = self.settings
        strong = settings.strong if target.element in attacker.strong_against else 0
        damage = power + strong
        if attacker.element not in target.resists:
            return damage, strong, 0
        resisted = max(0, min(settings.resisted, damage - settings.least_damage))
        return damage - resisted, strong, resisted


@derived
def cards_of(content: Content) -> Cards:
    return Cards(content)


def move_word(move: HordeMove) -> str:
    return "-".join(re.findall(r"[^\W_]+", move.name.casefold().replace("'", ""))) or "move"


def _prepare(content: Content, monster: HordeMonster) -> Card:
    by_word: dict[str, MonsterMove] = {}
    for index, move in enumerate(monster.moves):
        word = move_word(move)
        if word in by_word:
            word = f"{word}_{index + 1}"
        openings = tuple(
            tuple(Openings(Move(verb, (label, word))) for label in OWN)
            for verb in ("use", "interrupt")
        )
        named = move.monster or ""
        cost = monster.cost(move, content.settings.horde)
        by_word[word] = MonsterMove(index, move.name, word, cost, move.do, named, openings)
    moves = tuple(by_word.values())
    playable = [move for move in moves if move.actions]
    element = content.element[monster.element]
    return Card(
        monster.id,
        monster.element,
        monster.hp,
        monster.atk,
        monster.pp,
        frozenset(content.element if element.strong_against_all else element.strong_against),
        frozenset(element.resists),
        moves,
        by_word,
        tuple(move for move in playable if set(move.actions).isdisjoint(ONLY_INTERRUPTS)),
        tuple(move for move in playable if not set(move.actions).isdisjoint(INTERRUPTS)),
        tuple((act, move.named) for move in moves for act in move.actions if act != "copy_cat"),
    )
