"""Building a gear deck at the prompt."""

import json
import re

from realm.adventure.items.decks import deck_points
from realm.core.errors import RealmError
from realm.model.content import Content
from realm.present.input.matching import matches
from realm.present.input.spelling import letters, named, spellings
from realm.present.menus.decks import gear_faults, home_expanded
from realm.present.menus.questions import answer_to, pick
from realm.prose.cards import ware_gist
from realm.prose.words import count
from realm.storage.disk import write_new
from realm.terminal.console import Console, Option, Prompt, number_in
from realm.terminal.panel import listing
from realm.terminal.pasting import realm_command

_ACTIONS = {
    "done": "Play with this deck.",
    "list": "Show the deck.",
    "items": "Show what can be added. Narrow it with a word: items shield",
    "add": "add ITEM puts in a copy.",
    "remove": "remove ITEM takes one out.",
    "clear": "Start from an empty deck.",
    "save": "save FILE writes the deck as TOML, for --deck FILE.",
    "back": "Leave the deck as it was.",
}


class Builder:
    def __init__(self, console: Console, content: Content, cards: dict[str, int]) -> None:
        self._console = console
        self._content = content
        self._cards = {item: copies for item, copies in cards.items() if copies}
        self._items = [item.id for item in content.item.values() if not item.great]

    def build(self) -> dict[str, int] | None:
        """A legal deck, or None if the player backs out."""
        gear = self._content.settings.gear
        self._console.show(
            [
                f"A deck has {gear.fewest} to {gear.most} cards and {gear.points} points, with at "
                f"most {gear.copies} copies of an item and {gear.artifacts} Artifacts. It now has:",
                ", ".join(map(self._counted, self._cards)) or "nothing",
            ]
        )
        options = [Option(*action) for action in _ACTIONS.items()]
        prompt = Prompt("Deck> ", options, None, self._bar, self._complete, self._describe, "deck")
        while (done := answer_to(self._console, prompt, self._do)) not in ("done", "back"):
            pass
        return self._cards if done == "done" else None

    def _do(self, line: str) -> str:
        first, *rest = line.split(maxsplit=1)
        action, argument = pick("action", first, list(_ACTIONS)), "".join(rest)
        if action in ("add", "remove", "save") and not argument:
            raise RealmError(_ACTIONS[action])
        if action in ("add", "remove"):
            argument = self._item(argument, self._choices(action))
            self._change(argument, 1 if action == "add" else -1)
        elif action in ("list", "items"):
            self._list(self._choices("add" if action == "items" else "remove"), argument)
        elif action == "clear":
            self._cards.clear()
        elif action == "save":
            self._save(argument.strip('"'))
        elif action == "done" and (faults := gear_faults(self._content, self._cards)):
            raise RealmError(" ".join(faults))
        return action if action in ("done", "back") else f"{action} {argument}".strip()

    def _item(self, typed: str, choices: list[str]) -> str:
        if number_in(typed) is not None:
            raise RealmError("The cards are not numbered. Type the card's name.")
        known = spellings(named(self._content.item[item] for item in choices))
        found = [typed] if typed in choices else known.get(letters(typed), [typed])
        return pick("item", found[0] if len(found) == 1 else typed, choices)

    def _choices(self, action: str) -> list[str]:
        return self._items if action == "add" else list(self._cards)

    def _change(self, item: str, by: int) -> None:
        self._cards[item] = self._cards.get(item, 0) + by
        if not self._cards[item]:
            del self._cards[item]
        faults = gear_faults(self._content, self._cards)
        self._console.show([self._bar(), *([("warn", fault)] for fault in faults)])

    def _list(self, items: list[str], word: str) -> None:
        entries = [Option(self._counted(item), self._details(item)) for item in items]
        wanted = re.compile(rf"\b{re.escape(word)}", re.IGNORECASE)
        entries = [entry for entry in entries if wanted.search(" ".join(entry))]
        self._console.show(listing(entries, self._console.screen(), numbers=False) or ["None."])

    def _save(self, file: str) -> None:
        path = home_expanded(file if file.endswith(".toml") else f"{file}.toml")
        lines = [f"{_key(item)} = {copies}\n" for item, copies in sorted(self._cards.items())]
        write_new(path, "".join(["[cards]\n", *lines]).encode())
        again = realm_command("play", "--deck", str(path))
        self._console.show([f"Written. To use it again: {again}"])

    def _counted(self, item: str) -> str:
        copies = self._cards.get(item, 0)
        return f"{item} x{copies}" if copies > 1 else item

    def _details(self, item: str) -> str:
        content, card = self._content, self._content.item[item]
        cost = count(deck_points(content, {item: 1}), "point")
        return f"{cost}; {card.class_} {card.slot or 'item'}: {ware_gist(content, item)}"

    def _bar(self) -> str:
        gear = self._content.settings.gear
        return (
            f"{sum(self._cards.values())} cards ({gear.fewest} to {gear.most}), "
            f"{deck_points(self._content, self._cards)} of {gear.points} points."
        )

    def _complete(self, typed: str) -> list[str]:
        if " " not in typed.lstrip():
            return matches(typed, _ACTIONS)
        lines = (f"{verb} {item}" for verb in ("add", "remove") for item in self._choices(verb))
        return matches(typed, lines)

    def _describe(self, line: str) -> str:
        return _ACTIONS.get(line) or self._details(line.split(maxsplit=1)[1])


def _key(item: str) -> str:
    return item if re.fullmatch(r"[A-Za-z0-9_-]+", item) else json.dumps(item, ensure_ascii=False)
