"""Pages in a pack's own words, and lines that are typed in them."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any, TypeVar, get_args

from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.model.content import Content
from realm.model.wording import FORMS
from realm.present.blocks import Figure
from realm.present.map_block import KEY_WORDS, Map, MarkKind
from realm.present.menus.questions import Flow, Question
from realm.present.page import Action
from realm.present.presenters import Presenters
from realm.prose.wording import Wording

T = TypeVar("T")

# The fields of pages and blocks that a program reads.
_DATA = frozenset(
    {"id", "kind", "role", "entry", "terrain", "terrain_entry", "colour", "moves", "clearing"}
    | {
        "edge",
        "ends",
        "run",
        "here",
        "focus",
        "hex",
        "centre",
        "position",
        "asking",
        "path",
        "renamed",
    }
)
# The commands that are followed by one of our words, and not by an id.
_TOPICAL = ("help", "?", "why")
_ROLE = re.compile(r"[a-z_-]*")


class _Retold(str):
    """One page can be built from the parts of another, and no word is renamed twice."""

    __slots__ = ()


class Retelling:
    def __init__(
        self, content: Content, names: Iterable[str], commands: Collection[str], *, typed: bool
    ) -> None:
        """`commands` has every first word. If `typed`, the moves on a page are renamed too."""
        self._wording, self._commands, self.typed = Wording(content, names), commands, typed
        # Where a new word has one form for several of ours, it means the plainest.
        plain = {forms[0] for forms in FORMS.values()}
        renamed = sorted(self._wording.renamed.items(), key=lambda pair: pair[0] not in plain)
        self._old = {new.casefold(): old for old, new in reversed(renamed)}
        key = ((word, self._wording(word)) for word in (*get_args(MarkKind), *KEY_WORDS))
        self._key = [(old, new) for old, new in key if old != new]
        self._verbs = {
            old: new.replace(" ", "-")
            for new, old in self._old.items()
            if old in commands and new not in commands
        }

    def retold(self, part: T) -> T:
        told: T = self._retold(part)
        return told

    def _retold(self, part: Any) -> Any:
        match part:
            case _Retold():
                return part
            case str():
                return _Retold(self._wording(part))
            case Move():
                return self._move(part) if self.typed else part
            case Figure(label=label) if not isinstance(label, _Retold):
                number = part.value if part.most is None else part.most
                return part._replace(label=_Retold(self._wording(label, f"{number} ")))
            case Action(typed=line) if line and not isinstance(line, _Retold):
                return self._retold(part._replace(typed=_Retold(self._line(line))))
            case Map(renamed=()) if self._key:
                return self._retold(part._replace(renamed=self._key))
            case tuple() if hasattr(part, "_fields"):
                named: Any = part
                shown = {
                    name: value for name, value in named._asdict().items() if name not in _DATA
                }
                return named._replace(**{name: self._retold(v) for name, v in shown.items()})
            case ("move", str(line)) if isinstance(part, tuple) and not isinstance(line, _Retold):
                return "move", _Retold(self._line(line))
            case (str(role), str(words)) if isinstance(part, tuple) and _ROLE.fullmatch(role):
                return role, self._retold(words)
            case list() | tuple():
                return [self._retold(each) for each in part]
            case dict():
                return {name: self._retold(each) for name, each in part.items()}
        return part

    def _move(self, move: Move) -> Move:
        if move.verb in _TOPICAL and (topic := self._wording.renamed.get(move.arg)):
            return move._replace(args=(topic, *move.args[1:]))
        return move._replace(verb=self._verbs.get(move.verb, move.verb))

    def _line(self, line: str) -> str:
        """Something to type: its ids stay, and the capitals that stand for them are words."""
        words = line.split(" ")
        if words[0] in _TOPICAL:
            words = self._wording(line).split(" ")
        first = int(words[0].rstrip(".").isdigit() and len(words) > 1)
        words[first] = self._verbs.get(words[first], words[first])
        return " ".join(
            self._wording(word.lower(), "1 ").upper() if word.isupper() else word for word in words
        )

    def understood(self, line: str) -> str:
        """The line in the engine's words. An old word, or the start of one, is what it was."""
        words = line.split()
        for old, new in self._verbs.items():
            length = new.count("-") + 1
            for taken in {1, length}:
                if "-".join(words[:taken]).casefold() == new:
                    return " ".join([old, *words[taken:]]) + " " * line.endswith(" ")
        first = "".join(words[:1]).casefold()
        for taken in (len(words), 2) if first in _TOPICAL else ():
            if topic := self._old.get(" ".join(words[1:taken]).casefold()):
                return " ".join([first, topic, *words[taken:]])
        begun = self._begun(first)
        if len(begun) == 1 and not any(word.startswith(first) for word in self._commands):
            return begun[0] + line.lstrip()[len(words[0]) :]
        return line

    def meant(self, move: Move) -> Move:
        """A move as it was shown, as the engine knows it."""
        if move.verb in _TOPICAL and (topic := self._old.get(move.arg.casefold())):
            return move._replace(args=(topic, *move.args[1:]))
        old = (old for old, new in self._verbs.items() if new == move.verb)
        return move._replace(verb=next(old, move.verb))

    def readings(self, typed: str) -> list[str]:
        """What to complete for a half-typed line."""
        return list(dict.fromkeys([self.understood(typed).lstrip(), *self._begun(typed.lstrip())]))

    def _begun(self, typed: str) -> list[str]:
        """The commands whose new words start like this."""
        return [old for old, new in self._verbs.items() if typed and new.startswith(typed.lower())]


def for_game(presenters: Presenters, commands: Iterable[str], *, typed: bool) -> Retelling:
    session = presenters.session
    presenter = presenters.of(session.game).presenter
    verbs = [verb for verb in presenter.verbs if not presenter.lacks(verb)]
    names = getattr(session.options, "names", ())
    return Retelling(session.game.content, names, {*verbs, *commands}, typed=typed)


def retold_menu(flow: Flow[None], retelling: Callable[[], Retelling]) -> Flow[None]:
    """Each question has a retelling of its own, since an answer may give a hero a name."""
    answer = None
    while True:
        try:
            page, read = flow.send(answer)
        except StopIteration:
            return
        words = retelling()
        shown = words.retold(page)
        if words.typed:
            shown = shown._replace(asking=words.retold(page.asking))
        answer = yield Question(shown, partial(_read, words, read, page.asking))


def _read(
    words: Retelling, read: Callable[[str], tuple[str, Any]], asking: str, line: str
) -> tuple[str, Any]:
    try:
        return read(words.understood(line) if asking == "Choice" else line)
    except RealmError as error:
        raise RealmError(words.retold(str(error))) from None
