"""Help on every rule, keyword, objective, deck and card."""

from functools import partial

from attrs import asdict

from realm.core.games import DUELS
from realm.model.content import Content
from realm.model.lanes import LanesCard, LanesKeyword, LanesObjective
from realm.present.blocks import Block, Card, Row, Table, prose
from realm.present.tavern.topics import Rules, Topic, deck_topics, entry_topics, face_of, sharing
from realm.present.text import headed, styled
from realm.prose.lanes import KEYWORDS, brief, card_text, objective_text, price
from realm.prose.words import count

# Templates over the settings.
RULES = {
    "life": "Each base starts with {life} life, and never has more. Bring the enemy's to 0 to win.",
    "turn": (
        "Each turn you gain {energy} maximum energy, refill, and draw. Then summon at most "
        "{summons} and cast any spells that you can pay for. Then attack: no card can follow an "
        "attack."
    ),
    "slots": (
        "In each lane you have a defensive slot (d1, d2, d3), whose creature blocks, and an "
        "offensive slot (o1, o2, o3), whose creature attacks once a turn, from the turn after it "
        "enters. An enemy in an offensive slot blocks nothing."
    ),
    "blocking": (
        "An attack goes straight down its lane. A defender there takes the whole blow, and does "
        "not strike back. Otherwise it strips the barrier, and the rest hits the base."
    ),
    "control": (
        "You control a lane while you have more creatures in it than the enemy. Objectives in "
        "the centre of the lanes reward that, or feed on deaths."
    ),
    "table": (
        "A creature's numbers are its attack and health. A * marks card text, which `card o2` "
        "reads, and `hand` reads your hand in full."
    ),
    "barrier": (
        "Each base starts behind {barrier} barrier counters. Each stops one point of damage and "
        "is lost. There is no limit to how many you may gain."
    ),
    "energy": (
        "Energy pays for cards. Your maximum starts at 0 and rises by {energy} each turn, when "
        "energy refills; none is carried over."
    ),
    "ritual": (
        "Ritual counters pay for the strongest cards, on top of their energy. They come from "
        "cards and objectives, and are kept until spent."
    ),
    "tension": (
        "Tension is shared. At {tension} it returns to 0 in a calamity: every creature on the "
        "table takes {calamity} damage."
    ),
    "health": "Wounds last: only a card heals them. A creature with no health goes to the Abyss.",
    "abyss": "Your discard pile, of dead creatures and spent spells. `deck` lists it.",
    "draw": (
        "You start with {hand} cards and draw one each turn, except on the game's first. Drawing "
        "from an empty deck costs 1 life, then 2, and so on, whatever your barrier."
    ),
    "deck-size": "A deck has {deck} cards, at most {copies} of each. Both lists are open.",
    "raid": "An attack that gets past the slots, to the barrier or the base.",
    "blast": "Damage to the enemy's barrier, and what is left of it to the base.",
    "strip": "The enemy loses that many barrier counters. Nothing carries over to the base.",
    "recall": "The creature returns to its owner's hand, and forgets its wounds and changes.",
    "exhume": "The creatures that last went to your Abyss return to your hand.",
    "partner": "Your other creature in the same lane.",
    "entry": "Text that acts once, as the creature is summoned.",
    "death": "Text that acts when the creature dies. A lane death is that of another in its lane.",
}
_SYNONYMS = {
    "base": "life",
    "winning": "life",
    "lane": "slots",
    "lanes": "slots",
    "defender": "blocking",
    "attack": "blocking",
    "calamity": "tension",
    "fatigue": "draw",
    "lane-death": "death",
}
_OVERVIEW = ("life", "turn", "slots", "blocking", "control", "table")
_MORE = "keywords, objectives, decks, cards, or any word on the table"


def topics(content: Content) -> dict[str, Topic]:
    settings, objectives = content.settings.lanes, content.lanes_objective
    rules = Rules(RULES, asdict(settings) | {"summons": count(settings.summons, "creature")})

    def objective_page(objective: LanesObjective) -> list[Block]:
        rule = "tension" if any(effect.tension for effect in objective.effects) else "control"
        return [face_of("lanes_objective", objective, objective_text(objective)), *rules.page(rule)]

    entries = deck_topics(content, DUELS["lanes"], rules.page("deck-size"))
    entries |= entry_topics(content.lanes_card, lambda card: [card_face(card)])
    entries |= entry_topics(objectives, objective_page)
    for key, objective in objectives.items():
        entries.setdefault(objective.name.casefold().rpartition(" ")[2] or key, entries[key])
    found = rules.topics(content, "lanes", _SYNONYMS, _OVERVIEW, _MORE)
    found |= {word: partial(_keywords, word) for word in KEYWORDS}
    found["cards"] = partial(_catalogue, content)
    found["keywords"] = partial(_keywords, *KEYWORDS)
    found["objectives"] = lambda: [
        *rules.page("control"),
        *prose(
            headed(entry.name, " ".join(objective_text(entry))) for entry in objectives.values()
        ),
        *rules.page("ritual", "tension"),
    ]
    return sharing(found, entries)


def _catalogue(content: Content) -> list[Block]:
    """Every card, by the id that a deck file uses: creatures, then spells, the cheapest first."""
    rows = []
    for card in sorted(content.lanes_card.values(), key=lambda it: (not it.health, it.cost, it.id)):
        facts = [price(card)]
        facts += [" ".join([f"{card.attack}/{card.health}", *card.keywords])] * bool(card.health)
        facts += [brief(card.effects, timed=bool(card.health))] * bool(card.effects)
        rows.append(Row(styled("move", card.id), (), "; ".join(facts), ("lanes_card", card.id)))
    return [Table("", rows)]


def _keywords(*words: LanesKeyword) -> list[Block]:
    return prose(headed(word.title(), KEYWORDS[word]) for word in words)


def card_face(card: LanesCard) -> Card:
    return face_of("lanes_card", card, card_text(card))
