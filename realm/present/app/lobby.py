"""From the main menu to a game that is ready to play."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from realm.adventure.options import AdventureOptions
from realm.core.errors import RealmError, Refused
from realm.model.content import Content
from realm.present.app.duel_deck import ask_deck
from realm.present.app.library import Library
from realm.present.app.setup import ClickedSetup
from realm.present.blocks import prose
from realm.present.menus.decks import NO_FILES
from realm.present.menus.fame import hall_of_fame
from realm.present.menus.main import main_menu
from realm.present.menus.questions import Back, Flow, choose
from realm.present.menus.tavern import TavernChoice, game_options, seats, set_up_tavern
from realm.present.presenters import worded
from realm.session.session import Session
from realm.session.starts import TUTORIAL_SEED, daily_seed, fresh_seed
from realm.storage.saves.document import Listed
from realm.storage.saves.errors import Unplayable


class Wishes(NamedTuple):
    """What the command line or the address has settled about the first adventure."""

    options: AdventureOptions = AdventureOptions()
    seed: int | None = None
    ironman: bool = False
    save: str | None = None


class Lobby:
    def __init__(self, library: Library, wishes: Wishes) -> None:
        self._library, self._wishes = library, wishes
        # The packs that the questions are about; None in the main menu.
        self.content: Content | None = None
        # The tavern game that was just played, and how to start another like it.
        self._again: tuple[str, Callable[[], Session]] | None = None

    def wished_for(self) -> Session | None:
        """The adventure that needs no question asked, if there is one."""
        options, seed, ironman, _ = self._wishes
        return (
            self._set_out(options, seed, ironman) if options.heroes and options.campaign else None
        )

    def encore(self, game: str) -> str | None:
        """The main menu's option that starts another game like one that has ended."""
        return "new" if game == "adventure" else "again" if self._again else None

    def visit(self) -> Flow[Session]:
        while True:
            self.content = None
            with suppress(Back):
                return (yield from self._choose())

    def _choose(self) -> Flow[Session]:
        library, again = self._library, self._again
        choice = yield from main_menu(
            library.saves(),
            lambda: hall_of_fame(library.fame()),
            again[0] if again else None,
            teach=not library.is_authored(),
        )
        if again and choice == "again":
            return again[1]()
        self._again = None
        if not isinstance(choice, str):
            return (yield from self._resume(choice))
        if choice == "tutorial":
            return self._start("adventure", library.tutorial(), AdventureOptions(), TUTORIAL_SEED)
        if choice == "tavern":
            self.content = library.tavern()
            chosen = yield from set_up_tavern(self.content, ask_deck)
            self._again = chosen.game, partial(self._sit_down, self.content, chosen)
            return self._again[1]()
        if choice not in ("new", "daily"):
            raise Back
        self.content, wishes = library.adventure(), self._wishes
        setup = ClickedSetup(self.content, wishes.options, wishes.ironman, NO_FILES)
        yield from setup.ask()
        seed = daily_seed() if choice == "daily" else wishes.seed
        return self._set_out(setup.options, seed, setup.ironman)

    def _resume(self, save: Listed) -> Flow[Session]:
        store = self._library.store
        try:
            return Session.load(save.path, store=store)
        except Unplayable as error:
            if not self._library.has_sound_copy(error.path):
                raise
            told = prose([f"{error} It has been left as it is."])
        offer = {"recover": "Play on from its previous copy, under a new name."}
        yield from choose("choice", offer, "recover", "This save cannot be played", told, back=True)
        return Session.load(save.path, previous=True, store=store)

    def _set_out(self, options: AdventureOptions, seed: int | None, ironman: bool) -> Session:
        content, save = self._library.adventure(), self._wishes.save
        try:
            session = self._start("adventure", content, options, seed, save, ironman=ironman)
        finally:
            # A name that turns out to be taken must not bar every later game.
            self._wishes = self._wishes._replace(save=None)
        self._wishes = Wishes()
        return session

    def _sit_down(self, content: Content, chosen: TavernChoice) -> Session:
        game, flags = chosen.game, dict(chosen.flags)
        opponent = flags.pop("opponent", "expert")
        options = game_options(game, content, flags, NO_FILES)
        return self._start(
            game, content, options, self._take_seed(), seats=seats(options, opponent)
        )

    def _take_seed(self) -> int | None:
        seed, self._wishes = self._wishes.seed, self._wishes._replace(seed=None)
        return seed

    def _start(
        self,
        game: str,
        content: Content,
        options: Any,
        seed: int | None,
        save: str | None = None,
        **manner: Any,
    ) -> Session:
        seed = fresh_seed() if seed is None else seed
        try:
            session = Session.start(
                game, content, seed, options, store=self._library.store, **manner
            )
        except Refused as refused:
            raise RealmError(worded(game, content, refused)) from None
        session.autosave(save)
        return session
