"""All that a plot reads from a game, each thing once, so that two games can be compared by it."""

from collections.abc import Iterator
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
        self._measured: list[tuple[Measure, Fact, int]] = []
        self._remaining: dict[Step, bool] = {}
        # The last that was found to leave the same steps, which need not be gone through again.
        self._alike: _Spent | None = None

    def __missing__(self, fact: Fact) -> int:
        word, ref = fact
        if word == OPENING:
            now: int = ref in self._opening
        else:
            measure = MEASURES.get(word) or _UNTESTED[word]
            now = measure(self.game, self._context, ref)
            self._measured.append((measure, fact, now))
        self[fact] = now
        return now

    def changed_in(self, other: "Readings") -> Iterator[Fact]:
        """Of the facts that were read here, those that differ in another game."""
        for card in self._opening ^ other._opening:
            if (OPENING, card) in self:
                yield OPENING, card
        game, context = other.game, other._context
        for measure, fact, then in self._measured:
            if measure(game, context, fact[1]) != then:
                yield fact

    def same_steps_in(self, other: "Readings") -> bool:
        """Whether each step that was asked about here has the same standing in another game."""
        if other._spent not in (self._alike, self._spent):
            if any(other._remains(step) != was for step, was in self._remaining.items()):
                return False
            self._alike = other._spent
        return True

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
