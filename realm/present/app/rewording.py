"""What has been told already, in the words of packs that have since been edited.

Nothing is played again: a paragraph that a pack has reworded is swapped for its new form.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from realm.adventure.game import Adventure
from realm.adventure.rules.context import Context
from realm.adventure.scenes.casting import played
from realm.adventure.scenes.edits import held_still
from realm.adventure.scenes.events import SceneOpened
from realm.adventure.scenes.opening import lines_told
from realm.model.content import KINDS, Content
from realm.present.adventure.features.scenes import scene_picture, scene_text
from realm.present.adventure.presenter import AdventurePresenter
from realm.present.blocks import Block, Passage, Prose
from realm.present.playing import Playing
from realm.present.text import Text, spans
from realm.prose.words import paragraphs
from realm.storage.codec import as_written

_PROSE = ("text", "says", "success", "failure", "ending")


class Rewording:
    def __init__(self, old: Playing, new: Playing, opened: Iterable[SceneOpened]) -> None:
        before, after = old.session.game.content, new.session.game.content
        self._paragraphs: dict[str, Sequence[str]] = {}
        for was, now in _reworded(before, after):
            self._paragraphs |= _paired(*(new.retold(paragraphs(text)) for text in (was, now)))
        self._passages: list[tuple[Passage, Passage]] = []
        # The scenes that have opened, with their lines numbered as the new packs have them.
        self.opened: list[SceneOpened] = []
        for event in opened:
            if event.scene not in after.scene:
                continue
            again = event
            if before.scene[event.scene] != after.scene[event.scene]:
                again = _opened_again(before, new, event)
                self._passages.append((_passage(old, event), _passage(new, again)))
            self.opened.append(again)

    def blocks(self, told: Iterable[Block]) -> Iterator[Block]:
        for block in told:
            if isinstance(block, Passage):
                yield self._passage(block)
            elif isinstance(block, Prose):
                yield from map(Prose, self._text(block.text))
            else:
                yield block

    def _passage(self, told: Passage) -> Passage:
        for was, now in self._passages:
            if list(was.paragraphs) == list(told.paragraphs):
                title = told.title.replace(was.title, now.title, 1)
                return told._replace(title=title, paragraphs=now.paragraphs)
        return told._replace(paragraphs=[new for old in told.paragraphs for new in self._text(old)])

    def _text(self, text: Text) -> Sequence[Text]:
        if isinstance(text, str):
            return self._paragraphs.get(text, [text])
        return [[(role, self._span(words)) for role, words in spans(text)]]

    def _span(self, words: str) -> str:
        bare = words.strip()
        return words.replace(bare, " ".join(self._paragraphs.get(bare, [bare])))


def _paired(old: Sequence[str], new: Sequence[str]) -> dict[str, Sequence[str]]:
    """One for one, with any that were added after the last."""
    return {was: new[at : at + 1 if old[at + 1 :] else None] for at, was in enumerate(old)}


def _reworded(old: Content, new: Content) -> Iterator[tuple[str, str]]:
    for kind in KINDS:
        table = old.table(kind)
        for key, entry in new.table(kind).items():
            if (was := table.get(key, entry)) is not entry and was != entry:
                yield from _differences(as_written(was), as_written(entry), "")


def _differences(old: Any, new: Any, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for each in old:
            yield from _differences(old[each], new.get(each), each)
    # In a list that has grown or shrunk, nothing says which item became which.
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            yield from _differences(*pair, key)
    elif key in _PROSE and isinstance(old, str) and isinstance(new, str) and old != new:
        yield old, new
    elif key == "name" and old != new:
        # As it heads its card's text.
        yield f"{old}.", f"{new}."


def _opened_again(old: Content, new: Playing, event: SceneOpened) -> SceneOpened:
    game = new.session.game
    assert isinstance(game, Adventure)
    hero = next(hero for hero in game.state.heroes if hero.card == event.hero)
    lines = played(old, event.scene, event.roles).lines()
    held = tuple(clause for at in event.lines for clause in lines[at].if_)
    held = held_still(old, game, Context(hero, other=event.scene, roles=event.roles), held)
    told = lines_told(played(game.content, event.scene, event.roles), held)
    return SceneOpened(event.scene, event.hero, told, event.earlier, event.roles)


def _passage(playing: Playing, event: SceneOpened) -> Passage:
    presenter, game = playing.presenters.layers()[-1]
    assert isinstance(presenter, AdventurePresenter) and isinstance(game, Adventure)
    scene = game.content.scene[event.scene]
    text = scene_text(presenter.voice(game), scene, event.lines, event.earlier, event.roles)
    return playing.retold(Passage(scene.name, text, scene_picture(scene, event.roles)))
