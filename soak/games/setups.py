"""The packs, options and seats of a game, from its seed."""

from contextlib import suppress
from functools import cache, lru_cache
from itertools import count
from random import Random
from typing import Any

from realm.adventure.options import MOST_HEROES, AdventureOptions, DeckChoice, Staging
from realm.core.errors import Refused
from realm.core.games import DUELS, game_class
from realm.core.rng import Rng
from realm.model.content import Content
from realm.session.session import HUMAN, Session
from realm.storage.packs import PackError, load_packs
from realm.storage.packs.cache import SHIPPED
from realm.tavern.duels import duel_class
from realm.tavern.variants import under
from soak.mutant_packs import mutant
from soak.trials import Counts, scratch
from tests.adventure.realms import any_realm
from tests.helpers import ROOT

SMALL_PACKS = ("post", str(SHIPPED / "lessons" / "tutorial"), str(ROOT / "docs/examples/derelict"))
# So many games in a row are played on one generated pack.
_ON_A_REALM, _ON_A_MUTANT = 4, 100


@cache
def packs(name: str) -> Content:
    return load_packs([name])


def adventure(content: Content, seed: int, counts: Counts, scene: str | None = None) -> Session:
    rng = Rng.stream(seed, "setup")
    heroes = rng.sample(list(content.hero), rng.choice([1, 1, 1, 2, 2, 3, MOST_HEROES]))
    decks = [DeckChoice()] * 6 + [DeckChoice(draft=True)] * (not scene)
    options = AdventureOptions(
        tuple(heroes),
        None if scene else rng.choice(list(content.campaign)),
        rng.choice(list(content.difficulty)),
        decks=tuple(rng.choice(decks) for _ in heroes),
        staging=Staging(scene) if scene else None,
    )
    session = Session.start("adventure", content, seed, options, (HUMAN, "random"), rng.chance(5))
    counts["co-op games"] += len(heroes) > 1
    return session


def on_base(seed: int, counts: Counts) -> Session:
    return adventure(packs("base"), seed, counts)


def on_a_small_pack(seed: int, counts: Counts) -> Session:
    return adventure(packs(SMALL_PACKS[seed % len(SMALL_PACKS)]), seed, counts)


def on_a_generated_pack(seed: int, counts: Counts) -> Session:
    return adventure(any_realm(seed // _ON_A_REALM), seed, counts)


def at_a_scene(seed: int, counts: Counts) -> Session:
    """Random play reaches few of `base`'s scenes, so these games start at one."""
    content = packs("base")
    scenes = list(content.scene)
    for scene in Rng.stream(seed, "scene").sample(scenes, len(scenes)):
        # Some cannot be staged without a past.
        with suppress(Refused):
            return adventure(content, seed, counts, scene)
    raise LookupError("No scene can be staged.")


def tavern(name: str, seed: int, counts: Counts) -> Session:
    rng = Rng.stream(seed, "setup")
    generated = rng.chance(20)
    content = _mutant(name, seed // _ON_A_MUTANT) if generated else packs("tavern")
    options: dict[str, Any] = {"variant": rng.choice(["plain", "house"])}
    ruled = under(content, options["variant"])
    if name == "gambit":
        options["limit"] = rng.choice(ruled.settings.gambit.limits or (None,))
    elif name == "atlantis":
        options["players"] = rng.between(2, 4)
    elif name == "horde":
        options["sudden_death"] = rng.choice([None, None, True, False])
    if name in DUELS and not generated and rng.chance(50):
        options["decks"] = tuple(_any_deck(name, ruled, rng) for _ in range(2))
        counts["games with random decks"] += 1
    counts[f"games by the {options['variant']} rules"] += 1
    counts["games on generated packs"] += generated
    rules = game_class(name)
    chosen = rules.options_class(**options)
    others = rules.start(content, seed, chosen)[0].seats() - 1
    seats = [HUMAN, *(rng.choice([HUMAN, "random"]) for _ in range(others))]
    return Session.start(name, content, seed, chosen, seats)


def _any_deck(name: str, content: Content, rng: Rng) -> tuple[str, ...]:
    """A ready deck with random cards swapped in, as far as the rules allow."""
    ready: Any = rng.choice(list(content.table(DUELS[name].decks).values()))
    deck = [card for card, copies in ready.cards.items() for _ in range(copies)]
    cards = list(content.table(DUELS[name].cards))
    for at in range(len(deck)):
        swapped = [*deck[:at], rng.choice(cards), *deck[at + 1 :]]
        if not duel_class(name).deck_faults(content, swapped):
            deck = swapped
    return tuple(deck)


@lru_cache(8)
def _mutant(name: str, seed: int) -> Content:
    """The fen, with this game's cards and settings changed."""
    among = (
        [f"settings.{name}", *[DUELS[name].cards] * 3] if name in DUELS else [f"settings.{name}"]
    )
    folder, rules = scratch() / "mutant", game_class(name)
    folder.mkdir()
    for attempt in count():
        text = mutant(Random(f"{seed} {attempt}"), False, among)
        (folder / "pack.toml").write_text(text, encoding="utf-8")
        with suppress(PackError, Refused):
            content = load_packs([folder])
            for variant in ("plain", "house"):
                rules.start(content, 0, rules.options_class(variant=variant))
            break
    return content
