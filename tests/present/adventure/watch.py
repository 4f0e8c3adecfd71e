"""Adventures played from their pages, with everything that a player could be shown."""

from realm.adventure.options import AdventureOptions
from realm.core.rng import Rng
from realm.present.spoken import gist, lines
from realm.present.text import spoken
from realm.session.session import Session
from tests.adventure.vale import begin
from tests.present.kit import Player

PAGES = (
    "sheet", "inventory", "hand", "journal", "map", "look", "market", "tavern", "board", "why",
    "decks",
)  # fmt: skip


class Watch(Player):
    def __init__(self, session):
        super().__init__(session)
        self._tell, self.types = session.listener, {type(event) for event in session.opening}
        session.listener = self.hear

    @classmethod
    def start(cls, content, seed, **options):
        return cls(Session.start("adventure", content, seed, AdventureOptions(**options)))

    @classmethod
    def story(cls, *cards, extra="", heroes=()):
        """The small realm of the rules' stories, with these cards on top of the deck."""
        told = begin(extra, *heroes).deal(*cards)
        watch = cls.start(told.content, 0, heroes=heroes)
        watch.state.encounters = told.state.encounters
        return watch

    @property
    def game(self):
        return self.session.game

    @property
    def state(self):
        return self.game.state

    @property
    def presenter(self):
        return self.screen.presenters.of(self.game).presenter

    def hear(self, events):
        self.types.update(type(event) for event in events)
        self._tell(events)

    def type(self, line):
        """What a line brings up, in plain sentences."""
        self.answer = answer = self.screen.answer(line)
        said = lines([*self.screen.news(), *answer.remark])
        said += [self.scene()] if answer.moved or answer.opened else []
        return "\n".join([*said, *filter(None, [answer.error])])

    def scene(self):
        """The page, with what is closed on it."""
        page = self.page()
        closed = [f"{a.label}: {spoken(gist(a))}" for a in page.actions if a.closed and not a.first]
        return "\n".join([page.title, *lines(page.blocks), *closed])

    def numbered(self):
        return [option for option in self.options() if option != "moves"]

    def detail(self, line):
        return spoken(self.screen.action(self.game.read(line)).detail)

    def warning(self, line):
        return self.presenter.warning(self.game, self.game.read(line))

    def wander(self, moves, seed):
        """Play at random, and yield all the text on offer."""
        rng = Rng(seed)
        for _ in range(moves):
            yield self.scene()
            if not (legal := self.session.legal()):
                return
            yield self.status()
            options = [action for action in self.page().numbered() if not action.closed]
            for action in (*options, self.screen.action(rng.choice(self.game.legal()))):
                yield f"{action.label}: {spoken(action.detail)}"
            yield self.type(rng.choice(PAGES))
            typed = [str(action.command) for action in options if action.command.verb != "moves"]
            yield self.type("concede" if "concede" in legal else rng.choice(legal + typed * 2))
