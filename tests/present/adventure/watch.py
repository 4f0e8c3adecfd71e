"""Games played under a presenter, with everything that a player could be shown."""

from realm.shell.choices import described, numbered
from realm.shell.commands import commands_of
from realm.shell.interpreter import Interpreter
from realm.shell.narrator import Narrator

from realm.adventure.options import AdventureOptions
from realm.core.rng import Rng
from realm.present.presenters import Stage
from realm.session.session import Session
from realm.terminal.layout import cells, flat
from realm.terminal.text import Screen
from tests.adventure.vale import begin

PLAIN, DRAWN = Screen(), Screen(plain=False, unicode=True)
PAGES = (
    "sheet",
    "inventory",
    "hand",
    "journal",
    "map",
    "look",
    "market",
    "tavern",
    "board",
    "why",
    "decks",
)


class Watch:
    def __init__(self, session, screen=PLAIN):
        self.session, self.stage = session, Stage(session, screen)
        self.narrator, self.types = Narrator(self.stage), set()
        session.listener = self._hear
        self._hear(session.opening)

    @classmethod
    def start(cls, content, seed, screen=PLAIN, **options):
        return cls(Session.start("adventure", content, seed, AdventureOptions(**options)), screen)

    @classmethod
    def story(cls, *cards, extra="", heroes=(), screen=PLAIN):
        """The small realm of the rules' stories, with these cards on top of the deck."""
        told = begin(extra, *heroes).deal(*cards)
        watch = cls.start(told.content, 0, screen, heroes=heroes)
        watch.state.encounters = told.state.encounters
        watch.narrator.take(0)
        return watch

    @property
    def game(self):
        return self.session.game

    @property
    def state(self):
        return self.game.state

    def _hear(self, events):
        self.types.update(type(event) for event in events)
        self.narrator.hear(events)

    def type(self, line):
        """What a line brings to the screen."""
        answer = Interpreter(self.stage).answer(line)
        lines = [*self.narrator.take(0), *(answer.reply.lines if answer.reply else ())]
        return "\n".join([*map(flat, lines), *filter(None, [answer.error])])

    def scene(self):
        presenter, game = self.stage.front()
        return "\n".join(map(flat, presenter.scene(game, 0)))

    def detail(self, option):
        return described(self.stage, commands_of(self.stage), option).detail

    def wander(self, moves, seed):
        """Play at random, and yield all the text on offer."""
        rng = Rng(seed)
        for _ in range(moves):
            presenter, game = self.stage.front()
            yield self.scene()
            if not (legal := self.game.legal()):
                return
            status = presenter.status(game, 0)
            assert cells(status) < self.stage.screen.width
            yield status
            options = numbered(self.stage)
            yield from map(self.detail, [*options, rng.choice(legal)])
            yield self.type(rng.choice(PAGES))
            yield self.type("concede" if "concede" in legal else rng.choice(legal + options * 2))
