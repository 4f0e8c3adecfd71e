"""A few words on what each move outside a fight would do."""

from collections.abc import Callable

from realm.adventure.campaigns import nemesis, quests
from realm.adventure.encounters import sites
from realm.adventure.encounters.encounter import traveller_met
from realm.adventure.heroes.boons import curses
from realm.adventure.heroes.hero import Hireling
from realm.adventure.heroes.hirelings import wage
from realm.adventure.heroes.sheet import charges, scales
from realm.adventure.heroes.tally import party_wounds
from realm.adventure.items.gear import too_heavy
from realm.adventure.journeys.exploring import recovery
from realm.adventure.journeys.risk import empty_chance
from realm.adventure.settlements import town, trade
from realm.adventure.settlements.wagers import DUELS
from realm.model.characters import STATS
from realm.model.encounters import Choice
from realm.model.rules import Effects
from realm.present.adventure import paths, staying, wares
from realm.present.adventure.position import Position, Prospect
from realm.present.adventure.voice import percent
from realm.prose.encounters import choice_gist, quest_gist
from realm.prose.rules import powers_gist
from realm.prose.words import count, series

_STAT_USES = {
    "strength": "heavier weapons and armor",
    "agility": "an attack for each point above your weapon's heft",
    "wits": "spells, traps, searching and sneaking",
}
_PRIZES = {"": "as much again", "rumour": "a rumour", "card": "a card for your deck"}
# The moves that spend the turn where the hero stands.
_STAYS = ("rest", "hunt", "search", "raid", "choose", "wager")
_PASSES = {"loot": "let the drops lapse", "meet": "walk on"}


def describe(sight: Position, move: str) -> str:
    verb, _, given = move.partition(" ")
    # These two tell their own fights.
    risks = "" if verb in ("hunt", "raid") else _risks(sight, move)
    return DESCRIPTIONS[verb](sight, given) + risks


def choice_of(sight: Position, typed: str) -> Choice:
    if sight.question == "meet":
        return traveller_met(sight.game).choices[typed]
    site, name = sites.services(sight.game, sight.hero)[typed]
    return site.choices[name]


def fight_after(sight: Position, move: str) -> Prospect | None:
    """The fight with known foes that a move leads to, or may."""
    verb, _, given = move.partition(" ")
    here = sight.hero.place
    if verb == "go":
        return sight.lurking(given)
    if verb == "ambush":
        return sight.prospect(here, sight.state.agenda[-1].cards, hidden=True)
    if verb == "sneak":
        return paths.spotters(sight, given)
    fights = [_summoned(sight, move)]
    if _turns(sight, move):
        fights.append(sight.lurking(here, hunting=verb == "hunt"))
    if verb == "raid" and not any(fights):
        return sight.raid(here, next(d for d in sight.state.dens[here] if d.card == given))
    return max(filter(None, fights), key=lambda fight: fight.outlook.hero_death, default=None)


def _summoned(sight: Position, move: str) -> Prospect | None:
    for effects in _outcomes(sight, move):
        if foes := [effect.ref for effect in effects if effect.verb == "summon"]:
            return sight.prospect(sight.hero.place, foes)
    return None


def _outcomes(sight: Position, move: str) -> list[Effects]:
    """The known effects of a move, for each way that luck may fall, the unlucky first."""
    verb, _, given = move.partition(" ")
    if verb == "choose":
        choice = choice_of(sight, given)
        odds = ((100 - choice.chance, choice.else_), (choice.chance, choice.then))
        return [choice.do + luck for chance, luck in odds if chance]
    if verb == "cast":
        return [sight.content.spell[given].field]
    if verb == "use":
        return [sight.content.item[given].field]
    return [sight.content.quest[given].penalty if verb == "abandon" else ()]


def _turns(sight: Position, move: str) -> range:
    """The most turns that a move may pass in this clearing."""
    takes_turn = sight.question == "move" and move.partition(" ")[0] in _STAYS
    stays = (staying.turns_here(sight, each, takes_turn) for each in _outcomes(sight, move))
    return max(stays, key=len)


