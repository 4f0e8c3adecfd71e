"""All that a plot reads from a game, each thing once, so that two games can be compared by it."""

from functools import cached_property
from typing import NamedTuple

from realm.adventure.campaigns.campaign import chapters
from realm.adventure.game import Adventure
from realm.adventure.heroes.sheet import MEASURES, Measure
from realm.adventure.rules.context import Context
from realm.adventure.scenes.opening import SceneTask
from realm.bots.adventure.story.steps import ENDING, OPENING, Fact, Step

# More facts that no pack can test: a gear card is in the hand or the deck, a later chapter may
# bring a nemesis, and a quest has been taken up at some time.
TO_DRAW, TO_COME, TAKEN = "to draw", "to come", "taken"

_UNTESTED: dict[str, Measure] = {
    ENDING: lambda g, _c, ending: g.state.story.ending == ending,
    TO_DRAW: lambda _g, c, item: item in c.hero.hand or item in c.hero.deck.cards(),
    TO_COME: lambda g, _c, foe: any(foe in c.nemeses for c in chapters(g)[g.state.chapter + 1 :]),
    TAKEN: lambda g, _c, quest: quest in g.state.journal,
}


class _Spent(NamedTuple):
    """What tells whether a step remains."""

    uses: dict[str, int]
    due: list[str]
    opened: set[str]
    dens: list[str]
    looked: set[str]
    campaign: str
    finales: bool


class Readings(dict[Fact, int]):
    """The measure of each fact. With `finales`, a campaign's finale is a step to be taken."""

    def __init__(self, game: Adventure, finales: bool = False) -> None:
        self.game, self._context, self._finales = game, Context(game.hero), finales
        self._remaining: dict[Step, bool] = {}

    def __missing__(self, fact: Fact) -> int:
        word, ref = fact
        if word == OPENING:
            now: int = ref in self._opening
        else:
            now = (MEASURES.get(word) or _UNTESTED[word])(self.game, self._context, ref)
        self[fact] = now
        return now

    def same_steps(self, other: "Readings") -> bool:
        """Whether each step that it asked about has the same standing here."""
        return self._spent == other._spent or all(
            self._remains(step) == remains for step, remains in other._remaining.items()
        )

    def remains(self, step: Step) -> bool:
        """Whether it can still be taken."""
        if step not in self._remaining:
            self._remaining[step] = self._remains(step)
        return self._remaining[step]

    def _remains(self, step: Step) -> bool:
        spent, content, card = self._spent, self.game.content, step.card
        if step.how == "choose":
            uses = getattr(content, step.kind)[card].choices[step.word].uses
            return uses is None or spent.uses.get(f"{card}/{step.word}", 0) < uses
        if step.how == "appointment":
            return card in spent.due
        if step.kind == "scene":
            return step.how == "follow" or content.scene[card].repeat or card not in spent.opened
        if step.kind == "campaign":
            return card == spent.campaign and (spent.finales or step.how != "finale")
        if (step.how, step.kind) == ("raid", "site") and self["mapped", card]:
            return card in spent.dens
        return step.kind != "sight" or card not in spent.looked

    @cached_property
    def _spent(self) -> _Spent:
        state = self.game.state
        return _Spent(
            {**state.uses},
            [due.scene for due in state.story.appointments],
            {*state.story.opened},
            [den.card for dens in state.dens.values() for den in dens],
            {*state.geography.looked},
            state.campaign,
            self._finales,
        )

    @cached_property
    def _opening(self) -> set[str]:
        state = self.game.state
        return {
            card
            for task in (*state.agenda, *state.story.waiting)
            for card in ((task.scene,) if isinstance(task, SceneTask) else task.cards[:1])
        }
