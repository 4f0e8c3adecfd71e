"""The questions before an adventure. Enter answers each of them."""

import re
from collections.abc import Mapping

from attrs import evolve

from realm.adventure.options import MOST_HEROES, AdventureOptions, DeckChoice
from realm.adventure.setup import divided_goals
from realm.core.errors import RealmError, Refused
from realm.model.campaigns import Campaign
from realm.model.characters import Hero
from realm.model.content import Content
from realm.model.fields import Entry
from realm.present.input.matching import matches
from realm.present.menus.decks import DRAFT, OWN, dealt, gear_deck
from realm.present.menus.goals import read_goals, usual, written
from realm.present.menus.questions import answer_to, choose, offer, pick
from realm.present.presenters import worded
from realm.prose.cards import GOALS
from realm.prose.rules import powers_gist
from realm.prose.words import count, sentence
from realm.terminal.console import Console, Option, number_in

_BUILD = "build"


class Setup:
    def __init__(
        self, console: Console, content: Content, options: AdventureOptions, ironman: bool
    ) -> None:
        self._console = console
        self._content = content
        self.options = options
        self.ironman = ironman

    def ask(self) -> None:
        """Ask for a missing hero; with no campaign named, offer to change anything."""
        if not self.options.heroes:
            self._heroes()
        if self.options.campaign is not None:
            return
        changes = {
            "heroes": self._heroes,
            "campaign": self._campaign,
            "difficulty": self._difficulty,
            "goals": self._goals,
            "deck": self._decks,
            "ironman": self._ironman,
        }
        while True:
            choice = choose(self._console, "choice", self._summary(), "begin")
            if choice != "begin":
                changes[choice]()
            elif self._goals_in_reach():
                return

    def _goals_in_reach(self) -> bool:
        try:
            self._asked(self.options.goals)
        except RealmError as error:
            self._console.show([[("bad", str(error))]])
            return False
        return True

    def _asked(self, goals: dict[str, int] | None) -> str:
        """What a division asks of this party, in words."""
        try:
            asked = divided_goals(self._content, self._chosen, goals, len(self.options.heroes))
        except Refused as refused:
            raise RealmError(worded("adventure", self._content, refused)) from None
        return ", ".join(count(goal.amount, *GOALS[goal.word]) for goal in asked)

    @property
    def _chosen(self) -> Campaign:
        return self._content.campaign[
            self.options.campaign or self._content.settings.adventure.campaign
        ]

    @property
    def _level(self) -> str:
        return self.options.difficulty or self._content.settings.adventure.difficulty

    def _summary(self) -> list[Option]:
        content, options, campaign = self._content, self.options, self._chosen
        try:
            goals = self._asked(options.goals)
        except RealmError as error:
            goals = str(error)
        party = [content.hero[hero] for hero in options.heroes]
        about = f". {party[0].text}" if len(party) == 1 and party[0].text else ""
        level = content.difficulty[self._level]
        decks = ", ".join(map(_deck_name, options.decks)) or "each hero's own deck"
        self._console.show(["Begin, or change something first."])
        return [
            Option("begin", "Set out."),
            Option("heroes", ", ".join(hero.name for hero in party) + about),
            Option("campaign", f"{campaign.name}. {campaign.text}"),
            Option("difficulty", f"{level.name}. {level.text}"),
            Option("deck", f"What you can find as loot: {decks}."),
            Option("ironman", "On: no undo, no checkpoints." if self.ironman else "Off."),
            *([Option("goals", goals)] if goals else []),
        ]

    def _heroes(self) -> None:
        heroes = [Option(hero.id, self._gist(hero)) for hero in self._content.hero.values()]
        ids = list(self._content.hero)

        def read(line: str) -> tuple[str, ...]:
            party = tuple(pick("hero", word, ids) for word in re.findall(r"[^\s,]+", line))
            if not 1 <= len(set(party)) == len(party) <= MOST_HEROES:
                raise RealmError(f"Choose one to {MOST_HEROES} different heroes.")
            return party

        self._console.show(
            [f"Choose a hero, or up to {MOST_HEROES} to share the keyboard, as in 1 3."]
        )
        prompt = offer("Hero", heroes, " ".join(self.options.heroes) or ids[0])
        party = answer_to(self._console, prompt, read, " ".join)
        self.options = evolve(self.options, heroes=party, decks=dealt(self.options.decks, party))

    def _gist(self, hero: Hero) -> str:
        stats = f"Str {hero.strength} Agi {hero.agility} Wits {hero.wits} HP {hero.hp}."
        rules = "; ".join(powers_gist(self._content, hero))
        return f"{stats} {sentence(rules) if rules else hero.text}"

    def _campaign(self) -> None:
        chosen = self._entry("campaign", self._content.campaign, self._chosen.id)
        if chosen != self._chosen.id:
            self.options = evolve(self.options, campaign=chosen, goals=None)

    def _difficulty(self) -> None:
        chosen = self._entry("difficulty", self._content.difficulty, self._level)
        self.options = evolve(self.options, difficulty=chosen)

    def _ironman(self) -> None:
        self.ironman = not self.ironman

    def _entry(self, kind: str, entries: Mapping[str, Entry], default: str) -> str:
        options = [Option(entry.id, entry.text or entry.name) for entry in entries.values()]
        return choose(self._console, kind, options, default)

    def _goals(self) -> None:
        campaign = self._chosen
        rates = [
            Option(goal, f"{count(rate, *GOALS[goal])} a point")
            for goal, rate in campaign.rates.items()
        ]
        total = sum(campaign.split.values())
        example = " ".join(str(campaign.split.get(goal, 0)) for goal in campaign.rates)

        def read(line: str) -> dict[str, int]:
            goals = read_goals(line, campaign)
            self._asked(goals)
            return goals

        more = " A larger party is asked for more." * (len(self.options.heroes) > 1)
        self._console.show(
            [
                f"You win by meeting goals that you set yourself. Share {total} points among these:"
                f" by name, as beside the prompt, or in their order, as in {example}.{more}"
            ]
        )
        prompt = offer("Goals", rates, written(self.options.goals or usual(campaign)))
        goals = answer_to(self._console, prompt, read, written)
        self.options = evolve(self.options, goals=goals)

    def _decks(self) -> None:
        before = self.options.decks or [DeckChoice()] * len(self.options.heroes)
        decks = tuple(map(self._deck, self.options.heroes, before))
        self.options = evolve(self.options, decks=decks)

    def _deck(self, hero_id: str, before: DeckChoice) -> DeckChoice:
        content, hero = self._content, self._content.hero[hero_id]
        gear = content.settings.gear
        options = [
            Option(OWN, f"The deck that {hero.name} comes with."),
            Option(DRAFT, f"Start with {gear.draft_start} cards, and pick more at each level."),
            Option(_BUILD, "Add and remove cards yourself."),
            *(Option(deck.id, deck.text or deck.name) for deck in content.deck.values()),
        ]
        names = [option.text for option in options]

        def read(line: str) -> DeckChoice | None:
            if number_in(line) is not None or matches(line, names):
                line = pick("deck", line, names)
            return None if line == _BUILD else gear_deck(content, line)

        self._console.show(
            [f"Choose a gear deck for {hero.name}, or type the name of a deck file."]
        )
        deck = answer_to(self._console, offer("Deck", options, OWN), read, _deck_name)
        if deck is not None:
            return deck
        from realm.present.menus.builder import Builder

        start = content.deck[before.ready].cards if before.ready else before.cards or hero.deck
        cards = Builder(self._console, content, start).build()
        return before if cards is None else DeckChoice(cards=cards)


def _deck_name(deck: DeckChoice | None) -> str:
    if deck is None:
        return _BUILD
    if deck.cards is not None:
        return f"{sum(deck.cards.values())} cards of your choosing"
    return deck.ready or (DRAFT if deck.draft else OWN)