def _risks(sight: Position, move: str) -> str:
    """The fight that a move summons, and what the turns that it costs may bring."""
    fight = _summoned(sight, move)
    return (f" ({fight.verdict})" if fight else "") + staying.warning(sight, _turns(sight, move))


def _raid(sight: Position, card: str) -> str:
    place = sight.hero.place
    if waiting := sight.lurking(place):
        return f"the raid must wait for a fight with what prowls here, {waiting}"
    return str(fight_after(sight, f"raid {card}"))


def _rest(sight: Position, _: str) -> str:
    game, hero = sight.game, sight.hero
    worst = max([hero.wounds, *(ally.wounds for ally in hero.allies)])
    healed = worst if game.safe(hero.place) else min(worst, recovery(game, hero))
    gains = [f"heal {'all wounds' if healed == worst else count(healed, 'wound')}"] * bool(healed)
    gains += ["restore spells"] if any(hero.spells.values()) else []
    return series(gains) if gains else "let a turn pass"


def _hunt(sight: Position, _: str) -> str:
    place = sight.hero.place
    if waiting := sight.lurking(place, hunting=True):
        return str(waiting)
    empty = percent(empty_chance(sight.game, place))
    return f"deal this clearing again: danger {sight.game.danger(place)}, {empty} empty"


def _search(sight: Position, _: str) -> str:
    sought = [sight.voice.name("quest", q) for q in quests.sought_at(sight.game, sight.hero.place)]
    return f"finish {series(sought)}" if sought else "find what the clue hides"


def _choose(sight: Position, typed: str) -> str:
    choice = choice_of(sight, typed)
    gist = f"{choice.text.rstrip('.')}: {choice_gist(sight.content, choice)}"
    return gist + _glosses(sight, choice.do + choice.then + choice.else_, gist)


def _glosses(sight: Position, effects: Effects, gist: str) -> str:
    """What the cards that an offer names would do, which their names alone do not say."""
    content, glosses = sight.content, {}
    for effect in effects:
        if effect.verb == "boon":
            glosses[content.boon[effect.ref].name] = wares.boon_gist(content, effect.ref)
        elif effect.verb in ("item", "spell"):
            name = sight.voice.name(effect.verb, effect.ref)
            glosses[name] = wares.prospect_of(sight.game, sight.hero, effect.ref)
        elif effect.verb == "ally":
            glosses[content.ally[effect.ref].name] = hireling(sight, effect.ref)
        elif effect.verb == "quest":
            glosses[content.quest[effect.ref].name] = quest_gist(content, content.quest[effect.ref])
    named = len(glosses) > 1 or not gist.endswith(tuple(glosses))
    return "".join(
        f" ({name}: {text})" if named else f" ({text})" for name, text in glosses.items() if text
    )


def _loot(sight: Position, typed: str) -> str:
    item, _, name = typed.partition(" with ")[0].partition(" by ")
    hero = next((hero for hero in sight.state.heroes if hero.card == name), sight.hero)
    return f"{sight.content.item[item].class_}: {wares.prospect_of(sight.game, hero, item)}"


def _learn(sight: Position, card: str) -> str:
    if card not in STATS:
        return "; ".join(powers_gist(sight.content, sight.content.perk[card]))
    game, hero = sight.game, sight.hero
    trained = hero.clone()
    trained.gains[card] = trained.gains.get(card, 0) + 1
    freed = [
        sight.voice.name("item", item)
        for item in dict.fromkeys(hero.bag + hero.hand)
        if too_heavy(game, hero, item) and not too_heavy(game, trained, item)
    ]
    use = f"enough for {series(freed)}" if freed else _STAT_USES[card]
    return f"{', '.join(wares.differences(game, hero, trained))}: {use}"


def _field(sight: Position, effects: Effects) -> str:
    values = scales(sight.game, sight.hero)
    gist = sight.voice.effects(tuple(effect.bound(values) for effect in effects))
    return gist + _glosses(sight, effects, gist)


def _cast(sight: Position, spell: str) -> str:
    left = charges(sight.game, sight.hero, spell)
    return f"{_field(sight, sight.content.spell[spell].field)}; {count(left, 'charge')} left"


