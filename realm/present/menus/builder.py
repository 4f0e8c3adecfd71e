"""Building a gear deck card by card."""

import re

from realm.adventure.items.decks import deck_points
from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.model.content import Content
from realm.present.blocks import Block, Prose, Row, Table, prose
from realm.present.input.short_forms import number_in
from realm.present.input.spelling import letters, named, spellings
from realm.present.menus.decks import NO_FILES, DeckFiles, gear_faults
from realm.present.menus.questions import Flow, Question, offer, pick
from realm.present.page import Action, Page
from realm.present.text import styled
from realm.prose.cards import ware_gist
from realm.prose.words import count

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


def build_deck(
    content: Content, cards: dict[str, int], files: DeckFiles
) -> Flow[dict[str, int] | None]:
    """A legal deck, or None if the player backs out."""
    builder = _Builder(content, cards, files)
    while (action := (yield Question(builder.page(), builder.do))) not in ("done", "back"):
        pass
    return builder.cards if action == "done" else None


class _Builder:
    def __init__(self, content: Content, cards: dict[str, int], files: DeckFiles) -> None:
        self._content, self._files = content, files
        # Where there are no files there is no prompt either, and each change has its button.
        self._clicked = files is NO_FILES
        self.cards = {item: copies for item, copies in cards.items() if copies}
        self._items = [item.id for item in content.item.values() if not item.great]
        self._details = {item: self._gist(item) for item in (*self._items, *self.cards)}
        # What the last line asked to see.
        self._shown: Block | None = None

    def page(self) -> Page:
        content, gear = self._content, self._content.settings.gear
        rules = (
            f"A deck has {gear.fewest} to {gear.most} cards and {gear.points} points, with at "
            f"most {gear.copies} copies of an item and {gear.artifacts} Artifacts."
        )
        held = f"It now has: {', '.join(map(self._counted, self.cards)) or 'nothing'}."
        faults = [styled("warn", fault) for fault in gear_faults(content, self.cards)]
        blocks = [self._shown] if self._shown else prose([rules, held, *faults])
        typed = ("add", "remove", "save", "items") if self._clicked else ()
        words = {word: gist for word, gist in _ACTIONS.items() if word not in typed}
        page = offer("deck", "Your deck", words, None, blocks)
        changes = [
            Action(
                Move(f"{verb} {item}"),
                f"{verb.title()} {content.item[item].name}",
                (f"{self.cards[item]} held; " if self._clicked and item in self.cards else "")
                + self._details[item],
            )
            for verb in ("add", "remove")
            for item in self._choices(verb)
        ]
        status = (
            f"{sum(self.cards.values())} cards ({gear.fewest} to {gear.most})",
            f"{deck_points(content, self.cards)} of {gear.points} points",
        )
        return page._replace(actions=[*page.actions, *changes], status=status)

    def do(self, line: str) -> tuple[str, str]:
        first, *rest = line.split(maxsplit=1)
        action, argument = pick("action", first, list(_ACTIONS)), "".join(rest)
        shown: Block | None = None
        if action in ("add", "remove", "save") and not argument:
            raise RealmError(_ACTIONS[action])
        if action in ("add", "remove"):
            argument = self._item(argument, self._choices(action))
            self.cards[argument] = self.cards.get(argument, 0) + (1 if action == "add" else -1)
            self.cards = {item: copies for item, copies in self.cards.items() if copies}
        elif action in ("list", "items"):
            shown = self._list(self._choices("add" if action == "items" else "remove"), argument)
        elif action == "clear":
            self.cards = {}
        elif action == "save":
            shown = Prose(self._files.write(argument.strip('"'), self.cards))
        elif action == "done" and (faults := gear_faults(self._content, self.cards)):
            raise RealmError(" ".join(faults))
        self._shown = shown
        return f"{action} {argument}".strip(), action

    def _item(self, typed: str, choices: list[str]) -> str:
        if number_in(typed) is not None:
            raise RealmError("The cards are not numbered. Type the card's name.")
        known = spellings(named(self._content.item[item] for item in choices))
        found = [typed] if typed in choices else known.get(letters(typed), [typed])
        return pick("item", found[0] if len(found) == 1 else typed, choices)

    def _choices(self, action: str) -> list[str]:
        return self._items if action == "add" else list(self.cards)

    def _list(self, items: list[str], word: str) -> Block:
        wanted = re.compile(rf"\b{re.escape(word)}", re.IGNORECASE)
        rows = [
            Row(styled("move", self._counted(item)), note=self._details[item], entry=("item", item))
            for item in items
            if wanted.search(f"{item} {self._details[item]}")
        ]
        return Table("", rows) if rows else Prose("None.")

    def _counted(self, item: str) -> str:
        copies = self.cards.get(item, 0)
        name = self._content.item[item].name if self._clicked else item
        return f"{name} x{copies}" if copies > 1 else name

    def _gist(self, item: str) -> str:
        content, card = self._content, self._content.item[item]
        cost = count(deck_points(content, {item: 1}), "point")
        return f"{cost}; {card.class_} {card.slot or 'item'}: {ware_gist(content, item)}"
