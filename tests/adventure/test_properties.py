"""What holds in any game of any pack."""

import json
import os
import re
from collections import Counter

import pytest

from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.adventure.state import AdventureState
from realm.adventure.taverns.wagers import CONCEDE
from realm.adventure.upgrades.decks import stocks
from realm.adventure.upgrades.progress import carry_over
from realm.bots import choose
from realm.bots.advice import advice
from realm.core.rng import Rng
from realm.model.vocabulary import CONDITIONS, EFFECTS, TRIGGERS
from realm.storage.codec import stored
from realm.storage.strict import strict_converter
from soak.games.play import any_move
from tests.adventure.realms import any_pack, any_realm

# REALM_PROPERTY_GAMES=20 makes the hunt twenty times as long.
LENGTH = int(os.environ.get("REALM_PROPERTY_GAMES", "1"))
CONVERTER = strict_converter()


def seeds(count):
    return pytest.mark.parametrize("seed", range(count * LENGTH))


def playing(seed, bot="random", most=150):
    """Each position of a game, with the move that is about to be made in it."""
    content = any_realm(seed // 2)
    heroes = tuple(content.hero)[: 1 + seed % 3]
    campaign = "endless" if seed % 5 == 0 else "tale"
    game, _ = Adventure.start(content, seed, AdventureOptions(heroes, campaign))
    rng = Rng(seed)
    for _ in range(most):
        if not game.legal():
            assert game.outcome(0)
            return
        # Wagers have tests of their own, and would use up the moves.
        move = any_move(game, rng) if bot == "random" else choose(game, bot, rng)
        yield game, CONCEDE if CONCEDE in game.legal() else move


def test_the_packs_use_every_term():
    words = set(re.findall(r"\w+", "".join(map(any_pack, range(40)))))
    tables = (*EFFECTS.values(), *CONDITIONS.values(), TRIGGERS)
    assert {word for table in tables for word in table} <= words


@seeds(40)
def test_no_card_is_lost_or_doubled_and_there_is_always_a_move(seed):
    for game, move in playing(seed):
        game.apply(move)
        game.verify()
        assert len(set(game.legal())) == len(game.legal())


@seeds(15)
def test_a_deal_keeps_no_more_than_the_danger_and_ends_for_a_reason(seed):
    for game, move in playing(seed):
        deck = Counter(game.state.encounters.cards())
        events = game.apply(move)
        for deal in (event for event in events if event.type == "deal"):
            fates = [reveal.fate for reveal in deal.revealed]
            kept = sum(reveal.danger for reveal in deal.revealed if reveal.fate == "kept")
            revealed = Counter(reveal.card for reveal in deal.revealed)
            assert kept <= deal.danger and revealed <= deck and "excess" not in fates[:-1]
            if fates[-1:] == ["excess"]:
                assert kept + deal.revealed[-1].danger > deal.danger
            else:
                assert revealed >= Counter(game.state.encounters.cards())


@seeds(6)
def test_a_game_stored_at_any_move_goes_on_identically(seed):
    for game, move in playing(seed, most=120):
        written = json.loads(json.dumps(stored(game.state)))
        twin = Adventure(game.content, CONVERTER.structure(written, AdventureState))
        assert (twin.legal(), twin.view(0)) == (game.legal(), game.view(0))
        assert twin.apply(move) == game.apply(move) and twin.state == game.state


@seeds(15)
def test_a_move_that_can_be_undone_shows_nothing_hidden(seed):
    for game, move in playing(seed, most=120):
        other = game.imagine(0, Rng(seed))
        events = game.apply(move)
        if not any(event.reveals() for event in events) and not other.inner():
            assert other.apply(move) == events and other.view(0) == game.view(0)


@seeds(6)
def test_a_game_moved_to_its_own_packs_loses_nothing(seed):
    for game, move in playing(seed, most=60):
        moved = game.moved_to(game.content)
        carry_over(game, moved)
        assert stored(moved.state) == stored(game.state)
        game.apply(move)


@seeds(8)
def test_a_game_moved_to_other_packs_keeps_every_deck_whole(seed):
    for game, move in playing(seed, most=60):
        game.apply(move)
    for other in range(4):
        for stock in stocks(game.moved_to(any_realm(other))):
            assert stock.held() == Counter(stock.whole), stock.name


@seeds(3)
@pytest.mark.parametrize("bot", ["greedy", "expert", "peaceful"])
def test_the_bots_play_any_pack(seed, bot):
    moves = 0
    for game, move in playing(seed, bot, most=60):
        assert move in game.legal()
        game.apply(move)
        moves += 1
    assert moves


@seeds(8)
def test_offers_are_priced_as_if_every_effect_were_tried(seed, monkeypatch):
    for game, move in playing(seed, most=60):
        with monkeypatch.context() as patch:
            patch.setattr("realm.adventure.rules.prices._may_spoil", lambda *_: True)
            patch.setattr("realm.adventure.items.gear._is_mere_remedy", lambda _: False)
            assert game.clone().legal() == game.legal()
        game.apply(move)


@seeds(4)
def test_no_hint_or_bot_leaves_a_hero_of_the_real_game_pinned(seed):
    for game, move in playing(seed, "expert", most=40):
        advice(game, Rng(0))
        assert not any(hero.pinned for hero in game.state.heroes)
        game.apply(move)
