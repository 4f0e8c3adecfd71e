"""What a simulation plays. Each game follows from the plan and its number."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from attrs import Factory, evolve, frozen

from realm.bots import bot_names
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.core.games import DUELS, TAVERN_GAMES, game_class
from realm.core.rng import MAX_SEED, Rng
from realm.model.content import Content
from realm.tavern.duels import duel_class
from realm.tavern.variants import under

SIMULATED = ("adventure", *TAVERN_GAMES)
# Several times the longest game that ends by itself.
MOVE_LIMIT = 5000
# The name in the results of a deck that is not a ready one.
BROUGHT = "(brought)"
SEEKER = "seeker"
# The percent of its games that the seeker plays in a campaign other than the usual one.
_ELSEWHERE = 33

Cards = tuple[str, ...]


@frozen(kw_only=True)
class Plan:
    """In a duel, `options.decks` are the bot's and the opponent's, whatever their seats.

    `rota` lists the heroes or ready decks that take turns where the options name none. `seen`
    tells the seeker in how many earlier games each scene, choice and ending came up.
    """

    game: str
    options: Any
    games: int
    bot: str
    opponent: str
    seed: int = 0
    move_limit: int = MOVE_LIMIT
    rota: tuple[str, ...] = ()
    seen: Mapping[tuple[str, str], int] = Factory(dict)


class Opening(NamedTuple):
    """`side` and `other` name the bot's hero or deck, and the opponent's deck."""

    game: AnyGame
    events: list[Event]
    seed: int
    seat: int
    side: str = ""
    other: str = ""


def rota_of(game: str, content: Content) -> tuple[str, ...]:
    if game in DUELS:
        return tuple(duel_class(game).ready_decks(content))
    return tuple(content.hero) if game == "adventure" else ()


def other_campaigns(content: Content, plan: Plan) -> list[str]:
    """Those that the seeker plays besides the usual one, since each may have scenes of its own."""
    if plan.bot != SEEKER or plan.options.campaign or plan.options.goals:
        return []
    usual = content.settings.adventure.campaign
    return sorted(key for key, each in content.campaign.items() if each.chapters and key != usual)


def check_plan(content: Content, plan: Plan) -> None:
    """Raise for a plan that cannot be played, before any worker starts."""
    bots = bot_names(plan.game)
    for bot in (plan.bot, plan.opponent):
        if bot not in bots:
            raise RealmError(f"There is no bot {bot!r}. The bots are {', '.join(bots)}.")
    for name in ("games", "move_limit"):
        if type(number := getattr(plan, name)) is not int or number < 1:
            raise RealmError(f"`{name}` is a whole number of at least 1, not {number!r}.")
    if type(plan.seed) is not int or not 0 <= plan.seed <= MAX_SEED:
        raise RealmError(f"A seed is a whole number from 0 to {MAX_SEED}.")
    open_game(content, plan, 0)


def open_game(content: Content, plan: Plan, number: int) -> Opening:
    # Hashed, so that runs with neighbouring seeds share no game.
    seed = Rng(Rng(plan.seed).next() ^ number).next()
    start, options = game_class(plan.game).start, plan.options
    if plan.game == "adventure":
        if plan.rota and not options.heroes:
            options = evolve(options, heroes=(plan.rota[number % len(plan.rota)],))
        if plan.bot == SEEKER and content.background and not options.backgrounds:
            rng, pasts = Rng.stream(seed, "backgrounds"), sorted(content.background)
            options = evolve(options, backgrounds=tuple(rng.choice(pasts) for _ in options.heroes))
        # By lot, so that every hero meets every campaign.
        lot, others = Rng.stream(seed, "campaign"), other_campaigns(content, plan)
        if others and lot.chance(_ELSEWHERE):
            options = evolve(options, campaign=lot.choice(others))
        return Opening(*start(content, seed, options), seed, 0, "+".join(options.heroes))
    if plan.game in DUELS:
        # Each pairing is played twice running, once from each seat.
        pairing, seat = divmod(number, 2)
        (side, own), (other, theirs) = _pairing(content, plan, pairing)
        decks = (theirs, own) if seat else (own, theirs)
        options = evolve(options, decks=decks + options.decks[2:])
        return Opening(*start(content, seed, options), seed, seat, side, other)
    game, events = start(content, seed, options)
    return Opening(game, events, seed, number % game.seats())


def _pairing(content: Content, plan: Plan, number: int) -> list[tuple[str, Cards]]:
    """Both decks with their names. One that was not given is each other ready deck in turn."""
    ready = duel_class(plan.game).ready_decks(under(content, plan.options.variant))
    rota = tuple(key for key in plan.rota if key in ready)
    pair = []
    for cards in (*plan.options.decks, (), ())[:2]:
        cards = tuple(sorted(cards))
        pair.append((next((key for key in ready if ready[key] == cards), BROUGHT), cards))
    for at, (_, cards) in enumerate(pair):
        if not cards and rota:
            taken = rota.index(pair[1 - at][0]) if pair[1 - at][0] in rota else -1
            # Starting just after the other deck keeps a short run even.
            field = rota[taken + 1 :] + rota[: max(taken, 0)] or rota
            number, pick = divmod(number, len(field))
            pair[at] = field[pick], ready[field[pick]]
    return pair
