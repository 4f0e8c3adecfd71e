"""Help on every rule and card of Save Atlantis."""

from functools import partial

from attrs import asdict

from realm.model.content import Content
from realm.present.atlantis.telling import ACTIVATIONS
from realm.present.blocks import Block, Prose
from realm.present.tavern.topics import Rules, Topic
from realm.present.text import headed
from realm.prose.playing_cards import SUIT_NAMES, card_name
from realm.prose.words import capital
from realm.tavern.cards import FACES, PACK, VALUE

# Templates over the settings.
_RULES = {
    "power": (
        "You start with {power} power, which is also the most. Each of your turns begins by "
        "draining 1; at 0 you are out. The last player in the game wins."
    ),
    "turn": (
        "After the drain, draw a card and lay the deck's next card face down beside any other. "
        "Then play cards and move, as often as you like. A move costs 1 power, never your "
        "last{unless} and goes to a face-down card beside you, which turns up and activates."
    ),
    "recharge": "Diamonds recharge: gain up to {recharge} power.",
    "bomb": "Spades bomb: you may remove a card that nobody stands on.",
    "build": "Hearts build: you must lay the deck's next card, unseen, beside another.",
    "vision": "Clubs give vision: you may look at a face-down card, and may then turn it up.",
    "counter": (
        "A card played from hand can be cancelled by any higher card, of any suit, which can be "
        "countered in its turn. Aces are low; J, Q and K cannot be countered. Everyone with a "
        "hand is asked, so nobody learns who could have."
    ),
    "toll": (
        "Stepping onto a J, Q or K costs a card, if you have one. Pay with a J, Q or K to draw "
        "{bonus} and activate the square twice."
    ),
    "table": (
        "@ is you and a digit is a rival. A card in [brackets] is face down: its name shows if you "
        "have seen it, and ? if only a rival has. A bare card is face up, and cannot be entered. "
        "The command `table` names every card, also those that a small screen leaves out. "
        "'Set to last longest' is who wins if nobody recharges or pays for a move."
    ),
    "odds": (
        "The chances beside each option count the cards that you have not seen, and take a "
        "rival's hand to be a random few of them. A rival who saves high cards does better."
    ),
    "tactics": (
        "A low diamond is nearly always countered, so keep a J, Q or K to defend it. A diamond on "
        "the table cannot be countered: lay cards beside you, and spend clubs to look at them. "
        "While you are set to last longest, wait, and let the others spend their cards first."
        "{walking}"
    ),
    "credits": "Save Atlantis was designed by josefnpat for Ludum Dare 39.",
}
_SYNONYMS = {
    **{name + s: ACTIVATIONS[suit] for suit, name in SUIT_NAMES.items() for s in ("", "s")},
    "winning": "power",
    "counters": "counter",
    "faces": "toll",
    "pay": "toll",
}


_WALKING = (
    " Here, step in every turn. When the deck runs out no more cards are laid, so before then "
    "lay some with hearts where only you can reach them, and afterwards bomb a rival's."
)


def topics(content: Content) -> dict[str, Topic]:
    settings = content.settings.atlantis
    free = bool(settings.free_steps)
    facts = {"unless": ", unless it is free," * free or ",", "walking": _WALKING * free}
    rules = Rules(_RULES, asdict(settings) | facts)

    def card_page(card: str) -> list[Block]:
        beaten = "It cannot be countered." if card in FACES else "Any higher card counters it."
        value = Prose(headed(capital(card_name(card)), f"value {VALUE[card]}. {beaten}"))
        return [value, *rules.page(ACTIVATIONS[card[-1]], *["toll"] * (card in FACES))]

    overview = ("power", "turn", *ACTIVATIONS.values(), "counter", "toll")
    more = "table, odds, tactics, credits, or any card, such as 7D"
    found = rules.topics(content, "atlantis", _SYNONYMS, overview, more)
    found["suits"] = partial(rules.page, *ACTIVATIONS.values())
    return found | {card.lower(): partial(card_page, card) for card in PACK}
