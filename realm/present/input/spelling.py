"""Reading the names that a player is shown as the words that moves are made of."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence

from realm.model.content import KINDS, Content, derived
from realm.model.fields import Entry
from realm.prose.words import GAME_NAMES
from realm.tavern.cards import lettered

# By the letters of a name, the words that it can stand for.
Spellings = Mapping[str, Sequence[str]]

# More words than any move has, and more readings than any but a contrived line has.
_MOST_WORDS, _MOST_READINGS = 40, 32
# Ends the key of a name that a number may follow: `Lean Wolf 2` is `wolf-2`.
_NUMBERED = " #"


def letters(name: str) -> str:
    """A name without case, accents, spaces or punctuation, which players type as they please."""
    folded = unicodedata.normalize("NFKD", lettered(name)).casefold()
    return "".join(filter(str.isalnum, folded)) or "".join(folded.split())


def spellings(pairs: Iterable[tuple[str, str]]) -> Spellings:
    """From names, each with the word that it stands for. `The` is optional."""
    found: dict[str, list[str]] = {}
    for name, word in pairs:
        bare = name.casefold().removeprefix("the ")
        for key in (letters(bare), letters(f"the {bare}")):
            if word not in found.setdefault(key, []):
                found[key].append(word)
    return found


def named(entries: Iterable[Entry]) -> list[tuple[str, str]]:
    return [(name, entry.id) for entry in entries for name in (entry.id, entry.name)]


@derived
def card_spellings(content: Content) -> Spellings:
    """Every entry by its id and by its name. A lone hero is shown as "you"."""
    entries = [entry for kind in KINDS for entry in content.table(kind).values()]
    games = [(name, game) for game, name in GAME_NAMES.items()]
    fighters = spellings(named([*content.monster.values(), *content.ally.values()]))
    return {
        **spellings([*named(entries), *games, *(("you", hero) for hero in content.hero)]),
        **{key + _NUMBERED: words for key, words in fighters.items()},
    }


def readings(verb: str, rest: str, names: Callable[[Sequence[str]], Spellings]) -> list[list[str]]:
    """Each way to put words for the names in `rest`. `names` is handed the words before one."""
    typed = rest.split()
    if len(typed) > _MOST_WORDS:
        return [[verb, *typed]]
    done: list[list[str]] = []
    waiting = [([verb], typed)]
    while waiting and len(done) < _MOST_READINGS:
        read, unread = waiting.pop()
        if unread:
            words, used = _longest_name(unread, names(read))
            waiting += [([*read, word], unread[used:]) for word in reversed(words)]
        else:
            done.append(read)
    return done


def _longest_name(typed: Sequence[str], known: Spellings) -> tuple[Sequence[str], int]:
    """What the first few words stand for, and how many they are."""
    for used in range(len(typed), 0, -1):
        name = letters(" ".join(typed[:used]))
        if words := known.get(name):
            return words, used
        card = name.rstrip("0123456789")
        if card != name and (words := known.get(card + _NUMBERED)):
            return [f"{word}-{name.removeprefix(card)}" for word in words], used
    return typed[:1], 1
