"""The first state of a new adventure."""

from realm.adventure.encounters.dealer import encounter_cards
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.levels import items_near
from realm.adventure.heroes.sheet import TALLIES
from realm.adventure.items.decks import deck_faults
from realm.adventure.items.gear import take_away
from realm.adventure.options import MOST_HEROES, AdventureOptions, DeckChoice
from realm.adventure.people.directory import companions
from realm.adventure.settlements.state import Settlement
from realm.adventure.settlements.stock import market_cards, tavern_cards
from realm.adventure.state import STREAMS, AdventureState
from realm.adventure.taverns.decks import starter_decks
from realm.core.deck import Deck, spread
from realm.core.errors import Refused
from realm.core.rng import Rng
from realm.model.campaigns import Campaign
from realm.model.content import Content
from realm.model.rules import Condition
from realm.world.pieces import TOWN
from realm.world.world import World


def known(content: Content, kind: str, key: str) -> str:
    if key not in content.table(kind):
        raise Refused("unknown_entry", kind=kind, id=key)
    return key


def first_state(content: Content, seed: int, options: AdventureOptions) -> AdventureState:
    """Everything but the first regions, which a lone fight does without."""
    rules = content.settings.adventure
    names = [known(content, "hero", key) for key in options.heroes] or list(content.hero)[:1]
    if not names:
        raise Refused("pack_lacks", kind="hero")
    if len(names) > MOST_HEROES:
        raise Refused("too_many_heroes", most=MOST_HEROES)
    if len(set(names)) < len(names):
        raise Refused("hero_twice")
    if len(options.decks) > len(names):
        raise Refused("too_many_decks", heroes=len(names))
    campaign = content.campaign[known(content, "campaign", options.campaign or rules.campaign)]
    streams = {name: Rng.stream(seed, name) for name in STREAMS}
    decks = [*options.decks, *[DeckChoice()] * (len(names) - len(options.decks))]
    heroes = [
        _adventurer(content, name, deck, streams["gear"])
        for name, deck in zip(names, decks, strict=True)
    ]
    unearthed = _share_out(content, heroes)
    town = Settlement(
        Deck.shuffled(market_cards(content), streams["town"]),
        Deck.shuffled(tavern_cards(content), streams["town"]),
    )
    _enlist(content, heroes)
    return AdventureState(
        campaign=campaign.id,
        difficulty=known(content, "difficulty", options.difficulty or rules.difficulty),
        goals=divided_goals(content, campaign, options.goals, len(names)),
        heroes=heroes,
        world=World(Rng.stream(seed, "map"), []),
        encounters=Deck.shuffled(encounter_cards(content), streams["encounters"]),
        settlements={TOWN: town},
        streams=streams,
        tally=dict.fromkeys(TALLIES, 0) | {"gold": rules.gold * len(names)},
        standing={key: faction.standing for key, faction in content.faction.items()},
        unearthed=unearthed,
        duel_decks=starter_decks(content).copy(),
        joined=sum(len(hero.allies) for hero in heroes),
    )


def _enlist(content: Content, heroes: list[Adventurer]) -> None:
    """Starting hirelings. A companion is one person, and follows the first hero to list them."""
    joined: list[str] = []
    for hero in heroes:
        for ally in content.hero[hero.card].allies:
            if ally not in joined or ally not in companions(content):
                joined.append(ally)
                hero.allies.append(Hireling(ally, serial=len(joined)))


def _share_out(content: Content, heroes: list[Adventurer]) -> tuple[str, ...]:
    """The great treasures that the heroes start with. The first to list one has the only one."""
    held: list[str] = []
    for hero in heroes:
        for item in hero.items():
            if item in held:
                take_away(hero, item)
            elif content.item[item].great:
                held.append(item)
    return tuple(held)


def divided_goals(
    content: Content, campaign: Campaign, split: dict[str, int] | None, heroes: int
) -> tuple[Condition, ...]:
    rates: dict[str, int] = {str(goal): rate for goal, rate in campaign.rates.items()}
    usual: dict[str, int] = {str(goal): points for goal, points in campaign.split.items()}
    split = split or usual
    for goal, points in split.items():
        if goal not in rates or points < 0:
            raise Refused("no_such_goal", goal=goal, goals=list(rates))
    if sum(split.values()) != sum(usual.values()):
        raise Refused("goal_points", given=sum(split.values()), points=sum(usual.values()))
    percent = 100 + (heroes - 1) * content.settings.adventure.goals_per_hero
    asked = {goal: split[goal] * rates[goal] * percent // 100 for goal in rates if split.get(goal)}
    stock = {"treasures": sum(i.great for i in content.item.values()), "quests": len(content.quest)}
    for goal, amount in asked.items():
        if amount > stock.get(goal, amount):
            raise Refused("goal_out_of_reach", goal=goal, asked=amount, most=stock[goal])
    return tuple(Condition(goal, op=">=", amount=amount) for goal, amount in asked.items())


def _adventurer(content: Content, name: str, choice: DeckChoice, rng: Rng) -> Adventurer:
    card = content.hero[name]
    if choice.draft:
        # Half from the lowest classes and half from a little higher, to have something to hunt.
        size = content.settings.gear.draft_start
        cards = items_near(content, 2, 1, rng, size - size // 2)
        cards += items_near(content, 4, 1, rng, size // 2)
    elif choice.cards is not None:
        if faults := deck_faults(content, choice.cards):
            raise faults[0]
        cards = spread(choice.cards)
    elif choice.ready:
        cards = spread(content.deck[known(content, "deck", choice.ready)].cards)
    else:
        cards = spread(card.deck)
    return Adventurer(
        name,
        Deck.shuffled(cards, rng),
        len(cards),
        equipped={content.item[item].slot or "": item for item in card.equipped},
        bag=list(card.bag),
        drafting=choice.draft,
        spells=dict.fromkeys(card.spells, 0),
    )
