"""A game in play before a front end that is clicked, and all that its screen shows."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from typing import Any

from realm.adventure.scenes.events import SceneOpened
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.core.moves import Move
from realm.present.actions import MORE, QUIT
from realm.present.app.library import Library
from realm.present.app.scene import Prompt, Scene
from realm.present.blocks import Block, Card, Cards, Passage, Prose, prose, retells
from realm.present.bugs import guarded
from realm.present.commands import PAGE
from realm.present.fight.base import FightingPresenter
from realm.present.menus.fame import hall_of_fame
from realm.present.page import Action, Page
from realm.present.playing import Playing
from realm.present.presenter import Command, Reply
from realm.present.screen import Answer
from realm.present.text import spans
from realm.session.session import Session

MENU = Action(QUIT, "Menu", "Go back to the menu.")
_LOGGED = 60
_KEEPSAKES = Move("chronicle"), Move("fame")


class Sitting:
    def __init__(self, session: Session, library: Library) -> None:
        self.session, self._library = session, library
        self.playing = Playing(
            session,
            self._keepsakes() if session.game.name == "adventure" else (),
            attended=True,
            how_to_load="choose Load in the menu, then {}.".format,
        )
        # A log for each seat, since it tells of the cards that the seat has drawn.
        self._logs: dict[int | None, deque[Block]] = defaultdict(lambda: deque(maxlen=_LOGGED))
        # What the position's page is telling, which joins the log once a move has left it behind.
        self._passages: list[Passage] = []
        # For `take_over`: the last scenes, the last news, and the command whose page is open.
        self._opened: deque[SceneOpened] = deque(maxlen=_LOGGED)
        self._news: Sequence[Block] = ()
        self._asked: Move | None = None

    def opening(self) -> Scene:
        session, playing = self.session, self.playing
        title = playing.presenters.of(session.game).title
        greeting = Prose([("title", title), ("", f", seed {session.seed}.")])
        return self.scene(Answer(events=session.opening), [greeting, *playing.greeting()[1:]])

    def take_over(self, old: "Sitting") -> Scene:
        """Go on from a sitting of the same position under other packs, in their words."""
        from realm.present.app.rewording import Rewording

        rewording, playing = Rewording(old.playing, self.playing, old._opened), self.playing
        self._opened += rewording.opened
        for seat, log in old._logs.items():
            self._logs[seat] += rewording.blocks(log)
        playing.seated = old.playing.seated
        if playing.handing_over:
            return self.scene(Answer())
        self._passages = _passages(playing.page(whole=True))
        answer = playing.answer(str(old._asked)) if old._asked else Answer()
        answer.error = None
        scene = self.scene(answer)
        self._news = list(rewording.blocks(old._news))
        return scene._replace(news=self._news)

    def scene(self, answer: Answer, before: Sequence[Block] = ()) -> Scene:
        session, playing = self.session, self.playing
        reader = playing.seated
        news = [*before, *playing.news()]
        if answer.moved and session.outcome():
            news += prose(self._library.commemorate(session))
        log = self._logs[reader if playing.handing_over else playing.seated]
        page = playing.page(whole=True)
        if answer.moved or before:
            log += [*self._passages, *answer.remark]
            self._passages = _passages(page)
            news = [each for each in news if not any(retells(each, p) for p in self._passages)]
        log += news
        self._opened += (event for event in answer.events if isinstance(event, SceneOpened))
        self._news = news
        if answer.meant != PAGE:
            self._asked = answer.meant if playing.opened.reply and not answer.moved else None
        presenter, game = playing.presenters.front()
        scene = Scene(
            "ended" if session.outcome() else "game",
            self._with_numbers(page, game),
            game=game.name,
            news=news,
            remark=answer.remark,
            error=None if answer.meant == Move("no") else answer.error,
            save_error=session.save_error,
            saved=session.name,
            content=session.game.content,
        )
        if playing.handing_over:
            return scene._replace(mode="handover", tools=[MENU])
        opened, tools = playing.opened, self._tools()
        spared = {tool.command for tool in tools}
        # The page has every move, so it needs no way to list them.
        offered = [each for each in scene.page.actions if each.command != MORE]
        actions = [each for each in offered if each.first or each.command not in spared]
        actions += [playing.action(move)._replace(first=True) for move in self._further_reading()]
        actions += self._journal_parts()
        if session.outcome() and not opened.doubted:
            kept = [move for move in _KEEPSAKES if move.verb in playing.commands()]
            actions = [playing.action(move)._replace(first=True) for move in kept]
            actions.append(MENU._replace(first=True, default=True))
        # A question's last words say what to type.
        blocks = scene.page.blocks[:-1] if opened.doubted else scene.page.blocks
        return scene._replace(
            page=scene.page._replace(blocks=blocks, actions=actions),
            mode="confirm" if opened.doubted else "opened" if opened.reply else "position",
            fight=isinstance(presenter, FightingPresenter) and presenter.fight(game) is not None,
            log=list(log),
            events=self._seen(answer.events),
            panels=playing.retold(self._panels()),
            # Any line but yes answers a question with no.
            tools=() if opened.doubted else tools,
            prompts=() if opened.doubted else self._prompts(),
        )

    def _with_numbers(self, page: Page, game: AnyGame) -> Page:
        """A ware's card, which is bare in a terminal, says what its button does."""
        from realm.adventure.game import Adventure
        from realm.present.adventure.wares import sized_rules

        if not isinstance(game, Adventure):
            return page

        dear = {action.command.words()[-1] for action in page.actions if action.price}

        def sized(card: Card) -> Card:
            if not (entry := card.entry):
                return card
            # Not by the label, since a pack may have its own word for gold.
            priced = [figure.most for figure in card.figures] == [None]
            if priced and entry[1] in dear:
                card = card._replace(tags=[*card.tags, ("bad", "too dear")])
            if card.rules:
                return card
            rules = sized_rules(game, game.hero, *entry, priced)
            return card._replace(rules=[self.playing.retold(rule) for rule in rules])

        blocks = [
            each._replace(cards=[*map(sized, each.cards)]) if isinstance(each, Cards) else each
            for each in page.blocks
        ]
        return page._replace(blocks=blocks)

    def route(self, place: str) -> dict[str, Any] | None:
        from realm.present.adventure.map.route import route
        from realm.present.adventure.presenter import AdventurePresenter
        from realm.present.page import as_data

        presenter, game = self.playing.presenters.layers()[-1]
        if not isinstance(presenter, AdventurePresenter) or self.playing.handing_over:
            return None
        found: dict[str, Any] | None = as_data(self.playing.retold(route(presenter, game, place)))  # type: ignore[arg-type]
        return found

    def _further_reading(self) -> list[Move]:
        """The pages of help that an open page tells the player to type for."""
        reply = self.playing.opened.reply
        texts = [block.text for block in reply.blocks if isinstance(block, Prose)] if reply else []
        quoted = (words for text in texts for role, words in spans(text) if role == "move")
        topics = [words.removeprefix("help ") for words in quoted if words.startswith("help ")]
        return [Move("help", (topic,)) for topic in dict.fromkeys(topics)]

    def _journal_parts(self) -> list[Action]:
        """An open journal names its parts to be typed, so each needs a button."""
        if not (self._asked and self._asked.verb == "journal"):
            return []
        from realm.adventure.game import Adventure
        from realm.present.adventure.journal import part_names
        from realm.present.adventure.presenter import AdventurePresenter

        presenter, game = self.playing.presenters.layers()[-1]
        if not (isinstance(presenter, AdventurePresenter) and isinstance(game, Adventure)):
            return []
        return [
            self.playing.retold(Action(Move.of("journal", part), f"Journal: {part}", first=True))
            for part in part_names(presenter.position(game))
        ]

    def _tools(self) -> list[Action]:
        playing = self.playing
        commands = playing.commands().items()
        names = [name for name, bound in commands if bound.command.always or name == "why"]
        tools = [playing.action(Move(name)) for name in names]
        if not self.session.can_undo():
            tools = [playing.without_undo(tool) for tool in tools]
        return [*tools, MENU]

    def _prompts(self) -> list[Prompt]:
        prompts = [
            Prompt("help", "Look up", "A rule, a move or a card"),
            Prompt("save", "Save as", "A new name for the save"),
        ]
        if not self.session.ironman:
            prompts.append(Prompt("checkpoint", "Keep a checkpoint", "A label for this position"))
        return prompts

    def _panels(self) -> dict[str, Sequence[Block]]:
        presenter, game = self.playing.presenters.layers()[-1]
        panels: Mapping[str, Sequence[Block]] = guarded(
            lambda: presenter.panels(game), lambda bug: {"bug": [Prose(bug)]}
        )
        return {name: blocks for name, blocks in panels.items() if blocks}

    def _seen(self, events: Sequence[Event]) -> list[dict[str, Any]]:
        """Where several share the screen, only what all of them saw alike."""
        first, *others = self.playing.presenters.humans
        return [
            seen.to_json()
            for event in events
            if (seen := event.seen_by(first)) and all(event.seen_by(s) == seen for s in others)
        ]

    def _keepsakes(self) -> list[Command]:
        def chronicle(game: AnyGame, _: Move) -> Reply:
            from realm.present.adventure.chronicle import annals
            from realm.present.app.markdown import titled_blocks

            title, blocks = titled_blocks(annals(game))
            return Reply(blocks, title)

        def fame(*_: object) -> Reply:
            return Reply([hall_of_fame(self._library.fame())], "Hall of fame")

        return [
            Command("chronicle", "chronicle", "The story so far.", chronicle, always=True),
            Command("fame", "fame", "The hall of fame.", fame, in_full=True),
        ]

    def is_saved(self) -> bool:
        """A save that failed is tried once more."""
        try:
            if self.session.save_error:
                self.session.save()
        except RealmError:
            return False
        return True


def _passages(page: Page) -> list[Passage]:
    passages = [block for block in page.blocks if isinstance(block, Passage)]
    return [passage._replace(title=passage.title or page.title) for passage in passages]
