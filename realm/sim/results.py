"""The games of a simulation, and the figures that they add up to."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from realm.core.games import DUELS, RECORDS
from realm.model.content import Content
from realm.sim.intervals import Figures, paired, paired_mean, rate
from realm.sim.plan import Plan
from realm.sim.playout import Batch, Census, Record

T = TypeVar("T")


class Results:
    """`records` has one entry a game, in order. Only the times differ from run to run."""

    def __init__(self, content: Content, plan: Plan) -> None:
        self.content = content
        self.plan = plan
        self.records: list[Record] = []
        self.census: Census = Counter()
        # By the clock, and summed over the workers.
        self.seconds = self.worked = 0.0

    def add(self, batch: Batch, seconds: float) -> None:
        self.census.update(batch.census)
        self.records += batch.records
        self.seconds = seconds
        self.worked += batch.seconds

    def figures(self) -> Figures:
        """The JSON data that `realm simulate --json` writes."""
        plan, records = self.plan, self.records
        outcomes = Counter(record.outcome for record in records)
        alone = RECORDS[plan.game].tavern and plan.options.players == 1
        figures: Figures = {
            "game": plan.game,
            "packs": [pack.id for pack in self.content.packs],
            "bot": plan.bot,
            "opponent": None if alone else plan.opponent,
            "seed": plan.seed,
            "games": len(records),
            "won": outcomes["won"],
            "lost": outcomes["lost"],
            "drawn": outcomes["draw"],
            "unfinished": outcomes[None],
            "decisions": sum(record.decisions for record in records),
            "seconds": round(self.seconds, 6),
            "win_rate": rate(record.outcome == "won" for record in records),
        }
        if plan.game == "adventure":
            from realm.sim.balance import balance, medians
            from realm.sim.shape import from_mean

            heroes = {
                hero: rate(r.outcome == "won" for r in games) | medians(games)
                for hero, games in self._grouped((r.side, r) for r in records).items()
            }
            figures["heroes"] = from_mean(heroes)
            return figures | balance(self.content, plan, records, self.census)
        if not alone:
            decided = (record for record in records if record.winner is not None)
            figures["first_player"] = rate(record.winner == record.first for record in decided)
        if plan.game in DUELS:
            sides = [(r.side, r.outcome == "won") for r in records]
            pairs = [(r.side, (r.other, r.outcome == "won")) for r in records]
            # Between like bots, each game tells as much about the other deck.
            if plan.bot == plan.opponent:
                sides += [(r.other, r.outcome == "lost") for r in records if r.other != r.side]
                pairs += [
                    (r.other, (r.side, r.outcome == "lost")) for r in records if r.other != r.side
                ]
            figures["decks"] = self._rates(sides)
            figures["matchups"] = {
                deck: self._rates(games) for deck, games in self._grouped(pairs).items()
            }
        return figures

    def against(self, other: "Results") -> Figures:
        """How much more often these games were won than the same seeds in another simulation."""
        pairs = [
            (ours.side, (ours.outcome == "won", theirs.outcome == "won"))
            for ours, theirs in zip(self.records, other.records, strict=False)
        ]
        figures = paired(pair for _, pair in pairs)
        if self.plan.rota:
            by_side = {side: paired(games) for side, games in self._grouped(pairs).items()}
            figures["decks" if self.plan.game in DUELS else "heroes"] = by_side
        if self.plan.game == "adventure":
            stories = zip(self.records, other.records, strict=False)
            figures["score"] = paired_mean(
                (a.story.score, b.story.score) for a, b in stories if a.story and b.story
            )
        return figures

    def _rates(self, games: Iterable[tuple[str, bool]]) -> dict[str, Figures]:
        return {side: rate(wins) for side, wins in self._grouped(games).items()}

    def _grouped(self, games: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
        groups: dict[str, list[T]] = {side: [] for side in self.plan.rota}
        for side, game in games:
            groups.setdefault(side, []).append(game)
        return {side: group for side, group in groups.items() if group}
