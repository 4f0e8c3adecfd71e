"""The questions before an adventure. Enter answers each of them."""

import re
from collections.abc import Mapping
from itertools import chain, repeat

from attrs import define, evolve

from realm.adventure.options import MOST_HEROES, AdventureOptions, DeckChoice
from realm.adventure.setup import divided_goals
from realm.adventure.talents.identity import tidy_name
from realm.core.errors import RealmError, Refused
from realm.model.campaigns import Campaign
from realm.model.characters import Hero
from realm.model.content import Content
from realm.model.fields import Entry
from realm.present.blocks import prose
from realm.present.input.matching import matches
from realm.present.input.short_forms import number_in
from realm.present.menus.builder import build_deck
from realm.present.menus.decks import DRAFT, NO_FILES, OWN, DeckFiles, dealt, gear_deck
from realm.present.menus.goals import read_goals, usual, written
from realm.present.menus.questions import Flow, Question, choose, offer, pick
from realm.present.presenters import worded
from realm.prose.conditions import GOALS
from realm.prose.kinds.talents import BackgroundWords
from realm.prose.rules import powers_gist
from realm.prose.services import is_absent
from realm.prose.words import count, sentence

_BUILD = "build"


@define(eq=False, repr=False)
class Setup:
    content: Content
    options: AdventureOptions
    ironman: bool
    files: DeckFiles

    def ask(self) -> Flow[None]:
        if not self.content.settings.adventure.words:
            return self._questions()
        from realm.present.retelling import Retelling, retold_menu

        renamed, typed = ("heroes", "campaign", "background", "deck"), self.files is not NO_FILES
        return retold_menu(
            self._questions(),
            lambda: Retelling(self.content, self.options.names, renamed, typed=typed),
        )

    def _questions(self) -> Flow[None]:
        """Ask for a missing hero; with no campaign named, offer to change anything."""
        if not self.options.heroes:
            yield from self._heroes()
        if self.options.campaign is not None:
            return
        changes = {
            "heroes": self._heroes,
            "name": self._names,
            "background": self._backgrounds,
            "campaign": self._campaign,
            "difficulty": self._difficulty,
            "goals": self._goals,
            "deck": self._decks,
        }
        while (choice := (yield self._summary())) != "begin":
            if choice == "ironman":
                self.ironman = not self.ironman
            else:
                yield from changes[choice]()

    def _asked(self, goals: dict[str, int] | None) -> str:
        """What a division asks of this party, in words."""
        try:
            asked = divided_goals(self.content, self._chosen, goals, len(self.options.heroes))
        except Refused as refused:
            raise RealmError(worded("adventure", self.content, refused)) from None
        return ", ".join(count(goal.amount, *GOALS[goal.word]) for goal in asked)

    @property
    def _chosen(self) -> Campaign:
        return self.content.campaign[
            self.options.campaign or self.content.settings.adventure.campaign
        ]

    @property
    def _level(self) -> str:
        return self.options.difficulty or self.content.settings.adventure.difficulty

    @property
    def _called(self) -> list[str]:
        given = zip(self.options.heroes, chain(self.options.names, repeat("")), strict=False)
        return [name or self.content.hero[hero].name for hero, name in given]

    @property
    def _pasts(self) -> list[str]:
        given = zip(self.options.heroes, chain(self.options.backgrounds, repeat("")), strict=False)
        return [past or self.content.hero[hero].background or "" for hero, past in given]

    def _summary(self) -> Question:
        content, options, campaign = self.content, self.options, self._chosen
        try:
            goals = self._asked(options.goals)
        except RealmError as error:
            goals = str(error)
        party = [content.hero[hero] for hero in options.heroes]
        about = f". {party[0].text}" if len(party) == 1 and party[0].text else ""
        level = content.difficulty[self._level]
        decks = ", ".join(map(_deck_name, options.decks)) or "each hero's own deck"
        pasts = ", ".join(content.background[key].name if key else "None" for key in self._pasts)
        choices = {
            "begin": "Set out.",
            "heroes": ", ".join(hero.name for hero in party) + about,
            "campaign": f"{campaign.name}. {campaign.text}",
            "difficulty": f"{level.name}. {level.text}",
            **(
                {}
                if is_absent(content, "deck")
                else {"deck": f"What you can find as loot: {decks}."}
            ),
            "ironman": "On: no undo, no checkpoints." if self.ironman else "Off: you may undo.",
            **({"goals": goals} if goals else {}),
            "name": ", ".join(self._called) + ".",
            **({"background": pasts + "."} if content.background else {}),
        }

        def read(line: str) -> tuple[str, str]:
            if (choice := pick("choice", line, list(choices))) == "begin":
                self._asked(options.goals)
            return choice, choice

        return Question(offer("choice", "Begin, or change something first", choices, "begin"), read)

    def _heroes(self) -> Flow[None]:
        heroes = {hero.id: self._gist(hero) for hero in self.content.hero.values()}

        def read(line: str) -> tuple[str, tuple[str, ...]]:
            party = tuple(pick("hero", word, [*heroes]) for word in re.findall(r"[^\s,]+", line))
            if not 1 <= len(set(party)) == len(party) <= MOST_HEROES:
                raise RealmError(f"Choose one to {MOST_HEROES} different heroes.")
            return " ".join(party), party

        title = f"Choose a hero, or up to {MOST_HEROES} to share the keyboard, as in 1 3"
        default = " ".join(self.options.heroes) or next(iter(heroes))
        self._take_party((yield Question(offer("hero", title, heroes, default), read)))

    def _take_party(self, party: tuple[str, ...]) -> None:
        before = self.options
        self.options = evolve(
            before,
            heroes=party,
            decks=dealt(before.decks, party),
            names=before.names[: len(party)],
            backgrounds=before.backgrounds[: len(party)],
        )

    def _names(self) -> Flow[None]:
        names: list[str] = []

        def read(line: str) -> tuple[str, str]:
            try:
                name = tidy_name(line)
                if name.casefold() in map(str.casefold, names):
                    raise Refused("name_twice")
            except Refused as refused:
                raise RealmError(worded("adventure", self.content, refused)) from None
            return name, name

        cards = [self.content.hero[hero].name for hero in self.options.heroes]
        for card, called in zip(cards, self._called, strict=True):
            names.append((yield Question(offer("name", f"Name the {card}", {}, called), read)))
        given = ("" if name == card else name for name, card in zip(names, cards, strict=True))
        self.options = evolve(self.options, names=tuple(given))

    def _backgrounds(self) -> Flow[None]:
        from realm.present.adventure.wares import commands_text

        words = BackgroundWords(self.content)
        gists = {
            key: sentence(words.gist(card)) + commands_text(self.content, card.talents)
            for key, card in self.content.background.items()
        }
        chosen = []
        for called, past in zip(self._called, self._pasts, strict=True):
            title = f"What was {called} before?"
            chosen.append(
                (yield from choose("background", gists, past or next(iter(gists)), title))
            )
        self.options = evolve(self.options, backgrounds=tuple(chosen))

    def _gist(self, hero: Hero) -> str:
        stats = f"Str {hero.strength} Agi {hero.agility} Wits {hero.wits} HP {hero.hp}."
        if self.content.settings.adventure.words:
            # In full, so that they can be renamed.
            stats = f"Strength {hero.strength}, Agility {hero.agility}, Wits {hero.wits}, "
            stats += f"{hero.hp} hp."
        rules = "; ".join(powers_gist(self.content, hero))
        return f"{stats} {hero.pitch or (sentence(rules) if rules else hero.text)}"

    def _campaign(self) -> Flow[None]:
        chosen = yield from _entry("campaign", self.content.campaign, self._chosen.id)
        if chosen != self._chosen.id:
            self.options = evolve(self.options, campaign=chosen, goals=None)

    def _difficulty(self) -> Flow[None]:
        chosen = yield from _entry("difficulty", self.content.difficulty, self._level)
        self.options = evolve(self.options, difficulty=chosen)

    def _goals(self) -> Flow[None]:
        campaign = self._chosen
        rates = {
            str(goal): f"{count(n, *GOALS[goal])} a point" for goal, n in campaign.rates.items()
        }
        example = " ".join(str(campaign.split.get(goal, 0)) for goal in campaign.rates)

        def read(line: str) -> tuple[str, dict[str, int]]:
            goals = read_goals(line, campaign)
            self._asked(goals)
            return written(goals), goals

        more = " A larger party is asked for more." * (len(self.options.heroes) > 1)
        advice = (
            f"Share {sum(campaign.split.values())} points among these: by name, as beside the "
            f"prompt, or in their order, as in {example}.{more}"
        )
        title = "Choose how you will make your name"
        default = written(self.options.goals or usual(campaign))
        goals = yield Question(offer("goals", title, rates, default, prose([advice])), read)
        self.options = evolve(self.options, goals=goals)

    def _decks(self) -> Flow[None]:
        decks = list(self.options.decks or [DeckChoice()] * len(self.options.heroes))
        for index, hero in enumerate(self.options.heroes):
            decks[index] = yield from self._deck(self.content.hero[hero], decks[index])
        self.options = evolve(self.options, decks=tuple(decks))

    def _deck(self, hero: Hero, before: DeckChoice) -> Flow[DeckChoice]:
        content = self.content
        decks = {
            OWN: f"The deck that {hero.name} comes with.",
            DRAFT: f"Start with {content.settings.gear.draft_start} cards, "
            "and pick more at each level.",
            _BUILD: "Add and remove cards yourself.",
            **{deck.id: deck.text or deck.name for deck in content.deck.values()},
        }

        def read(line: str) -> tuple[str, DeckChoice | None]:
            if number_in(line) is not None or matches(line, decks):
                line = pick("deck", line, list(decks))
            return line, None if line == _BUILD else gear_deck(content, line, self.files)

        title = f"Choose a gear deck for {hero.name}"
        title += "" if self.files is NO_FILES else ", or type the name of a deck file"
        deck: DeckChoice | None = yield Question(offer("deck", title, decks, OWN), read)
        if deck is not None:
            return deck
        start = content.deck[before.ready].cards if before.ready else before.cards or hero.deck
        cards = yield from build_deck(content, start, self.files)
        return before if cards is None else DeckChoice(cards=cards)


def _entry(kind: str, entries: Mapping[str, Entry], default: str) -> Flow[str]:
    return choose(kind, {entry.id: entry.text or entry.name for entry in entries.values()}, default)


def _deck_name(deck: DeckChoice) -> str:
    if deck.cards is not None:
        return f"{sum(deck.cards.values())} cards of your choosing"
    return deck.ready or (DRAFT if deck.draft else OWN)
