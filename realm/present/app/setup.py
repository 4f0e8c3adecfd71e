"""The questions before an adventure, with a button for what a keyboard would type as a list."""

from attrs import evolve

from realm.adventure.options import MOST_HEROES
from realm.core.errors import RealmError
from realm.core.moves import Move
from realm.present.blocks import Block, Meter, Prose
from realm.present.menus.adventure import Setup
from realm.present.menus.goals import usual
from realm.present.menus.questions import Flow, choose, press
from realm.present.page import Action, Page
from realm.prose.conditions import GOALS
from realm.prose.words import count, series

_DONE = Move("done")


class ClickedSetup(Setup):
    def _heroes(self) -> Flow[None]:
        gists = {hero.id: self._gist(hero) for hero in self.content.hero.values()}
        if self.options.heroes:
            party = yield from self._party(gists)
        else:
            party = ((yield from choose("hero", gists, next(iter(gists)), "Choose a hero")),)
        self._take_party(party)

    def _party(self, gists: dict[str, str]) -> Flow[tuple[str, ...]]:
        party, heroes = list(self.options.heroes), self.content.hero
        while True:
            names = series(heroes[hero].name for hero in party)
            nobody = None if party else "Choose at least one hero."
            full = f"A party has at most {MOST_HEROES}." if len(party) >= MOST_HEROES else None
            actions = [Action(_DONE, "Done", names, nobody, first=True, default=not nobody)]
            for hero, gist in gists.items():
                verb, closed = ("remove", None) if hero in party else ("add", full)
                label = f"{verb.title()} {heroes[hero].name}"
                actions.append(Action(Move.of(verb, hero), label, gist, closed, first=True))
            advice = Prose(f"Up to {MOST_HEROES} heroes can share this screen, and take turns.")
            move = yield from press(Page("Choose the party", [advice], actions, asking="Hero"))
            if move == _DONE:
                return tuple(party)
            (party.append if move.verb == "add" else party.remove)(move.arg)

    def _goals(self) -> Flow[None]:
        campaign = self._chosen
        total, chosen = sum(campaign.split.values()), self.options.goals or usual(campaign)
        points = {str(goal): chosen.get(goal, 0) for goal in campaign.rates}
        while True:
            goals = {goal: n for goal, n in points.items() if n}
            spare = total - sum(goals.values())
            try:
                if spare:
                    raise RealmError(f"Share out {count(spare, 'more point')}.")
                actions = [Action(_DONE, "Done", self._asked(goals), first=True, default=True)]
            except RealmError as error:
                actions = [Action(_DONE, "Done", closed=str(error), first=True)]
            blocks: list[Block] = [Prose(f"Share {count(total, 'point')} among these.")]
            for goal, amount in campaign.rates.items():
                rate = f"{count(amount, *GOALS[goal])} a point"
                blocks.append(Meter(goal, points[goal], total, "gold"))
                for verb, closed in (
                    ("more", None if spare else "Take a point from another goal first."),
                    ("less", None if points[goal] else "It has no points."),
                ):
                    label = f"{verb.title()} {goal}"
                    actions.append(Action(Move.of(verb, goal), label, rate, closed, first=True))
            title = "Choose how you will make your name"
            move = yield from press(Page(title, blocks, actions, asking="Goals"))
            if move == _DONE:
                self.options = evolve(self.options, goals=goals)
                return
            points[move.arg] += 1 if move.verb == "more" else -1
