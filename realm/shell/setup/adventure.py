"""The questions before an adventure. Enter answers each of them."""

import re
from collections.abc import Mapping

from attrs import evolve

from realm.adventure.opening import divided_goals
from realm.adventure.options import MOST_HEROES, AdventureOptions, DeckChoice
from realm.core.errors import RealmError, Refused
from realm.model.campaigns import Campaign
from realm.model.content import Content
from realm.model.fields import Entry
from realm.shell.console import Console, Option, number_in
from realm.shell.matching import matches
from realm.shell.questions import answer_to, choose, offer, pick
from realm.shell.setup.decks import DRAFT, OWN, gear_deck
from realm.shell.setup.goals import read_goals, usual, written
from realm.shell.stage import worded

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
            divided_goals(self._content, self._chosen, self.options.goals, len(self.options.heroes))
        except Refused as refused:
            self._console.show([[("bad", worded("adventure", self._content, refused))]])
            return False
        return True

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
        goals = written(options.goals or usual(campaign)).replace("=", " ").replace(",", ", ")
        decks = ", ".join(map(_deck_name, options.decks or [DeckChoice()]))
        self._console.show(["Begin, or change something first."])
        return [
            Option("begin", "Set out."),
            Option("heroes", ", ".join(content.hero[hero].name for hero in options.heroes)),
            Option("campaign", f"{campaign.name}. {campaign.text}"),
            Option("difficulty", content.difficulty[self._level].name),
            Option("deck", decks),
            Option("ironman", "on: no undo, no checkpoints" if self.ironman else "off"),
            *([Option("goals", goals)] if goals else []),
        ]

    def _heroes(self) -> None:
        heroes = [
            Option(h.id, f"Str {h.strength} Agi {h.agility} Wits {h.wits} HP {h.hp}. {h.text}")
            for h in self._content.hero.values()
        ]
        ids = list(self._content.hero)

        def read(line: str) -> tuple[str, ...]:
            party = tuple(pick("hero", word, ids) for word in re.findall(r"[^\s,]+", line))
            if not 1 <= len(set(party)) == len(party) <= MOST_HEROES:
                raise RealmError(f"Choose one to {MOST_HEROES} different heroes.")
            return party

        self._console.show([f"Choose a hero, or up to {MOST_HEROES} to share the keyboard: 1 3"])
        prompt = offer("Hero", heroes, " ".join(self.options.heroes) or ids[0])
        party = answer_to(self._console, prompt, read, " ".join)
        self.options = evolve(self.options, heroes=party, decks=dealt(self.options.decks, party))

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
        rates = ", ".join(f"{rate} {goal}" for goal, rate in campaign.rates.items())
        total = sum(campaign.split.values())
        self._console.show([f"Divide {total} points. Each point asks for one of: {rates}."])
        prompt = offer("Goals", [], written(self.options.goals or usual(campaign)))
        goals = answer_to(self._console, prompt, lambda line: read_goals(line, campaign), written)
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
        from realm.shell.setup.builder import Builder

        start = content.deck[before.ready].cards if before.ready else before.cards or hero.deck
        cards = Builder(self._console, content, start).build()
        return before if cards is None else DeckChoice(cards=cards)


def dealt(decks: tuple[DeckChoice, ...], heroes: tuple[str, ...]) -> tuple[DeckChoice, ...]:
    """A deck for each hero: one serves them all, and of several the missing are the heroes' own."""
    if len(decks) <= 1:
        return decks * len(heroes)
    return (*decks, *[DeckChoice()] * len(heroes))[: len(heroes)]


def _deck_name(deck: DeckChoice | None) -> str:
    if deck is None:
        return _BUILD
    if deck.cards is not None:
        return f"{sum(deck.cards.values())} cards of your choosing"
    return deck.ready or (DRAFT if deck.draft else OWN)
