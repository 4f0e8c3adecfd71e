"""Reading a person, or what they are asked about, from any word of its name."""

from collections.abc import Sequence
from functools import lru_cache

from realm.adventure.base import BaseAdventure
from realm.adventure.people import asking, directory
from realm.adventure.settlements.directory import card_of
from realm.core.moves import Move
from realm.present.input.spelling import Spellings, letters, spellings
from realm.prose.words import name_of

_FILLERS = ("the", "a", "an", "of", "about", "to", "her", "his", "their")


def subject_name(game: BaseAdventure, key: str, subject: str, kind: str) -> str:
    if kind == "settlement":
        return card_of(game.content, subject).name
    if kind:
        return name_of(game.content, kind, subject)
    given = asking.own_answer(game, game.hero, key, subject)
    return given.name if given else subject


def typed_question(game: BaseAdventure, move: Move) -> str:
    """`ask nib about the pale king`: the player has never been shown the subject's id."""
    key, subject = move.arg, move.after("about")
    kind = asking.subjects(game, game.hero, key).get(subject, "")
    name = subject_name(game, key, subject, kind).lower()
    meant = spoken_names(game, ["ask", key, "about"]).get(letters(name))
    return f"ask {key} about {name}" if meant == [subject] else ""


def spoken_names(game: BaseAdventure, before: Sequence[str]) -> Spellings:
    """After `talk` or `ask`. `talk to Tansy` is as good as `talk widow-tansy`."""
    here = directory.present(game, game.hero)
    if len(before) == 1:
        names = {key: game.content.person[key].name for key in here}
    elif before[-1] == "about" and before[1] in here:
        subjects = asking.subjects(game, game.hero, before[1]).items()
        names = {each: subject_name(game, before[1], each, kind) for each, kind in subjects}
    else:
        return {}
    return _ways_to_say(tuple(names.items()))


@lru_cache(maxsize=64)
def _ways_to_say(names: tuple[tuple[str, str], ...]) -> Spellings:
    """A page asks once for each question that it offers."""
    whole = [(name, key) for key, title in names for name in (key, title)]
    words = [
        (word, key)
        for name, key in whole
        for word in name.casefold().replace("-", " ").split()
        if word not in _FILLERS
    ]
    led = [(f"{lead} {name}", key) for lead in ("to", "with") for name, key in whole + words]
    return {**spellings(led), **spellings(words), **spellings(whole)}
