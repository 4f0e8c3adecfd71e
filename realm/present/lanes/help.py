"""Help on every rule, keyword, objective, deck and card."""

from functools import partial

from attrs import asdict

from realm.model.content import Content
from realm.model.lanes import LanesCard, LanesKeyword, LanesObjective
from realm.present.tavern.duels import Topic, by_id_and_name, deck_topics, sharing, titled
from realm.prose.lanes import KEYWORDS, brief, card_text, objective_text
from realm.prose.words import count
from realm.terminal.text import Line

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
        "2/3 is attack and health; * marks card text, which `card o2` or `hand` reads. In your "
        "hand, (2) is the energy that a card costs, and (4+2R) adds ritual."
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
_OVERVIEW = ("life", "turn", "slots", "blocking", "control")
_DECK_RULE = "A deck has {deck} cards, with at most {copies} copies of each. Both lists are open."


def topics(content: Content, plain: bool) -> dict[str, Topic]:
    cards, objectives, decks = content.lanes_card, content.lanes_objective, content.lanes_deck
    rule = _DECK_RULE.format(**asdict(content.settings.lanes))
    found = deck_topics(content, decks, "lanes_card", rule)
    found |= {key: partial(card_help, content, card) for key, card in cards.items()}
    found |= {key: partial(_objective, content, entry) for key, entry in objectives.items()}
    entries = by_id_and_name(found, cards, objectives, decks)
    # A narrow table shows only the last word of an objective's name.
    for key, objective in objectives.items():
        entries.setdefault(objective.name.casefold().rpartition(" ")[2] or key, entries[key])
    found = {word: partial(_keywords, word) for word in KEYWORDS}
    found |= {word: partial(_rules, content, word) for word in RULES}
    found |= {word: found[meant] for word, meant in _SYNONYMS.items()}
    found["cards"] = partial(_catalogue, content)
    found["keywords"] = partial(_keywords, *KEYWORDS)
    found["objectives"] = lambda: [
        *_rules(content, "control"),
        *(_lead(entry.name, " ".join(objective_text(entry))) for entry in objectives.values()),
        *_rules(content, "ritual", "tension"),
    ]
    found["rules"] = lambda: [
        *_rules(content, *_OVERVIEW, *([] if plain else ["table"])),
        [("dim", "More help: keywords, objectives, decks, cards, or any word on the table.")],
    ]
    return sharing(found, entries)


def _lead(title: str, text: str) -> Line:
    return [("title", f"{title}. "), ("", text)]


def _rules(content: Content, *rules: str) -> list[Line]:
    settings = asdict(content.settings.lanes)
    settings["summons"] = count(settings["summons"], "creature")
    return [RULES[rule].format(**settings) for rule in rules]


def _catalogue(content: Content) -> list[Line]:
    """Every card, by the id that a deck file uses: creatures, then spells, the cheapest first."""
    lines: list[Line] = []
    for card in sorted(content.lanes_card.values(), key=lambda it: (not it.health, it.cost, it.id)):
        cost = f"{card.cost} energy" + f" and {card.ritual} ritual" * bool(card.ritual)
        facts = [" ".join([f"{card.attack}/{card.health}", *card.keywords])] * bool(card.health)
        facts += [brief(card.effects, timed=bool(card.health))] * bool(card.effects)
        lines.append([("move", card.id), ("", f": {cost}; {'; '.join(facts)}")])
    return lines


def _keywords(*words: LanesKeyword) -> list[Line]:
    return [_lead(word.title(), KEYWORDS[word]) for word in words]


def _objective(content: Content, objective: LanesObjective) -> list[Line]:
    tense = any(effect.tension for effect in objective.effects)
    rule = "tension" if tense else "control"
    return [titled(objective), *objective_text(objective), *_rules(content, rule)]


def card_help(content: Content, card: LanesCard) -> list[Line]:
    return [titled(card), *card_text(content, card)]
