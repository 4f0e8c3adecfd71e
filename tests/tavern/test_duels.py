"""What holds for both duels: their shipped names, and their pages of rules."""

from collections import Counter

import pytest
from attrs import fields

from realm.bots import choose
from realm.core.games import DUELS, TAVERN_GAMES, game_class
from realm.core.rng import Rng
from realm.model.content import KINDS
from realm.storage.packs import load_packs
from tests.helpers import ROOT

DUEL_KINDS = [kind for kind in KINDS if kind.startswith(("lanes_", "horde_"))]


@pytest.mark.parametrize("field", ["id", "name"])
def test_no_card_of_a_duel_is_called_what_something_else_is(field):
    content = load_packs()

    def called(kinds):
        entries = [entry for kind in kinds for entry in content.table(kind).values()]
        return [getattr(entry, field).casefold().removeprefix("the ") for entry in entries]

    everywhere = Counter(called(KINDS))
    assert content.monster and content.lanes_card and content.horde_monster
    assert [word for word in called(DUEL_KINDS) if everywhere[word] > 1] == []


@pytest.mark.parametrize("game", DUELS)
def test_a_page_names_every_ready_deck(game):
    content, page = load_packs(["tavern"]), (ROOT / "docs" / f"{game}.md").read_text("utf-8")
    assert all(f"| `{deck}` |" in page for deck in content.table(DUELS[game].decks))


@pytest.mark.parametrize("name", DUELS)
def test_greedy_beats_random(name):
    content, rules, wins = load_packs(["tavern"]), game_class(name), 0
    for seed in range(10):
        game, rng = rules.start(content, seed, rules.options_class())[0], Rng(seed)
        while game.legal():
            game.apply(choose(game, "greedy" if game.seat() == seed % 2 else "random", rng))
        wins += game.outcome(seed % 2) == "won"
    assert wins >= 8


@pytest.mark.parametrize("game", TAVERN_GAMES)
def test_every_option_has_its_help_and_the_options_give_the_seats(game):
    rules = game_class(game)
    helps = [field.type.__metadata__[-1] for field in fields(rules.options_class)]
    assert helps and all(text.endswith(".") for text in helps)
    options = rules.options_class()
    assert rules.start(load_packs(["tavern"]), 1, options)[0].seats() == options.players
