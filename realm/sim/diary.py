"""What happens in an adventure, noted down as it is played."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from realm.adventure import events as told
from realm.adventure.campaigns.campaign import score
from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import own_stat, stat
from realm.adventure.scenes.events import SceneOpened
from realm.combat.events import FightStart, TrickPlayed
from realm.core.events import Event
from realm.model.characters import STATS

# A stat that should come only late in a campaign.
HIGH_STAT = 5
CAUSES = ("goals", "death", "time", "story", "unfinished")


class Story(NamedTuple):
    """How an adventure ended. `cause` is one of `CAUSES`.

    `high_own` and `high_total` are the days on which a stat first reached `HIGH_STAT`: without
    bonuses, and with. `fights` counts those that asked for a move, and `cards` all that were dealt.
    `dry_day` is the first on which a hero had no gear card left to draw.
    """

    cause: str
    day: int
    level: int
    score: int
    high_own: int | None
    high_total: int | None
    fights: int
    cards: int
    monsters: int
    scenes: frozenset[str]
    gold: int
    dry_day: int | None


class Diary:
    """`census` counts (what, card): `dealt`, `fought` and `killer` each time it happens, and
    `met`, `held`, `used`, `scene`, `choice` and `ending` once a game."""

    def __init__(self, game: Adventure) -> None:
        self.game = game
        self.census: Counter[tuple[str, str]] = Counter()
        self._high_own: int | None = None
        self._high_total: int | None = None
        self._dry_day: int | None = None
        self._meeting: tuple[int, str] | None = None
        self._fights = 0
        for hero in game.state.heroes:
            for item in hero.items():
                self._hold(item)
            for item in hero.equipped.values():
                self.census["used", item] = 1

    def note(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.type in _NOTES:
                _NOTES[event.type](self, event)
        # A fight that is still on when a move is over is one that asks for the next. An approach
        # that fails, or leaves some of the band, gives a new battle but is the same meeting.
        battle = self.game.state.battle
        meeting = (self.game.state.turn, battle.place) if battle else None
        self._fights += meeting not in (None, self._meeting)
        self._meeting = meeting

    def close(self) -> Story:
        game, state = self.game, self.game.state
        self._weigh_stats(game.day)
        self.census.update(("killer", line.card) for line in state.annals if line.kind == "death")
        day = min(game.day, state.last_day or game.day)
        level = max(hero.level for hero in state.heroes)
        cause = state.ending or "unfinished"
        dealt = {card: n for (what, card), n in self.census.items() if what == "dealt"}
        self.census.update(("scene", key) for key in state.story.opened)
        self.census.update(("choice", key) for key in state.story.chosen)
        if state.story.ending:
            self.census["ending", state.story.ending] = 1
        return Story(
            cause,
            day,
            level,
            score(game),
            self._high_own,
            self._high_total,
            fights=self._fights,
            cards=sum(dealt.values()),
            monsters=sum(n for card, n in dealt.items() if card in game.content.monster),
            scenes=frozenset(state.story.opened),
            gold=state.tally["gold"],
            dry_day=self._dry_day,
        )

    def _dawn(self, dawn: told.Dawn) -> None:
        day = max(1, dawn.day - 1)
        self._weigh_stats(day)
        # A tale that refills the deck overnight comes in time.
        if not self._dry_day and any(h.played and not h.deck.cards() for h in self.game.living()):
            self._dry_day = day

    def _weigh_stats(self, day: int) -> None:
        game = self.game
        for hero in game.state.heroes:
            if not self._high_own and any(own_stat(game, hero, s) >= HIGH_STAT for s in STATS):
                self._high_own = day
            if not self._high_total and any(stat(game, hero, s) >= HIGH_STAT for s in STATS):
                self._high_total = day

    def _hold(self, card: str | None) -> None:
        if item := self.game.content.item.get(card or ""):
            self.census["held", item.id] = 1
            # What is neither worn nor used up does its work by being carried, or sold.
            if not (item.slot or item.field or item.fight):
                self.census["used", item.id] = 1

    def _use(self, card: str) -> None:
        if card in self.game.content.item:
            self.census["held", card] = self.census["used", card] = 1

    def _meet(self, card: str) -> None:
        self.census["met", card] = 1

    def _dealt(self, deal: told.Deal) -> None:
        for reveal in deal.revealed:
            if reveal.fate == "kept":
                self.census["dealt", reveal.card] += 1
                self._meet(reveal.card)

    def _fought(self, start: FightStart) -> None:
        for card in dict.fromkeys(foe.card for foe in start.members if foe.role == "monster"):
            self.census["fought", card] += 1
            self._meet(card)


_NOTES: dict[str, Callable[[Diary, Any], None]] = {
    told.Dawn.type: Diary._dawn,
    told.Deal.type: Diary._dealt,
    FightStart.type: Diary._fought,
    told.SiteFound.type: lambda diary, e: None if e.rumoured else diary._meet(e.card),
    SceneOpened.type: lambda diary, e: diary._meet(e.scene),
    told.Met.type: lambda diary, e: diary._meet(e.card),
    told.QuestBegan.type: lambda diary, e: diary._meet(e.card),
    told.Gained.type: lambda diary, e: diary._hold(e.card if e.kind == "item" else None),
    told.Loot.type: lambda diary, e: diary._hold(e.item),
    told.Paid.type: lambda diary, e: diary._hold(e.card if e.for_ == "ware" else None),
    told.Handled.type: lambda diary, e: diary._use(e.item) if e.how == "equipped" else None,
    told.Used.type: lambda diary, e: diary._use(e.card),
    TrickPlayed.type: lambda diary, e: diary._use(e.card),
}
