"""The dealer, who reveals cards until a clearing's danger is exceeded."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Deal, Reveal
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import holds
from realm.adventure.places.belonging import foreign, printed_sites
from realm.adventure.rules.context import Context
from realm.adventure.scenes.casting import cast
from realm.adventure.scenes.opening import is_fresh
from realm.adventure.scenes.pace import has_room, is_taken
from realm.core.deck import spread
from realm.core.records import frozen
from realm.model.content import Content, derived, encounters
from realm.model.scenes import Scene

# However few cards a kind has, its share multiplies them by no more than this.
_MOST_GROWTH = 10


@frozen
class _Fates:
    kept: Reveal
    unfit: Reveal
    excess: Reveal


@derived
def encounter_cards(content: Content) -> list[str]:
    return spread(deck_copies(content))


@derived
def deck_copies(content: Content) -> dict[str, int]:
    """Each card's copies, with those that bring the kinds to their shares."""
    cards, printed = encounters(content), printed_sites(content)
    copies = {key: max(0, card.copies - printed[key]) for key, card in cards.items()}
    shares = content.settings.dealer.shares
    kinds = {kind: sorted(k for k in _called(content, kind) if copies[k]) for kind in shares}
    sizes = {kind: sum(copies[key] for key in keys) for kind, keys in kinds.items() if keys}
    scale = max((Fraction(size, shares[kind]) for kind, size in sizes.items()), default=0)
    for kind, size in sizes.items():
        growth, passed = min(Fraction(scale * shares[kind], size), Fraction(_MOST_GROWTH)), 0
        for key in kinds[kind]:
            before, passed = passed, passed + copies[key]
            copies[key] = int(passed * growth) - int(before * growth)
    return copies


@derived
def _names(content: Content) -> dict[str, set[str]]:
    names: dict[str, set[str]] = {}
    for key, card in encounters(content).items():
        for word in (key, *getattr(card, "tags", ())):
            names.setdefault(word, set()).add(key)
        names.setdefault(f"[{type(card).__name__.lower()}]", set()).add(key)
    return names


def _called(content: Content, word: str) -> set[str]:
    """The cards of this kind, or else those with this id or tag."""
    names = _names(content)
    return names.get(f"[{word}]") or names.get(word, set())


def _would_be_met(game: BaseAdventure, key: str) -> bool:
    card = encounters(game.content)[key]
    return not isinstance(card, Scene) or has_room(game, game.hero, card)


def lured(game: BaseAdventure, fits: Callable[[str], bool]) -> tuple[str, list[str]]:
    """The first lure that some card in the deck answers, and the cards of which one comes first."""
    for word in game.state.story.lures:
        called = {key for key in _called(game.content, word) if _would_be_met(game, key)}
        if found := [key for key in game.state.encounters.cards() if key in called and fits(key)]:
            return word, sorted(found)
    return "", []


def first_among(game: BaseAdventure, fits: Callable[[str], bool]) -> list[str]:
    """The cards that are equally likely to be the first that a deal finds fit."""
    deck = game.state.encounters
    return lured(game, fits)[1] or [*filter(fits, deck.pile)] or [*filter(fits, deck.discards)]


@derived
def _fates(content: Content) -> dict[str, _Fates]:
    return {
        key: _Fates(*(Reveal(key, card.danger, fate) for fate in ("kept", "unfit", "excess")))
        for key, card in encounters(content).items()
    }


@derived
def _natives(content: Content) -> dict[str, frozenset[str]]:
    cards = encounters(content)
    return {
        terrain: frozenset(k for k, c in cards.items() if not c.terrains or terrain in c.terrains)
        for terrain in content.terrain
    }


def fitter(
    game: BaseAdventure,
    hero: Adventurer,
    terrain: str,
    danger: int,
    others: Sequence[Adventurer] = (),
) -> Callable[[str], bool]:
    """The test of whether a card fits a clearing, for the hero or any who share the deal."""
    cards, natives = encounters(game.content), _natives(game.content)[terrain]
    journal, contexts = game.state.journal, [*map(Context, (hero, *others))]
    barred = foreign(game, hero.place)
    if game.focused:
        natives = natives.difference(game.content.traveller, game.content.quest)
    for word, last in game.state.story.repelled.items():
        if last >= game.state.turn:
            natives -= _called(game.content, word)

    def fits(key: str) -> bool:
        if key not in natives or key in barred or key in journal:
            return False
        card = cards[key]
        if danger < card.min_danger or (card.max_danger is not None and danger > card.max_danger):
            return False
        if isinstance(card, Scene):
            return is_fresh(game, card) and any(cast(game, c, card) is not None for c in contexts)
        return not card.if_ or any(holds(game, context, card.if_) for context in contexts)

    return fits


def deal(game: BaseAdventure, hero: Adventurer, *others: Adventurer) -> list[str]:
    """Deal the hero's clearing. Every revealed card ends in the discard pile, and the kept ones
    are returned; a site is taken out again when it is met."""
    state, place = game.state, hero.place
    deck, rng = state.encounters, state.streams["encounters"]
    terrain, danger = game.terrain(place), game.danger(place)
    fits, fates = fitter(game, hero, terrain, danger, others), _fates(game.content)
    word, drawn = lured(game, fits)
    if drawn:
        state.story.lures = tuple(other for other in state.story.lures if other != word)
        first = rng.choice(drawn)
        (deck.pile if first in deck.pile else deck.discards).remove(first)
        deck.pile.append(first)
    revealed, discards, kept, total = [], [], [], 0
    while key := deck.draw(rng):
        fate = fates[key]
        discards.append(key)
        if not fits(key):
            revealed.append(fate.unfit)
            continue
        total += fate.kept.danger
        if total > danger:
            revealed.append(fate.excess)
            break
        revealed.append(fate.kept)
        kept.append(key)
    deck.discards += discards
    state.dealt[place] = state.turn
    game.say(Deal(place, terrain, danger, revealed))
    return _met(game, kept)


def _met(game: BaseAdventure, kept: list[str]) -> list[str]:
    """Without the scenes and meetings that are one too many, which wait for another deal."""
    content, story, cards = game.content, game.state.story, encounters(game.content)
    scenes: dict[int, Scene] = {}
    folk = []
    for at, key in enumerate(kept):
        if isinstance(card := cards[key], Scene):
            scenes[at] = card
        elif key in content.traveller or key in content.quest:
            folk.append(at)
    paced, left_out = _crowded_out(game, scenes) if scenes else (False, set())
    if most := game.settings.dealer.meetings:
        room = max(0, most - bool(paced or (content.scene and is_taken(game, game.hero))))
        # Nobody is met twice in a day.
        fresh = [at for at in folk if story.met_on.get(kept[at]) != game.day][:room]
        left_out |= {*folk} - {*fresh}
        folk = fresh
        story.met_on |= {kept[at]: game.day for at in folk if kept[at] in content.traveller}
        story.busy = bool(folk and not paced)
    for at in folk:
        if kept[at] not in story.met:
            story.met += (kept[at],)
    return [key for at, key in enumerate(kept) if at not in left_out] if left_out else kept


def _crowded_out(game: BaseAdventure, scenes: dict[int, Scene]) -> tuple[bool, set[int]]:
    """Whether a paced scene is met, and the places in the deal of the scenes that are not."""
    order = [at for at, scene in scenes.items() if has_room(game, game.hero, scene)]
    order.sort(key=lambda at: not (scenes[at].pace and scenes[at].follows_up()))
    order = order[: game.settings.dealer.scenes]
    paced = [at for at in order if scenes[at].pace]
    return bool(paced), {*scenes} - {*order} | {*paced[1:]}
