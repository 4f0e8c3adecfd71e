"""Settlements, fortunes, holdings and tales."""

from realm.model.settlements import Fortune, Holding, Settlement, Tale
from realm.prose.conditions import conditions_text
from realm.prose.encounters import choices_text, labelled
from realm.prose.fortunes import services_text
from realm.prose.kinds.base import Face, Words
from realm.prose.words import count, name_of, names, series


def _prices(percent: int) -> list[str]:
    way = "higher" if percent > 100 else "lower"
    return [f"Prices are {abs(percent - 100)}% {way}."] if percent != 100 else []


class SettlementWords(Words[Settlement]):
    plural, synonyms = "settlements", ("settlement", "signpost", "signposts")
    topic = (
        "A settlement is safe, and has its own prices and stock. Each game hides them anew: walk "
        "out in any direction, and a signpost will put one on your map. Then `travel` there by "
        "name. A besieged settlement is dear, and a fallen one offers nothing."
    )
    printed = "reference"

    def text(self, card: Settlement) -> list[str]:
        content, rules = self.content, self.content.settings.town
        whose = f" of {name_of(content, 'faction', card.faction)}" if card.faction else ""
        lines = [f"Settlement{whose}"]
        if card.region:
            region, out = name_of(content, "region", card.region), count(card.ring, "region")
            chance = "" if card.always else " Not every game has it."
            lines.append(f"It lies in {region}, about {out} out.{chance}")
        if offered := services_text(content, card.services):
            lines.append(f"Offers: {offered}.")
        lines += _prices(card.prices)
        if card.wares and rules.offers("market"):
            lines.append(f"Always sells {names(content, 'ware', card.wares)}.")
        if card.market and rules.offers("market"):
            lines.append(f"Its stalls may have {names(content, 'ware', card.market)}.")
        if card.hirelings and rules.offers("hirelings"):
            lines.append(f"For hire there may be {names(content, 'ally', card.hirelings)}.")
        if card.quests and rules.offers("board"):
            lines.append(f"Its board may post {names(content, 'quest', card.quests)}.")
        if card.game and card.game in rules.games and rules.offers("games"):
            lines.append(f"A win at {name_of(content, 'game', card.game)} pays double.")
        if card.tales and rules.offers("library"):
            lines.append(f"Its library has {names(content, 'tale', card.tales)}.")
        errands = (c for c in card.choices.values() if not c.service or rules.offers(c.service))
        return lines + choices_text(content, errands)


class FortuneWords(Words[Fortune]):
    plural = "fortunes"
    printed = "reference"

    def text(self, card: Fortune) -> list[str]:
        content = self.content
        lines = [f"A fortune of {name_of(content, 'settlement', card.of)}", *_prices(card.prices)]
        if shut := services_text(content, card.closes):
            lines.append(f"Shut: {shut}.")
        if card.wares:
            lines.append(f"Also sells {names(content, 'ware', card.wares)}.")
        return lines + ([] if card.safe else ["It is not safe."])


class HoldingWords(Words[Holding]):
    plural, synonyms = "holdings", ("holding",)
    topic = (
        "You can `found` one holding, in any empty clearing of the wild. That clearing is safe "
        "from then on, and a rest there heals wholly. Come back with gold to build it up."
    )

    def text(self, card: Holding) -> list[str]:
        content = self.content
        lines = [f"Holding, {card.cost} gold"]
        if card.grows_from:
            lines.append(f"Grows from {name_of(content, 'holding', card.grows_from)}.")
        else:
            lines.append("Founded in an empty clearing, which is then safe.")
        if card.if_:
            lines.append(f"Only {conditions_text(content, card.if_)}.")
        lines += labelled(content, "When built", card.do)
        lines += labelled(content, "Each dawn", card.each_dawn)
        return lines + choices_text(content, card.choices.values())

    def face(self, card: Holding) -> Face:
        return Face("Holding", corner=("Gold", card.cost))


class TaleWords(Words[Tale]):
    plural, synonyms = "tales", ("tale",)
    topic = (
        "A tale tells of things worth hunting for, and shuffles their cards into your gear deck. "
        "You still have to `loot` them. Each hero can learn each tale once. When your deck runs "
        "low, you will hear one on your way."
    )

    def text(self, card: Tale) -> list[str]:
        items = self.content.item
        cards = series(f"{items[key].name} ({items[key].class_})" for key in card.cards)
        return [f"Tale, {card.price} gold" if card.price else "Tale", f"Tells of {cards}."]