def _buy(sight: Position, ware: str) -> str:
    game, hero = sight.game, sight.hero
    return f"{trade.price(game, hero, ware)} gold: {wares.prospect_of(game, hero, ware)}"


def _sell(sight: Position, item: str) -> str:
    great = "; a great treasure" if sight.content.item[item].great else ""
    return f"for {trade.resale(sight.content, item)} gold{great}"


def hireling(sight: Position, key: str, health: str = "") -> str:
    ally = sight.content.ally[key]
    figures = [health or f"{ally.hp} hp", f"{count(ally.attacks, 'attack')} of {ally.damage}"]
    figures += [f"armor {ally.armor}"] if ally.armor else []
    return ", ".join([*figures, *powers_gist(sight.content, ally)])


def _hire(sight: Position, key: str) -> str:
    game, hero = sight.game, sight.hero
    cost, daily = town.hiring_price(game, hero, key), wage(game, hero, Hireling(key))
    return f"{cost} gold, {daily} a day: {hireling(sight, key)}"


def _heal(sight: Position, _: str) -> str:
    game, hero = sight.game, sight.hero
    ills = [count(party_wounds(hero), "wound")] if party_wounds(hero) else []
    ills += [sight.voice.name("boon", curse) for curse in curses(game, hero)]
    return f"{town.healing_price(game, hero)} gold: mend {series(ills)}, in no time"


def _rumour(sight: Position, _: str) -> str:
    threat, news = sight.state.threat, "where a site lies"
    if threat and nemesis.has_secret(sight.game):
        secret = "weakness" if threat.lair else "lair"
        news = f"the {secret} of {sight.voice.name('nemesis', threat.card)}"
    return f"{sight.content.settings.town.rumour} gold: learn {news}"


def _abandon(sight: Position, key: str) -> str:
    penalty = sight.voice.effects(sight.content.quest[key].penalty) or "no penalty"
    return f"give up {sight.voice.name('quest', key)}: {penalty}"


def _wager(sight: Position, typed: str) -> str:
    game, _, prize = typed.partition(" for ")
    stake = sight.content.settings.town.stake
    return f"a turn at {sight.voice.name('game', game)}: {stake} gold to win {_PRIZES[prize]}"


def _swap(sight: Position, typed: str) -> str:
    old, new, duel = typed.split()[::2]
    return f"{sight.voice.name(DUELS[duel], new)} in, {sight.voice.name(DUELS[duel], old)} out"


def _give(sight: Position, typed: str) -> str:
    item, _, name = typed.partition(" to ")
    return wares.prospect_of(
        sight.game, next(h for h in sight.state.heroes if h.card == name), item
    )


def _dismiss(sight: Position, key: str) -> str:
    return f"save {wage(sight.game, sight.hero, Hireling(key))} gold a day"


DESCRIPTIONS: dict[str, Callable[[Position, str], str]] = {
    "go": paths.step,
    "sneak": paths.stealth,
    "explore": lambda sight, _: paths.beyond(sight),
    "rest": _rest,
    "hunt": _hunt,
    "search": _search,
    "raid": _raid,
    "choose": _choose,
    "ambush": lambda sight, _: str(fight_after(sight, "ambush")),
    "avoid": lambda _sight, _: "slip by; they stay in this clearing",
    "loot": _loot,
    "pick": _loot,
    "pass": lambda sight, _: _PASSES[sight.question],
    "equip": lambda sight, item: wares.prospect_of(sight.game, sight.hero, item),
    "unequip": lambda sight, item: wares.without(sight.game, sight.hero, item),
    "cycle": lambda sight, item: f"discard this {sight.content.item[item].class_}, draw another",
    "give": _give,
    "use": lambda sight, item: _field(sight, sight.content.item[item].field),
    "cast": _cast,
    "learn": _learn,
    "buy": _buy,
    "sell": _sell,
    "heal": _heal,
    "hire": _hire,
    "dismiss": _dismiss,
    "rumour": _rumour,
    "accept": lambda sight, key: quest_gist(sight.content, sight.content.quest[key]),
    "abandon": _abandon,
    "wager": _wager,
    "concede": lambda sight, _: f"give up, and lose {sight.content.settings.town.stake} gold",
    "swap": _swap,
}
