"""Nothing hidden is shown: not the order of a deck, another's hand or a story's bookkeeping."""

import re
from collections.abc import Iterable

from realm.authoring.lint.survey import PLAYED, Survey
from realm.core.game import AnyGame
from realm.core.rng import Rng
from realm.model.content import Content, derived
from realm.present import spoken
from realm.present.blocks import Block
from realm.present.page import Page, as_data
from realm.present.playing import Playing
from realm.present.text import spoken as bare
from realm.session.session import Session
from soak.trials import expect

# Only an id with a hyphen or a last digit can be told from English.
_ID = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)+|[a-z]+[0-9]+")
# They change the game, or think for long.
_NOT_FOR_READING = ("undo", "quit", "hint", "save", "checkpoint")


@derived
def secret_ids(content: Content) -> frozenset[str]:
    """Marks, scenes and hidden counters, unless an open card has the same id."""
    marks = {effect.ref for effect in Survey(content).effects["mark"]}
    hidden = {key for key, counter in content.counter.items() if not counter.shown}
    open_ids = {key for k in PLAYED if k not in ("scene", "counter") for key in content.table(k)}
    entries = [entry for kind in PLAYED for entry in content.table(kind).values()]
    english = " ".join(f"{entry.name} {entry.text}" for entry in entries).casefold()
    ids = frozenset(filter(_ID.fullmatch, marks | hidden | content.scene.keys()))
    return ids - open_ids - set(_ID.findall(english))


def secrets_in(text: str, content: Content) -> list[str]:
    return sorted(secret_ids(content).intersection(_ID.findall(text)))


def check_words(blocks: Iterable[Block], content: Content, *more: str) -> None:
    for line in (*spoken.lines(blocks), *more) if content.scene else ():
        expect(not secrets_in(line, content), f"a mark or a hidden id is shown: {line}")


def check_view(game: AnyGame, seat: int, rng: Rng) -> None:
    view, redealt = game.view(seat), game.imagine(seat, rng).view(seat)
    leaks = [key for key in view if view[key] != redealt.get(key)]
    expect(not leaks, f"the view of seat {seat} depends on what is hidden: {leaks}")


def check_page(session: Session, rng: Rng, reading: bool) -> None:
    """The position's page or, if `reading`, one that the player opens over it."""
    games = session.game, session.game.imagine(session.viewer, rng)
    screens = [Playing(Session(session.saved()._replace(game=game))) for game in games]
    line, answers = "page", []
    if reading:
        commands = screens[0].commands().items()
        names = [name for name, bound in commands if bound.command.run and not bound.command.steps]
        line = rng.choice([name for name in names if name not in _NOT_FOR_READING])
        answers = [screen.answer(line) for screen in screens]
    page, redealt = (screen.page(whole=True) for screen in screens)
    said = [(answer.error, as_data(answer.remark)) for answer in answers]
    same = page == redealt or as_data(page) == as_data(redealt)
    expect(same and said[:1] == said[1:], f"`{line}` depends on what is hidden")
    remark = answers[0].remark if answers else ()
    check_words([*page.blocks, *remark], session.game.content, *_labels(page))
    if not reading:
        offered = {str(action.command) for action in page.actions if not action.closed}
        expect(offered >= set(session.legal()), "the page lacks a legal move")


def _labels(page: Page) -> list[str]:
    actions = (f"{each.label} {bare(each.detail)} {each.closed}" for each in page.actions)
    return [page.title, spoken.status(page.status), *actions]
