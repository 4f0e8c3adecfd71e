"""Looking at things, and what a crossing costs."""

from collections.abc import Callable, Sequence

from realm.adventure.game import Adventure
from realm.adventure.places import events as e
from realm.adventure.places import looking
from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.model.content import ADVENTURE_KINDS
from realm.model.fields import Entry
from realm.present.adventure.map.names import called
from realm.present.adventure.position import Position
from realm.present.adventure.words import COMMANDS, HERE, REFUSALS, SPARE, Telling, tells, verb
from realm.present.blocks import Block, prose
from realm.present.input.nearest import either, quoted
from realm.present.input.spelling import letters
from realm.present.presenter import Command, Reply, Step
from realm.present.text import Text, headed, styled
from realm.prose.cards import card_text
from realm.prose.words import capital, sentence

_FILLERS = ("at", "the", "a", "an")
_CARD_KINDS = ("item", "spell", "ally", "trait", "boon", "perk", "talent")
_CARD_VERBS = ("buy", "hire", "loot", "learn", "do")

REFUSALS |= {
    "path_closed": "The {path} cannot be crossed today. Go round, or type help {path}.",
    "path_barred": "The {path} can be crossed only {condition}. Go round.",
}


@verb(
    "examine THING",
    "Take a first look at something. It takes no time, and look does the same.",
    lambda position, move: (
        f"Look at {looking.in_sight(position.game, position.hero)[move.arg].name}"
    ),
    refusals={"nothing_to_see": "There is nothing new to see in that. Type look and a thing."},
)
def _examine(_position: Position, _move: Move) -> str:
    return "takes no time"


def _new(position: Position) -> list[str]:
    return looking.unseen(position.game, position.hero)


def _invitation(position: Position) -> list[Block]:
    words = [word.replace("-", " ") for word in _new(position)]
    return prose([styled("dim", f"You can look at: {', '.join(words)}.")] if words else [])


HERE.append(_invitation)
SPARE.append(lambda position: [Move.of("look", word) for word in _new(position)[:1]])


def _cards(position: Position) -> list[Entry]:
    """What is present, and has a text of its own."""
    tables = [position.content.table(kind) for kind in ADVENTURE_KINDS if kind != "scene"]
    keys = dict.fromkeys(looking.present(position.game, position.hero))
    found = (next((table[key] for table in tables if key in table), None) for key in keys)
    return [card for card in found if card and card.text]


def _meant(typed: Sequence[str], names: dict[str, str]) -> str | None:
    """The key whose name was typed whole, or else the first with those words in its name."""
    whole = [key for key, name in names.items() if letters(name) == letters(" ".join(typed))]
    begun = [
        key
        for key, name in names.items()
        if all(
            any(letters(word).startswith(letters(each)) for word in name.replace("-", " ").split())
            for each in typed
        )
    ]
    return next(iter(whole + begun), None)


def _foes(position: Position) -> dict[str, tuple[str, Entry]]:
    """The cards of those who stand against the party in a fight, each with its kind."""
    fight = position.game.face_up()
    foes = [one for one in fight.entrants() if one.side == "foes"] if fight else []
    return {one.card: (one.role, position.content.table(one.role)[one.card]) for one in foes}


def _in_play(position: Position, typed: Sequence[str]) -> tuple[str, Entry] | None:
    """A foe, a card of the hero's, or one that a move on this page names, with its kind."""
    content, hero = position.content, position.hero
    moves = [*position.legal, *position.offers("buy"), *position.offers("hire")]
    keys = [*hero.equipped.values(), *hero.bag, *hero.hand, *hero.spells, *hero.traits]
    keys += [*hero.boons, *hero.perks, *(move.arg for move in moves if move.verb in _CARD_VERBS)]
    cards = _foes(position) | {
        key: (kind, content.table(kind)[key])
        for key in keys
        for kind in reversed(_CARD_KINDS)
        if key in content.table(kind)
    }
    key = _meant(typed, {key: card.name for key, (_, card) in cards.items()})
    key = key or _meant(typed, {key: key for key in cards})
    return cards[key] if key else None


def _look_about(position: Position) -> Reply:
    """Town's page describes it on the first turn, unless a scene has had the room."""
    untold = position.state.turn > 1 or position.state.story.opened
    text = position.content.settings.town.text
    there = position.roaming and position.in_town() and untold and text
    return Reply(prose([styled("dim", text)] if there else []), position=True)


def _look_at(position: Position, typed: Sequence[str]) -> Move | Reply:
    if not typed:
        return _look_about(position)
    sights, cards = looking.in_sight(position.game, position.hero), _cards(position)
    words = [word for word in typed if word not in _FILLERS] or typed
    if word := _meant(words, {word: word for word in sights}):
        sight = sights[word]
        if (first := Move.of("examine", word)) in position.legal:
            return first
        if sight.do and sight.id not in position.state.geography.looked:
            position.require_freedom("look at that")
        return Reply(prose([headed(capital(sight.name), sight.text, "title")]))
    if key := _meant(words, {card.id: card.name for card in cards}):
        card = next(card for card in cards if card.id == key)
        return Reply(prose([headed(card.name, card.text, "title")]))
    if named := _in_play(position, words):
        kind, card = named
        rules = " ".join(map(sentence, card_text(position.content, kind, card)))
        return Reply(prose([headed(card.name, f"{rules} {card.text}".strip(), "title")]))
    foes = [card for _, card in _foes(position).values()]
    others = [*dict.fromkeys([*sights, *(card.name.lower() for card in foes + cards)])][:4]
    advice = f"Try {either([f'look {each}' for each in others])}." if others else "Try look alone."
    raise RealmError(f"You see nothing to tell of in {quoted(' '.join(typed))}. {advice}")


def _command(position: Callable[[Adventure], Position]) -> Command:
    def steps(game: Adventure, command: Move) -> Step:
        answers = iter([_look_at(position(game), command.args)])
        return lambda _events: next(answers, None)

    def things(game: Adventure) -> dict[str, Text]:
        sights = looking.in_sight(game, game.hero)
        return {"": "show the position again", **dict.fromkeys(sights, "takes no time")}

    return Command(
        "look",
        "look [THING]",
        "Show the position again, or look at something that is here. It takes no time.",
        run=lambda game, _command: _look_about(position(game)),
        steps=steps,
        aliases=("l",),
        complete=things,
        always=True,
    )


COMMANDS.append(_command)


@tells(e.Looked)
def _looked(_telling: Telling, event: e.Looked) -> list[Text]:
    return [headed(capital(event.name), event.text, "title")]


@tells(e.Glimpsed)
def _glimpsed(_telling: Telling, _event: e.Glimpsed) -> list[Text]:
    """The option to explore tells it."""
    return []


@tells(e.SitePrinted)
def _printed(telling: Telling, event: e.SitePrinted) -> list[Text]:
    name = telling.voice.name("site", event.card)
    return [[("gold", name), ("", f" stands at {called(telling.game, event.clearing)}.")]]


@tells(e.Crossed)
def _crossed(telling: Telling, event: e.Crossed) -> list[Text]:
    name = telling.voice.name("path", event.kind).lower()
    deed = f"force a way over the {name}." if event.forced else f"struggle over the {name}."
    return [[("", telling.voice.does(event.hero, deed)), *telling.flavour("path", event.kind)]]
