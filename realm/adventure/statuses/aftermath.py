"""What is carried out of a fight, besides wounds."""

from collections.abc import Sequence

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.boons import bestow
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.rules.context import Context
from realm.adventure.statuses.charges import spend_item
from realm.combat.fight import Fight
from realm.model.rules import Effect
from realm.model.vocabulary.lasting import CARRIED


def carry_out(game: BaseAdventure, party: Sequence[Adventurer], fight: Fight) -> None:
    """Charges, counters and ground that were spent; curses; and gold that a thief still holds."""
    heroes = {hero.card: hero for hero in party}
    for who, recruit in enumerate(fight.party):
        hero = heroes.get(recruit.identity or "")
        counts = fight.noted(who, "count")
        for trick, left in zip(recruit.tricks, fight.charges[who], strict=True):
            if not (used := trick.charges - left):
                continue
            for counter, price in trick.cost:
                counts[counter] = counts.get(counter, 0) - used * price
            if hero and trick.verb == "cast" and trick.card in hero.spells:
                hero.spells[trick.card] += used
            elif hero and trick.verb == "use" and trick.card in hero.bag:
                spend_item(game, hero, trick.card, used)
            elif trick.verb == "act":
                _spend_action(game, party[0].place, recruit.identity, trick.card, used)
        if hero and hero.alive and (counts or fight.notes):
            for boon in filter(game.content.boon.get, fight.noted(who, "boon")):
                bestow(game, hero, boon)
            known = game.content.table("counter")
            effects = [Effect("count", key, n) for key, n in counts.items() if n and key in known]
            game.enact(Context(hero), (*effects, *_left_with(game, fight, who)))
    if fight.notes:
        _settle_gold(game, party, fight)


def _left_with(game: BaseAdventure, fight: Fight, who: int) -> list[Effect]:
    """A card that was dropped from the packs in mid-fight is passed over."""
    effects = []
    for name, size in (*fight.noted(who, "harm").items(), *fight.noted(who, "after").items()):
        verb, _, ref = name.partition(" ")
        if verb == "ally" and ref in game.content.ally:
            effects += [Effect(verb, ref)] * min(size, len(fight.sides))
        elif verb in CARRIED and (verb not in ("trait", "roll") or ref in game.content.table(verb)):
            effects.append(Effect(verb, ref, size))
    return effects


def _spend_action(
    game: BaseAdventure, place: str, identity: str | None, card: str, used: int
) -> None:
    spent, action = game.state.charges, game.content.action.get(card)
    if card in game.content.ground:
        spent.ground += (place,)
    elif action and action.per != "fight":
        key = f"{identity}/{card}"
        spent.actions[key] = spent.actions.get(key, 0) + used


def _settle_gold(game: BaseAdventure, party: Sequence[Adventurer], fight: Fight) -> None:
    gold = sum(
        fight.noted(who, "gold").get("", 0)
        for who, one in enumerate(fight.veterans())
        if one.role == "hero" or (one.alive and one.fate in ("", "escaped"))
    )
    for hero in [hero for hero in party if hero.alive and gold][:1]:
        game.enact(Context(hero), (Effect("gold", amount=gold),))
